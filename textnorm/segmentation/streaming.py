"""Regrouping arbitrary chunks of text, so that no word or line is cut in two."""

from collections.abc import Callable, Iterable, Iterator

from textnorm.errors import InputError

MAX_HELD_CHARACTERS = 64 << 20
_BLOCK_CHARACTERS = 1 << 14


def whole_words(chunks: Iterable[str]) -> Iterator[str]:
    """Yield the same text in small blocks, of which all but the last end in white space."""
    return _regroup(chunks, _after_last_space, "white space")


def whole_lines(chunks: Iterable[str]) -> Iterator[str]:
    """Yield the same text in small blocks, of which all but the last end in a line feed."""
    return _regroup(chunks, lambda piece: piece.rfind("\n") + 1, "a line end")


def check_held(size: int, awaited: str) -> None:
    if size > MAX_HELD_CHARACTERS:
        raise InputError(
            f"more than {MAX_HELD_CHARACTERS:,} characters without {awaited}; break the text up"
        )


def _regroup(chunks: Iterable[str], last_cut: Callable[[str], int], awaited: str) -> Iterator[str]:
    held: list[str] = []
    held_size = 0
    for chunk in [chunks] if isinstance(chunks, str) else chunks:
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


def _after_last_space(piece: str) -> int:
    return len(piece) if piece[-1].isspace() else len(piece) - len(piece.rsplit(None, 1)[-1])
