"""The three ways to represent a document, and the forest that each is judged by."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

import numpy as np

from textnorm.embeddings.matrices import Matrix
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.training import train
from textnorm.errors import InputError, needs_extra
from textnorm.studies.comparison.corpus import Corpus
from textnorm.studies.comparison.features import (
    Coverage,
    document_vectors,
    load_pretrained,
    measure_coverage,
)
from textnorm.studies.comparison.probes import Findings, Probe
from textnorm.studies.comparison.protocol import forest_size
from textnorm.studies.comparison.scores import Confusion
from textnorm.studies.comparison.splits import Split

with needs_extra("embeddings"):
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.metrics import confusion_matrix


@dataclass(frozen=True)
class Representation:
    features: Any
    """A dense or sparse matrix with a row for each document of the corpus."""
    coverage: Coverage
    findings: Findings | None = None


class Method(Protocol):
    kind: ClassVar[str]

    @property
    def name(self) -> str: ...

    @property
    def details(self) -> dict[str, Any]:
        """What tells it from others of its kind, for the results."""

    def represent(self, corpus: Corpus, split: Split, *, probed: bool) -> Representation:
        """It learns from `split.train` alone. Unless `probed`, it may leave out the findings."""


@dataclass(frozen=True)
class Local:
    """Skip-gram vectors, trained on the stems of the training documents."""

    kind: ClassVar[str] = "local"
    setting: str
    training: Settings
    probe: Probe

    @property
    def name(self) -> str:
        return f"Local skip-gram {self.setting}"

    @property
    def details(self) -> dict[str, Any]:
        shown = ("window", "negative", "dim", "epochs")
        return {"setting": self.setting} | {name: getattr(self.training, name) for name in shown}

    def represent(self, corpus: Corpus, split: Split, *, probed: bool) -> Representation:
        try:
            vectors = train((corpus.terms[row] for row in split.train), self.training).vectors()
        except InputError as error:
            raise InputError(
                "too little text to train word vectors: they need documents of several words, "
                "and words that recur"
            ) from error
        features, found = document_vectors(corpus.term_counts, vectors)
        coverage = measure_coverage(corpus.term_counts.matrix[split.test].sum(axis=0), found, found)
        findings = self.probe.examine(vectors, stemmed=True) if probed else None
        return Representation(features, coverage, findings)


@dataclass(frozen=True)
class Pretrained:
    """Published vectors, looked up by unstemmed words. They are the same for every split."""

    kind: ClassVar[str] = "pretrained"
    source: str
    representation: Representation

    @classmethod
    def load(
        cls,
        source: str,
        corpus: Corpus,
        probe: Probe,
        limit: int | None,
        notify: Callable[[str], object],
    ) -> "Pretrained":
        counts = corpus.word_counts
        words = [*counts.vocabulary, *probe.words]
        vectors, whole_words = load_pretrained(source, corpus.lang, words, limit, notify)
        features, found = document_vectors(counts, vectors)
        if not found.any():
            raise InputError(f"{source}: has none of the text's words; is it for this language?")
        whole = np.array([word in whole_words for word in counts.vocabulary])
        coverage = measure_coverage(counts.matrix.sum(axis=0), found, whole)
        findings = probe.examine(vectors, stemmed=False, is_whole=whole_words.__contains__)
        return cls(source, Representation(features, coverage, findings))

    @property
    def name(self) -> str:
        return f"Pretrained {self.source}"

    @property
    def details(self) -> dict[str, Any]:
        return {
            "setting": None,
            "source": self.source,
            "dim": self.representation.features.shape[1],
        }

    def represent(self, corpus: Corpus, split: Split, *, probed: bool) -> Representation:
        return self.representation


class Tfidf:
    """The TF-IDF weights of the stems that the training documents have."""

    kind: ClassVar[str] = "tfidf"
    name = "TF-IDF"

    @property
    def details(self) -> dict[str, Any]:
        return {"setting": None}

    def represent(self, corpus: Corpus, split: Split, *, probed: bool) -> Representation:
        counts = corpus.term_counts
        seen = counts.matrix[split.train].sum(axis=0) > 0
        coverage = measure_coverage(counts.matrix[split.test].sum(axis=0), seen, seen)
        return Representation(counts.damped().weighted(split.train).matrix, coverage)


def classify(features: Matrix, corpus: Corpus, split: Split, seed: int) -> Confusion:
    """Fit a Random Forest to the training documents, and tally its answers on the others."""
    classes, every_class = corpus.classes, range(len(corpus.label_sizes))
    forest = RandomForestClassifier(forest_size(), random_state=seed)
    forest.fit(features[split.train], classes[split.train])
    predicted = forest.predict(features[split.test])
    return np.asarray(confusion_matrix(classes[split.test], predicted, labels=every_class))
