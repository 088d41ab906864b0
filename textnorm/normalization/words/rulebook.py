"""A word stage's rules, the plain way to run them, and what the quick ways derive from them."""

from collections.abc import Sequence
from functools import cached_property

from textnorm.normalization.changes import Layer
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.rules import Rule, Scope
from textnorm.normalization.scanner import PlaceScanner
from textnorm.normalization.words.bulk import BulkMap
from textnorm.normalization.words.cutting import FRAME
from textnorm.normalization.words.settling import Settler
from textnorm.normalization.words.shortcuts import Shortcuts


class Rulebook:
    def __init__(self, rules: Sequence[Rule], frequent: Sequence[str], page: CodePage) -> None:
        self.words = Settler([rule for rule in rules if rule.scope is Scope.WORD])
        self.gaps = Settler([rule for rule in rules if rule.scope is Scope.GAP])
        self.frequent = frequent
        self.page = page

    def accelerate(self) -> None:
        self.words.accelerate(self.page.characters)
        self.gaps.accelerate(self.page.characters)

    def settle(self, text: str, layers: list[Layer] | None) -> str:
        return self.gaps.settle(self.words.settle(text, layers), layers)

    def merges_spaces(self) -> bool:
        return self.gaps.settle(f"{FRAME}  {FRAME}", None) == f"{FRAME} {FRAME}"

    @cached_property
    def aids(self) -> tuple[Shortcuts, BulkMap, PlaceScanner]:
        """Built once, for both the repairer and the outliner."""
        bulk = BulkMap(self.words.steps, self.page)
        return Shortcuts(self.frequent, self.settle, self.page), bulk, self.scanner_for(bulk)

    def scanner_for(self, bulk: BulkMap) -> PlaceScanner:
        """Finds the words that this map may not put right, and the gaps that may need a repair."""
        # Gaps are ASCII, which the page writes as it is.
        in_gaps = (trigger.encode() for _, step in self.gaps.steps for trigger in step.triggers(""))
        return PlaceScanner(dict.fromkeys([*bulk.triggers(), *in_gaps], 0))
