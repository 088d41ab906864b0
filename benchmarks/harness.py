"""What every suite shares: the corpora, side-by-side timing, and the rows of the result table."""

import gc
import lzma
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Build = Callable[[], Callable[[str], object]]

TEXTNORM = str(Path(sys.executable).with_name("textnorm"))
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""


@dataclass(frozen=True)
class Row:
    """One figure, and the peer's figure from the same run where there is one."""

    work: str
    ours: float
    unit: str
    peer: str = ""
    theirs: float | None = None
    target: str = ""

    def __str__(self) -> str:
        versus = f"{self.peer} {self.theirs:.4g}" if self.theirs else ""
        ratio = f"{self.ours / self.theirs:.2f}×" if self.theirs else ""
        return f"| {self.work} | {self.ours:.4g} {self.unit} | {versus} | {ratio} | {self.target} |"


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def corpora(data: Path, lang: str) -> dict[str, str]:
    """The text of each `DATA/text/LANG_*.txt.xz`, by name."""
    paths = sorted((data / "text").glob(f"{lang}_*.txt.xz"))
    return {path.name.split(".")[0]: lzma.decompress(path.read_bytes()).decode() for path in paths}


def megabytes(texts: Sequence[str]) -> float:
    return sum(len(text.encode()) for text in texts) / 1e6


def throughput(build: Build, texts: Sequence[str]) -> float:
    """MB/s of CPU time for one pass of a newly built function, so that its caches start cold."""
    seconds = _seconds(build(), texts)
    return megabytes(texts) / seconds


def side_by_side(*contenders: tuple[Build, Sequence[str]], turns: int = 20) -> list[float]:
    """Like `throughput`, but the contenders take turns, so that a noisy machine slows all alike."""
    functions = [build() for build, _ in contenders]
    # Otherwise whoever sets off a full collection pays for the objects that all have loaded.
    gc.collect()
    seconds = [0.0] * len(contenders)
    for turn in range(turns):
        for index, (_, texts) in enumerate(contenders):
            share = texts[len(texts) * turn // turns : len(texts) * (turn + 1) // turns]
            seconds[index] += _seconds(functions[index], share)
    return [megabytes(texts) / spent for (_, texts), spent in zip(contenders, seconds, strict=True)]


def _seconds(function: Callable[[str], object], texts: Sequence[str]) -> float:
    start = time.process_time()
    for text in texts:
        function(text)
    return time.process_time() - start


def run_command(*command: str | Path) -> Usage:
    """Run a command to its end. The peak is that of its largest process."""
    # A child inherits its parent's peak memory, so a small interpreter launches the command.
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    report = subprocess.run(launcher, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, check=True)
    return Usage(*map(float, report.stdout.split()))
