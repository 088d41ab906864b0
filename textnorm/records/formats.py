"""The record formats: which one a file has, and what they have in common."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import Protocol

from textnorm.errors import ConfigError
from textnorm.records.blocks import Block, FileRange
from textnorm.records.compression import compression_of
from textnorm.records.files import AnyPath, read_blocks, source_name

FORMATS = ("text", "jsonl", "csv")
_EXTENSIONS = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".csv": "csv",
    ".tsv": "csv",
}


class Records(Protocol):
    """The records of one block. Texts are UTF-8, in which a lone surrogate may pass."""

    block: Block

    def texts(self, field: str) -> list[bytes]:
        """The field's text in each record that has one. Nothing has checked its encoding yet."""

    def replace(self, field: str, values: Sequence[object]) -> None:
        """Give new values to the texts that `texts(field)` has just returned.

        Either all are UTF-8 or, in a format that can hold them, all are objects for JSON.
        """

    def values(self, fields: Sequence[str]) -> Iterator[dict[str, object]]: ...

    def render(self) -> bytes: ...


class Part(Protocol):
    """Whole records, not yet parsed, that can be sent to another process."""

    def parse(self) -> Records: ...


def format_of(path: AnyPath) -> str:
    """The format that a file's extension stands for.

    >>> format_of("news.jsonl.gz"), format_of("LABELS.TSV"), format_of("corpus")
    ('jsonl', 'csv', 'text')
    """
    return _EXTENSIONS.get(extension_of(path), "text")


def extension_of(path: AnyPath) -> str:
    """In lower case, and without that of any compression."""
    name = PurePath(path)
    return (PurePath(name.stem) if compression_of(name) else name).suffix.lower()


def split_records(
    files: Iterable[Iterable[Block | FileRange]], format: str, fields: Sequence[str]
) -> Iterator[Part]:
    """Turn the blocks of several files into parts whose output joins up as one file."""
    if format == "csv":
        from textnorm.records.tables import split_tables

        return split_tables(files, fields)
    from textnorm.records.jsonl import JsonPart

    return (JsonPart(block) for blocks in files for block in blocks)


def read_records(
    path: AnyPath,
    fields: Sequence[str],
    format: str | None = None,
    encoding: str = "utf-8",
    errors: str = "strict",
) -> Iterator[dict[str, object]]:
    """Yield the named fields of each record of a JSONL or CSV file, skipping blank rows.

    CSV values are strings, and a column's name matches in any case.
    """
    format = format or format_of(path)
    if format not in ("jsonl", "csv"):
        raise ConfigError(
            f"{source_name(path)}: expected a .jsonl or .csv file; name its format with --format"
        )
    for part in split_records([read_blocks(path, encoding, errors)], format, fields):
        yield from part.parse().values(fields)
