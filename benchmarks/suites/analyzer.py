"""The Analyzer beside the same steps in the peers, in MB/s of CPU time, with cold caches."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.harness import Row, corpora
from benchmarks.suites.segmentation import (
    OFFLINE,
    Peer,
    race,
    sample,
    short_sentences,
    streams,
    time_command,
)
from textnorm import Analyzer, Normalizer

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
        lines, every_line = sample(texts, share=0.1), sample(texts, share=1)
        short = short_sentences(lines, lang)
        work, build = f"`Analyzer`, {lang}", partial(_build, lang)
        on_lines = {"object": (build, lines), "`search` profile": (partial(build, "search"), lines)}
        yield from race(work, on_lines | streams(build, lines), peer, lines, "≥ 10×")
        # The peer keeps no cache, so a tenth of the lines gives its rate.
        yield from race(
            work, {"all the text": (build, every_line)}, peer, every_line[::10], "≥ 10×"
        )
        yield from race(work, {"a short sentence": (build, short)}, peer, short, "≥ 10×")
        yield from time_command("analyze", lang, peer, lines, "≥ 10×")


def _build(lang: str, profile: str = "standard") -> Analyzer:
    """Like the peers, it is set up in full before the clock starts."""
    return Analyzer(lang, normalize=Normalizer(lang, profile))
