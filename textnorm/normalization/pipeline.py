"""Arranges rules into stages, and runs them."""

from collections import Counter
from collections.abc import Sequence

from textnorm.normalization.changes import Layer
from textnorm.normalization.rules import Phase, Rule, Scope, Script
from textnorm.normalization.shortcuts import Shortcuts
from textnorm.normalization.stages import MAX_ROUNDS, Stage
from textnorm.normalization.stages.joins import JoinStage
from textnorm.normalization.stages.lines import LineStage
from textnorm.normalization.stages.repeat import RepeatStage
from textnorm.normalization.stages.words import WordStage
from textnorm.normalization.steps.guards import Guard
from textnorm.normalization.steps.patterns import any_of
from textnorm.normalization.steps.substitution import Substitution

# Compiling the scanners takes as long as normalizing about this many characters without them.
_WORTH_ACCELERATING = 20_000


class Pipeline:
    def __init__(self, rules: Sequence[Rule], script: Script) -> None:
        claimed = _claimed_by_users(rules)
        rules = [_leaving_alone(claimed, rule) for rule in rules]
        self._words = WordStage(_select(rules, Phase.MAIN, Scope.WORD, Scope.GAP), script.alphabet)
        self._stages = _arrange(rules, script, self._words)
        self._frequent = [text for text in script.frequent if not any(text in c for c in claimed)]
        self._url_signs = script.url_signs
        self._shortcuts: Shortcuts | None = None
        self._characters_seen = 0

    def accelerate(self) -> None:
        for stage in self._stages:
            stage.accelerate()
        self._shortcuts = Shortcuts(self._frequent, self._words, self._url_signs)

    def apply(self, text: str) -> str:
        if not (shortcuts := self._shortcuts or self._warm_up(text)):
            return self._trace(text, None)
        shortened = shortcuts.apply(text)
        try:
            data = shortened.encode()
        except UnicodeEncodeError:
            return self._trace(text, None)
        result = data
        for stage in self._stages:
            result = stage.apply(result)
        return shortened if result is data else result.decode()

    def apply_utf8(self, data: bytes) -> bytes:
        text = data.decode()
        if not (shortcuts := self._shortcuts or self._warm_up(text)):
            return self._trace(text, None).encode()
        shortened = shortcuts.apply(text)
        if shortened is not text:
            data = shortened.encode()
        for stage in self._stages:
            data = stage.apply(data)
        return data

    def trace(self, text: str) -> tuple[str, list[Layer]]:
        if self._shortcuts is None:
            self._warm_up(text)
        layers: list[Layer] = []
        return self._trace(text, layers), layers

    def count(self, text: str) -> Counter[str]:
        edits: Counter[str] = Counter()
        if shortcuts := self._shortcuts or self._warm_up(text):
            text = shortcuts.apply_and_count(text, edits)
        for layer in self.trace(text)[1]:
            edits[layer.rule] += len(layer.changes)
        return +edits

    def _warm_up(self, text: str) -> Shortcuts | None:
        self._characters_seen += len(text) + 100  # a call has its own cost
        if self._characters_seen > _WORTH_ACCELERATING:
            self.accelerate()
        return self._shortcuts

    def _trace(self, text: str, layers: list[Layer] | None) -> str:
        for stage in self._stages:
            text = stage.trace(text, layers)
        return text


def _arrange(rules: Sequence[Rule], script: Script, words: WordStage) -> list[Stage]:
    """Word rules, line rules, users' rules and joins; then the later phases."""
    line_rules = _select(rules, Phase.MAIN, Scope.LINE)
    builtin = [rule for rule in line_rules if not rule.is_custom]
    lines: list[Stage] = [LineStage(builtin, words, MAX_ROUNDS)] if builtin else []
    # A user's rule runs just once, since its output may match it again.
    users: list[Stage] = [LineStage([rule], words, 1) for rule in line_rules if rule.is_custom]
    join_rules = _select(rules, Phase.MAIN, Scope.JOIN)
    joins: list[Stage] = (
        [JoinStage(join_rules, script.writing)] if script.writing and join_rules else []
    )
    stages = [words, *lines, *users, *joins]
    if late_rules := _select(rules, Phase.AFTER_JOINS, Scope.WORD):
        late = WordStage(late_rules + _select(rules, Phase.MAIN, Scope.GAP), script.alphabet)
        stages.append(RepeatStage(late, [words, *lines, *joins]))
    if last_rules := _select(rules, Phase.LAST, *Scope):
        stages.append(LineStage(last_rules, None, 1))
    return stages


def _select(rules: Sequence[Rule], phase: Phase, *scopes: Scope) -> list[Rule]:
    return [rule for rule in rules if rule.phase is phase and rule.scope in scopes]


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
