"""Arranges rules into stages, and runs them."""

from collections.abc import Sequence

from textnorm.normalization.changes import Layer
from textnorm.normalization.rules import Phase, Rule, Scope, Script
from textnorm.normalization.shortcuts import Shortcuts
from textnorm.normalization.stages import MAX_ROUNDS, Stage
from textnorm.normalization.stages.joins import JoinStage
from textnorm.normalization.stages.lines import LineStage
from textnorm.normalization.stages.words import WordStage
from textnorm.normalization.steps.guards import Guard
from textnorm.normalization.steps.patterns import any_of
from textnorm.normalization.steps.substitution import Substitution

# Compiling the scanners takes as long as normalizing about this many characters without them.
_WORTH_ACCELERATING = 20_000


class Pipeline:
    """Word rules, line rules, users' rules and joins; then the later phases."""

    def __init__(self, rules: Sequence[Rule], script: Script) -> None:
        claimed = _claimed_by_users(rules)
        rules = [_leaving_alone(claimed, rule) for rule in rules]

        def select(phase: Phase, *scopes: Scope, custom: bool = False) -> list[Rule]:
            return [
                r for r in rules if (r.phase, r.is_custom) == (phase, custom) and r.scope in scopes
            ]

        words = WordStage(select(Phase.MAIN, Scope.WORD, Scope.GAP), script.alphabet)
        self._main: list[Stage] = [words]
        if lines := select(Phase.MAIN, Scope.LINE):
            self._main.append(LineStage(lines, words, MAX_ROUNDS))
        once = [LineStage([rule], words, 1) for rule in select(Phase.MAIN, Scope.LINE, custom=True)]
        self._main += once
        if script.writing and (joins := [rule for rule in rules if rule.scope is Scope.JOIN]):
            self._main.append(JoinStage(joins, script.writing))
        self._repeated: list[Stage] = []
        if late := select(Phase.AFTER_JOINS, Scope.WORD):
            self._main.append(WordStage(late + select(Phase.MAIN, Scope.GAP), script.alphabet))
            self._repeated = [stage for stage in self._main if stage not in once]
        last = [rule for rule in rules if rule.phase is Phase.LAST]
        self._last: list[Stage] = [LineStage(last, None, 1)] if last else []

        self._frequent = [text for text in script.frequent if not any(text in c for c in claimed)]
        self._words, self._url_signs = words, script.url_signs
        self._shortcuts: Shortcuts | None = None
        self._characters_seen = 0

    def accelerate(self) -> None:
        for stage in self._main:
            stage.accelerate()
        self._shortcuts = Shortcuts(
            self._frequent, lambda text: self._words.trace(text, None), self._url_signs
        )

    def apply(self, text: str) -> str:
        if self._shortcuts is None and not self._warm_up(text):
            return self._trace(text, None)
        shortened = self._shortcuts.apply(text)  # type: ignore[union-attr]
        try:
            data = shortened.encode()
        except UnicodeEncodeError:
            return self._trace(text, None)
        result = self._run(data)
        return shortened if result is data else result.decode()

    def apply_utf8(self, data: bytes) -> bytes:
        text = data.decode()
        if self._shortcuts is None and not self._warm_up(text):
            return self._trace(text, None).encode()
        shortened = self._shortcuts.apply(text)  # type: ignore[union-attr]
        return self._run(data if shortened is text else shortened.encode())

    def trace(self, text: str) -> tuple[str, list[Layer]]:
        if self._shortcuts is None:
            self._warm_up(text)
        layers: list[Layer] = []
        return self._trace(text, layers), layers

    def _warm_up(self, text: str) -> bool:
        self._characters_seen += len(text) + 100  # a call has its own cost
        if self._characters_seen > _WORTH_ACCELERATING:
            self.accelerate()
        return self._shortcuts is not None

    def _run(self, data: bytes) -> bytes:
        for stage in self._main:
            data = stage.apply(data)
        if self._repeated:
            for _ in range(MAX_ROUNDS):
                before = data
                for stage in self._repeated:
                    data = stage.apply(data)
                if data == before:
                    break
        for stage in self._last:
            data = stage.apply(data)
        return data

    def _trace(self, text: str, layers: list[Layer] | None) -> str:
        for stage in self._main:
            text = stage.trace(text, layers)
        for _ in range(MAX_ROUNDS):
            before = text
            for stage in self._repeated:
                text = stage.trace(text, layers)
            if text == before:
                break
        for stage in self._last:
            text = stage.trace(text, layers)
        return text


def _claimed_by_users(rules: Sequence[Rule]) -> set[str]:
    """What users' maps replace, and the words and letters that they write."""
    claimed = set()
    for rule in rules:
        for step in rule.steps if rule.is_custom and rule.phase is Phase.MAIN else ():
            for old, new in step.entries if isinstance(step, Substitution) else ():
                claimed.add(old)
                claimed.update(word for word in new.split() if any(map(str.isalnum, word)))
    return {text for text in claimed if " " not in text and "\r" not in text}


def _leaving_alone(claimed: set[str], rule: Rule) -> Rule:
    """A user's map overrides the built-in rules, which would otherwise get there first."""
    if not claimed or rule.is_custom or (rule.scope, rule.phase) != (Scope.WORD, Phase.MAIN):
        return rule
    guard = Guard(any_of(claimed))
    return rule._replace(steps=tuple(step.guarded_by(guard) for step in rule.rewrites()))
