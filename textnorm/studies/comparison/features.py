"""Turning word vectors into document vectors, the same way wherever they came from."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textnorm.embeddings.matrices import Matrix, unit_rows
from textnorm.embeddings.transformer import find_transformer
from textnorm.embeddings.vectors import Vectors, load_vectors
from textnorm.studies.comparison.tfidf import TermMatrix


@dataclass(frozen=True)
class Coverage:
    """The share of the text that a method can represent."""

    words: float
    distinct_words: float
    whole_words: float
    """Like `words`, but without those whose vector is built from subwords."""


def load_pretrained(
    source: str, lang: str, words: list[str], limit: int | None, notify: Callable[[str], object]
) -> tuple[Vectors, Vectors | frozenset[str]]:
    """Vectors that serve `words`, and the words that the source itself has a row for."""
    if transformer := find_transformer(source, notify):
        return transformer.embed(words)
    vectors = load_vectors(source, lang, limit=limit, notify=notify)
    return vectors, vectors


def document_vectors(counts: TermMatrix, vectors: Vectors) -> tuple[Matrix, NDArray[np.bool_]]:
    """The mean direction of each document's words, and which of the words have a vector."""
    table, found = vectors.embed(counts.vocabulary)
    return unit_rows(counts.damped().matrix @ unit_rows(table)), found


def measure_coverage(
    frequencies: NDArray[np.int64], found: NDArray[np.bool_], whole: NDArray[np.bool_]
) -> Coverage:
    """Each array has an entry for each word of the vocabulary."""
    total, distinct = int(frequencies.sum()) or 1, np.count_nonzero(frequencies) or 1
    return Coverage(
        words=float(frequencies[found].sum() / total),
        distinct_words=float(np.count_nonzero(frequencies[found]) / distinct),
        whole_words=float(frequencies[whole].sum() / total),
    )
