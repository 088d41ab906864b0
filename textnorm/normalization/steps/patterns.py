"""Building regular expressions that Python and the scanner read alike."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from textnorm.regexes import CHARACTER_CLASS

# The scanner refuses a very long pattern, so a trigger takes no more of a text than this.
LONGEST_LITERAL = 32
# What stands for one character: a class, an escape, a dot or the character itself.
ATOM = rf"{CHARACTER_CLASS}|\\(?:x..|u....|U........|[^1-9])|[^\\()|*+?^$]"
_SYNTAX = r"\(\?(?:P<\w+>|<?[=!]|:)|\{[\d,]+\}|\\[1-9]"
_SYNTAX_OR_ATOM = re.compile(f"{_SYNTAX}|({ATOM})")


class Target(NamedTuple):
    """A pattern, and the character classes that may or may not stand on each side of it.

    The sides are classes rather than lookarounds so that the scanner can test them too.
    """

    find: str
    after: str = ""
    not_after: str = ""
    before: str = ""
    not_before: str = ""

    def pattern(self) -> str:
        return (
            _wrap("(?<=[{}])", self.after)
            + _wrap("(?<![{}])", self.not_after)
            + f"(?:{self.find})"
            + _wrap("(?=[{}])", self.before)
            + _wrap("(?![{}])", self.not_before)
        )

    def trigger(self) -> str:
        left = _wrap("[{}]", self.after) or _wrap("(?:^|[^{}])", self.not_after)
        right = _wrap("[{}]", self.before) or _wrap("(?:[^{}]|$)", self.not_before)
        return f"{left}(?:{self.find}){right}" if left or right else self.find


def escape(text: str) -> str:
    r"""
    >>> escape("é.g ")
    'é\\x2eg '
    """
    return "".join(
        c if c.isalnum() or c == " " or not c.isascii() else f"\\x{ord(c):02x}" for c in text
    )


def class_of(characters: Iterable[str]) -> str:
    """What goes between the brackets of a character class.

    >>> class_of("xcab")
    'a-cx'
    """
    ranges = []
    numbered = enumerate(sorted(set(characters)))
    for _, run in groupby(numbered, key=lambda item: ord(item[1]) - item[0]):
        first, *rest = (escape(character) for _, character in run)
        ranges.append(f"{first}-{rest[-1]}" if rest else first)
    return "".join(ranges)


def any_of(texts: Iterable[str]) -> str:
    """A pattern for any of the texts, which prefers the longest.

    >>> any_of(["a", "b", "ab"])
    'ab|[a-b]'
    """
    ordered = sorted(texts, key=lambda text: (-len(text), text))
    longer = [escape(text) for text in ordered if len(text) > 1]
    single = _wrap("[{}]", class_of(text for text in ordered if len(text) == 1))
    return "|".join([*longer, single] if single else longer)


def atoms(pattern: str) -> set[str]:
    """
    >>> sorted(atoms("(?:a[bc]){2}"))
    ['[bc]', 'a']
    """
    return set(filter(None, _SYNTAX_OR_ATOM.findall(pattern)))


def map_atoms(function: Callable[[str], str], pattern: str) -> str:
    return _SYNTAX_OR_ATOM.sub(lambda token: function(token[1]) if token[1] else token[0], pattern)


@lru_cache(maxsize=1024)
def matching(atom: str, characters: str) -> str:
    """Those of the characters that the atom matches."""
    if len(atom) == 1 and atom != ".":
        return atom if atom in characters else ""
    return "".join(re.findall(atom, characters))


def _wrap(template: str, characters: str) -> str:
    return template.format(characters) if characters else ""
