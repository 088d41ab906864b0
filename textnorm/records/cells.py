"""CSV syntax, on bytes. Unlike the csv module, this leaves each cell as it was written."""

import re
from collections.abc import Iterator, Sequence

DELIMITERS = (b",", b";", b"\t", b"|")
# A table of one column has no delimiter. This stands in for it, as a cell can't hold a bare one.
NO_DELIMITER = b"\n"

_INSIDE_QUOTES = rb'[^"]*+(?:""[^"]*+)*+'
_FORMULA = rb"[\t\r]*[=+\-@]"
# A number in any script's digits, or dashes that stand for "none".
_HARMLESS = r"[+-]\d+(?:[.,\u066b]\d+)?|-+"


class Dialect:
    """A delimiter's patterns. In a `padded` file, a space after it is no part of the value."""

    def __init__(self, delimiter: bytes, padded: bool) -> None:
        self.delimiter = delimiter
        self.syntax = delimiter, padded
        self._padding = b" " if padded else b""
        stop = re.escape(delimiter) + rb"\r\n"
        padding = b" ?+" if padded else b""
        # Tab-separated files seldom quote, so `"Yes" she said` is a cell as it stands.
        bare = rb'(?:"[^"%b]*+"[^"%b]|(?!"))[^%b]*+' % (stop, stop, stop)
        cell = rb'%b(?:"%b"|%b)' % (padding, _INSIDE_QUOTES, bare)
        if delimiter == NO_DELIMITER:
            separator = b"(?!)"
            # Whoever reads a lone column may take any of the delimiters for its own.
            self._needs_no_quotes = re.compile(rb"(?![^%b]*+.)%b" % (b"".join(DELIMITERS), bare))
        else:
            separator = re.escape(delimiter)
            self._needs_no_quotes = re.compile(b"(?! )" * padded + bare)
        self._cells = re.compile(rb"(%b)(?:(%b)|\r\n?|\n|\Z)|(?s:(.).*)" % (cell, separator))
        starts_cell = rb'(?<![^%b]")' % stop + rb'|(?<= ")(?<![^%b] ")' % stop * padded
        self._quoted = re.compile(rb'"(?:%b)%b("?)' % (starts_cell, _INSIDE_QUOTES))

    def rows(self, data: bytes) -> Iterator[list[bytes]]:
        """Yield each row's cells as written. Raises ValueError at a quote that is out of place."""
        row = []
        for cell, more, malformed in self._cells.findall(data):
            if malformed:
                raise ValueError("a quoted cell does not end in a quote")
            row.append(cell)
            if not more:
                yield row
                row = []

    def end_of_rows(self, lines: bytes, starts_in_quotes: bool) -> int:
        """Where the last row that ends in these whole lines ends; 0 if none does."""
        opening = b'"' if starts_in_quotes else b""
        data = opening + lines
        quoted = list(self._quoted.finditer(data)) if b'"' in data else []
        if not quoted or quoted[-1][1]:
            return len(lines)
        for index in reversed(range(len(quoted))):
            gap_start = quoted[index - 1].end() if index else 0
            if (newline := data.rfind(b"\n", gap_start, quoted[index].start())) >= 0:
                return newline + 1 - len(opening)
        return 0

    def value(self, cell: bytes) -> bytes:
        cell = cell.removeprefix(self._padding)
        if not _is_quoted(cell):
            return cell
        inside = cell[1:-1]
        # Looking for one byte is far quicker than looking for two.
        return inside.replace(b'""', b'"') if b'"' in inside else inside

    def cell(self, value: bytes, like: bytes) -> bytes:
        """Write a value, in quotes if it needs them or if the cell that it replaces had them."""
        padding = self._padding if like.startswith(self._padding) else b""
        was_quoted = _is_quoted(like.removeprefix(padding))
        if value and not was_quoted and self._needs_no_quotes.fullmatch(value):
            return padding + value
        return b'%b"%b"' % (padding, value.replace(b'"', b'""'))


def guess_dialect(start: bytes, fields: Sequence[str]) -> Dialect:
    """By the delimiter that finds the fields in a file's first row, else the commonest there."""
    first_row = re.match(rb'(?:"[^"]*+"|[^\r\n])*+', start.lstrip())
    header = first_row[0] if first_row else b""
    unquoted = b"".join(header.split(b'"')[::2])

    def merit(delimiter: bytes) -> tuple[int, int]:
        names = [name.strip(b'" ').decode().casefold() for name in header.split(delimiter)]
        return sum(field.casefold() in names for field in fields), unquoted.count(delimiter)

    delimiter = max((NO_DELIMITER, *DELIMITERS), key=merit)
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


def _is_quoted(cell: bytes) -> bool:
    if not cell.startswith(b'"'):
        return False
    # A bare cell can start with a quote too, but then text follows the next quote.
    second = cell.find(b'"', 1)
    return cell[second + 1 : second + 2] in b'"'
