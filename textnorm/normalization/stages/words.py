"""The stage for rules that see one word, or one gap between words, at a time."""

from collections.abc import Sequence
from functools import cached_property

from textnorm.normalization.changes import Layer, Outline
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.rules import Rule
from textnorm.normalization.stages import Quick
from textnorm.normalization.words.outliner import Outliner
from textnorm.normalization.words.repairer import LossyRepairer, Repairer
from textnorm.normalization.words.rulebook import Rulebook


class WordStage:
    def __init__(
        self, rules: Sequence[Rule], frequent: Sequence[str], page: CodePage, is_lossy: bool = False
    ) -> None:
        self._rules = Rulebook(rules, frequent, page)
        self._is_lossy = is_lossy
        self._repairer: Repairer | None = None

    def accelerate(self) -> Quick:
        if self._repairer is None:
            self._rules.accelerate()
            # The lossy way leaves runs of spaces for the gap rules to close.
            kind = LossyRepairer if self._is_lossy and self._rules.merges_spaces() else Repairer
            self._repairer = kind(self._rules)
        return self._repairer.apply

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        if self._repairer and layers is None:
            return self._rules.page.convert([self._repairer.apply], text)
        if self._repairer and isinstance(layers, Outline):
            return self._outliner.trace(text, layers)
        return self._rules.settle(text, layers)

    @cached_property
    def _outliner(self) -> Outliner:
        return Outliner(self._rules)
