"""Documents as a sparse matrix of term counts or TF-IDF weights, and its top terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray

from textnorm.errors import ConfigError, InputError, needs_extra
from textnorm.studies.comparison.documents import Dataset, Document
from textnorm.studies.outputs import output_files

with needs_extra("embeddings"):
    from scipy import sparse
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

FORMAT_VERSION = 1


class Term(NamedTuple):
    term: str
    weight: float


@dataclass(frozen=True)
class TermMatrix:
    """A row for each document, and a column for each term of the vocabulary."""

    matrix: sparse.csr_array
    vocabulary: list[str]

    @classmethod
    def count(cls, documents: Sequence[Sequence[str]]) -> "TermMatrix":
        if not any(documents):
            raise InputError("no words are left once stopwords and punctuation are removed")
        # The terms go in ready-made: scikit-learn's own pattern cuts words at their vowel signs.
        vectorizer = CountVectorizer(analyzer=iter)
        matrix = sparse.csr_array(vectorizer.fit_transform(documents))
        return cls(matrix, vectorizer.get_feature_names_out().tolist())

    def damped(self) -> "TermMatrix":
        """Turn each count n into 1 + ln n, since a word's repeats say less than its first use."""
        matrix = self.matrix.astype(np.float32)
        matrix.data = 1 + np.log(matrix.data)
        return replace(self, matrix=matrix)

    def weighted(self, train: NDArray[np.intp] | None = None) -> "TermMatrix":
        """Turn counts into TF-IDF. The vocabulary and the IDF come from the `train` rows alone."""
        rows = slice(None) if train is None else train
        seen = np.flatnonzero(self.matrix[rows].sum(axis=0))
        counts = self.matrix[:, seen]
        weights = TfidfTransformer().fit(counts[rows]).transform(counts)
        return TermMatrix(sparse.csr_array(weights), [self.vocabulary[column] for column in seen])

    def merged(self, groups: Sequence[str], *, mean: bool) -> tuple[list[str], "TermMatrix"]:
        """The sorted names of the groups, and the sum or the mean of each one's rows."""
        names, members, sizes = np.unique(groups, return_inverse=True, return_counts=True)
        shares = 1 / sizes[members] if mean else np.ones(len(members), np.int64)
        merger = sparse.csr_array((shares, (members, np.arange(len(members)))))
        return names.tolist(), replace(self, matrix=merger @ self.matrix)

    def top_terms(self, top: int) -> Iterator[list[Term]]:
        """Each row's heaviest terms. Equal weights come in the vocabulary's order."""
        for start, end in pairwise(self.matrix.indptr.tolist()):
            columns, weights = self.matrix.indices[start:end], self.matrix.data[start:end]
            order = np.lexsort((columns, -weights))[:top]
            terms = [self.vocabulary[column] for column in columns[order].tolist()]
            yield list(map(Term, terms, weights[order].tolist()))

    def save(self, folder: Path, documents: Sequence[Document], dataset: Dataset) -> None:
        """Write the matrix, the term of each column, and the document of each row."""
        if dataset.path.is_dir() and folder.resolve().is_relative_to(dataset.path.resolve()):
            raise ConfigError(
                f"{folder} is inside {dataset}, where the vocabulary would pass for a document; "
                "choose another folder"
            )
        rows = [{"document": name, "label": label or None} for name, _, label in documents]
        description = {"version": FORMAT_VERSION, "lang": dataset.lang, "rows": rows}
        names = ("matrix.npz", "vocabulary.txt", "rows.json")
        with output_files(folder, names, dataset.path) as (matrix, vocabulary, about):
            sparse.save_npz(matrix, self.matrix)
            vocabulary.writelines(f"{term}\n".encode() for term in self.vocabulary)
            about.write(orjson.dumps(description, option=orjson.OPT_APPEND_NEWLINE))
