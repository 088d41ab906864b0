"""Regrouping arbitrary chunks of text, so that no word is cut in two."""

from collections.abc import Iterable, Iterator

from textnorm.errors import InputError

MAX_HELD_CHARACTERS = 64 << 20
_BLOCK_CHARACTERS = 1 << 14


def whole_words(chunks: Iterable[str]) -> Iterator[str]:
    """Yield the same text in small blocks, of which all but the last end in white space."""
    held: list[str] = []
    held_size = 0
    for chunk in [chunks] if isinstance(chunks, str) else chunks:
        for start in range(0, len(chunk), _BLOCK_CHARACTERS):
            piece = chunk[start : start + _BLOCK_CHARACTERS]
            unfinished = "" if piece[-1].isspace() else piece.rsplit(None, 1)[-1]
            if cut := len(piece) - len(unfinished):
                yield "".join([*held, piece[:cut]])
                held, held_size = [], 0
            if unfinished:
                held.append(unfinished)
                held_size += len(unfinished)
                check_held(held_size, "white space")
    if held:
        yield "".join(held)


def check_held(size: int, awaited: str) -> None:
    if size > MAX_HELD_CHARACTERS:
        raise InputError(
            f"more than {MAX_HELD_CHARACTERS:,} characters without {awaited}; "
            "break the text into lines"
        )
