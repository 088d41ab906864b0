"""`textnorm wiki build` on 100 MB and on 1 GB of repeated pages: memory must not grow."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row
from benchmarks.suites.wikipedia import build, repeat_pages


def run(data: Path) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        for least_megabytes in (100, 1000):
            dump, size = repeat_pages(data, Path(scratch), least_megabytes)
            for options in ("--only articles", "--jobs 2"):
                usage = build(dump, Path(scratch), *options.split())
                work = f"`wiki build {options}`, {size:.0f} MB"
                yield Row(f"{work}, wall", size / usage.seconds, "MB/s")
                yield Row(f"{work}, peak memory", usage.peak_megabytes, "MB", target="≤ 150, flat")
