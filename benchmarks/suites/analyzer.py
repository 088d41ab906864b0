"""The Analyzer beside the same steps in the peers, in MB/s of CPU time, with cold caches."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Row, corpora, throughput
from benchmarks.suites.segmentation import OFFLINE, Peer, sample, stream_speeds, time_command
from textnorm import Analyzer, Normalizer, sentences

PEERS = {
    "fa": Peer(
        "hazm",
        """
import hazm
normalize, tokenize = hazm.Normalizer().normalize, hazm.WordTokenizer().tokenize
lemmatize = hazm.Lemmatizer().lemmatize
def work(text):
    return list(map(lemmatize, tokenize(normalize(text))))
""",
    ),
    "bn": Peer(
        "bnlp and bkit",
        OFFLINE
        + """
import bkit.stemmer, bnlp
clean, tokenize = bnlp.CleanText(), bnlp.BasicTokenizer().tokenize
stem = bkit.stemmer.SimpleStemmer().word_stemmer
def work(text):
    return list(map(stem, tokenize(clean(text))))
""",
    ),
}


def run(data: Path) -> Iterator[Row]:
    for lang, peer in PEERS.items():
        texts = corpora(data, lang)
        lines = sample(texts, share=0.1)
        short = [sentence for line in lines for sentence in sentences(line, lang)]
        build = partial(_build, lang)
        speeds = {
            "object": throughput(build, lines),
            "a sentence a call": throughput(build, short),
            "`search` profile": throughput(partial(build, "search"), lines),
            **stream_speeds(build, lines),
        }
        theirs = throughput(peer.build, lines)
        for interface, speed in speeds.items():
            work = f"`Analyzer`, {lang}, {interface}"
            yield Row(work, speed, "MB/s", peer.name, theirs, "≥ 10×")
        yield from time_command("analyze", lang, peer, lines, "≥ 10×")


def _build(lang: str, profile: str = "standard") -> Analyzer:
    """Like the peers, it is set up in full before the clock starts."""
    return Analyzer(lang, normalize=Normalizer(lang, profile))
