"""How charmaps write characters: named code points, ranges, and `{named}` classes."""

import re
import sys
import unicodedata

from textnorm.datafiles import shared_patterns
from textnorm.normalization.loading.entries import Entry, unknown
from textnorm.normalization.steps.patterns import escape
from textnorm.regexes import CHARACTER_CLASS

_CODE_POINT = re.compile(r"[Uu]\+([0-9A-Fa-f]{4,6})(?: +(\S.*))?")
_RANGE = re.compile(r"(U\+[0-9A-F]{4,6})-(U\+[0-9A-F]{4,6})")
_REFERENCE = re.compile(r"(?<!\\)\{([a-z][a-z0-9-]*)\}")
# A reference by itself, an escape, or a class, which may hold references or be unclosed.
_PATTERN_TOKEN = re.compile(rf"\{{([a-z][a-z0-9-]*)\}}|\\.|{CHARACTER_CLASS}?")
_SURROGATE = re.compile("[\ud800-\udfff]")

Ranges = list[tuple[str, str]]


def characters(entry: Entry) -> str:
    """Read code points joined by ` + `, checking any names given. Other text stands for itself.

    >>> characters(Entry("U+0061 LATIN SMALL LETTER A + U+0062", "example"))
    'ab'
    """
    text = entry.text()
    if text[:2] in ("U+", "u+"):
        text = "".join(_character(part.strip(), entry) for part in text.split(" + "))
    if _SURROGATE.search(text):
        raise entry.error("a surrogate is not a character")
    return text


def _character(notation: str, entry: Entry) -> str:
    match = _CODE_POINT.fullmatch(notation)
    if not match or int(match[1], 16) > sys.maxunicode:
        raise entry.error(f"{notation!r} is not a code point like U+06CC ARABIC LETTER FARSI YEH")
    character = chr(int(match[1], 16))
    if match[2] and not _is_named(character, match[2]):
        actual = unicodedata.name(character, "a character without a name")
        raise entry.error(f"U+{match[1]} is {actual}, not {match[2]}")
    return character


def _is_named(character: str, name: str) -> bool:
    try:
        return unicodedata.lookup(name) == character
    except KeyError:
        return False


class Classes:
    """Named sets of characters, which patterns refer to as `{name}`."""

    def __init__(self, inherited: "Classes | None" = None) -> None:
        self._ranges: dict[str, Ranges] = dict(inherited._ranges) if inherited else {}

    def define(self, name: Entry, members: Entry) -> None:
        if name.text() in self._ranges:
            raise name.error("a class of this name exists already")
        self._ranges[name.text()] = self._read(members)

    def members(self, entry: Entry) -> str:
        """Each character of a class."""
        ranges = self._read(entry)
        return "".join(chr(code) for low, high in ranges for code in range(ord(low), ord(high) + 1))

    def body(self, entry: Entry) -> str:
        """A class as it stands between the brackets of a regular expression."""
        return _body(self._read(entry))

    def pattern(self, entry: Entry) -> str:
        """A regular expression, with the classes and shared patterns that it names filled in."""

        def fill(token: re.Match[str]) -> str:
            if not (name := token[1]):
                return _REFERENCE.sub(lambda inner: _body(self._named(inner[1], entry)), token[0])
            if name in shared_patterns() and name not in self._ranges:
                return f"(?:{shared_patterns()[name]})"
            return f"[{_body(self._named(name, entry))}]"

        return _PATTERN_TOKEN.sub(fill, entry.text())

    def template(self, entry: Entry) -> str:
        """A replacement, in which a class of one character stands for that character."""

        def fill(reference: re.Match[str]) -> str:
            (low, high), *others = self._named(reference[1], entry)
            if low != high or others:
                raise entry.error(f"{reference[0]} is more than one character")
            return low.replace("\\", r"\\")

        return _REFERENCE.sub(fill, entry.text())

    def _read(self, entry: Entry) -> Ranges:
        ranges = []
        for item in entry.items():
            if reference := _REFERENCE.fullmatch(item.text()):
                ranges += self._named(reference[1], item)
            elif ends := _RANGE.fullmatch(item.text()):
                low, high = (characters(Entry(end, item.where)) for end in ends.groups())
                if low > high:
                    raise item.error(f"the range {item.value} runs backwards")
                ranges.append((low, high))
            else:
                ranges += [(character, character) for character in characters(item)]
        if not ranges:
            raise entry.error("a class needs at least one character")
        return list(dict.fromkeys(ranges))

    def _named(self, name: str, entry: Entry) -> Ranges:
        if name not in self._ranges:
            raise entry.error(unknown("class", name, self._ranges))
        return self._ranges[name]


def _body(ranges: Ranges) -> str:
    return "".join(escape(a) if a == b else f"{escape(a)}-{escape(b)}" for a, b in ranges)
