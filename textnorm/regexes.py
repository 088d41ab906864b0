"""Compiling patterns so that they mean the same on every supported Python."""

import re

NEVER = "(?!)"

_END_OF_POSSESSIVE_GROUP = r"(?<!\\)\)(?=(?:[*+?]|\{[\d,]+\})\+)"


def compile_grammar(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Use this for any pattern that repeats a group possessively.

    Before Python 3.11.5, such a group keeps the text of its last, failed round, unless that round
    fails in an alternative that has consumed nothing.

    >>> compile_grammar("(?:ab?c)*+").match("aca")[0]
    'ac'
    """
    return re.compile(re.sub(_END_OF_POSSESSIVE_GROUP, f"|{NEVER})", pattern), flags)
