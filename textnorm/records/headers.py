"""The first row of a CSV file, and what it says about the rows after it."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from textnorm.errors import InputError
from textnorm.records.blocks import Block
from textnorm.records.cells import QUOTING_ADVICE, Dialect
from textnorm.records.fields import describe_missing, list_names

MAX_COLUMNS = 1_000_000


class Conversion(NamedTuple):
    """How to write a file's rows in the first file's dialect and order of columns."""

    dialect: Dialect
    order: list[int]


class Layout(NamedTuple):
    dialect: Dialect
    width: int
    field_columns: dict[str, int]
    conversion: Conversion | None


class Header:
    """The row that starts at this offset of a block."""

    def __init__(self, block: Block, start: int, dialect: Dialect) -> None:
        self._block, self._start, self._dialect = block, start, dialect
        cells = []
        try:
            for cell in islice(dialect.cells(block.data, start), MAX_COLUMNS + 1):
                cells.append(cell[1])
        except ValueError as error:
            raise self._error(f"{error}; {QUOTING_ADVICE}") from error
        if len(cells) > MAX_COLUMNS:
            raise self._error(f"more columns than the limit of {MAX_COLUMNS:,}")
        self.line = block.data[start : cell.end(1)] + b"\n"
        self.end = cell.end()
        self._names = [value.decode().strip() for value in dialect.values(cells)]
        self._keys = [name.casefold() for name in self._names]

    def layout(self, fields: Sequence[str], first: "Header") -> Layout:
        """`first` is the header of the first file, which all the output follows."""
        columns = {field: self._column_of(field) for field in fields}
        return Layout(self._dialect, len(self._names), columns, self._conversion_to(first))

    def _column_of(self, field: str) -> int:
        """The one with just this name or, failing that, with this name in another case."""
        exact = [index for index, name in enumerate(self._names) if name == field]
        found = exact or [index for index, key in enumerate(self._keys) if key == field.casefold()]
        if not found:
            problem = describe_missing(field, self._names)
            raise self._error(f"{problem} (the first row must name the columns)")
        if len(found) > 1:
            raise self._error(f"{len(found)} columns are named {field!r}; rename one")
        return found[0]

    def _conversion_to(self, first: "Header") -> Conversion | None:
        if (self._dialect.syntax, self._keys) == (first._dialect.syntax, first._keys):
            return None
        if sorted(self._keys) != sorted(first._keys):
            raise self._error(
                f"has the columns {list_names(self._names)}, and the first file has "
                f"{list_names(first._names)}; give each file a run of its own"
            )
        unused: dict[str, list[int]] = defaultdict(list)
        for column, key in reversed(list(enumerate(self._keys))):
            unused[key].append(column)
        return Conversion(first._dialect, [unused[key].pop() for key in first._keys])

    def _error(self, problem: str) -> InputError:
        return self._block.error_at(self._start, problem)
