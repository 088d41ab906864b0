"""Cutting input into blocks of whole lines of UTF-8, the unit of all further work."""

import codecs
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from textnorm.errors import ConfigError, InputError

BLOCK_BYTES = 1 << 18
MAX_RECORD_BYTES = 64 << 20
TOO_LONG = f"longer than the limit of {MAX_RECORD_BYTES >> 20} MiB"

_NOT_TEXT = (".doc", ".docx", ".parquet", ".pdf", ".xls", ".xlsx", ".zip")
_COMPRESSED = (b"\x1f\x8b", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd")


class Block(NamedTuple):
    """Whole lines. Nothing has checked yet that they are valid UTF-8: decoding is costly."""

    data: bytes
    source: str
    first_line: int = 1
    # Where the lines before this block were not counted, their place in a file that has them.
    origin: "FileRange | None" = None

    def load(self) -> "Block":
        return self

    def text(self) -> str:
        try:
            return self.data.decode()
        except UnicodeDecodeError as error:
            if (extension := Path(self.source).suffix.lower()) in _NOT_TEXT:
                advice = "export it as JSONL, CSV or plain text"
                raise InputError(f"{self.source}: {extension} is not text; {advice}") from error
            if self.data.startswith(_COMPRESSED):
                advice = "unpack it, or give a file whose name ends in .gz, .bz2, .xz or .zst"
                raise InputError(f"{self.source}: is compressed; {advice}") from error
            raise self.error_at(error.start, _undecodable("utf-8")) from error

    def check_encoding(self) -> None:
        self.text()

    def lines(self) -> list[str]:
        """The lines, without their LF or CRLF. CR ends a line only in a file that has no LF."""
        text = self.text()
        if b"\r" in self.data:
            text = text.replace("\r" if self._is_file_without_lf() else "\r\n", "\n")
        lines = text.split("\n")
        if not lines[-1]:
            lines.pop()
        return lines

    def _is_file_without_lf(self) -> bool:
        """A block runs up to an LF, so a first block without one is the whole file."""
        starts_file = not self.origin or self.origin.start <= len(codecs.BOM_UTF8)
        return starts_file and self.first_line == 1 and b"\n" not in self.data

    def lines_before(self, offset: int) -> int:
        if self._is_file_without_lf():
            return self.data.count(b"\r", 0, offset)
        return count_newlines(self.data[:offset])

    def error_at(self, offset: int, problem: str) -> InputError:
        return self.error(self.lines_before(offset), problem)

    def error(self, line_index: int, problem: str) -> InputError:
        """An error about the block's line of this index, which names it as the user counts."""
        uncounted = self.origin.lines_before() if self.origin else 0
        line = uncounted + self.first_line + line_index
        return InputError(f"{self.source}, line {line}: {problem}")


class FileRange(NamedTuple):
    """A block that is still on disk, so that the process that works on it can read it itself."""

    path: Path
    source: str
    start: int
    end: int

    def load(self) -> Block:
        with self.path.open("rb") as file:
            file.seek(self.start)
            block = Block(file.read(self.end - self.start), self.source, origin=self)
        if len(block.data) < self.end - self.start:
            raise InputError(f"{self.source}: shrank while it was being read")
        # Only the last line can be longer than a block.
        length = len(block.data) - block.data.endswith(b"\n")
        last_line = block.data.rfind(b"\n", 0, min(length, BLOCK_BYTES)) + 1
        if length - last_line > MAX_RECORD_BYTES:
            raise block.error_at(last_line, f"the line is {TOO_LONG}")
        return block

    def lines_before(self) -> int:
        with self.path.open("rb") as file:
            sizes = (min(BLOCK_BYTES, left) for left in range(self.start, 0, -BLOCK_BYTES))
            return sum(file.read(size).count(b"\n") for size in sizes)


def count_newlines(data: bytes) -> int:
    # On prose this is several times faster than `count`, which looks at one byte at a time.
    return len(data) - len(data.replace(b"\n", b""))


def split_file(path: Path, source: str, keep_bom: bool) -> Iterator[FileRange]:
    """Divide a plain file at line ends, reading little more than those."""
    size = path.stat().st_size
    with path.open("rb") as file:
        start = 3 if file.read(3) == codecs.BOM_UTF8 and not keep_bom else 0
        while start < size:
            end = file.seek(start + BLOCK_BYTES) + len(file.readline(MAX_RECORD_BYTES + 1))
            yield FileRange(path, source, start, min(end, size))
            start = end


def split_stream(chunks: Iterable[bytes], source: str, keep_bom: bool) -> Iterator[Block]:
    """Yield the lines that each chunk completes, without waiting for the next chunk."""
    line = 1
    unfinished: list[bytes | memoryview] = []
    length = 0

    def join() -> Block:
        data = b"".join(unfinished)
        bom = codecs.BOM_UTF8 if line == 1 and not keep_bom else b""
        return Block(data.removeprefix(bom), source, line)

    for chunk in chunks:
        end = chunk.rfind(b"\n") + 1
        length += chunk.find(b"\n") if end else len(chunk)
        if length > MAX_RECORD_BYTES:
            raise InputError(f"{source}, line {line}: the line is {TOO_LONG}")
        if end:
            unfinished.append(memoryview(chunk)[:end])
            block = join()
            unfinished.clear()
            yield block
            line += count_newlines(chunk)
            length = len(chunk) - end
        unfinished.append(chunk[end:])
    block = join()
    unfinished.clear()
    if block.data:
        yield block


def is_plain_utf8(encoding: str, errors: str) -> bool:
    """Whether input can be used as it is. Refuses an unknown codec or error handler."""
    try:
        "".encode(encoding)
    except (LookupError, UnicodeError) as error:
        raise ConfigError(f"unknown encoding {encoding!r}: try utf-8, utf-16 or cp1256") from error
    try:
        b"\xff".decode("ascii", errors)
    except UnicodeDecodeError:
        pass
    except (LookupError, TypeError) as error:
        raise ConfigError(
            f"unknown error handler {errors!r}: try strict, replace or ignore"
        ) from error
    return codecs.lookup(encoding).name in ("utf-8", "utf-8-sig") and errors == "strict"


def transcode(chunks: Iterable[bytes], source: str, encoding: str, errors: str) -> Iterator[bytes]:
    """Turn chunks in another encoding into chunks of UTF-8."""
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    line = 1

    def convert(chunk: bytes) -> Iterator[bytes]:
        nonlocal line
        state = decoder.getstate()
        try:
            data = decoder.decode(chunk, final=not chunk).encode()
        except UnicodeError as error:
            if len(chunk) <= 1:
                raise InputError(f"{source}, line {line}: {_undecodable(encoding)}") from error
            # Halving the chunk finds the line, whatever a line end looks like in this encoding.
            decoder.setstate(state)
            yield from convert(chunk[: len(chunk) // 2])
            yield from convert(chunk[len(chunk) // 2 :])
        else:
            line += count_newlines(data)
            yield data

    for chunk in chunks:
        yield from convert(chunk)
    yield from convert(b"")


def _undecodable(encoding: str) -> str:
    return (
        f"not valid {encoding.upper()}; give the file's encoding with --encoding "
        "(such as utf-16 or cp1256), or pass --errors replace"
    )
