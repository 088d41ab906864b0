"""The ways to work out what takes the place of a match."""

import re
import unicodedata
from collections.abc import Callable, Mapping

Replacer = Callable[[re.Match[str]], str]

_ZWNJ = "\N{ZERO WIDTH NON-JOINER}"
_BROKEN_JOINS = {("<final>", "<initial>"), ("<final>", "<isolated>"), ("<isolated>", "<initial>")}


def by_map(entries: Mapping[str, str]) -> Replacer:
    return lambda match: entries[match[0]]


def by_template(template: str) -> Replacer:
    if "\\" in template:
        return lambda match: match.expand(template)
    return lambda match: template


def by_digit_value(zero: str) -> Replacer:
    """Write a decimal digit in the script of `zero`."""
    return lambda match: "".join(
        chr(ord(zero) + int(character)) if character.isdecimal() else character
        for character in match[0]
    )


def first_character(match: re.Match[str]) -> str:
    return match[0][:1]


def _lowercase(match: re.Match[str]) -> str:
    return match[0].lower()


def _spell_out(match: re.Match[str]) -> str:
    """A presentation form as letters, with a ZWNJ where its shape kept it from the next letter."""
    form, following = match[0], match.string[match.end() : match.end() + 1]
    # The stand-alone form of a mark decomposes to a space that carries it.
    letters = unicodedata.normalize("NFKC", form).lstrip(" ")
    if (_shape(form), _shape(following)) in _BROKEN_JOINS and _joins_forward(letters[-1]):
        return letters + _ZWNJ
    return letters


def _shape(form: str) -> str:
    return unicodedata.decomposition(form).partition(" ")[0] if len(form) == 1 else ""


def _joins_forward(letter: str) -> bool:
    name = unicodedata.name(letter, "").replace("ALEF MAKSURA", "YEH")
    try:
        unicodedata.lookup(f"{name} INITIAL FORM")
    except KeyError:
        return False
    return True


TRANSFORMS: dict[str, Replacer] = {"lowercase": _lowercase, "spell-out": _spell_out}
