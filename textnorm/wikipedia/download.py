"""Downloading a dump. A file gets its name only once its checksum is right."""

import hashlib
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from datetime import date
from pathlib import Path

from textnorm.datafiles import check_language
from textnorm.records.files import AnyPath
from textnorm.wikipedia.mirror import DownloadError, Mirror
from textnorm.wikipedia.releases import DumpFile, find_dump

# Given a file's name and how many bytes are to come, yields `advance(bytes)`.
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], object]]]

_CHUNK_BYTES = 1 << 16
_PARTIAL_CONTENT = 206
_NOTHING_AFTER_OFFSET = 416


def download_dump(
    lang: str,
    output: AnyPath,
    mirror_url: str,
    *,
    day: date | None = None,
    contact: str = "",
    notify: Callable[[str], object] = lambda message: None,
    progress: Progress = lambda name, size: nullcontext(lambda amount: None),
) -> list[Path]:
    """Fetch a dump into the folder `output`, and return its files in the order of their pages."""
    check_language(lang)
    with closing(Mirror(mirror_url, contact, notify)) as mirror:
        files = find_dump(mirror, f"{lang}wiki", day)
        Path(output).mkdir(parents=True, exist_ok=True)
        return [_fetch(mirror, file, Path(output), progress) for file in files]


def _fetch(mirror: Mirror, file: DumpFile, folder: Path, progress: Progress) -> Path:
    target = folder / file.name
    if target.exists():
        if not _is_intact(target, file):
            raise DownloadError(f"{target} is not the published file; move it or delete it")
        return target
    partial = folder / f"{file.name}.part"
    path = f"{file.folder}/{file.name}"
    # If what an earlier run left turns out to be bad, the second round starts from nothing.
    for _ in range(2 if partial.exists() else 1):
        mirror.persist(
            path, lambda: _append(mirror, path, partial, progress), lambda: _size(partial)
        )
        if _is_intact(partial, file):
            return partial.replace(target)
        partial.unlink()
    raise DownloadError(f"{file.name} does not match its checksum, and was removed; try again")


def _append(mirror: Mirror, path: str, partial: Path, progress: Progress) -> None:
    with mirror.get(path, accept=_NOTHING_AFTER_OFFSET, offset=_size(partial)) as response:
        if response.status_code == _NOTHING_AFTER_OFFSET:
            return
        # A server that ignores the range sends the whole file.
        mode = "ab" if response.status_code == _PARTIAL_CONTENT else "wb"
        length = response.headers.get("Content-Length", "")
        size = int(length) if length.isdecimal() else None
        with partial.open(mode) as stored, progress(partial.stem, size) as advance:
            for chunk in response.iter_content(_CHUNK_BYTES):
                stored.write(chunk)
                advance(len(chunk))


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _is_intact(path: Path, file: DumpFile) -> bool:
    with path.open("rb") as stored:
        return hashlib.file_digest(stored, file.algorithm).hexdigest() == file.checksum
