"""Reading the small tables that benchmarks come in, whose layout differs by publisher."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, compress, count, islice, takewhile
from pathlib import Path
from statistics import mode
from typing import NamedTuple

import regex

from textnorm.errors import InputError
from textnorm.records.files import read_lines

MAX_LINE_CHARS = 10_000
_DELIMITERS = ("\t", ";", ",")
_SAMPLE_LINES = 200
_FEW_ROWS = 10
# A number, however badly typed, or what programs write in place of one.
_NUMBER_OR_GAP = re.compile(r"(?i)[\W\d]+(e[-+]?\d+)?|[#<-]?(n/?a|nan|null|none|inf)>?")
_SECTION = ":"
_COMMENTS = ("#", "sep=")
# Editors of right-to-left text leave these around values, numbers included.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


class Row(NamedTuple):
    line: int
    section: str
    cells: list[str]


@dataclass(frozen=True)
class Table:
    """`header` is in lower case, with only letters and digits, and is empty if there is none."""

    path: Path
    header: list[str]
    rows: list[Row]

    def columns_named(self, pattern: str) -> list[int]:
        """The columns whose names match, in the order of their names."""
        matching = [i for i, name in enumerate(self.header) if re.fullmatch(pattern, name)]
        return sorted(matching, key=self.header.__getitem__)

    def data_columns(self, least: int) -> list[int]:
        """The columns that most rows fill, less one that only numbers the rows."""
        columns = list(mode(tuple(compress(count(), row.cells)) for row in self.rows))
        for row in self.rows:
            if (filled := _count_filled(row.cells)) > len(columns):
                raise self.error(row, f"has {filled} values, where most have {len(columns)}")
        first = (cells[0] for _, cells in self.select(columns[:1]))
        is_numbered = len(set(takewhile(str.isdecimal, first))) == len(self.rows)
        # A few numerals may be words that are asked about, if the rows need that column.
        if is_numbered and (len(columns) > least or len(self.rows) > _FEW_ROWS):
            del columns[0]
        return columns

    def select(self, columns: list[int]) -> Iterator[tuple[Row, list[str]]]:
        for row in self.rows:
            cells = [row.cells[i] for i in columns if i < len(row.cells) and row.cells[i]]
            if len(cells) < len(columns):
                raise self.error(row, f"has {len(cells)} of the {len(columns)} values it needs")
            yield row, cells

    def error(self, row: Row, problem: str) -> InputError:
        return InputError(f"{self.path}, line {row.line}: {problem}")


def read_table(
    path: Path, least_columns: int, column_name: re.Pattern[str], notify: Callable[[str], object]
) -> Table:
    """Read rows split by tabs, semicolons, commas or spaces, under optional `: section` lines.

    Blank rows, `#` comments and titles above the table are skipped. `notify` is told of a header
    that might be data.
    """
    lines = _content_lines(path)
    sample = list(islice(lines, _SAMPLE_LINES))
    split = _choose_splitter([text for _, _, text in sample], least_columns)
    rows: list[Row] = []
    for number, section, text in chain(sample, lines):
        cells = split(text)
        filled = _count_filled(cells)
        is_title = filled == 1 and not rows
        if filled and not is_title:
            rows.append(Row(number, section, cells))
    header = []
    if rows and _starts_with_header(rows, least_columns, column_name):
        line, _, cells = rows.pop(0)
        header = list(map(_as_name, cells))
        if sum(bool(column_name.fullmatch(name)) for name in header) < 2:
            notify(f"{path}, line {line}: taking this row for a header")
    if not rows:
        raise InputError(f"{path}: has no rows of {least_columns} or more values")
    return Table(path, header, rows)


def _starts_with_header(rows: list[Row], least_columns: int, column_name: re.Pattern[str]) -> bool:
    """A header has column names, or is in ASCII, and most of the rows below it are not like it.

    To lack a number is not enough: so does a row whose score is missing or mistyped.
    """

    def count_names(texts: Iterable[str]) -> int:
        return sum(bool(column_name.fullmatch(_as_name(text))) for text in texts)

    def has_names(row: Row) -> bool:
        return count_names(row.cells) >= (2 if has_only_words(row) else least_columns)

    def has_only_words(row: Row) -> bool:
        return not any(map(_NUMBER_OR_GAP.fullmatch, row.cells))

    def is_ascii(row: Row) -> bool:
        return "".join(row.cells).isascii()

    first, *others = rows[:_SAMPLE_LINES]

    def stands_out(trait: Callable[[Row], bool]) -> bool:
        return trait(first) and 2 * sum(map(trait, others)) < len(others)

    if stands_out(has_names) or (has_names(first) and not others):
        return True
    if _count_filled(first.cells) < least_columns or not has_only_words(first):
        return False
    mentions_name = count_names(" ".join(first.cells).split()) > 0
    return stands_out(is_ascii) or (mentions_name and stands_out(has_only_words))


def _count_filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def _as_name(cell: str) -> str:
    return regex.sub(r"[^\p{L}\p{M}\p{N}]", "", cell).lower()


def _content_lines(path: Path) -> Iterator[tuple[int, str, str]]:
    section = ""
    # A bare CR ends a line too: that is how Excel's "Macintosh" CSV is saved.
    lines = (part for line in read_lines(path, errors="replace") for part in line.split("\r"))
    for number, line in enumerate(lines, 1):
        if "\N{REPLACEMENT CHARACTER}" in line or "\0" in line:
            raise InputError(f"{path}, line {number}: not UTF-8 text; save it as UTF-8 text or CSV")
        if len(line) > MAX_LINE_CHARS:
            raise InputError(f"{path}, line {number}: over {MAX_LINE_CHARS:,} characters long")
        line = _DIRECTION_MARKS.sub("", line)
        text = line.strip()
        if text.startswith(_SECTION):
            section = text.removeprefix(_SECTION).strip(" \t;,")
        elif text and not text.startswith(_COMMENTS):
            yield number, section, line


def _choose_splitter(sample: list[str], least_columns: int) -> Callable[[str], list[str]]:
    def split_on(delimiter: str) -> Callable[[str], list[str]]:
        def split(line: str) -> list[str]:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            return [cell.strip() for cell in cells]

        return split

    for split in map(split_on, _DELIMITERS):
        if 2 * sum(len(split(line)) >= least_columns for line in sample) >= len(sample):
            return split
    return str.split
