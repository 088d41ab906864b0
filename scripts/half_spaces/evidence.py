"""How edited text writes pairs of words: with a half-space, with a space, or as one word."""

import importlib.metadata
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from xopen import xopen

from textnorm import Normalizer

ZWNJ = "\u200c"
EDITED_WEIGHT = 3
UNEDITED_WEIGHT = 0.3
HALF_SPACE_RULES = [
    "glued-verb-prefix",
    "verb-prefix",
    "plural-suffix",
    "comparative-suffix",
    "silent-heh-suffix",
    "compounds",
]
_LETTERS = "[\u0621-\u063a\u0641-\u064aپچژکگی]"
_WORD = re.compile(f"{_LETTERS}+")
_PAIR = re.compile(f"(?<!{_LETTERS})({_LETTERS}{{2,}}+)([ {ZWNJ}])(?=({_LETTERS}++))")
_CARELESS = re.compile(f"(?<!{_LETTERS})(?:ن?می {_LETTERS}|(?<= )های? )")

Pair = tuple[str, str]


@dataclass
class Counts:
    words: Counter[str] = field(default_factory=Counter)
    joined: Counter[Pair] = field(default_factory=Counter)
    spaced: dict[Pair, float] = field(default_factory=Counter)  # weighted by the writer's care
    spaced_anywhere: Counter[Pair] = field(default_factory=Counter)


def count_pairs(edited: Sequence[Path], others: Sequence[Path]) -> Counts:
    """Outside edited text, a space counts for less, and only in a line that has no plain slip."""
    normalize = Normalizer("fa", disable=HALF_SPACE_RULES)
    counts = Counts()
    for path in [*edited, *others]:
        with xopen(path, encoding="utf-8") as lines:
            for line in map(normalize, lines):
                counts.words.update(_WORD.findall(line))
                pairs = _PAIR.findall(line)
                spaced = [(left, right) for left, gap, right in pairs if gap == " "]
                counts.joined.update((left, right) for left, gap, right in pairs if gap == ZWNJ)
                counts.spaced_anywhere.update(spaced)
                if path in edited or (ZWNJ in line and not _CARELESS.search(line)):
                    for pair in spaced:
                        counts.spaced[pair] += EDITED_WEIGHT if path in edited else UNEDITED_WEIGHT
    return counts


def hazm_lines(name: str) -> list[str]:
    path = importlib.metadata.distribution("hazm").locate_file(f"hazm/data/{name}")
    return Path(str(path)).read_text("utf-8").splitlines()


def hazm_tags() -> dict[str, set[str]]:
    rows = (line.split("\t") for line in hazm_lines("words.dat"))
    return {word: set(tags.split(",")) - {"0"} for word, _, tags in rows}
