"""Compiling patterns so that they mean the same on every supported Python."""

import re

NEVER = "(?!)"

# Escapes and classes are matched whole, so that a bracket inside one is passed over.
CHARACTER_CLASS = r"\[\^?\]?(?:\\.|[^\]\\])*\]"
_ESCAPE_OR_CLASS = rf"\\.|{CHARACTER_CLASS}"
_POSSESSIVE = r"(?:[*+?]|\{[\d,]+\})\+"


def compile_grammar(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Use this for any pattern that repeats a group possessively.

    Before Python 3.11.5, such a group keeps the text of its last, failed round, unless that round
    fails in an alternative that has consumed nothing.

    >>> compile_grammar("(?:ab?c)*+").match("aca")[0]
    'ac'
    >>> compile_grammar("[()*+]").pattern
    '[()*+]'
    """
    tokens = rf"({_ESCAPE_OR_CLASS})|\)(?={_POSSESSIVE})"
    return re.compile(re.sub(tokens, lambda token: token[1] or f"|{NEVER})", pattern), flags)


def repeat_group(pattern: bytes, times: bytes = b"*") -> bytes:
    """A possessive group, guarded as in `compile_grammar`. It takes no memory for each round."""
    return b"(?:%b|%b)%b+" % (pattern, NEVER.encode(), times)
