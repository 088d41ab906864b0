"""Reading .bz2 files with indexed_bzip2, which is several times faster than the bz2 module."""

from collections.abc import Callable, Iterator
from pathlib import Path

from textnorm.errors import InputError, needs_extra

with needs_extra("wiki"):
    import indexed_bzip2

# A read that fails loses what it had decompressed, so reads are small.
_READ_BYTES = 1 << 13


def read_bzip2(path: Path, advance: Callable[[int], object]) -> Iterator[bytes]:
    """Yield a seekable file's data, a block at a time.

    A damaged block decompresses to text that may well parse, and fails its checksum only at its
    end. So a block is held back until the next one has begun.
    """
    held: list[bytes] = []
    position = 0
    try:
        with path.open("rb") as stored, indexed_bzip2.IndexedBzip2File(stored.fileno(), 1) as file:
            while chunk := file.raw.read(_READ_BYTES):
                if (block_end := file.tell_compressed() // 8) > position:
                    advance(block_end - position)
                    yield b"".join(held)
                    held, position = [], block_end
                held.append(chunk)
    except (RuntimeError, ValueError) as error:
        if "CRC" not in str(error):  # Any other fault lies in the block after the one held.
            yield b"".join(held)
        raise InputError(f"{path}: cut short, damaged or not a .bz2 file") from error
    yield b"".join(held)
