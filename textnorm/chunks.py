"""Regrouping arbitrary chunks of text, so that no word or line is cut in two."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import TextIOBase

from textnorm.errors import InputError

MAX_HELD_CHARACTERS = 64 << 20
# A block of this size, and all that is made from it, stay in the processor's cache.
BLOCK_CHARACTERS = 1 << 14
_BATCH_CHUNKS = 128


def whole_lines(chunks: Iterable[str], size: int = BLOCK_CHARACTERS) -> Iterator[str]:
    r"""Yield the same text in blocks of up to about `size`. All but the last end in a line feed.

    No finished line waits for a chunk that has yet to come, and a short string is one block.

    >>> list(whole_lines(iter(["a", "b\nc", "\n", "d"])))
    ['ab\n', 'c\n', 'd']
    """
    return _regroup(chunks, size, _after_last_line, "a line end")


def whole_words(chunks: Iterable[str]) -> Iterator[str]:
    """Like `whole_lines`, but a block may end in any white space."""
    return _regroup(chunks, BLOCK_CHARACTERS, _after_last_space, "white space")


def check_held(size: int, awaited: str) -> None:
    if size > MAX_HELD_CHARACTERS:
        raise InputError(
            f"more than {MAX_HELD_CHARACTERS:,} characters without {awaited}; break the text up"
        )


def not_text(value: object) -> TypeError:
    return TypeError(f"expected a str, and got {type(value).__name__}")


def _regroup(
    chunks: Iterable[str], size: int, last_cut: Callable[[str], int], awaited: str
) -> Iterator[str]:
    if isinstance(chunks, str) and 0 < len(chunks) <= size:
        yield chunks
        return
    held: list[str] = []
    held_size = 0
    for chunk in _largest_chunks(chunks, size):
        if not isinstance(chunk, str):
            raise not_text(chunk)
        if not held and 0 < len(chunk) < size and chunk[-1] == "\n":
            yield chunk
            continue
        for start in range(0, len(chunk), size):
            piece = chunk[start : start + size]
            if cut := last_cut(piece):
                yield "".join([*held, piece[:cut]]) if held else piece[:cut]
                held, held_size = [], 0
            if cut < len(piece):
                held.append(piece[cut:])
                held_size += len(piece) - cut
                check_held(held_size, awaited)
    if held:
        yield "".join(held)


def _largest_chunks(chunks: Iterable[str], size: int) -> Iterable[object]:
    """A list or a file on disk never keeps its reader waiting, so it is taken in large pieces."""
    if isinstance(chunks, (str, bytes)):
        return [chunks]
    if isinstance(chunks, (list, tuple)):
        return _joined(chunks, size)
    if isinstance(chunks, TextIOBase) and chunks.seekable():
        return iter(partial(chunks.read, size), "")
    return chunks


def _joined(chunks: Sequence[str], size: int) -> Iterator[str]:
    for start in range(0, len(chunks), _BATCH_CHUNKS):
        batch = chunks[start : start + _BATCH_CHUNKS]
        if set(map(type, batch)) == {str} and sum(map(len, batch)) < size * _BATCH_CHUNKS:
            yield "".join(batch)
        else:
            yield from batch


def _after_last_line(piece: str) -> int:
    return piece.rfind("\n") + 1


def _after_last_space(piece: str) -> int:
    # Whole lines are the quickest to segment, and a full piece has more text behind it.
    if len(piece) == BLOCK_CHARACTERS and (line_start := _after_last_line(piece)):
        return line_start
    return len(piece) if piece[-1].isspace() else len(piece) - len(piece.rsplit(None, 1)[-1])
