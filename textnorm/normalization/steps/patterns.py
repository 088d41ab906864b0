"""Building regular expressions that Python and the scanner read alike."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

Trigger = str | bytes  # a pattern over characters, or over the bytes of their UTF-8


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


def outside(alphabet: Iterable[str]) -> list[bytes]:
    """Byte patterns for any character that is not in the alphabet.

    These are nearly all literals, which the scanner finds three times faster than a negated class.
    """
    encoded = {character.encode() for character in alphabet}
    prefixes = {data[:length] for data in encoded for length in range(1, len(data))}
    known = encoded | prefixes
    leads = [byte for byte in [*range(0x80), *range(0xC2, 0xF5)] if bytes([byte]) not in known]
    longer = {prefix + bytes([byte]) for prefix in prefixes for byte in range(0x80, 0xC0)} - known
    return [b"[%b]" % _as_escapes(leads), *map(_as_escapes, sorted(longer))]


def _as_escapes(data: Iterable[int]) -> bytes:
    return b"".join(b"\\x%02x" % byte for byte in data)


def _wrap(template: str, characters: str) -> str:
    return template.format(characters) if characters else ""
