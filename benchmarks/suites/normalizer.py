"""The normalizer as a library: each interface and profile, beside the peers."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import textnorm
from benchmarks.harness import Build, Row, corpora, side_by_side
from textnorm import Normalizer
from textnorm.normalization import profiles

TARGETS = {"fa": ("hazm", "≥ 30×"), "bn": ("bnlp", "≥ 40×")}
CHUNK_CHARACTERS = 1 << 16
# The slow peers get every twentieth line; they keep no cache, so their rate is the same.
SLOW_STRIDE = 20


def run(data: Path) -> Iterator[Row]:
    for lang in TARGETS:
        yield from measure(lang, {name: lines_of(t) for name, t in corpora(data, lang).items()})


def measure(lang: str, by_corpus: dict[str, list[str]]) -> Iterator[Row]:
    peer, target = TARGETS[lang]
    build = partial(Normalizer, lang)

    def row(work: str, ours: Build, texts: Sequence[str], target: str = "") -> Row:
        speeds = side_by_side((ours, texts), (PEERS[peer], texts[::SLOW_STRIDE]))
        return Row(f"{lang}: {work}", speeds[0], "MB/s", peer, speeds[1], target)

    lines = [line for some in by_corpus.values() for line in some]
    yield row("object, every line of every corpus", build, lines, target)
    for name, some in by_corpus.items():
        yield row(f"object, lines of {name}", build, some)
    yield row("object, lines under 80 characters", build, [t for t in lines if len(t) < 80])
    sample = lines[::4]
    yield row("function, lines", partial(function, lang), sample)
    yield row("object, lines with every twentieth word foreign", build, with_foreign_words(sample))
    yield row("`align`, lines", lambda: build().align, sample)
    for profile in profiles(lang)[1:]:
        yield row(f"`{profile}` profile, lines", partial(Normalizer, lang, profile), sample)

    text, light = "\n".join(lines), LIGHT_PEERS[lang]
    chunks = [text[i : i + CHUNK_CHARACTERS] for i in range(0, len(text), CHUNK_CHARACTERS)]
    speeds = side_by_side((build, lines), (partial(stream, lang), chunks), (PEERS[light], lines))
    yield Row(f"{lang}: object, lines", speeds[0], "MB/s", light, speeds[2])
    yield Row(f"{lang}: `stream`, 64K chunks", speeds[1], "MB/s", f"{light} (lines)", speeds[2])


def lines_of(text: str) -> list[str]:
    return [line for line in text.split("\n") if line]


def with_foreign_words(lines: Sequence[str]) -> list[str]:
    words = " \n ".join(lines).split(" ")
    foreign = cycle(["Москва", "😀", "λόγος", "东京", "Zürich", "www.example.org"])
    words[::20] = [word if word == "\n" else next(foreign) for word in words[::20]]
    return " ".join(words).split(" \n ")


def function(lang: str) -> Callable[[str], str]:
    textnorm.normalize("", lang)
    return lambda text: textnorm.normalize(text, lang)


def stream(lang: str) -> Callable[[str], object]:
    normalizer = Normalizer(lang)
    return lambda chunk: list(normalizer.stream([chunk]))


def hazm() -> Callable[[str], object]:
    from hazm import Normalizer

    return Normalizer().normalize


def bnlp() -> Callable[[str], object]:
    with patch("nltk.download"), patch("nltk.data.find"):
        from bnlp import CleanText
    return CleanText()


def rishe() -> Callable[[str], object]:
    from rishe import Pipeline

    return Pipeline().normalize


def indic_nlp() -> Callable[[str], object]:
    from indicnlp.normalize.indic_normalize import IndicNormalizerFactory

    return IndicNormalizerFactory().get_normalizer("bn").normalize


PEERS: dict[str, Build] = {"hazm": hazm, "bnlp": bnlp, "rishe": rishe, "indic-nlp": indic_nlp}
LIGHT_PEERS = {"fa": "rishe", "bn": "indic-nlp"}
