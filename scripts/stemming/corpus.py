"""The evidence that a lexicon is built from: counts over a corpus, and hazm's word list."""

import importlib.metadata
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import regex
from xopen import xopen

TOKEN = regex.compile(r"[\p{L}\p{M}]+(?:[\u200c\u200d][\p{L}\p{M}]+)*|\d+|\S")


@dataclass(frozen=True)
class Counts:
    words: Counter[str]
    pairs: Counter[tuple[str, str]]


def count_corpus(
    paths: Iterable[Path], respell: Callable[[str], str], word_pattern: str, pairs: bool
) -> Counts:
    """Count the tokens that match `word_pattern` and, if asked, all pairs of adjacent tokens."""
    respell = cache(respell)
    counts = Counts(Counter(), Counter())
    for path in paths:
        with xopen(path, encoding="utf-8") as lines:
            for line in lines:
                tokens = list(map(respell, TOKEN.findall(line)))
                counts.words.update(tokens)
                if pairs:
                    counts.pairs.update(pairwise([".", *tokens, "."]))
    is_word = regex.compile(word_pattern).fullmatch
    return Counts(Counter({w: n for w, n in counts.words.items() if is_word(w)}), counts.pairs)


def hazm_headwords() -> list[str]:
    """The words of hazm's lexicon that have a part of speech. The rest hold inflected forms."""
    path = importlib.metadata.distribution("hazm").locate_file("hazm/data/words.dat")
    rows = (line.split("\t") for line in Path(str(path)).read_text("utf-8").splitlines())
    return [word for word, _, tags in rows if tags != "0" and " " not in word]
