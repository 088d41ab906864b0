"""fastText's `.bin` format, read without holding its gigabytes of subword vectors in memory."""

import mmap
import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO

from textnorm.embeddings.corpus import MAX_WORD_CHARS
from textnorm.embeddings.matrices import Matrix, first_broken_row
from textnorm.embeddings.scratch import scratch_folder
from textnorm.embeddings.settings import MAX_DIM
from textnorm.embeddings.word2vec import MAX_WORD_BYTES
from textnorm.errors import InputError, needs_extra
from textnorm.records.compression import compression_of
from textnorm.records.files import open_input

with needs_extra("embeddings"):
    import numpy as np
    from numpy.typing import NDArray

SIGNATURE = struct.pack("<i", 793712314)
# Version, dimensions, buckets, shortest and longest n-gram, words, labels and pruned n-grams.
_HEADER = struct.Struct("<4x ii 28x iii 12x 4x ii 8x q")
_VERSIONS = (11, 12)
# A word, its count and its type.
_ENTRY = re.compile(rb"([^\0]{0,%d})\0.{9}" % MAX_WORD_BYTES, re.DOTALL)
# Whether the matrix is quantized, its rows and its columns.
_MATRIX_HEADER = struct.Struct("<?qq")
_MAX_NGRAM = 32
_END_OF_LINE = "</s>"


@dataclass(frozen=True, eq=False)
class Subwords:
    """The vectors of hashed character n-grams."""

    # Bytes rather than floats: the file does not align them, and numpy would copy it all to do so.
    buckets: NDArray[np.uint8]
    shortest: int
    longest: int

    def ngram_vectors(self, word: str) -> Matrix:
        return self.buckets.take(self._hashes(word), axis=0).view("<f4")

    def vector(self, word: str) -> Matrix | None:
        """The mean of the word's n-grams, or None if it is too short to have any."""
        ngrams = self.ngram_vectors(word)
        if first_broken_row(ngrams) is not None:
            raise InputError("the fastText model is damaged: a subword holds NaN or infinity")
        return ngrams.mean(axis=0, dtype=float).astype(np.float32) if len(ngrams) else None

    def _hashes(self, word: str) -> list[int]:
        with needs_extra("embeddings"):
            from gensim.models.fasttext import ft_ngram_hashes
        return list(
            ft_ngram_hashes(word[:MAX_WORD_CHARS], self.shortest, self.longest, len(self.buckets))
        )


def read(path: Path, limit: int | None) -> tuple[list[str], Matrix, Subwords | None]:
    """The first `limit` words, their vectors as fastText gives them, and the n-grams."""
    data = _map(path)
    damaged = InputError(f"{path}: this fastText model is cut short or damaged")
    if len(data) < _HEADER.size:
        raise damaged
    version, dim, buckets, shortest, longest, count, labels, pruned = _HEADER.unpack_from(data)
    if version not in _VERSIONS:
        raise InputError(f"{path}: fastText format {version} is not supported; use its .vec file")
    if labels or pruned >= 0:
        raise InputError(f"{path}: is a fastText classifier, not a model of word vectors")

    words: list[str] = []
    position = _HEADER.size
    for entry in _entries(data, count):
        if limit is None or len(words) < limit:
            words.append(entry[1].decode(errors="replace"))
        position = entry.end()
    start, rows = position + _MATRIX_HEADER.size, count + buckets
    if not (
        1 <= dim <= MAX_DIM
        and min(count, buckets, shortest, longest) >= 0
        and max(shortest, longest) <= _MAX_NGRAM
        and start + 4 * dim * rows <= len(data)
        and _MATRIX_HEADER.unpack_from(data, position) == (False, rows, dim)
    ):
        raise damaged

    table = np.frombuffer(data, np.uint8, 4 * dim * rows, start).reshape(rows, 4 * dim)
    matrix = table[: len(words)].copy().view("<f4")
    if not buckets or not longest:
        return words, matrix, None
    subwords = Subwords(table[count:], max(shortest, 1), longest)
    with np.errstate(all="ignore"):  # the caller refuses what is not finite
        for word, vector in zip(words, matrix, strict=True):
            if word != _END_OF_LINE:
                ngrams = subwords.ngram_vectors(word)
                vector += ngrams.sum(axis=0)
                vector /= len(ngrams) + 1
    return words, matrix, subwords


def _entries(data: mmap.mmap, count: int) -> Iterator[re.Match[bytes]]:
    position = _HEADER.size
    for _ in range(count):
        if (entry := _ENTRY.match(data, position)) is None:
            return
        yield entry
        position = entry.end()


def _map(path: Path) -> mmap.mmap:
    """Map the model, so that pages are read on demand. A compressed one is unpacked first."""
    if not compression_of(path):
        with path.open("rb") as file:
            return _map_file(file)
    with (
        open_input(path) as stream,
        scratch_folder() as folder,
        TemporaryFile(dir=folder) as unpacked,
    ):
        copyfileobj(stream, unpacked)
        unpacked.flush()
        return _map_file(unpacked)


def _map_file(file: IO[bytes]) -> mmap.mmap:
    return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
