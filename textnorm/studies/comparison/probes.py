"""A look inside word vectors: the answers to a sum of words, and the places of words on a map."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from textnorm.embeddings.arithmetic import parse_sum
from textnorm.embeddings.matrices import Matrix, unit_rows
from textnorm.embeddings.vectors import Vectors
from textnorm.errors import InputError
from textnorm.studies.comparison.corpus import Corpus

ANSWERS = 5
MAPPED_LABELS = 6
WORDS_PER_LABEL = 5
# Enough to leave some when most are taken out, as a transformer's words of several pieces are.
_CANDIDATES = 5000


@dataclass(frozen=True)
class Answer:
    word: str
    similarity: float


@dataclass(frozen=True)
class Point:
    word: str
    x: float
    y: float


@dataclass(frozen=True)
class Findings:
    answers: list[Answer]
    missing: list[str]
    """The words of the sum that have no vector."""
    pairs: list[list[Point]]
    label_words: dict[str, list[Point]]


class Probe:
    """The same questions for every set of vectors."""

    def __init__(self, corpus: Corpus, arithmetic: str, pairs: Sequence[Sequence[str]]) -> None:
        self._corpus = corpus
        self._added, self._subtracted = (
            list(map(corpus.normalize, words)) for words in parse_sum(arithmetic)
        )
        self._pairs = [list(map(corpus.normalize, pair)) for pair in pairs]
        self._label_words = _typical_words(corpus)

    @property
    def words(self) -> list[str]:
        """The words that it asks about, besides the corpus's own."""
        return [*self._added, *self._subtracted, *(word for pair in self._pairs for word in pair)]

    def examine(
        self, vectors: Vectors, *, stemmed: bool, is_whole: Callable[[str], bool] = bool
    ) -> Findings:
        """`stemmed` says that the vectors are those of stems.

        Only a word that `is_whole` can be an answer. One that is built from pieces is near to the
        question merely for sharing a piece with it.
        """
        key = self._corpus.stem if stemmed else str
        asked = [*self._added, *self._subtracted]
        mapped = [word for words in self._label_words.values() for word in words]
        known = {
            word: vector
            for word in (*self.words, *mapped)
            if (vector := vectors.get(key(word))) is not None
        }
        pairs = [pair for pair in self._pairs if all(word in known for word in pair)]
        label_words = _project(list(self._label_words.values()), known)
        return Findings(
            answers=self._answers(vectors, stemmed, is_whole),
            missing=[word for word in asked if word not in known],
            pairs=_project(pairs, known),
            label_words=dict(zip(self._label_words, label_words, strict=False)),
        )

    def _answers(
        self, vectors: Vectors, stemmed: bool, is_whole: Callable[[str], bool]
    ) -> list[Answer]:
        """Forms of the question's words are no answers. Vectors of stems could not give them."""
        stem = self._corpus.stem
        key = stem if stemmed else str
        try:
            nearest = vectors.similar(
                list(map(key, self._added)), list(map(key, self._subtracted)), _CANDIDATES
            )
        except InputError:
            return []
        asked = set(map(stem, [*self._added, *self._subtracted]))
        spellings = self._corpus.spellings if stemmed else {}
        answers = (
            Answer(spellings.get(word, word), similarity)
            for word, similarity in nearest
            if is_whole(word)
        )
        return list(
            islice((answer for answer in answers if stem(answer.word) not in asked), ANSWERS)
        )


def _typical_words(corpus: Corpus) -> dict[str, list[str]]:
    """For the largest labels, the words whose mean TF-IDF most exceeds that in any other label."""
    labels, means = corpus.term_counts.weighted().merged(corpus.labels, mean=True)
    largest = [label for label, _ in corpus.label_sizes.most_common(MAPPED_LABELS)]
    weights = means.matrix[[labels.index(label) for label in largest]].toarray()
    typical = {}
    for row, label in enumerate(largest):
        lead = weights[row] - np.delete(weights, row, axis=0).max(axis=0)
        columns = np.argsort(-lead, kind="stable")[:WORDS_PER_LABEL]
        terms = [means.vocabulary[column] for column in columns if lead[column] > 0]
        typical[label] = [corpus.spellings[term] for term in terms]
    return dict(sorted(typical.items()))


def _project(groups: list[list[str]], known: dict[str, Matrix]) -> list[list[Point]]:
    """Place the known words on their first two principal components, if there are enough."""
    words = [word for group in groups for word in group if word in known]
    if len(words) < 3 or len(known[words[0]]) < 2:
        return []
    matrix = unit_rows(np.stack([known[word] for word in words]))
    directions, spreads, _ = np.linalg.svd(matrix - matrix.mean(axis=0), full_matrices=False)
    places = dict(zip(words, (directions * spreads)[:, :2].tolist(), strict=True))
    return [[Point(word, *places[word]) for word in group if word in known] for group in groups]
