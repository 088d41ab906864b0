"""Half-spaces, tokens and sentences, scored against the gold sentences beside the peers."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path

import regex

import textnorm
from benchmarks.gold import gold_sentences
from benchmarks.harness import Row
from benchmarks.suites import normalizer, segmentation

ZWNJ = "\u200c"
LETTER = regex.compile(r"[\p{Script=Arabic}&&\p{L}]", regex.VERSION1)
HALF_SPACE = regex.compile(rf"\p{{Joining_Type=D}}[^\p{{L}} ]*{ZWNJ}(?=[^\p{{L}} ]*\p{{L}})")
UNSEEN = regex.compile(r"[\s\u200c-\u200f]")
ENDS_A_SENTENCE = regex.compile(r"[.!?؟।][»”’\"')]*$")
SENTENCES_IN_A_PARAGRAPH = 5
TARGETS = {
    ("tokenize", "fa"): "≥ 99.85",
    ("tokenize", "bn"): "≥ 99.4",
    ("sentences", "fa"): "≥ 99.8",
    ("sentences", "bn"): "≥ 99.3",
}
# By default hazm joins the parts of a verb, which the gold tokens keep apart.
PEERS = segmentation.PEERS | {("tokenize", "fa"): segmentation.QUICKER_HAZM}


def run(data: Path) -> Iterator[Row]:
    texts = [sentence.text for sentence in gold_sentences(data, "fa")]
    ours, theirs = (half_spaces(f, texts) for f in (textnorm.Normalizer("fa"), normalizer.hazm()))
    for measure, target in (("precision", "≥ 99.5"), ("F1", "≥ 92")):
        yield Row(f"Half-spaces: {measure}", ours[measure], "%", "hazm", theirs[measure], target)
    for (name, lang), target in TARGETS.items():
        examples, peer = pieces_of(name, data, lang), PEERS[name, lang]
        ours = spans(partial(getattr(textnorm, name), lang=lang), examples)
        theirs = spans(peer.build(), examples)
        yield Row(f"`{name}`, {lang}: F1", ours["F1"], "%", peer.name, theirs["F1"], target)


def half_spaces(normalize: Callable[[str], object], texts: Iterable[str]) -> dict[str, float]:
    """Turn each half-space into a space, and see which come back. A place is a count of letters."""

    def places(text: str) -> set[int]:
        return {len(LETTER.findall(text, 0, match.end())) for match in HALF_SPACE.finditer(text)}

    return scores((places(str(normalize(t.replace(ZWNJ, " ")))), places(t)) for t in texts)


def pieces_of(name: str, data: Path, lang: str) -> list[tuple[str, list[str]]]:
    gold = gold_sentences(data, lang)
    if name == "tokenize":
        return [(sentence.text, sentence.tokens) for sentence in gold]
    whole = [text for sentence in gold if ENDS_A_SENTENCE.search(text := sentence.text.strip())]
    starts = range(0, len(whole), SENTENCES_IN_A_PARAGRAPH)
    paragraphs = (whole[start : start + SENTENCES_IN_A_PARAGRAPH] for start in starts)
    return [(" ".join(sentences), sentences) for sentences in paragraphs]


def spans(
    split: Callable[[str], list[str]], examples: Sequence[tuple[str, list[str]]]
) -> dict[str, float]:
    """A piece is right if it starts and ends where a gold one does, in visible characters."""

    def places(pieces: list[str]) -> set[tuple[int, int]]:
        visible = (UNSEEN.sub("", unicodedata.normalize("NFC", piece)) for piece in pieces)
        return set(pairwise(accumulate(map(len, filter(None, visible)), initial=0)))

    return scores((places(split(text)), places(pieces)) for text, pieces in examples)


def scores(found_and_wanted: Iterable[tuple[set, set]]) -> dict[str, float]:
    counts = [(len(found & wanted), len(found), len(wanted)) for found, wanted in found_and_wanted]
    right, found, wanted = map(sum, zip(*counts, strict=True))
    return {"precision": 100 * right / found, "F1": 200 * right / (found + wanted)}
