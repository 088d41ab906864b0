"""Arranges rules into stages, and runs them."""

from collections.abc import Callable, Sequence
from functools import partial

from textnorm.normalization.changes import MAX_ROUNDS, Layer
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.rules import Phase, Rule, Scope, Script
from textnorm.normalization.stages import Stage
from textnorm.normalization.stages.joins import JoinStage
from textnorm.normalization.stages.lines import LineStage
from textnorm.normalization.stages.repeat import RepeatStage
from textnorm.normalization.stages.words import WordStage
from textnorm.normalization.steps.guards import Guard
from textnorm.normalization.steps.patterns import any_of
from textnorm.normalization.steps.substitution import Substitution

# Without the scanners, this many characters take a fair part of the time that compiling them does.
_WORTH_ACCELERATING = 20_000


class Pipeline:
    def __init__(self, rules: Sequence[Rule], script: Script) -> None:
        claimed = _claimed_by_users(rules)
        rules = [_leaving_alone(claimed, rule) for rule in rules]
        spoken_for = set("".join(claimed))
        frequent = tuple(filter(spoken_for.isdisjoint, script.frequent))
        self._page = CodePage(script.alphabet)
        self._stages = _arrange(rules, script._replace(frequent=frequent), self._page)
        self._is_accelerated = False
        self._characters_seen = 0
        self.apply: Callable[[str], str] = partial(self.trace, layers=None)

    def accelerate(self) -> None:
        stages = [stage.accelerate() for stage in self._stages]
        self.apply = partial(self._page.convert, stages)
        self._is_accelerated = True

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        self._warm_up(text)
        for stage in self._stages:
            text = stage.trace(text, layers)
        return text

    def _warm_up(self, text: str) -> None:
        if not self._is_accelerated:
            self._characters_seen += len(text) + 100  # a call has its own cost
            if self._characters_seen > _WORTH_ACCELERATING:
                self.accelerate()


def _arrange(rules: Sequence[Rule], script: Script, page: CodePage) -> list[Stage]:
    """Word rules, line rules, users' rules and joins; then the later phases."""
    words = WordStage(_select(rules, Phase.MAIN, Scope.WORD, Scope.GAP), script.frequent, page)
    line_rules = _select(rules, Phase.MAIN, Scope.LINE)
    builtin = [rule for rule in line_rules if not rule.is_custom]
    lines: list[Stage] = [LineStage(builtin, words, MAX_ROUNDS, page)] if builtin else []
    # A user's rule runs just once, since its output may match it again.
    users: list[Stage] = [
        LineStage([rule], words, 1, page) for rule in line_rules if rule.is_custom
    ]
    join_rules = _select(rules, Phase.MAIN, Scope.JOIN)
    joins: list[Stage] = (
        [JoinStage(join_rules, script.writing, page)] if script.writing and join_rules else []
    )
    stages = [words, *lines, *users, *joins]
    if late_rules := _select(rules, Phase.AFTER_JOINS, Scope.WORD):
        late_rules += _select(rules, Phase.MAIN, Scope.GAP)
        late = WordStage(late_rules, script.frequent, page, is_lossy=True)
        stages.append(RepeatStage(late, [words, *lines, *joins]))
    if last_rules := _select(rules, Phase.LAST, *Scope):
        stages.append(LineStage(last_rules, None, 1, page))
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
