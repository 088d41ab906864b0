"""`textnorm wiki build` and `plain_text` beside their peers, and the markup that each leaves.

A timed dump is an excerpt with its pages repeated. Sizes are those of the XML.
"""

import bz2
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import mwparserfromhell

from benchmarks.harness import TEXTNORM, Row, Usage, megabytes, run_command, throughput
from textnorm.wikipedia import plain_text
from textnorm.wikipedia.dump import Page, read_pages
from textnorm.wikipedia.wikitext import read_article

EXCERPTS = {"bn": "wiki/bnwiki-excerpt-multistream.xml.bz2", "fa": "wiki/fawiki-one-page.xml.bz2"}
LEAK = re.compile(
    r"""\{\{ | \}\} | \[\[ | \]\] | \{\| | \|\} | '' | == | __[A-Z]+__
      | </?[A-Za-z][^<>\n]*> | <!-- | &\#?\w+; | \w="[^"\n]*"
      | \b(?:thumb|থাম্ব|\d+px)\| | (?:File|Image|Category|চিত্র|বিষ\S+শ্রেণী):\S
      | \([\s,;:]*\) | \[\s*\]""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Dump:
    path: Path
    lang: str
    megabytes: float

    def __str__(self) -> str:
        return f"{self.lang}, {self.megabytes:.0f} MB"


def run(data: Path) -> Iterator[Row]:
    pages = read_pages(data / EXCERPTS["bn"], "bn", lambda amount: None)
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
        wikiextractor(data / EXCERPTS["bn"], folder / "leaks")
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
        for lang, least_megabytes in (("bn", 1), ("bn", 100), ("fa", 100)):
            yield from time_dump(repeat_pages(data, lang, least_megabytes, folder))


def leaking_share(texts: list[str]) -> float:
    return 100 * sum(bool(LEAK.search(text)) for text in texts) / len(texts)


def time_dump(dump: Dump) -> Iterator[Row]:
    size = dump.megabytes
    work = f"`wiki build --only articles`, {dump}"
    ours = build(dump, "--only", "articles")
    for options in ((), ("--no-templates",)):
        with TemporaryDirectory() as output:
            theirs = wikiextractor(dump.path, Path(output), *options)
        peer = " ".join(("wikiextractor", *options))
        # With one extracting process, wikiextractor still reads and writes in two others.
        cpu_speeds = size / ours.cpu_seconds, size / theirs.cpu_seconds
        yield Row(f"{work}, CPU", cpu_speeds[0], "MB/s", peer, cpu_speeds[1], "≥ 2×")
        yield Row(f"{work}, wall", size / ours.seconds, "MB/s", peer, size / theirs.seconds)
    for jobs in "12":
        seconds = build(dump, "--jobs", jobs).seconds
        yield Row(f"`wiki build --jobs {jobs}`, {dump}, wall", size / seconds, "MB/s")


def repeat_pages(data: Path, lang: str, least_megabytes: int, folder: Path) -> Dump:
    """A multistream dump with a stream for each copy, so that repetition is no help to bzip2."""
    xml = bz2.decompress((data / EXCERPTS[lang]).read_bytes()).decode()
    start, end = xml.index("<page>"), xml.rindex("</mediawiki>")
    head, pages, tail = xml[:start], xml[start:end], xml[end:]
    copies = int(least_megabytes // megabytes([pages])) + 1
    # wikiextractor skips a page that has the id of the one before it.
    renumbered = pages.replace("<id>", "<id>9")
    first, last, *bodies = (bz2.compress(part.encode()) for part in (head, tail, pages, renumbered))
    path = folder / "dump.xml.bz2"
    path.write_bytes(b"".join([first, *islice(cycle(bodies), copies), last]))
    return Dump(path, lang, megabytes([head, tail]) + copies * megabytes([pages]))


def build(dump: Dump, *options: str) -> Usage:
    command = (TEXTNORM, "wiki", "build", dump.path, "--lang", dump.lang)
    return run_command(*command, "-o", dump.path.with_name("corpus"), *options)


def wikiextractor(dump: Path, output: Path, *options: str) -> Usage:
    command = (sys.executable, "-m", "wikiextractor.WikiExtractor", dump, "-o", output)
    # --html-safe takes any text for true, and would have the peer escape & and <.
    return run_command(*command, "--json", "--quiet", "--processes=1", "--html-safe=", *options)
