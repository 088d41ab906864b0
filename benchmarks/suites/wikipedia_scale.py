"""`textnorm wiki build` on 100 MB and on 1 GB of repeated pages: memory must not grow."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row
from benchmarks.suites.wikipedia import build, repeat_pages


def run(data: Path) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        for least_megabytes in (100, 1000):
            dump = repeat_pages(data, "bn", least_megabytes, Path(scratch))
            for options in ("--only articles", "--jobs 2"):
                usage = build(dump, *options.split())
                work = f"`wiki build {options}`, {dump}"
                yield Row(f"{work}, wall", dump.megabytes / usage.seconds, "MB/s")
                yield Row(f"{work}, peak memory", usage.peak_megabytes, "MB", target="≤ 150, flat")
