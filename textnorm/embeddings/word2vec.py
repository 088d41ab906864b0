"""The word2vec text and binary formats. GloVe's text is the first without its header line."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

import orjson

from textnorm.embeddings.matrices import Matrix
from textnorm.embeddings.settings import MAX_DIM
from textnorm.errors import InputError, needs_extra
from textnorm.records.files import open_input, read_lines
from textnorm.regexes import compile_grammar

with needs_extra("embeddings"):
    import numpy as np

MAX_WORD_BYTES = 1 << 16
_BLOCK_BYTES = 1 << 20
_BATCH_ROWS = 1024
_HEADER = re.compile(r"\s*(\d{1,12})[ \t]+(\d{1,12})\s*", re.ASCII)
_FIRST_ROW = re.compile(rb"[ \t]*\d+[ \t]+\d+\s*\n\S+[ \t]([^\n]*)")
_NOT_TEXT = re.compile(rb"[^\t\r -~]")
_LAST_NUMBER = re.compile(rb"[ \t][-+.0-9eE]++\s*+$")
# A key runs up to the first number. Published ones hold no-break spaces, and some are phrases.
_KEY = compile_grammar(r"[ \t]*+([^ \t]++(?: (?![-+]?(?:\.?[0-9]|(?i:nan|inf)\b))[^ \t]++)*+)")

_Row = tuple[int, str]


def is_binary(head: bytes) -> bool:
    """Whether a file that starts with these bytes has a header and then raw floats."""
    row = _FIRST_ROW.match(head)
    if row is None:
        return False
    # Text may have other characters too, in a key that is a phrase, but then a number follows.
    is_text = bool(row[1]) and bool(not _NOT_TEXT.search(row[1]) or _LAST_NUMBER.search(row[1]))
    return b"\0" in head or not is_text


def read_text(path: Path, limit: int | None) -> tuple[list[str], Matrix]:
    lines = read_lines(path, errors="replace")
    rows: Iterator[_Row] = (row for row in enumerate(lines, 1) if row[1].strip())
    if (first := next(rows, None)) is None:
        raise InputError(f"{path}: is empty")
    if _HEADER.fullmatch(first[1]):
        count, dim = _parse_header(path, first[1])
    else:
        count, dim = None, len(_split_row(first[1])[1].split(maxsplit=MAX_DIM))
        rows = chain([first], rows)
        if not 1 <= dim <= MAX_DIM:
            raise InputError(
                f"{path}, line {first[0]}: expected word2vec, GloVe or fastText vectors: "
                f"a word and 1 to {MAX_DIM:,} numbers, with spaces between"
            )

    words: list[str] = []
    data = bytearray()
    rows = islice(rows, limit)
    while batch := list(islice(rows, _BATCH_ROWS)):
        batch_words, numbers = zip(*(_split_row(line) for _, line in batch), strict=True)
        if (matrix := _parse_numbers(numbers, dim)) is None:
            bad = next(i for i, row in enumerate(numbers) if _parse_numbers([row], dim) is None)
            raise InputError(
                f"{path}, line {batch[bad][0]}: expected a word and {dim} numbers such as -0.25, "
                f"but the line starts {batch[bad][1][:40]!r}"
            )
        words += batch_words
        data += matrix.data
    if count is not None and len(words) not in (count, limit):
        raise _wrong_count(path, count, len(words))
    return words, np.frombuffer(data, np.float32).reshape(-1, dim)


def read_binary(path: Path, limit: int | None) -> tuple[list[str], Matrix]:
    words: list[str] = []
    data = bytearray()
    with open_input(path) as stream:
        count, dim = _parse_header(path, stream.readline(100).decode("ascii", "replace"))
        for word, vector in islice(_binary_rows(stream, 4 * dim), limit):
            words.append(word.decode(errors="replace"))
            data += vector
    if len(words) not in (count, limit):
        raise _wrong_count(path, count, len(words))
    return words, np.frombuffer(data, "<f4").reshape(-1, dim)


def write(stream: BinaryIO, words: Sequence[str], matrix: Matrix, *, binary: bool) -> None:
    stream.write(b"%d %d\n" % matrix.shape)
    for word, vector in zip(words, np.ascontiguousarray(matrix, "<f4"), strict=True):
        numbers = vector.tobytes() if binary else _format_numbers(vector)
        stream.write(b"%s %s\n" % (word.encode(), numbers))


def _format_numbers(vector: Matrix) -> bytes:
    """The shortest digits that read back as the same floats."""
    return orjson.dumps(vector, option=orjson.OPT_SERIALIZE_NUMPY)[1:-1].replace(b",", b" ")


def _parse_header(path: Path, line: str) -> tuple[int, int]:
    header = _HEADER.fullmatch(line)
    if header is None or not 1 <= int(header[2]) <= MAX_DIM:
        raise InputError(f"{path}: the header needs a word count and 1 to {MAX_DIM:,} dimensions")
    return int(header[1]), int(header[2])


def _split_row(line: str) -> tuple[str, str]:
    key = _KEY.match(line)
    assert key is not None  # blank lines were skipped
    return key[1], line[key.end() :]


def _parse_numbers(rows: Sequence[str], dim: int) -> Matrix | None:
    if not all(map(str.strip, rows)):
        return None
    try:
        matrix = np.loadtxt(rows, np.float32, comments=None, ndmin=2)
    except ValueError:
        return None
    return matrix if matrix.shape == (len(rows), dim) else None


def _binary_rows(stream: BinaryIO, vector_bytes: int) -> Iterator[tuple[bytes, bytes]]:
    """Each word and its floats, up to the end of the file or the first row that is not one."""
    row_pattern = re.compile(rb"\n?([^ ]{0,%d}) (.{%d})" % (MAX_WORD_BYTES, vector_bytes), re.S)
    pending = b""
    while len(pending) <= MAX_WORD_BYTES + vector_bytes and (block := stream.read(_BLOCK_BYTES)):
        pending += block
        position = 0
        while row := row_pattern.match(pending, position):
            yield row[1], row[2]
            position = row.end()
        pending = pending[position:]


def _wrong_count(path: Path, count: int, found: int) -> InputError:
    return InputError(
        f"{path}: the header promises {count:,} words but {found:,} follow; "
        "the file is cut short or damaged"
    )
