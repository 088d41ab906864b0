"""Regrouping arbitrary chunks of text, so that no word or line is cut in two, and offsets."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from io import TextIOBase
from itertools import accumulate, repeat
from typing import TypeVar

from textnorm.errors import InputError

Piece = TypeVar("Piece", bound=tuple[object, ...])

MAX_HELD_CHARACTERS = 64 << 20
_BLOCK_CHARACTERS = 1 << 14


def whole_words(chunks: Iterable[str]) -> Iterator[str]:
    """Yield the same text in small blocks, of which all but the last end in white space."""
    return _regroup(chunks, _after_last_space, "white space")


def whole_lines(chunks: Iterable[str]) -> Iterator[str]:
    """Yield the same text in small blocks, of which all but the last end in a line feed."""
    return _regroup(chunks, lambda piece: piece.rfind("\n") + 1, "a line end")


def locate(
    piece: type[Piece], gaps_and_texts: list[str], offset: int, *columns: Iterable[object]
) -> Iterator[Piece]:
    """Turn what `re.split` gives into named tuples of text, start, end and other columns."""
    # No Python code runs for a piece: the lengths add up to the offsets.
    edges = accumulate(map(len, gaps_and_texts), initial=offset)
    next(edges)
    rows = zip(gaps_and_texts[1::2], edges, edges, *columns, strict=False)
    return map(tuple.__new__, repeat(piece), rows)


def check_held(size: int, awaited: str) -> None:
    if size > MAX_HELD_CHARACTERS:
        raise InputError(
            f"more than {MAX_HELD_CHARACTERS:,} characters without {awaited}; break the text up"
        )


def _regroup(chunks: Iterable[str], last_cut: Callable[[str], int], awaited: str) -> Iterator[str]:
    held: list[str] = []
    held_size = 0
    for chunk in _largest_chunks(chunks):
        if not held and chunk[-1:] == "\n" and len(chunk) < _BLOCK_CHARACTERS:
            yield chunk  # Short lines need no regrouping.
            continue
        for start in range(0, len(chunk), _BLOCK_CHARACTERS):
            piece = chunk[start : start + _BLOCK_CHARACTERS]
            if cut := last_cut(piece):
                yield "".join([*held, piece[:cut]]) if held else piece[:cut]
                held, held_size = [], 0
            if cut < len(piece):
                held.append(piece[cut:])
                held_size += len(piece) - cut
                check_held(held_size, awaited)
    if held:
        yield "".join(held)


def _largest_chunks(chunks: Iterable[str]) -> Iterable[str]:
    if isinstance(chunks, str):
        return [chunks]
    # A file on disk never keeps its reader waiting, so it need not be taken line by line.
    if isinstance(chunks, TextIOBase) and chunks.seekable():
        return iter(partial(chunks.read, _BLOCK_CHARACTERS), "")
    return chunks


def _after_last_space(piece: str) -> int:
    # Whole lines are the quickest to segment, and a full piece has more text behind it.
    if len(piece) == _BLOCK_CHARACTERS and (line_start := piece.rfind("\n") + 1):
        return line_start
    return len(piece) if piece[-1].isspace() else len(piece) - len(piece.rsplit(None, 1)[-1])
