"""Opening input and output. The path `-` means standard input or standard output."""

import errno
import io
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from textnorm.records import blocks
from textnorm.records.blocks import BLOCK_BYTES, Block, FileRange
from textnorm.records.compression import Decompressor, compression_of, open_compressed

AnyPath = str | os.PathLike[str]
STANDARD_STREAM = "-"
# Names for a stream that this process has open. Another process would find something else there.
_DESCRIPTOR_PATHS = ("/dev/std", "/dev/fd/", "/proc/")


def as_paths(paths: AnyPath | Iterable[AnyPath]) -> list[AnyPath]:
    """One path or several, as a list.

    >>> as_paths("a.txt"), as_paths(("a.txt", "b.txt"))
    (['a.txt'], ['a.txt', 'b.txt'])
    """
    return [paths] if isinstance(paths, str | os.PathLike) else list(paths)


def source_name(path: AnyPath) -> str:
    return "standard input" if str(path) == STANDARD_STREAM else str(path)


@contextmanager
def open_input(path: AnyPath) -> Iterator[BinaryIO]:
    """Open a file to read its bytes, decompressed if its extension says so."""
    with _open_stored(path) as file:
        yield _decompressed(file, path)


def read_lines(path: AnyPath, encoding: str = "utf-8", errors: str = "strict") -> Iterator[str]:
    """Yield a file's lines, without a BOM or line ends."""
    for block in read_blocks(path, encoding, errors):
        yield from block.load().lines()


def read_blocks(
    path: AnyPath,
    encoding: str = "utf-8",
    errors: str = "strict",
    *,
    keep_bom: bool = False,
    advance: Callable[[int], object] = lambda stored_bytes: None,
) -> Iterator[Block | FileRange]:
    """Yield a file as blocks of whole lines of UTF-8; call `load()` on each for its data."""
    source = source_name(path)
    plain = blocks.is_plain_utf8(encoding, errors)
    if plain and _is_large_plain_file(Path(path)):
        for part in blocks.split_file(Path(path).absolute(), source, keep_bom):
            advance(part.end - part.start)
            yield part
        return
    chunks = _read_chunks(path, advance)
    if not plain:
        chunks = blocks.transcode(chunks, source, encoding, errors)
    yield from blocks.split_stream(chunks, source, keep_bom)


@contextmanager
def atomic_output(path: AnyPath, *, durable: bool = False) -> Iterator[BinaryIO]:
    """Write a file that appears whole or not at all, compressed if its extension says so.

    A file that is replaced keeps its permissions, and a link to it stays a link. A device or a
    pipe is written directly. `durable` waits for the disk before the old content is given up.
    """
    with _open_destination(path, durable) as file:
        compression = compression_of(Path(path))
        if compression is None:
            yield file
            return
        compressor = open_compressed(file, "wb", compression)
        try:
            yield compressor
        except BaseException:
            # Closed in this order, the stream gets no trailer and can't pass for a whole one.
            for stream in (file, compressor):
                with suppress(OSError, ValueError):
                    stream.close()
            raise
        compressor.close()


def _is_large_plain_file(path: Path) -> bool:
    if str(path) == STANDARD_STREAM or str(path).startswith(_DESCRIPTOR_PATHS):
        return False
    return not compression_of(path) and path.is_file() and path.stat().st_size > BLOCK_BYTES


def _read_chunks(path: AnyPath, advance: Callable[[int], object]) -> Iterator[bytes]:
    with _open_stored(path) as file:
        stream = cast(io.BufferedIOBase, _decompressed(file, path))
        position = 0
        while chunk := stream.read1(BLOCK_BYTES):
            reached = file.tell() if file.seekable() else position + len(chunk)
            advance(reached - position)
            position = reached
            yield chunk


def _decompressed(file: BinaryIO, path: AnyPath) -> BinaryIO:
    compression = compression_of(Path(path))
    return io.BufferedReader(Decompressor(file, compression, str(path))) if compression else file


@contextmanager
def _open_stored(path: AnyPath) -> Iterator[BinaryIO]:
    target = _descriptor(sys.stdin) if str(path) == STANDARD_STREAM else path
    if target is None:
        yield sys.stdin.buffer
        return
    # Python aborts if it exits while a thread reads sys.stdin itself, hence a reader of our own.
    with open(target, "rb", closefd=not isinstance(target, int)) as file:
        yield file


def _descriptor(stream: TextIO | None) -> int | None:
    """None for a stream that a notebook or a test runner has replaced with one in memory."""
    if stream is None:
        raise OSError(errno.EBADF, "standard input or output is closed")
    try:
        return stream.fileno()
    except io.UnsupportedOperation:
        return None


@contextmanager
def _open_destination(path: AnyPath, durable: bool) -> Iterator[BinaryIO]:
    name = str(path)
    if name == STANDARD_STREAM:
        descriptor = _descriptor(sys.stdout)
        sys.stdout.flush()
        if descriptor is None:
            yield sys.stdout.buffer
        else:
            with _Output.buffered(descriptor, "standard output", closefd=False) as file:
                yield file
    elif name.endswith(("/", os.sep)):
        raise IsADirectoryError(errno.EISDIR, "names a folder; give a file's name", name)
    elif name.startswith(_DESCRIPTOR_PATHS) or (Path(path).exists() and not Path(path).is_file()):
        with _Output.buffered(os.open(path, os.O_WRONLY | os.O_APPEND), name) as file:
            yield file
    else:
        with _replacement(Path(os.path.realpath(path)), name, durable) as file:
            yield file


@contextmanager
def _replacement(target: Path, name: str, durable: bool) -> Iterator[BinaryIO]:
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), name)
    draft = target.with_name(f".{target.name[:50]}.{os.urandom(6).hex()}.partial")
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    try:
        with _Output.buffered(os.open(draft, flags, 0o600 if old else 0o666), name) as file:
            yield file
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if old:
            _copy_permissions(old, draft)
        draft.replace(target)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and str(error.filename) == str(draft):
            raise OSError(error.errno, error.strerror, name) from error
        raise


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    if sys.platform != "win32":
        # Only root may give a file away, but any member of a group may give it to that group.
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(path, owner, group)
    with suppress(PermissionError):  # Some file systems have no modes.
        path.chmod(stat.S_IMODE(old.st_mode))


class _Output(io.FileIO):
    """A file whose write errors, such as a full disk, say which file it is."""

    @classmethod
    def buffered(cls, descriptor: int, name: str, closefd: bool = True) -> BinaryIO:
        raw = cls(descriptor, "wb", closefd)
        raw.name = name
        return io.BufferedWriter(raw)

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            closed_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
            code = errno.EPIPE if closed_pipe else error.errno
            raise OSError(code, error.strerror, self.name) from None
