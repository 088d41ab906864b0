"""The stemmers beside their peers: how well they group words, how fast, and how soon they start."""

import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import fmean, harmonic_mean
from unittest import mock

import regex

from benchmarks.gold import gold_sentences, read_table
from benchmarks.harness import Row, corpora, run_command, throughput
from textnorm import Stemmer

Stem = Callable[[str], str]

WORD = regex.compile(r"[\u0621-\u0654پچژکگی\u0981-\u09df\u200c\u200d]+")
TARGETS = {
    "fa": {"precision": "≥ 98", "F1": "≥ 95.5"},
    "bn": {"precision": "≥ 97", "F1": "≥ 95"},
}
SAMPLE_CHARACTERS = 400_000
nfc = partial(unicodedata.normalize, "NFC")


def run(data: Path) -> Iterator[Row]:
    for lang in TARGETS:
        yield from quality(lang, gold_lemmas(data, lang))
        texts = corpora(data, lang).values()
        words = [word for text in texts for word in WORD.findall(text[:SAMPLE_CHARACTERS])]
        yield from speed(lang, "running text", words)
        yield from speed(lang, "distinct words", list(dict.fromkeys(words)))
        load = f"from textnorm import Stemmer; Stemmer({lang!r})"
        usage = run_command(sys.executable, "-c", load)
        yield Row(f"stem, {lang}: start Python and load", usage.cpu_seconds, "s")
        yield Row(f"stem, {lang}: memory once loaded", usage.peak_megabytes, "MB")


def peers(lang: str) -> dict[str, Callable[[], Stem]]:
    """How to build each peer. Importing one must not reach for the network."""
    with mock.patch("nltk.download"), mock.patch("nltk.data.find"):
        import bkit
        import hazm
        import rishe
    if lang == "bn":
        return {
            "bkit's stemmer": lambda: bkit.stemmer.SimpleStemmer().word_stemmer,
            "bkit's lemmatizer": lambda: bkit.lemmatizer.lemmatize,
        }
    return {
        "hazm's stemmer": lambda: hazm.Stemmer().stem,
        "hazm's lemmatizer": lambda: hazm.Lemmatizer().lemmatize,
        "rishe's lemmatizer": lambda: rishe.Lemmatizer().lemmatize,
    }


def quality(lang: str, lemmas: dict[str, str]) -> Iterator[Row]:
    ours = b_cubed(Stemmer(lang), lemmas)
    for peer, build in (peers(lang) | {"no stemming": lambda: str}).items():
        theirs = b_cubed(build(), lemmas)
        for measure, target in TARGETS[lang].items():
            work = f"stem, {lang}: B-cubed {measure}"
            yield Row(work, ours[measure], "%", peer, theirs[measure], target)


def speed(lang: str, sample: str, words: list[str]) -> Iterator[Row]:
    ours = throughput(partial(Stemmer, lang), words)
    for peer, build in peers(lang).items():
        # bkit's lemmatizer tags each call's text first, so it is not made for single words.
        if peer != "bkit's lemmatizer":
            yield Row(f"stem, {lang}: {sample}", ours, "MB/s", peer, throughput(build, words))


def b_cubed(stem: Stem, lemmas: dict[str, str]) -> dict[str, float]:
    """For each distinct word, compare the words that share its stem with those of its lemma."""
    stems = {word: nfc(stem(word)) for word in lemmas}
    with_stem, with_lemma = Counter(stems.values()), Counter(lemmas.values())
    with_both = Counter((stems[word], lemmas[word]) for word in lemmas)
    precision = fmean(with_both[stems[w], lemmas[w]] / with_stem[stems[w]] for w in lemmas)
    recall = fmean(with_both[stems[w], lemmas[w]] / with_lemma[lemmas[w]] for w in lemmas)
    return {"precision": 100 * precision, "F1": 100 * harmonic_mean([precision, recall])}


def gold_lemmas(data: Path, lang: str) -> dict[str, str]:
    """Each word of the language's script, with the lemma that it is given most often."""
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    pairs = [pair for sentence in gold_sentences(data, lang) for pair in sentence.lemmas]
    if lang == "bn":
        pairs += [(r[0], r[1]) for r in read_table(data / "gold/bn_isi_lemmas.tsv") if len(r) == 2]
    for word, lemma in pairs:
        if lemma != "_" and WORD.fullmatch(word):
            votes[nfc(word)][nfc(lemma)] += 1
    return {word: counts.most_common(1)[0][0] for word, counts in votes.items()}
