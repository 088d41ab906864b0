"""Tokens and sentences through each interface, beside the peers, in MB/s of CPU time."""

import json
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import textnorm
from benchmarks.harness import TEXTNORM, Row, corpora, megabytes, run_command, throughput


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


def run(data: Path) -> Iterator[Row]:
    for lang in ("fa", "bn"):
        texts = corpora(data, lang)
        lines = sample(texts, share=0.1)
        short = [sentence for line in lines[::4] for sentence in textnorm.sentences(line, lang)]
        for name, segmenter in _CLASSES.items():
            peer, build = PEERS[name, lang], partial(segmenter, lang)
            row = partial(Row, unit="MB/s", peer=peer.name, target="≥ 2×")
            theirs = throughput(peer.build, lines)
            speeds = {
                "function": _function_throughput(getattr(textnorm, name), lang, lines),
                "object": throughput(build, lines),
                **stream_speeds(build, lines),
            }
            for interface, speed in speeds.items():
                yield row(f"`{name}`, {lang}, {interface}", speed, theirs=theirs)
            ours, theirs = throughput(build, short), throughput(peer.build, short)
            yield row(f"`{name}`, {lang}, a sentence a call", ours, theirs=theirs)
            yield from time_command(name, lang, peer, sample(texts, share=1), "≥ 2×")


def sample(texts: dict[str, str], share: float) -> list[str]:
    """The lines of the first part of each corpus."""
    parts = (text[: int(len(text) * share)] for text in texts.values())
    return [line for part in parts for line in part.split("\n") if line]


def ended(lines: Sequence[str]) -> list[str]:
    return [f"{line}\n" for line in lines]


def stream_speeds(build: Callable[[], Any], lines: Sequence[str]) -> dict[str, float]:
    """The peers give no offsets, so these rows set more work against theirs."""
    chunks = ended(lines)
    speeds = {}
    for name, source in ("one text", "".join(chunks)), ("lines", chunks):
        stream = build().stream(source)
        start = time.process_time()
        deque(stream, maxlen=0)
        seconds = time.process_time() - start
        speeds[f"stream with offsets, of {name}"] = megabytes(chunks) / seconds
    return speeds


def _function_throughput(function: Callable[..., object], lang: str, lines: list[str]) -> float:
    start = time.process_time()
    for line in lines:
        function(line, lang=lang)
    seconds = time.process_time() - start
    return megabytes(lines) / seconds


def time_command(name: str, lang: str, peer: Peer, lines: list[str], target: str) -> Iterator[Row]:
    """File to file, start-up included, beside a read-and-write loop over the peer."""
    records = (json.dumps({"text": line}, ensure_ascii=False) for line in lines)
    for extension, rows in (("txt", lines), ("jsonl", records)):
        with TemporaryDirectory() as folder:
            source, output = (Path(folder, f"{stem}.{extension}") for stem in ("in", "out"))
            source.write_text("".join(ended(list(rows))), "utf-8")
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
