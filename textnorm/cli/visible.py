"""Showing text so that no character in it is hidden."""

import unicodedata
from functools import cache

import regex

_INVISIBLE = r"(?V1)[[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]--[ ]]"
# Unicode's own abbreviations. Any other invisible character is shown by its code point.
_ABBREVIATIONS = "TAB LF CR NBSP SHY ALM ZWSP ZWNJ ZWJ LRM RLM NNBSP WJ BOM VS16"


def visible(text: str) -> str:
    r"""Spell out the characters that have no shape of their own.

    >>> visible("a\u200cb c\x07")
    'a<ZWNJ>b c<U+0007>'
    """
    return regex.sub(_INVISIBLE, lambda match: f"<{_short_name(match[0])}>", text)


def describe(text: str) -> str:
    r"""Name each character, since look-alikes can't be told apart by eye.

    >>> describe("\u064a\t")
    'U+064A ARABIC LETTER YEH, U+0009'
    """
    names = (f"{_code_point(char)} {unicodedata.name(char, '')}".rstrip() for char in text)
    return ", ".join(names) or "nothing"


def _short_name(char: str) -> str:
    return _abbreviations().get(char) or _code_point(char)


def _code_point(char: str) -> str:
    return f"U+{ord(char):04X}"


@cache
def _abbreviations() -> dict[str, str]:
    return {unicodedata.lookup(name): name for name in _ABBREVIATIONS.split()}
