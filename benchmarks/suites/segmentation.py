"""Tokens and sentences through each interface, beside the peers, in MB/s of CPU time."""

import json
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count, repeat
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import textnorm
from benchmarks.harness import TEXTNORM, Build, Row, corpora, run_command, side_by_side
from textnorm.segmentation.tokens import as_tokens


class Peer(NamedTuple):
    """`setup` is Python that defines `work(text)`. It runs here, and in a loop over a file."""

    name: str
    setup: str

    def build(self) -> Callable[[str], list[str]]:
        names: dict[str, Any] = {}
        exec(self.setup, names)
        return names["work"]


# Importing bnlp or bkit would print a message and download NLTK data.
OFFLINE = "import nltk; nltk.data.find = nltk.download = lambda *_: None\n"
PEERS = {
    ("tokenize", "fa"): Peer("hazm", "import hazm; work = hazm.WordTokenizer().tokenize"),
    ("tokenize", "bn"): Peer(
        "indic-nlp", "from indicnlp.tokenize.indic_tokenize import trivial_tokenize_indic as work"
    ),
    ("sentences", "fa"): Peer("hazm", "import hazm; work = hazm.SentenceTokenizer().tokenize"),
    ("sentences", "bn"): Peer(
        "bkit", OFFLINE + "from bkit.tokenizer import tokenize_sentence as work"
    ),
}
QUICKER_HAZM = Peer(
    "hazm, `join_verb_parts=False`",
    "import hazm; work = hazm.WordTokenizer(join_verb_parts=False).tokenize",
)
_FILE_LOOP = """
import sys, orjson
with open(sys.argv[1], encoding="utf-8") as source, open(sys.argv[2], "w", encoding="utf-8") as out:
    if sys.argv[1].endswith(".txt"):
        for line in source:
            out.write(sys.argv[3].join(work(line.removesuffix("\\n"))) + "\\n")
    else:
        for line in source.buffer:
            record = orjson.loads(line)
            record["text"] = work(record["text"])
            out.buffer.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
"""
_CLASSES = {"tokenize": textnorm.Tokenizer, "sentences": textnorm.SentenceSplitter}
_PAGES = 100

# What to build, and the texts to call it on.
Contender = tuple[Build, Sequence[str]]


def run(data: Path) -> Iterator[Row]:
    for lang in ("fa", "bn"):
        texts = corpora(data, lang)
        lines = sample(texts, share=0.1)
        short = short_sentences(lines, lang)
        for name, segmenter in _CLASSES.items():
            peer, work = PEERS[name, lang], f"`{name}`, {lang}"
            build = partial(segmenter, lang)
            calls = {"function": partial(_calling, getattr(textnorm, name), lang), "object": build}
            on_lines = {interface: (call, lines) for interface, call in calls.items()}
            on_short = {interface: (call, short) for interface, call in calls.items()}
            on_streams = streams(build, lines)
            if name == "tokenize":
                on_streams["`rows` of one text"] = partial(_draining, build, "rows"), _pages(lines)
                on_streams["floor of a stream, with no grammar"] = _bare_tokens, _pages(lines)
            yield from race(work, on_lines | on_streams, peer, lines, "≥ 2×")
            yield from race(f"{work}, a short sentence", on_short, peer, short, "≥ 2×")
            if (name, lang) == ("tokenize", "fa"):
                yield from race(work, on_lines, QUICKER_HAZM, lines, "≥ 2×")
            yield from time_command(name, lang, peer, sample(texts, share=1), "≥ 2×")


def race(
    work: str, ours: Mapping[str, Contender], peer: Peer, texts: Sequence[str], target: str
) -> Iterator[Row]:
    theirs, *speeds = side_by_side((peer.build, texts), *ours.values())
    for interface, speed in zip(ours, speeds, strict=True):
        yield Row(f"{work}, {interface}", speed, "MB/s", peer.name, theirs, target)


def sample(texts: dict[str, str], share: float) -> list[str]:
    """The lines of the first part of each corpus."""
    parts = (text[: int(len(text) * share)] for text in texts.values())
    return [line for part in parts for line in part.split("\n") if line]


def short_sentences(lines: Sequence[str], lang: str) -> list[str]:
    return [text for line in lines for text in textnorm.sentences(line, lang) if len(text) < 80]


def streams(build: Callable[[], object], lines: Sequence[str]) -> dict[str, Contender]:
    """The peers give no offsets, so these rows set more work against theirs."""
    pages = _pages(lines)
    lines_of = {page: page.splitlines(keepends=True) for page in pages}
    sources: dict[str, Callable[[str], object]] = {
        "one text": str,
        "a list of lines": lines_of.__getitem__,
        "an iterator of lines": lambda page: iter(lines_of[page]),
    }

    return {
        f"stream of {name}": (partial(_draining, build, "stream", source), pages)
        for name, source in sources.items()
    }


def _draining(
    build: Callable[[], object], method: str, source: Callable[[str], object] = str
) -> Callable[[str], object]:
    stream = getattr(build(), method)
    list(stream("1"))  # Like the peers, it compiles its patterns before the clock starts.
    return lambda page: deque(stream(source(page)), maxlen=0)


def _pages(lines: Sequence[str]) -> list[str]:
    size = len(lines) // _PAGES + 1
    return [_as_text(lines[start : start + size]) for start in range(0, len(lines), size)]


def _as_text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _calling(function: Callable[..., object], lang: str) -> Callable[[str], object]:
    """The time of this wrapper counts against the function."""
    return lambda text: function(text, lang=lang)


def _bare_tokens() -> Callable[[str], object]:
    """What no tokenizer could avoid: a string, two numbers and a Token for each word."""

    def drain(page: str) -> None:
        edges = count()
        deque(as_tokens(zip(page.split(), edges, edges, repeat("word"))), maxlen=0)

    return drain


def time_command(name: str, lang: str, peer: Peer, lines: list[str], target: str) -> Iterator[Row]:
    """File to file, start-up included, beside a read-and-write loop over the peer."""
    records = (json.dumps({"text": line}, ensure_ascii=False) for line in lines)
    for extension, rows in (("txt", lines), ("jsonl", records)):
        with TemporaryDirectory() as folder:
            source, output = (Path(folder, f"{stem}.{extension}") for stem in ("in", "out"))
            source.write_text(_as_text(rows), "utf-8")
            size = source.stat().st_size / 1e6
            ours = run_command(TEXTNORM, name, "--lang", lang, source, "-o", output)
            output.unlink()
            separator = "\n" if name == "sentences" else " "
            loop = peer.setup + _FILE_LOOP
            theirs = run_command(
                sys.executable, "-W", "ignore", "-c", loop, source, output, separator
            )
        work = f"`textnorm {name}`, {lang}, {size:.0f} MB of {extension}"
        speed, peer_speed = size / ours.cpu_seconds, size / theirs.cpu_seconds
        yield Row(work, speed, "MB/s", f"{peer.name} loop", peer_speed, target)
        yield Row(f"{work}, memory", ours.peak_megabytes, "MB", target="≤ 150 MB")
