"""Time and memory of `textnorm clean` on one file of 100 MB and one of 1 GB."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import TEXTNORM, Row, corpora, run_command
from benchmarks.suites.cleaning import documents, reword, write_jsonl

COPIED_SHARE = 0.1


def run(data: Path) -> Iterator[Row]:
    news = [text for name, text in corpora(data, "fa").items() if "news" in name]
    lines = [line for text in news for article in documents(text) for line in article.split("\n")]
    for megabytes in (100, 1000):
        with tempfile.TemporaryDirectory() as scratch:
            path = write_jsonl(Path(scratch, "crawl.jsonl"), crawl(lines, megabytes * 10**6))
            usage = run_command(TEXTNORM, "clean", path, "--lang=fa", "-j2", "-o", f"{scratch}/out")
        work = f"clean --jobs 2, fa, {megabytes} MB"
        yield Row(f"{work}: by CPU time", megabytes / usage.cpu_seconds, "MB/s", target="linear")
        yield Row(f"{work}: by the clock", megabytes / usage.seconds, "MB/s")
        yield Row(f"{work}: largest process", usage.peak_megabytes, "MB", target="flat")


def crawl(lines: list[str], size: int) -> Iterator[str]:
    """Documents made of random real paragraphs. A tenth are near copies of the one before."""
    chance = random.Random(0)
    text = ""
    while size > 0:
        if text and chance.random() < COPIED_SHARE:
            text = reword(text, 0.01, chance)
        else:
            text = "\n".join(chance.choices(lines, k=chance.randint(4, 20)))
        size -= len(text.encode())
        yield text
