"""Word vectors whose keys and look-ups go through one normalization."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from textnorm.embeddings import fasttext, hub, word2vec
from textnorm.embeddings.matrices import Matrix, first_broken_row, unit_rows
from textnorm.errors import ConfigError, InputError, needs_extra
from textnorm.normalization import Normalizer
from textnorm.records.files import AnyPath, open_input

with needs_extra("embeddings"):
    import numpy as np
    from numpy.typing import NDArray

_HEAD_BYTES = 1 << 16
# How files start that are easily taken for vectors, and what to say of each.
_MISTAKES = {
    rb"\x80[\x02-\x05]": (
        "is a pickle, which could run code when loaded; "
        "export it with gensim's save_word2vec_format"
    ),
    rb"PK\x03\x04": "is a zip archive; unpack it, and give the .vec, .bin or .txt file in it",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd": (
        "is compressed; end its name in .gz, .bz2, .xz or .zst, whichever it is"
    ),
    rb"\xff\xfe|\xfe\xff": "is UTF-16; save it as UTF-8",
    rb"\x93NUMPY": "is a NumPy array, which has no words; give a word2vec, GloVe or fastText file",
    rb"version https://git-lfs": "is only a Git LFS pointer; fetch the file with `git lfs pull`",
}


class Neighbour(NamedTuple):
    word: str
    similarity: float


class Vectors:
    """A vocabulary, most frequent word first, with a row of `matrix` for each word.

    Words are stored and looked up under `normalize(word)`. Where two share a key, the earlier one
    is kept. `subwords` builds a vector for a word that is outside the vocabulary.
    """

    def __init__(
        self,
        words: Sequence[str],
        matrix: Matrix,
        normalize: Callable[[str], str] = str,
        subwords: fasttext.Subwords | None = None,
    ) -> None:
        self.normalize = normalize
        self.subwords = subwords
        first_rows: dict[str, int] = {}
        for row, word in enumerate(words):
            first_rows.setdefault(normalize(word), row)
        first_rows.pop("", None)
        self.words = list(first_rows)
        self.matrix = np.asarray(matrix, np.float32)
        if len(self.words) < len(words):
            self.matrix = self.matrix[list(first_rows.values())]
        self._rows = {word: row for row, word in enumerate(self.words)}

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, word: str) -> bool:
        """Whether the word is in the vocabulary itself, whatever subwords could build."""
        return self.normalize(word) in self._rows

    @property
    def dim(self) -> int:
        return int(self.matrix.shape[1])

    @cached_property
    def unit_matrix(self) -> Matrix:
        return unit_rows(self.matrix)

    def get(self, word: str) -> Matrix | None:
        """The word's own vector, or else one built from its subwords, or else None."""
        key = self.normalize(word)
        if key in self._rows:
            vector: Matrix = self.matrix[self._rows[key]]
            return vector
        return self.subwords.vector(key) if self.subwords and len(key.split()) == 1 else None

    def embed(self, words: Sequence[str]) -> tuple[Matrix, NDArray[np.bool_]]:
        """A row for each word, and whether it was found. A missing word's row is zero."""
        matrix = np.zeros((len(words), self.dim), np.float32)
        found = np.zeros(len(words), np.bool_)
        for row, word in enumerate(words):
            if (vector := self.get(word)) is not None:
                matrix[row], found[row] = vector, True
        return matrix, found

    def rows(self, words: Iterable[str]) -> NDArray[np.intp]:
        """Each word's place in the vocabulary, or -1."""
        return np.array([self._rows.get(self.normalize(word), -1) for word in words], np.intp)

    def similar(
        self, positive: Sequence[str], negative: Sequence[str] = (), top: int = 10
    ) -> list[Neighbour]:
        """The words nearest to the sum of `positive` less `negative`, those words left out."""
        words = [*positive, *negative]
        matrix, found = self.embed(words)
        if not found.all():
            missing = ", ".join(word for word, ok in zip(words, found, strict=True) if not ok)
            raise InputError(f"not in the vocabulary of {len(self):,} words: {missing}")
        signs = np.array([[1] * len(positive) + [-1] * len(negative)], np.float32)
        query = signs @ unit_rows(matrix)
        if np.linalg.norm(query) < 1e-6:
            raise InputError("the words add up to zero, which has no neighbours")
        scores = self.unit_matrix @ unit_rows(query)[0]
        given = set(self.rows(words).tolist())
        nearest = np.argsort(-scores, kind="stable")[: top + len(given)].tolist()
        rows = [row for row in nearest if row not in given][:top]
        return [Neighbour(self.words[row], float(scores[row])) for row in rows]


def load_vectors(
    source: AnyPath,
    lang: str | None,
    *,
    limit: int | None = None,
    profile: str | Path | None = "standard",
    subwords: bool = True,
    notify: Callable[[str], object] = lambda message: None,
) -> Vectors:
    """Load word2vec, GloVe or fastText vectors from a file or a Hugging Face repository.

    Only the first `limit` words are read, and the formats put the most frequent first. With
    `lang` or `profile` as None, keys stay as they are. `notify` is told the size of a download
    before it starts, and when the limit may have left words out.
    """
    if limit is not None and limit < 1:
        raise ConfigError(f"the limit must be at least 1 word, not {limit}")
    normalize = key_normalizer(lang, profile)
    path = hub.fetch_vectors(str(source), notify) if hub.is_repository(source) else Path(source)
    words, matrix, ngrams = _read(path, limit)
    if not words:
        raise InputError(f"{path}: holds no vectors")
    if (broken := first_broken_row(matrix)) is not None:
        raise InputError(f"{path}: the vector of {words[broken][:40]!r} holds NaN or infinity")
    # The original tools cut a long word in the middle of a letter, so a few such are expected.
    if 2 * sum("\N{REPLACEMENT CHARACTER}" in word for word in words) > len(words):
        raise InputError(f"{path}: its words are not valid UTF-8; save it as UTF-8")
    if len(words) == limit:
        notify(f"{source}: using the first {limit:,} words, which is the limit")
    return Vectors(words, matrix, normalize, ngrams if subwords else None)


def key_normalizer(lang: str | None, profile: str | Path | None) -> Callable[[str], str]:
    """The function that gives a word's key: the word itself, without a language or a profile."""
    return str if lang is None or profile is None else Normalizer(lang, profile, lazy=True)


def _read(path: Path, limit: int | None) -> tuple[list[str], Matrix, fasttext.Subwords | None]:
    """Tell the format by its content, since `.bin` is the name of three of them."""
    if not path.is_file():
        problem = "vectors must be in a regular file" if path.exists() else "no such vectors file"
        raise InputError(f"{path}: {problem}")
    with open_input(path) as stream:
        head = stream.read(_HEAD_BYTES)
    for start, problem in _MISTAKES.items():
        if re.match(start, head):
            raise InputError(f"{path}: {problem}")
    if head.startswith(fasttext.SIGNATURE):
        return fasttext.read(path, limit)
    reader = word2vec.read_binary if word2vec.is_binary(head) else word2vec.read_text
    return *reader(path, limit), None
