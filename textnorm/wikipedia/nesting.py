"""Pairing the brackets of templates, links and tables in one pass, however they are unbalanced."""

from textnorm.errors import InputError

MAX_DEPTH = 40


def split_outermost(text: str, opener: str, closer: str) -> list[str]:
    """Cut text into what is outside and inside its outermost pairs, by turns.

    A bracket without a partner stays in the text outside.

    >>> split_outermost("a {{b {{c}}}} d {{e", "{{", "}}")
    ['a ', 'b {{c}}', ' d {{e']
    """
    if opener[0] not in text:
        return [text]
    pieces: list[str] = []
    position = 0
    for start, end in _outermost_pairs(text, opener, closer):
        pieces += text[position:start], text[start + len(opener) : end]
        position = end + len(closer)
    pieces.append(text[position:])
    return pieces


def contains(text: str, bracket: str) -> bool:
    """`bracket in text`, but quicker: a single character is found many times faster."""
    return bracket[0] in text and bracket in text


def _outermost_pairs(text: str, opener: str, closer: str) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    unclosed: list[int] = []
    next_start = text.find(opener)
    end = text.find(closer) if next_start >= 0 else -1
    while unclosed or next_start >= 0:
        if next_start >= 0 and (next_start < end or end < 0):
            unclosed.append(next_start)
            if len(unclosed) > MAX_DEPTH:
                raise InputError(f"the wikitext is nested more than {MAX_DEPTH} levels deep")
            next_start = text.find(opener, next_start + len(opener))
            continue
        if end < 0:
            break
        if unclosed:
            start = unclosed.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, end))
        end = text.find(closer, end + len(closer))
    return pairs
