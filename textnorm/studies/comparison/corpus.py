"""Labelled documents, preprocessed as in the paper, in both forms that the methods need."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from textnorm.analyzer import Analyzer
from textnorm.normalization import Normalizer
from textnorm.studies.comparison.documents import Document
from textnorm.studies.comparison.duplicates import group_duplicates
from textnorm.studies.comparison.tfidf import TermMatrix


@dataclass(frozen=True)
class Statistics:
    """The paper's Table 3. Before preprocessing, a word is whatever stands between spaces."""

    documents: int
    emptied_documents: int
    duplicate_documents: int
    words_before: int
    distinct_words_before: int
    words_after: int
    distinct_words_after: int
    labels: dict[str, int]

    def __str__(self) -> str:
        return (
            f"{self.documents:,} documents ({self.duplicate_documents:,} repeated), "
            f"{self.words_after:,} words after preprocessing, "
            f"{len(self.labels):,} labels"
        )


class Corpus:
    """Each document's words, without stopwords and punctuation, and its terms: their stems."""

    def __init__(self, documents: Sequence[Document], lang: str) -> None:
        self.lang = lang
        self.normalize = Normalizer(lang, lazy=True)
        self._analyze = Analyzer(lang, normalize=self.normalize)
        self.labels = [document.label for document in documents]
        self.label_sizes = Counter(self.labels)
        # Each label's place among the sorted labels.
        self.classes = np.unique(self.labels, return_inverse=True)[1]

        find_words = Analyzer(lang, normalize=self.normalize, stem=False)
        words = [find_words(document.text) for document in documents]
        self.word_counts = TermMatrix.count(words)
        stems = {word: self.stem(word) for word in self._words_rarest_first()}
        self.terms = [[stems[word] for word in document] for document in words]
        self.term_counts = TermMatrix.count(self.terms)
        # A later word replaces an earlier one, so each stem ends with its commonest spelling.
        self.spellings = {stem: word for word, stem in stems.items()}

        self.keys = self._duplicate_keys(documents)
        self.statistics = self._measure(documents)

    def stem(self, word: str) -> str:
        terms = self._analyze(word)
        return terms[0] if len(terms) == 1 else word

    def _words_rarest_first(self) -> list[str]:
        order = np.argsort(self.word_counts.matrix.sum(axis=0), kind="stable")
        return [self.word_counts.vocabulary[column] for column in order.tolist()]

    def _duplicate_keys(self, documents: Sequence[Document]) -> list[int]:
        """Spelling is folded away. A document that has no terms left goes by its text."""
        fold = Normalizer(self.lang, "search", lazy=True)
        folded = {term: fold(term) for term in self.term_counts.vocabulary}
        return group_duplicates(
            [
                [folded[term] for term in terms] or [fold(document.text)]
                for terms, document in zip(self.terms, documents, strict=True)
            ]
        )

    def _measure(self, documents: Sequence[Document]) -> Statistics:
        written = Counter(word for document in documents for word in document.text.split())
        return Statistics(
            documents=len(documents),
            emptied_documents=self.terms.count([]),
            duplicate_documents=len(documents) - len(set(self.keys)),
            words_before=written.total(),
            distinct_words_before=len(written),
            words_after=sum(map(len, self.terms)),
            distinct_words_after=len(self.term_counts.vocabulary),
            labels=dict(sorted(self.label_sizes.items())),
        )
