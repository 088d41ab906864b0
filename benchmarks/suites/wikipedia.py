"""`textnorm wiki build` and `plain_text` beside their peers, and the markup that each leaves.

The timed dump is DATA/wiki/bnwiki-excerpt-multistream.xml.bz2 with its pages repeated.
"""

import bz2
import json
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import mwparserfromhell

from benchmarks.harness import TEXTNORM, Row, Usage, megabytes, run_command, throughput
from textnorm.wikipedia import plain_text
from textnorm.wikipedia.dump import Page, read_pages
from textnorm.wikipedia.wikitext import read_article

EXCERPT = "wiki/bnwiki-excerpt-multistream.xml.bz2"
LEAK = re.compile(
    r"""\{\{ | \}\} | \[\[ | \]\] | \{\| | \|\} | '' | == | __[A-Z]+__
      | </?[A-Za-z][^<>\n]*> | <!-- | &\#?\w+; | \w="[^"\n]*"
      | \b(?:thumb|থাম্ব|\d+px)\| | (?:File|Image|Category|চিত্র|বিষ\S+শ্রেণী):\S
      | \([\s,;:]*\) | \[\s*\]""",
    re.VERBOSE,
)


def run(data: Path) -> Iterator[Row]:
    pages = read_pages(data / EXCERPT, "bn", lambda amount: None)
    articles = [page for page in pages if isinstance(page, Page)]
    wikitexts = [page.wikitext for page in articles]
    yield Row(
        "`plain_text`",
        throughput(lambda: partial(plain_text, lang="bn"), wikitexts),
        "MB/s",
        "mwparserfromhell strip_code",
        throughput(lambda: lambda text: mwparserfromhell.parse(text).strip_code(), wikitexts),
    )
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        wikiextractor(data / EXCERPT, folder / "leaks")
        lines = (
            line for file in folder.glob("leaks/*/*") for line in file.read_bytes().splitlines()
        )
        yield Row(
            f"Articles with markup or empty brackets, of {len(articles)}",
            leaking_share(
                [read_article(page.wikitext, page.title, "bn").text for page in articles]
            ),
            "%",
            "wikiextractor",
            leaking_share([json.loads(line)["text"] for line in lines]),
            "≤ 1%",
        )
        for least_megabytes in (1, 100):
            yield from time_dump(*repeat_pages(data, folder, least_megabytes), folder)


def leaking_share(texts: list[str]) -> float:
    return 100 * sum(bool(LEAK.search(text)) for text in texts) / len(texts)


def time_dump(dump: Path, size: float, folder: Path) -> Iterator[Row]:
    work = f"`wiki build --only articles`, {size:.0f} MB"
    ours = build(dump, folder, "--only", "articles")
    for options in ((), ("--no-templates",)):
        theirs = wikiextractor(dump, folder / f"peer{size}{len(options)}", *options)
        peer = " ".join(("wikiextractor", *options))
        # With one extracting process, wikiextractor still reads and writes in two others.
        yield Row(
            f"{work}, CPU", size / ours.cpu_seconds, "MB/s", peer, size / theirs.cpu_seconds, "≥ 2×"
        )
        yield Row(f"{work}, wall", size / ours.seconds, "MB/s", peer, size / theirs.seconds)
    for jobs in "12":
        seconds = build(dump, folder, "--jobs", jobs).seconds
        yield Row(f"`wiki build --jobs {jobs}`, {size:.0f} MB, wall", size / seconds, "MB/s")


def repeat_pages(data: Path, folder: Path, least_megabytes: int) -> tuple[Path, float]:
    """A multistream dump, and the megabytes of XML in it."""
    xml = bz2.decompress((data / EXCERPT).read_bytes()).decode()
    start, end = xml.index("<page>"), xml.rindex("</mediawiki>")
    head, pages, tail = xml[:start], xml[start:end], xml[end:]
    copies = int(least_megabytes // megabytes([pages])) + 1
    streams = [bz2.compress(part.encode()) for part in (head, pages, tail)]
    dump = folder / "dump.xml.bz2"
    dump.write_bytes(streams[0] + streams[1] * copies + streams[2])
    return dump, megabytes([head, tail]) + copies * megabytes([pages])


def build(dump: Path, folder: Path, *options: str) -> Usage:
    command = (TEXTNORM, "wiki", "build", dump, "--lang", "bn", "-o", folder / "corpus")
    return run_command(*command, *options)


def wikiextractor(dump: Path, output: Path, *options: str) -> Usage:
    command = (sys.executable, "-m", "wikiextractor.WikiExtractor", dump, "-o", output)
    # --html-safe takes any text for true, and would have the peer escape & and <.
    return run_command(*command, "--json", "--quiet", "--processes=1", "--html-safe=", *options)
