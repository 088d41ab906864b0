"""Cutting an input file into chunks of whole records, without parsing them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from textnorm.cleaning.inputs.sources import MaskBinary, Source
from textnorm.errors import InputError
from textnorm.records.blocks import MAX_RECORD_BYTES, TOO_LONG, FileRange, count_newlines
from textnorm.records.files import read_blocks

_BLANK_LINE = re.compile(rb"^[ \t\r]*+\n", re.MULTILINE)


class Chunk(NamedTuple):
    data: bytes
    first_line: int
    # Where the same bytes lie in the input file, unless it is compressed or had to be converted.
    offset: int | None = None


def read_chunks(
    source: Source, encoding: str, errors: str, text_field: str, mask: MaskBinary
) -> Iterator[Chunk]:
    if source.format == "parquet":
        from textnorm.cleaning.inputs.parquet import read_as_jsonl

        return (Chunk(data, row) for data, row in read_as_jsonl(source, text_field, mask))
    lines = _whole_lines(source, encoding, errors)
    return _whole_documents(lines, source) if source.format == "text" else lines


def _whole_lines(source: Source, encoding: str, errors: str) -> Iterator[Chunk]:
    line = 1
    for part in read_blocks(source.path, encoding, errors):
        data = part.load().data
        offset = part.start if isinstance(part, FileRange) else None
        if line == 1 and b"\0" in data[:64]:
            raise InputError(
                f"{source.name}: not UTF-8 text; give its encoding with --encoding (such as "
                "utf-16), its format with --format, or its compression in its name"
            )
        # A block runs up to an LF, so this is a whole file, whose lines may end in CR alone.
        if line == 1 and b"\n" not in data and b"\r" in data:
            data, offset = data.replace(b"\r", b"\n"), None
        yield Chunk(data, line, offset)
        line += count_newlines(data)


def _whole_documents(chunks: Iterator[Chunk], source: Source) -> Iterator[Chunk]:
    """Move the end of each chunk on to the next blank line."""
    pending: list[Chunk] = []
    for chunk in chunks:
        if pending:
            blank = _BLANK_LINE.search(chunk.data)
            cut = blank.end() if blank else len(chunk.data)
            pending.append(chunk._replace(data=chunk.data[:cut]))
            if sum(len(part.data) for part in pending[1:]) > MAX_RECORD_BYTES:
                raise InputError(
                    f"{source.name}, line {pending[1].first_line}: the document is {TOO_LONG}; "
                    "a blank line ends a document"
                )
            if not blank:
                continue
            yield _join(pending)
            chunk = Chunk(
                chunk.data[cut:],
                chunk.first_line + chunk.data.count(b"\n", 0, cut),
                None if chunk.offset is None else chunk.offset + cut,
            )
        pending = [chunk]
    if pending:
        yield _join(pending)


def _join(chunks: list[Chunk]) -> Chunk:
    return chunks[0]._replace(data=b"".join(chunk.data for chunk in chunks))
