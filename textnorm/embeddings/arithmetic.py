"""Reading sums of words."""

import re

from textnorm.errors import InputError

# A hyphen inside a word belongs to it. A plus and a true minus sign never do.
_TERM = re.compile(r"[+−]|(?<![^\s+−])[-–]|[^\s+−]+")
_SIGNS = ("+", "-", "−", "–")


def parse_sum(expression: str) -> tuple[list[str], list[str]]:
    """The words that are added and those that are subtracted.

    >>> parse_sum("বাবা + মেয়ে − ছেলে")
    (['বাবা', 'মেয়ে'], ['ছেলে'])
    """
    positive: list[str] = []
    negative: list[str] = []
    sign = ""
    for term in _TERM.findall(expression):
        if term not in _SIGNS:
            (positive if sign in ("", "+") else negative).append(term)
            sign = ""
        elif sign:
            break
        else:
            sign = term
    if sign or not (positive or negative):
        raise InputError(f"expected a word or a sum such as 'a + b - c', not {expression[:60]!r}")
    return positive, negative
