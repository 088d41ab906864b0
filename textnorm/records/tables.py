"""CSV files: finding the header, cutting at row ends, and replacing the cells of a column."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from textnorm.errors import InputError
from textnorm.records import cells
from textnorm.records.blocks import TOO_LONG, Block, FileRange
from textnorm.records.fields import describe_missing, list_names
from textnorm.records.regrouping import regroup

_QUOTING_ADVICE = 'put the cell in quotes, and write a quote inside it as ""'


class Layout(NamedTuple):
    dialect: cells.Dialect
    names: tuple[str, ...]

    def columns_named(self, name: str) -> list[int]:
        """Those with just this name or, failing that, with this name in another case."""
        exact = [i for i, found in enumerate(self.names) if found == name]
        return exact or [i for i, found in enumerate(self.keys()) if found == name.casefold()]

    def keys(self) -> list[str]:
        return [name.casefold() for name in self.names]


class TablePart(NamedTuple):
    block: Block
    layout: Layout
    # The layout of the first file, which all the output takes.
    output_layout: Layout
    has_header: bool
    writes_header: bool

    def parse(self) -> "Table":
        return Table(self)


class Table:
    def __init__(self, part: TablePart) -> None:
        self.block = part.block
        self.block.check_encoding()
        self._part = part
        self._dialect = part.layout.dialect
        self._all_rows = _parse_rows(self.block, self._dialect)
        rows = list(filter(any, self._all_rows))
        self._header = rows[:1] if part.writes_header else []
        self._rows = rows[1:] if part.has_header else rows
        width = len(part.layout.names)
        for row in self._rows:
            if len(row) > width and any(row[width:]):
                problem = f"{len(row)} cells, and the header has {width}; {_QUOTING_ADVICE}"
                raise self._error(row, problem)

    def texts(self, field: str) -> list[bytes]:
        [column] = self._part.layout.columns_named(field)
        for row in self._rows:
            if len(row) <= column:
                raise self._error(row, f"the row ends before the field {field!r}")
        self._texts = [self._dialect.value(row[column]) for row in self._rows]
        return self._texts

    def replace(self, field: str, values: Sequence[object]) -> None:
        [column] = self._part.layout.columns_named(field)
        for row, text, value in zip(self._rows, self._texts, values, strict=True):
            assert isinstance(value, bytes)
            if value != text:
                row[column] = self._dialect.cell(cells.keep_as_text(value, text), like=row[column])

    def values(self, fields: Sequence[str]) -> Iterator[dict[str, object]]:
        for texts in zip(*map(self.texts, fields), strict=True):
            yield {field: text.decode() for field, text in zip(fields, texts, strict=True)}

    def render(self) -> bytes:
        layout, output = self._part.layout, self._part.output_layout
        rows = self._header + self._rows if layout is output else self._converted_rows()
        return b"\n".join([*map(output.dialect.delimiter.join, rows), b""])

    def _converted_rows(self) -> Iterator[list[bytes]]:
        """The rows with the first file's order of columns, quoted for its delimiter."""
        keys, output = self._part.layout.keys(), self._part.output_layout
        unused = {key: [i for i, found in enumerate(keys) if found == key] for key in keys}
        order = [unused[key].pop(0) for key in output.keys()]  # noqa: SIM118
        read, write = self._dialect.value, output.dialect.cell
        for row in self._rows:
            ordered = (row[column] if column < len(row) else b"" for column in order)
            yield [cell and write(read(cell), like=cell) for cell in ordered]

    def _error(self, row: list[bytes], problem: str) -> InputError:
        index = next(index for index, other in enumerate(self._all_rows) if other is row)
        return self.block.error(_count_lines(self._all_rows[:index]), problem)


def split_tables(
    files: Iterable[Iterable[Block | FileRange]], fields: Sequence[str]
) -> Iterator[TablePart]:
    """Cut CSV files into parts of whole rows. Only the first file's header is written."""
    first: Layout | None = None
    for file in files:
        layout = None
        for block, dialect in _whole_rows((block.load() for block in file), fields):
            if layout and first:
                yield TablePart(block, layout, first, has_header=False, writes_header=False)
            elif layout := _read_header(block, dialect, fields, first):
                is_first, first = first is None, first or layout
                yield TablePart(block, layout, first, has_header=True, writes_header=is_first)


def _read_header(
    block: Block, dialect: cells.Dialect, fields: Sequence[str], first: Layout | None
) -> Layout | None:
    rows = _parse_rows(block, dialect)
    index = next((index for index, row in enumerate(rows) if any(row)), None)
    if index is None:
        return None
    block.check_encoding()
    layout = Layout(dialect, tuple(dialect.value(cell).decode().strip() for cell in rows[index]))
    for field in fields:
        columns = layout.columns_named(field)
        if not columns:
            problem = describe_missing(field, layout.names)
            raise block.error(index, f"{problem} (the first row must name the columns)")
        if len(columns) > 1:
            raise block.error(index, f"{len(columns)} columns are named {field!r}; rename one")
    if first and (first.dialect.syntax, first.keys()) == (dialect.syntax, layout.keys()):
        return first
    if first and sorted(layout.keys()) != sorted(first.keys()):
        raise block.error(
            index,
            f"has the columns {list_names(layout.names)}, and the first file has "
            f"{list_names(first.names)}; give each file a run of its own",
        )
    return layout


def _whole_rows(
    blocks: Iterator[Block], fields: Sequence[str]
) -> Iterator[tuple[Block, cells.Dialect]]:
    """Move the ends of blocks out of quoted cells. Yields each block with the file's dialect."""
    opening = next((block for block in map(_without_hint, blocks) if block.data.strip()), None)
    if opening is None:
        return
    opening.check_encoding()
    dialect = cells.guess_dialect(opening.data, fields)
    problem = f"the row is {TOO_LONG}; is a closing quote missing?"
    for block in regroup(chain([opening], blocks), dialect.end_of_rows, problem):
        yield block, dialect


def _without_hint(block: Block) -> Block:
    """Blank the line `sep=;` that some programs put first, for Excel."""
    return block._replace(data=re.sub(rb'\A"?sep=."?[,;\t]*(?=[\r\n])', b"", block.data))


def _parse_rows(block: Block, dialect: cells.Dialect) -> list[list[bytes]]:
    rows: list[list[bytes]] = []
    try:
        for row in dialect.rows(block.data):
            # A line of spaces is a blank row too.
            rows.append([] if len(row) == 1 and row[0].isspace() else row)
    except ValueError as error:
        raise block.error(_count_lines(rows), f"{error}; {_QUOTING_ADVICE}") from error
    return rows


def _count_lines(rows: list[list[bytes]]) -> int:
    return len(rows) + sum(cell.count(b"\n") for row in rows for cell in row)
