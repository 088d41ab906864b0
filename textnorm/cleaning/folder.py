"""The output folder: what in it belongs to the job, and how results get there."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import filelock
import orjson

from textnorm.errors import InputError, TextnormError
from textnorm.records.files import atomic_output

STATS, REPORT = "stats.json", "report.html"
SIDES = ("kept", "dropped")

_VERSION = 1
_RESULT = re.compile(r"(kept|dropped)/[0-9]{5}\.jsonl\.gz|stats\.json|report\.html")
_LOCK_SECONDS = 2


def shard_name(side: str, shard: int) -> str:
    return f"{side}/{shard:05d}.jsonl.gz"


class _Manifest(NamedTuple):
    """The job whose results are in the folder, or on their way there, and the size of each."""

    fingerprint: str
    sizes: dict[str, int]


class OutputFolder:
    """Results are staged out of sight, and replace any earlier ones when all of them are ready.

    Only a file that still matches the manifest is ever removed.
    """

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self._state = self.root / ".textnorm"
        self._manifest_path = self._state / "manifest.json"

    def holds(self, path: Path) -> bool:
        """Whether a path is a place where the job writes."""
        resolved = path.resolve()
        if not resolved.is_relative_to(self.root) or resolved == self.root:
            return False
        return resolved.relative_to(self.root).parts[0] in (*SIDES, STATS, REPORT, self._state.name)

    def logs(self, fingerprint: str) -> Path:
        return self._state / "jobs" / fingerprint / "logs"

    def work(self, fingerprint: str) -> Path:
        return self._state / "jobs" / fingerprint / "work"

    def staging(self, fingerprint: str) -> Path:
        return self.work(fingerprint) / "results"

    @contextmanager
    def locked(self) -> Iterator[None]:
        self._state.mkdir(parents=True, exist_ok=True)
        try:
            with filelock.FileLock(self._state / "lock", timeout=_LOCK_SECONDS):
                yield
        except filelock.Timeout as error:
            raise TextnormError(f"{self.root}: another job is writing there") from error

    def has_results(self, fingerprint: str) -> bool:
        """Whether every result of this very job is in place, or ready to be moved there."""
        manifest = self._read_manifest()
        return manifest.fingerprint == fingerprint and all(
            _has_size(self.root / name, size) or _has_size(self.staging(fingerprint) / name, size)
            for name, size in manifest.sizes.items()
        )

    def prepare(self, fingerprint: str, shards: int) -> None:
        """Keep the unfinished work of this very job, and remove that of any other."""
        names = [shard_name(side, shard) for side in SIDES for shard in range(shards)]
        self._refuse_to_replace([*names, STATS, REPORT])
        manifest, work = self._read_manifest(), self.work(fingerprint)
        self._take_over_from_other_releases(fingerprint, finished=manifest.fingerprint)
        # If the job once finished, some of its results have gone since, and it starts again.
        can_resume = work.exists() and manifest.fingerprint != fingerprint
        self._remove_jobs(but=fingerprint if can_resume else None)
        if manifest.fingerprint == fingerprint:
            self._write_manifest(manifest._replace(fingerprint=""))
        for draft in work.rglob(".*.partial"):
            draft.unlink()

    def replace_results(self, fingerprint: str) -> None:
        """Remove the earlier results, and list the staged ones in their place."""
        staging = self.staging(fingerprint)
        # stats.json marks the results as whole, so it is the first to go and the last to come.
        paths = [*sorted(staging.glob("*/[0-9]*.jsonl.gz")), staging / REPORT, staging / STATS]
        sizes = {path.relative_to(staging).as_posix(): path.stat().st_size for path in paths}
        self._refuse_to_replace(sizes)
        for name in reversed(self._results_in_place()):
            (self.root / name).unlink()
        self._write_manifest(_Manifest(fingerprint, sizes))

    def publish(self, fingerprint: str) -> None:
        """Move the listed results into place, and remove all work."""
        staging = self.staging(fingerprint)
        waiting = [name for name in self._read_manifest().sizes if (staging / name).exists()]
        self._refuse_to_replace(waiting)
        for side in SIDES:
            (self.root / side).mkdir(exist_ok=True)
        for name in waiting:
            shutil.move(staging / name, self.root / name)
        self._remove_jobs(but=fingerprint)
        if self.work(fingerprint).exists():
            shutil.rmtree(self.work(fingerprint))

    def _take_over_from_other_releases(self, fingerprint: str, finished: str) -> None:
        job, _, _ = fingerprint.partition("-")
        ours = self.work(fingerprint).parent
        for theirs in sorted(self._state.glob(f"jobs/{job}-*")):
            if theirs.name != finished and not ours.exists():
                theirs.rename(ours)

    def _results_in_place(self) -> list[str]:
        sizes = self._read_manifest().sizes
        return [name for name, size in sizes.items() if _has_size(self.root / name, size)]

    def _refuse_to_replace(self, names: Iterable[str]) -> None:
        ours = set(self._results_in_place())
        for path in (self.root / name for name in names if name not in ours):
            if path.exists() or path.is_symlink() or path.parent.is_file():
                raise InputError(
                    f"{path}: is in the way, and is not as a job left it; "
                    "move it, or choose another output folder"
                )

    def _remove_jobs(self, but: str | None) -> None:
        for job in self._state.glob("jobs/*"):
            if job.name != but:
                # The marks of finished tasks go first, so that none outlives its work.
                for part in filter(Path.exists, (self.logs(job.name), job)):
                    shutil.rmtree(part)

    def _read_manifest(self) -> _Manifest:
        if not self._manifest_path.exists():
            return _Manifest("", {})
        try:
            stored = orjson.loads(self._manifest_path.read_bytes())
            if stored["version"] == _VERSION and all(map(_RESULT.fullmatch, stored["sizes"])):
                return _Manifest(stored["fingerprint"], dict(stored["sizes"]))
        except (ValueError, TypeError, KeyError):
            pass
        raise InputError(
            f"{self._manifest_path}: damaged, or from another release; choose another output folder"
        )

    def _write_manifest(self, manifest: _Manifest) -> None:
        stored = {"version": _VERSION, **manifest._asdict()}
        with atomic_output(self._manifest_path, durable=True) as file:
            file.write(orjson.dumps(stored, option=orjson.OPT_INDENT_2))


def _has_size(path: Path, size: int) -> bool:
    return path.is_file() and path.stat().st_size == size
