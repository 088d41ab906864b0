"""Giving pieces of text their offsets."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, repeat
from typing import TypeVar

Piece = TypeVar("Piece", bound=tuple[object, ...])


def locate(
    piece: type[Piece], gaps_and_texts: list[str], offset: int, *columns: Iterable[object]
) -> Iterator[Piece]:
    """Turn what `re.split` gives into named tuples of text, start, end and other columns."""
    # No Python code runs for a piece: the lengths add up to the offsets.
    edges = accumulate(map(len, gaps_and_texts), initial=offset)
    next(edges)
    rows = zip(gaps_and_texts[1::2], edges, edges, *columns, strict=False)
    return map(tuple.__new__, repeat(piece), rows)
