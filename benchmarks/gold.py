"""Reading the annotated sentences in DATA/gold."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Sentence(NamedTuple):
    text: str
    tokens: list[str]
    lemmas: list[tuple[str, str]]


def gold_sentences(data: Path, lang: str) -> list[Sentence]:
    if lang == "fa":
        return [s for path in sorted(data.glob("gold/fa_*.conllu")) for s in _treebank(path)]
    with (data / "gold/bn_banlemma.jsonl").open(encoding="utf-8") as lines:
        return [
            Sentence(row["text"], row["tokens"], [*zip(row["tokens"], row["lemmas"], strict=False)])
            for row in map(json.loads, lines)
        ]


def read_table(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").split("\n")]


def _treebank(path: Path) -> Iterator[Sentence]:
    """A multi-word token counts as one token without a lemma, as its parts are not in the text."""
    sentence, parts_left = Sentence("", [], []), 0
    for row in read_table(path):
        if row[0].startswith("# text = "):
            sentence = Sentence(row[0].removeprefix("# text = "), [], [])
        elif row == [""] and sentence.tokens:
            yield sentence
            sentence = Sentence("", [], [])
        elif len(row) == 10 and parts_left:
            parts_left -= 1
        elif len(row) == 10:
            number, word, lemma = row[:3]
            sentence.tokens.append(word)
            if "-" in number:
                first, last = map(int, number.split("-"))
                parts_left = last - first + 1
            else:
                sentence.lemmas.append((word, lemma))
