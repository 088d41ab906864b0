"""Running the steps of some rules on a text until none has work left."""

from bisect import bisect_right
from collections.abc import Sequence

from textnorm.normalization.changes import MAX_ROUNDS, Layer, record
from textnorm.normalization.rules import Rule, named_steps
from textnorm.normalization.scanner import LabelScanner


class Settler:
    """Once accelerated, it skips the steps whose triggers are not in the text."""

    def __init__(self, rules: Sequence[Rule]) -> None:
        self.steps = named_steps(rules)
        self._scanner: LabelScanner | None = None

    def accelerate(self, alphabet: str) -> None:
        triggers = [
            (trigger, index)
            for index, (_, step) in enumerate(self.steps)
            for trigger in step.triggers(alphabet)
        ]
        self._scanner = LabelScanner(triggers) if triggers else None

    def settle(self, text: str, layers: list[Layer] | None) -> str:
        """Run the steps in order, and again from the first for as long as they change the text."""
        waiting = self._candidates(text)
        for _ in range(MAX_ROUNDS if waiting else 0):
            before, index = text, -1
            while (position := bisect_right(waiting, index)) < len(waiting):
                index = waiting[position]
                rule, step = self.steps[index]
                if (changed := record(rule, text, step.changes(text), layers)) is not text:
                    text, waiting = changed, self._candidates(changed)
            if text is before:
                break
        return text

    def _candidates(self, text: str) -> Sequence[int]:
        """The indexes of the steps that may apply to the text, in order."""
        return self._scanner.labels(text) if self._scanner else range(len(self.steps))
