"""Finding the input files that files, folders and globs stand for."""

import glob
import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from textnorm.errors import ConfigError, InputError
from textnorm.records.files import AnyPath
from textnorm.records.formats import extension_of, format_of

FORMATS = ("text", "jsonl", "parquet")
_TEXT_EXTENSIONS = (".txt", ".text")

# Takes a column's name and a binary value in it. Once that is Base64, no rule can see into it.
MaskBinary = Callable[[str, bytes], bytes]


@dataclass(frozen=True)
class Source:
    """An input file, as it was when the job was planned."""

    path: Path
    name: str
    format: str
    size: int
    modified: int
    # Copying a file over another can keep the size and the time of modification, but not this.
    changed: int

    def check_unchanged(self) -> None:
        status = self.path.stat()
        if (status.st_size, status.st_mtime_ns) != (self.size, self.modified):
            raise InputError(f"{self.name}: changed while the job ran; run the job again")


def find_sources(
    inputs: Iterable[AnyPath], format: str | None, is_output: Callable[[Path], bool]
) -> tuple[list[Source], list[str]]:
    """The files to read, each once, and the files in folders whose kind is not known."""
    if format not in (None, *FORMATS):
        raise ConfigError(f"unknown format {format!r}: choose from {', '.join(FORMATS)}")
    sources: dict[Path, Source] = {}
    skipped = []
    for given in map(Path, inputs):
        if is_output(given):
            raise InputError(f"{given}: the job would replace it; choose another output folder")
        found = False
        for path, was_named in _expand(given, is_output):
            if was_named or format or _has_known_format(path):
                sources.setdefault(path.resolve(), _describe(path, format))
                found = True
            else:
                skipped.append(str(path))
        if not found:
            raise InputError(
                f"{given}: no .jsonl, .parquet or .txt file is there, outside the job's output; "
                "for other names, pass --format"
            )
    return list(sources.values()), skipped


def _expand(given: Path, is_output: Callable[[Path], bool]) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was named or matched rather than found in a folder."""
    matches = [str(given)] if given.exists() else glob.glob(str(given), recursive=True)  # noqa: PTH207
    if not matches:
        raise InputError(f"{given}: no such file or folder")
    visited: set[Path] = set()
    for match in map(Path, sorted(matches)):
        for path in _walk(match, visited):
            if not is_output(path):
                yield path, path == match


def _walk(path: Path, visited: set[Path]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif path.resolve() not in visited:
        visited.add(path.resolve())
        for child in sorted(path.iterdir()):
            if not child.name.startswith("."):
                yield from _walk(child, visited)


def _has_known_format(path: Path) -> bool:
    return format_of(path) == "jsonl" or extension_of(path) in (".parquet", *_TEXT_EXTENSIONS)


def _describe(path: Path, format: str | None) -> Source:
    format = format or ("parquet" if extension_of(path) == ".parquet" else format_of(path))
    if format not in FORMATS:
        raise InputError(f"{path}: {format.upper()} is not read here; convert it to JSONL")
    status = path.stat()
    if not path.is_file():
        raise InputError(f"{path}: is not a regular file; save the stream to a file first")
    name = os.fsencode(path).decode(errors="backslashreplace")
    return Source(
        path.absolute(), name, format, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    )
