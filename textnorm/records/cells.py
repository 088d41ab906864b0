"""CSV syntax, on bytes. Unlike the csv module, this leaves each cell as it was written."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from textnorm.regexes import repeat_group

DELIMITERS = (b",", b";", b"\t", b"|")
# A table of one column has no delimiter. This stands in for it, as a cell can't hold a bare one.
NO_DELIMITER = b"\n"
QUOTING_ADVICE = 'put the cell in quotes, and write a quote inside it as ""'

_QUOTE = ord('"')
_ROW_END = rb"(?:\r\n?|\n|\Z)"
_SAMPLE_BYTES = 1 << 20
_FORMULA = rb"[\t\r]*[=+\-@]"
# A number in any script's digits, or dashes that stand for "none".
_HARMLESS = r"[+-]\d+(?:[.,\u066b]\d+)?|-+"


class Dialect:
    """A delimiter's patterns. In a `padded` file, a space after it is no part of the value."""

    def __init__(self, delimiter: bytes, padded: bool) -> None:
        self.delimiter = delimiter
        self.syntax = delimiter, padded
        self._padding = b" " * padded
        is_lone = delimiter == NO_DELIMITER
        self._separator = b"(?!)" if is_lone else re.escape(delimiter)
        # Whoever reads a lone column may take any of the delimiters for its own.
        self._needs_quotes = (b"".join(DELIMITERS) if is_lone else delimiter) + b"\r\n"

        stop = re.escape(delimiter) + rb"\r\n"
        inside = rb'[^"]*+' + repeat_group(rb'""[^"]*+')
        # Tab-separated files seldom quote, so `"Yes" she said` is a cell as it stands.
        bare_start = rb'(?:(?!")|"[^"%b]*+"[^"%b])' % (stop, stop)
        bare = bare_start + _any_but(delimiter + b"\r\n") + b"*+"
        self._cell = rb'%b(?:"%b"(?![^%b])|%b)' % (b" ?+" * padded, inside, stop, bare)
        spaces = b" \t\v\f".replace(delimiter, b"")
        blank = rb"(?:[%b]++|%b)%b" % (spaces, repeat_group(self._separator), _ROW_END)
        self._blank_rows = re.compile(repeat_group(blank))
        self._next_cell = re.compile(rb"(%b)(?:(%b)|%b)" % (self._cell, self._separator, _ROW_END))
        self._starts_bare = re.compile(b"(?! )" * padded + bare_start)
        starts_cell = rb'(?<![^%b]")' % stop + rb'|(?<= ")(?<![^%b] ")' % stop * padded
        self._quoted = re.compile(rb'"(?:%b)%b("?)' % (starts_cell, inside))
        # A lone quote that can't open a cell leaves none open, whatever came before it.
        self._last_sure_row_end = re.compile(rb'(?s).*"(?<=[^%b" ]")[^"\n]*+\n' % stop)

    def skip_blank_rows(self, data: bytes, start: int = 0) -> int:
        blank = self._blank_rows.match(data, start)
        return blank.end() if blank else start

    def cells(self, data: bytes, start: int) -> Iterator[re.Match[bytes]]:
        """Match each cell of one row, as group 1. Raises ValueError at a misplaced quote."""
        while cell := self._next_cell.match(data, start):
            yield cell
            if not cell[2]:
                return
            start = cell.end()
        raise ValueError("a quoted cell does not end in a quote")

    def row_pattern(self, columns: Sequence[int], width: int) -> re.Pattern[bytes]:
        """Matches a row and the blank rows after it, with no object made for any other cell.

        The groups are the cells of these ascending columns, the stretches around them, and last,
        in place of all those, the rest of the data if the row is malformed, too short or too long.
        """
        cell, separator = self._cell, self._separator
        row = b""
        for previous, column in pairwise([-1, *columns]):
            passed = repeat_group(cell + separator, b"{%d}" % (column - previous - 1))
            row += b"(%b%b)(%b)" % (separator * (previous >= 0), passed, cell)
        rest = repeat_group(separator + cell, b"{0,%d}" % (width - columns[-1] - 1))
        row += b"(%b%b)%b" % (rest, repeat_group(separator), _ROW_END)
        return re.compile(rb"(?!\Z)%b%b|((?s:.+))" % (row, self._blank_rows.pattern))

    def end_of_rows(self, lines: bytes, starts_in_quotes: bool) -> int:
        """Where the last row that ends in these whole lines ends; 0 if none does."""
        if _QUOTE not in lines:
            return 0 if starts_in_quotes else len(lines)
        opening = b'"' * starts_in_quotes
        data = opening + lines
        sure = self._last_sure_row_end.match(data, len(opening))
        end = gap_start = sure.end() if sure else 0
        for quoted in self._quoted.finditer(data, end):
            end = data.rfind(b"\n", gap_start, quoted.start()) + 1 or end
            if not quoted[1]:
                return max(end - len(opening), 0)
            gap_start = quoted.end()
        return len(lines)

    def values(self, cells: list[bytes]) -> list[bytes]:
        if self._padding:
            cells = [cell.removeprefix(self._padding) for cell in cells]
        return [_unquote(cell) if _QUOTE in cell else cell for cell in cells]

    def cell(self, value: bytes, like: bytes) -> bytes:
        """Write a value, in quotes if it needs them or if the cell that it replaces had them."""
        padding = self._padding if like.startswith(self._padding) else b""
        was_quoted = _QUOTE in like and _is_quoted(like.removeprefix(padding))
        if value and not was_quoted and self._can_be_bare(value):
            return padding + value
        return b'%b"%b"' % (padding, value.replace(b'"', b'""'))

    def _can_be_bare(self, value: bytes) -> bool:
        for byte in self._needs_quotes:
            if byte in value:
                return False
        return value[0] not in b'" ' or bool(self._starts_bare.match(value))


def guess_dialect(start: bytes, fields: Sequence[str]) -> Dialect:
    """By the delimiter that finds the fields in a file's first row, else the commonest there."""
    first_row = re.match(repeat_group(rb'"[^"]*+"|[^\r\n]'), start.lstrip()[:_SAMPLE_BYTES])
    header = first_row[0] if first_row else b""
    unquoted = b"".join(header.split(b'"')[::2])

    def merit(delimiter: bytes) -> tuple[int, int]:
        cells = header.split(delimiter)
        names = {cell.strip(b'" ').decode(errors="ignore").casefold() for cell in cells}
        return sum(field.casefold() in names for field in fields), unquoted.count(delimiter)

    # A field such as `title,text` is a mistake, and not the name of a table's only column.
    delimiter = max(filter(unquoted.count, DELIMITERS), key=merit, default=NO_DELIMITER)
    return Dialect(delimiter, padded=delimiter + b" " in unquoted)


def keep_as_text(new: bytes, old: bytes) -> bytes:
    """Put an apostrophe before a value that a spreadsheet would run, and did not before.

    >>> keep_as_text(b"=1+1", old=b" =1+1"), keep_as_text(b"-5", old=b" -5")
    (b"'=1+1", b'-5')
    """
    if new[:1] not in b"=+-@\t\r":
        return new
    start = re.match(_FORMULA, new)
    if not start or old.startswith(start[0]):
        return new
    return new if re.fullmatch(_HARMLESS, new.decode()) else b"'" + new


def _unquote(cell: bytes) -> bytes:
    if not _is_quoted(cell):
        return cell
    inside = cell[1:-1]
    # Looking for one byte is far quicker than looking for two.
    return inside.replace(b'""', b'"') if _QUOTE in inside else inside


def _is_quoted(cell: bytes) -> bool:
    if not cell.startswith(b'"'):
        return False
    # A bare cell can start with a quote too, but then text follows the next quote.
    second = cell.find(b'"', 1)
    return cell[second + 1 : second + 2] in (b"", b'"')


def _any_but(excluded: bytes) -> bytes:
    r"""A class that lists what it takes, which `re` runs twice as fast as a negated one.

    >>> _any_but(b"\n")
    b'[\\x00-\\x09\\x0b-\\xff]'
    """
    gaps = pairwise([-1, *sorted(excluded), 0x100])
    return b"[%b]" % b"".join(rb"\x%02x-\x%02x" % (a + 1, b - 1) for a, b in gaps if b - a > 1)
