"""Finding a wiki's newest complete dump, in either of Wikimedia's two layouts."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

import orjson

from textnorm.wikipedia.mirror import DownloadError, Mirror

_EXPORTS = "other/mediawiki_content_current"
_DATED_FOLDER = re.compile(r"""href=["'](?:[^"']*/)?(\d{4}-\d\d-\d\d|\d{8})/?["']""")
_CHECKSUM_LINE = re.compile(r"([0-9a-fA-F]{64}) [ *]?(?:\./)?(\S+)")
_DUMP_NAME = re.compile(r"\w[\w.-]*\.xml(?:-p\d+p\d+)?\.bz2", re.ASCII)
# Each job's files hold every article once. A large wiki has both the parts and their recombination.
_JOBS = (
    "articlesdumprecombine",
    "articlesdump",
    "articlesmultistreamdumprecombine",
    "articlesmultistreamdump",
)


@dataclass(frozen=True)
class DumpFile:
    folder: str
    name: str
    algorithm: str
    checksum: str


def find_dump(mirror: Mirror, wiki: str, day: date | None = None) -> list[DumpFile]:
    """The files of the dump of that day, or of the newest one that is complete."""
    if day:
        classic_days = export_days = {day}
    else:
        classic_days = _listed_days(mirror, wiki)
        export_days = _listed_days(mirror, f"{_EXPORTS}/{wiki}")
    for candidate in sorted(classic_days | export_days, reverse=True):
        # The classic dump comes first because it is smaller: it has no talk or user pages.
        for days, list_files in ((classic_days, _classic_files), (export_days, _export_files)):
            if candidate in days and (files := list_files(mirror, wiki, candidate)):
                return sorted(files, key=_page_order)
    which = f"dump of {wiki} dated {day}" if day else f"dump of {wiki}"
    raise DownloadError(f"{mirror.url} has no complete {which}")


def _listed_days(mirror: Mirror, folder: str) -> set[date]:
    days = set()
    for name in _DATED_FOLDER.findall(mirror.text(f"{folder}/") or ""):
        with suppress(ValueError):
            days.add(date.fromisoformat(name))
    return days


def _classic_files(mirror: Mirror, wiki: str, day: date) -> list[DumpFile]:
    folder = f"{wiki}/{day:%Y%m%d}"
    status = mirror.text(f"{folder}/dumpstatus.json")
    if status is None:
        return []
    try:
        jobs = orjson.loads(status)["jobs"]
        done = (jobs[name] for name in _JOBS if name in jobs and jobs[name]["status"] == "done")
        job = next(done, None)
        files = job["files"] if job else {}
        return [
            DumpFile(folder, name, "sha1", details["sha1"].lower())
            for name, details in files.items()
            if _DUMP_NAME.fullmatch(name)
        ]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise DownloadError(f"{mirror.url}/{folder}/dumpstatus.json can't be read") from error


def _export_files(mirror: Mirror, wiki: str, day: date) -> list[DumpFile]:
    folder = f"{_EXPORTS}/{wiki}/{day}/xml/bzip2"
    # The checksums are written last, so an export that has them is complete.
    checksums = mirror.text(f"{folder}/SHA256SUMS") or ""
    files = []
    for line in filter(None, map(str.strip, checksums.splitlines())):
        entry = _CHECKSUM_LINE.fullmatch(line)
        if not entry or (entry[2].endswith(".bz2") and not _DUMP_NAME.fullmatch(entry[2])):
            raise DownloadError(f"{mirror.url}/{folder}/SHA256SUMS can't be read")
        if entry[2].endswith(".bz2"):
            files.append(DumpFile(folder, entry[2], "sha256", entry[1].lower()))
    return files


def _page_order(file: DumpFile) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,18}", file.name)]
