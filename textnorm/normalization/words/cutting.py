"""Cutting out the words and gaps that the scanner points at."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate
from typing import cast

_AlwaysMatches = Callable[[bytes, int], re.Match[bytes]]

FRAME = "x"
GAP = re.compile(rb"[ \r\n]++")
_GAP_BYTES = b" \r\n"
_SPACE, _NEWLINE = b" \n"
_match_rest_of_word = cast(_AlwaysMatches, re.compile(rb"[^ \r\n]*+").match)
_match_rest_of_gap = cast(_AlwaysMatches, re.compile(rb"[ \r\n]*+").match)
# A gap is repaired with a FRAME for the word on each side, by [has one before][has one after].
_FRAME = FRAME.encode()
_FRAMES = ((b"%b", b"%b" + _FRAME), (_FRAME + b"%b", _FRAME + b"%b" + _FRAME))

Repairs = Mapping[bytes, bytes | None]


class _NoRepairs(dict[bytes, None]):
    def __missing__(self, key: bytes) -> None:
        return None


NO_REPAIRS: Repairs = _NoRepairs()


def cut(
    data: bytes, mapped: bytes, ends: Iterable[int], words: Repairs, gaps: Repairs
) -> list[bytes]:
    """[stretch, repair, stretch, ..., stretch], where the stretches are from the `mapped` data.

    Each end is that of a trigger's match, in a word or in a gap. `seen` is how far words and gaps
    have been looked up, and `copied` how far the pieces reach. A word stops at `stop`, where its
    gap starts. This is the hot loop, so it calls no helpers.
    """
    pieces: list[bytes] = []
    copied = seen = 0
    for end in ends:
        if end <= seen:
            continue
        in_gap = data[end - 1] in _GAP_BYTES
        if not in_gap:
            stop = _match_rest_of_word(data, end).end()
        elif end - 1 > seen and data[end - 2] not in _GAP_BYTES:
            stop = end - 1  # a word's trigger may end on the character after it
        else:
            stop = seen = seen + len(data[seen:end].rstrip(_GAP_BYTES))
        if stop > seen:
            start = data.rfind(_SPACE, seen, stop) + 1 or seen
            start = data.rfind(_NEWLINE, start, stop) + 1 or start
            if (word := words[data[start:stop]]) is not None:
                pieces += mapped[copied:start], word
                copied = stop
            seen = stop
        if in_gap:
            seen = _match_rest_of_gap(data, end).end()
            if (gap := gaps[_FRAMES[stop > 0][seen < len(data)] % data[stop:seen]]) is not None:
                pieces += mapped[copied:stop], gap
                copied = seen
    pieces.append(mapped[copied:])
    return pieces


def gaps_near(data: bytes, pieces: list[bytes], kind: type[bytes]) -> list[int]:
    """The ends of the gaps in and beside the pieces of a kind. Together they make up the data."""
    return [
        gap.end()
        for piece, end in zip(pieces, accumulate(map(len, pieces)), strict=True)
        if type(piece) is kind
        for gap in GAP.finditer(data, max(end - len(piece) - 1, 0), end + 1)
    ]
