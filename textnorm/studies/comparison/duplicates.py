"""Grouping the documents that repeat one another, so that a split can keep them together."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from textnorm.errors import needs_extra

with needs_extra("embeddings"):
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

LEAST_OVERLAP = 0.8
# In a shorter text, one changed word can be all that it says.
LEAST_PHRASES = 20
# Near-duplicates almost surely share one of their smallest hashes, so only those are indexed.
_INDEXED_PHRASES = 8


def group_duplicates(documents: Sequence[Sequence[str]]) -> list[int]:
    """A number for each document, which it shares with its duplicates.

    Those have the same terms in any order, which no method here could tell apart, or nearly the
    same three-term phrases, as an article has that is posted again with a correction.

    >>> group_duplicates([["a", "b"], ["a"], ["b", "a"]])
    [0, 1, 0]
    """
    # The hash of a string differs from run to run, and that of a number does not.
    numbers: dict[str, int] = {}
    coded = [[numbers.setdefault(term, len(numbers)) for term in terms] for terms in documents]
    pairs = np.array([*_equal_pairs(coded), *_near_pairs(coded)])
    links = coo_array((np.ones(len(pairs)), tuple(pairs.T)), shape=(len(coded), len(coded)))
    groups: list[int] = connected_components(links, directed=False)[1].tolist()
    return groups


def _equal_pairs(documents: list[list[int]]) -> Iterator[tuple[int, int]]:
    first_rows: dict[tuple[int, ...], int] = {}
    for row, terms in enumerate(documents):
        yield row, first_rows.setdefault(tuple(sorted(terms)), row)


def _near_pairs(documents: list[list[int]]) -> Iterator[tuple[int, int]]:
    phrases = list(map(_hash_phrases, documents))
    last_rows: dict[int, int] = {}
    for row, own in enumerate(phrases):
        if len(own) < LEAST_PHRASES:
            continue
        smallest = own[:_INDEXED_PHRASES].tolist()
        candidates = {last_rows[phrase] for phrase in smallest if phrase in last_rows}
        yield from ((row, other) for other in candidates if _are_near(own, phrases[other]))
        last_rows.update(dict.fromkeys(smallest, row))


def _hash_phrases(terms: list[int]) -> NDArray[np.int64]:
    """Sorted, and each once."""
    phrases = zip(terms, terms[1:], terms[2:], strict=False)
    return np.unique(np.fromiter(map(hash, phrases), np.int64))


def _are_near(first: NDArray[np.int64], second: NDArray[np.int64]) -> bool:
    # Sizes come first, or one huge document would be read again for each small one.
    if min(len(first), len(second)) < LEAST_OVERLAP * max(len(first), len(second)):
        return False
    shared = len(np.intersect1d(first, second, assume_unique=True))
    return shared >= LEAST_OVERLAP * (len(first) + len(second) - shared)
