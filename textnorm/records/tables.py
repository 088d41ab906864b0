"""CSV files: cutting them at row ends, and replacing the cells of a column."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import chain, filterfalse
from typing import Any, NamedTuple, NoReturn

from textnorm.records.blocks import TOO_LONG, Block, FileRange
from textnorm.records.cells import QUOTING_ADVICE, Dialect, guess_dialect, keep_as_text
from textnorm.records.headers import Conversion, Header, Layout
from textnorm.records.regrouping import regroup


class TablePart(NamedTuple):
    block: Block
    layout: Layout
    rows_start: int = 0
    # What to write before the rows.
    header: bytes = b""

    def parse(self) -> "Table":
        return Table(self)


class Table:
    def __init__(self, part: TablePart) -> None:
        self.block, self._layout, start, self._header = part
        self._dialect = self._layout.dialect
        columns = sorted(set(self._layout.field_columns.values()))
        pattern = self._dialect.row_pattern(columns, self._layout.width)
        rows = self.block.data[self._dialect.skip_blank_rows(self.block.data, start) :]
        # For each row: b"", stretches and fields' cells in turn, and the group for mistakes.
        self._pieces = pattern.split(rows)
        step = pattern.groups + 1
        if rows and (unread := self._pieces[-2]):
            self._refuse(len(self.block.data) - len(unread))
        self._pieces[step - 1 :: step] = [b"\n"] * (len(self._pieces) // step)
        for group in range(1, step, 2):
            self._check_encoding(self._pieces[group::step])
        self._cells_of = {
            field: slice(2 * columns.index(column) + 2, None, step)
            for field, column in self._layout.field_columns.items()
        }
        self._texts: list[bytes] = []

    def texts(self, field: str) -> list[bytes]:
        self._texts = self._dialect.values(self._pieces[self._cells_of[field]])
        return self._texts

    def replace(self, field: str, values: Sequence[Any]) -> None:
        cells, write = self._cells_of[field], self._dialect.cell
        self._pieces[cells] = [
            cell if value == text else write(keep_as_text(value, text), cell)
            for cell, text, value in zip(self._pieces[cells], self._texts, values, strict=True)
        ]

    def values(self, fields: Sequence[str]) -> Iterator[dict[str, object]]:
        self.block.check_encoding()
        for texts in zip(*map(self.texts, fields), strict=True):
            yield {field: text.decode() for field, text in zip(fields, texts, strict=True)}

    def render(self) -> bytes:
        # `join` would take 80 bytes a piece, and a file whose rows end in CR is a single block.
        output = BytesIO()
        output.writelines([self._header, *self._pieces])
        if conversion := self._layout.conversion:
            return b"".join(self._convert(output.getvalue(), conversion))
        return output.getvalue()

    def _convert(self, rows: bytes, output: Conversion) -> Iterator[bytes]:
        position = 0
        while position < len(rows):
            cells = [b""] * self._layout.width
            for column, cell in enumerate(self._dialect.cells(rows, position)):
                if cell[1]:
                    cells[column] = cell[1]
                position = cell.end()
            values = self._dialect.values(cells)
            ordered = (cells[i] and output.dialect.cell(values[i], cells[i]) for i in output.order)
            yield output.dialect.delimiter.join(ordered) + b"\n"

    def _check_encoding(self, stretches: list[bytes]) -> None:
        """Whatever reads the fields' cells checks those, so they need not be decoded twice."""
        try:
            for stretch in filterfalse(bytes.isascii, stretches):
                stretch.decode()
        except UnicodeDecodeError:
            self.block.check_encoding()

    def _refuse(self, row_start: int) -> NoReturn:
        self.block.check_encoding()
        raise self.block.error_at(row_start, self._describe_mistake(row_start))

    def _describe_mistake(self, row_start: int) -> str:
        try:
            count = sum(1 for _ in self._dialect.cells(self.block.data, row_start))
        except ValueError as error:
            return f"{error}; {QUOTING_ADVICE}"
        for field, column in self._layout.field_columns.items():
            if column >= count:
                return f"the row ends before the field {field!r}"
        return f"{count} cells, and the header has {self._layout.width}; {QUOTING_ADVICE}"


def split_tables(
    files: Iterable[Iterable[Block | FileRange]], fields: Sequence[str]
) -> Iterator[TablePart]:
    """Cut CSV files into parts of whole rows. Only the first file's header is written."""
    first: Header | None = None
    for file in files:
        layout = None
        for block, dialect in _whole_rows((block.load() for block in file), fields):
            if layout:
                yield TablePart(block, layout)
            elif (start := dialect.skip_blank_rows(block.data)) < len(block.data):
                block.check_encoding()
                header = Header(block, start, dialect)
                first = first or header
                layout = header.layout(fields, first)
                yield TablePart(block, layout, header.end, header.line if header is first else b"")


def _whole_rows(blocks: Iterator[Block], fields: Sequence[str]) -> Iterator[tuple[Block, Dialect]]:
    """Move the ends of blocks out of quoted cells. Yields each block with the file's dialect."""
    opening = next((block for block in map(_without_hint, blocks) if block.data.strip()), None)
    if opening is None:
        return
    opening.check_encoding()
    dialect = guess_dialect(opening.data, fields)
    problem = f"the row is {TOO_LONG}; is a closing quote missing?"
    for block in regroup(chain([opening], blocks), dialect.end_of_rows, problem):
        yield block, dialect


def _without_hint(block: Block) -> Block:
    """Blank the line `sep=;` that some programs put first, for Excel."""
    return block._replace(data=re.sub(rb'\A"?sep=."?[,;\t]*(?=[\r\n])', b"", block.data))
