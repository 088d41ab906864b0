"""The control characters that carry structure from one stage to the next.

XML can't hold them, so no page has them.
"""

import html
import re
import string
from html.entities import html5

GAP = "\x01"  # Something was dropped here, and may have left its punctuation behind.
BREAK = "\x02"  # A line break for the reader, which does not end a line of wikitext.
ITEM = "\x03"
TABLE_START = "\x04"
TABLE_END = "\x05"
SUPERSCRIPT = "\x07"
_LITERAL = "\x08"

_BLANKS = f" \t\n{GAP}"
_SHIFT = 0x100
_DISGUISES = {ord(mark): _LITERAL + chr(ord(mark) + _SHIFT) for mark in string.punctuation}
_DISGUISED = re.compile(f"{_LITERAL}([\u0121-\u017e]?)")
_ENTITY = re.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|([A-Za-z][A-Za-z0-9]{1,31}));")


def remove_markers(text: str) -> str:
    for marker in (GAP, BREAK, ITEM, TABLE_START, TABLE_END, SUPERSCRIPT, _LITERAL, "\r"):
        if marker in text:  # Far quicker than a replace that finds nothing.
            text = text.replace(marker, "")
    return text


def trim(text: str) -> str:
    return text.strip(_BLANKS)


def protect(text: str) -> str:
    """Disguise punctuation, so that no later stage takes it for markup."""
    return text.translate(_DISGUISES)


def reveal(text: str) -> str:
    """Undo `protect`."""
    if _LITERAL not in text:
        return text
    return _DISGUISED.sub(lambda match: match[1] and chr(ord(match[1]) - _SHIFT), text)


def decode_entities(text: str) -> str:
    """Replace each HTML entity by its character, protected. Any kind of space becomes a space."""
    return _ENTITY.sub(_decode_entity, text) if "&" in text else text


def _decode_entity(match: re.Match[str]) -> str:
    # html.unescape would also read the start of an unknown name: &notable; as ¬able;
    character = html5.get(f"{match[1]};", match[0]) if match[1] else html.unescape(match[0])
    return " " if character.isspace() else protect(character)
