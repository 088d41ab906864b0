"""Compressed streams, chosen by a file's extension."""

import io
from pathlib import PurePath
from typing import Any, BinaryIO, Literal, cast

from textnorm.errors import InputError

EXTENSIONS = (".gz", ".bz2", ".xz", ".zst")


def compression_of(path: PurePath) -> str | None:
    suffix = path.suffix.lower()
    return suffix[1:] if suffix in EXTENSIONS else None


def open_compressed(file: BinaryIO, mode: Literal["rb", "wb"], compression: str) -> BinaryIO:
    from xopen import xopen

    # With threads, xopen runs whichever programs are installed, and their errors come late.
    stream = xopen(file, mode, format=compression, threads=0)
    if (compression, mode) == ("zst", "wb"):
        # This starts a frame. Without one, an empty output would not be a valid file.
        cast(io.BufferedWriter, stream).raw.write(b"")
    return stream


class Decompressor(io.RawIOBase):
    """Reads a compressed file, and reports any damage to it as an InputError."""

    def __init__(self, file: BinaryIO, compression: str, source: str) -> None:
        self._file = file
        self._stream = open_compressed(file, "rb", compression)
        self._empty = not cast(io.BufferedReader, file).peek(1)
        self._problem = f"{source}: cut short, damaged or not a .{compression} file"

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self._empty:  # gzip would accept this, though compressing even nothing gives some bytes.
            raise InputError(f"{self._problem} (it is empty)")
        try:
            data = self._stream.read(len(buffer))
        except Exception as error:  # Each library has exceptions of its own.
            raise InputError(f"{self._problem} ({error})") from error
        # bz2 and lzma take a damaged stream after the first for the end of the file.
        if not data and self._file.read(1):
            raise InputError(f"{self._problem} (unreadable data follows a complete stream)")
        buffer[: len(data)] = data
        return len(data)
