"""A language's stemming rules, read from its folder and applied to one word at a time."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from textnorm.datafiles import read_yaml
from textnorm.stemming.bases import Bases, read_bases
from textnorm.stemming.endings import EndingIndex, spell_out

# Nothing longer is a word. Leaving it alone bounds a cache's bytes and the time that NFC takes.
LONGEST_WORD = 64


@dataclass(frozen=True, slots=True)
class Rule:
    """Removes an ending, if what is left matches `after` and, with `restore`, is in `bases`.

    A rule with no `bases` is a guess, for the words that no list has.
    """

    name: str
    reason: str
    endings: Sequence[str]
    after: re.Pattern[str] | None
    restore: str
    bases: Bases | None
    examples: Mapping[str, str]


class Grammar:
    """Tries stages of rules in order; the first rule that applies gives the stem."""

    def __init__(
        self, letters: str, spelling: Mapping[str, str], stages: Sequence[Sequence[Rule]]
    ) -> None:
        self.rules = [rule for stage in stages for rule in stage]
        self._has_letter = re.compile(letters).search
        variants = re.compile("|".join(map(re.escape, spelling)))
        self._replace_variants = partial(variants.sub, lambda match: spelling[match[0]])
        cuts = [cut for stage in stages for cut in _in_order_of_trial(stage)]
        self._cuts = EndingIndex([(ending, (-len(ending) or None, rule)) for ending, rule in cuts])

    def respell(self, word: str) -> str:
        """The word as the lists would spell it."""
        return self._replace_variants(unicodedata.normalize("NFC", word)).strip("\u200c") or word

    def parse(self, word: str) -> tuple[str, Rule | None]:
        """The stem of a respelled word, and the rule that gave it."""
        for end, rule in self._cuts.find(word):
            rest = word[:end]
            base = rest + rule.restore
            stem = base if rule.bases is None else rule.bases.get(base)
            if stem and (rule.after is None or rule.after.search(rest)):
                return stem, rule
        return word, None

    def stem(self, word: str) -> str:
        if len(word) > LONGEST_WORD or not self._has_letter(word):
            return word
        word = self.respell(word)
        stem, _ = self.parse(word)
        # In a hyphenated compound only the last member inflects, unless that is just an ending.
        if "-" in stem:
            head, hyphen, last = word.rpartition("-")
            if len(stem) > len(head):
                return head + hyphen + self.parse(last)[0]
        return stem


def read_grammar(folder: Path) -> Grammar:
    """Read `rules.yaml` and the word lists that it names."""
    document = read_yaml(folder / "rules.yaml")
    tables = read_bases(folder, document["bases"])

    def read_rule(name: str, fields: dict[str, Any]) -> Rule:
        return Rule(
            name=name,
            reason=fields["reason"],
            endings=spell_out(fields.get("ending", ""), document["parts"]),
            after=re.compile(fields["after"]) if "after" in fields else None,
            restore=fields.get("restore", ""),
            bases=tables[fields["base"]] if "base" in fields else None,
            examples=fields["examples"],
        )

    stages = [[read_rule(*rule) for rule in stage.items()] for stage in document["stages"].values()]
    return Grammar(document["letters"], document["spelling"], stages)


def _in_order_of_trial(stage: Sequence[Rule]) -> list[tuple[str, Rule]]:
    """The longest listed base is the likeliest. With no list to go by, the longest ending is."""
    cuts = [(ending, rule) for rule in stage for ending in rule.endings]
    return sorted(cuts, key=lambda cut: -len(cut[0]) if cut[1].bases is None else len(cut[0]))
