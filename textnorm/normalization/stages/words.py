"""The stage for rules that see one word, or one gap between words, at a time."""

from collections import Counter
from collections.abc import Sequence

from textnorm.normalization.changes import Layer
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.rules import Rule, Scope
from textnorm.normalization.stages import Quick
from textnorm.normalization.words.repairer import LossyRepairer, Repairer
from textnorm.normalization.words.settling import Settler


class WordStage:
    def __init__(
        self, rules: Sequence[Rule], frequent: Sequence[str], page: CodePage, is_lossy: bool = False
    ) -> None:
        self._word_rules = Settler([rule for rule in rules if rule.scope is Scope.WORD])
        self._gap_rules = Settler([rule for rule in rules if rule.scope is Scope.GAP])
        self._frequent = frequent
        self._page = page
        self._is_lossy = is_lossy
        self._repairer: Repairer | None = None

    def accelerate(self) -> Quick:
        if self._repairer is None:
            self._word_rules.accelerate(self._page.characters)
            self._gap_rules.accelerate(self._page.characters)
            # The lossy way leaves runs of spaces for the gap rules to close.
            closes_runs = self._gap_rules.settle("x  x", None) == "x x"
            kind = LossyRepairer if self._is_lossy and closes_runs else Repairer
            self._repairer = kind(self._word_rules, self._gap_rules, self._frequent, self._page)
        return self._repairer.apply

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        if layers is None and self._repairer:
            return self._page.convert([self._repairer.apply], text)
        return self._gap_rules.settle(self._word_rules.settle(text, layers), layers)

    def outline(self, text: str, layers: list[Layer], swaps: Counter[str] | None) -> str:
        """A quicker `trace`, which may just count an edit that swaps one character for another."""
        if self._repairer:
            return self._repairer.outline(text, layers, swaps)
        return self.trace(text, layers)
