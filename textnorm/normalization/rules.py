"""A rule: a name, a reason, examples, and the steps that carry it out."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from textnorm.normalization.steps.composition import Composition
from textnorm.normalization.steps.joining import Join, Writing
from textnorm.normalization.steps.substitution import Substitution

Rewrite = Substitution | Composition
Step = Rewrite | Join


class Scope(StrEnum):
    """How much text a rule must see. The narrower it is, the earlier it runs."""

    WORD = "word"  # what lies between two spaces or line ends
    GAP = "gap"  # a run of spaces and line ends
    LINE = "line"
    JOIN = "join"  # a space and the words on each side


class Phase(StrEnum):
    MAIN = "main"
    AFTER_JOINS = "after-joins"  # may destroy what joins depend on; the rest then runs again
    LAST = "last"  # no other rule sees its output


class Rule(NamedTuple):
    name: str
    reason: str
    examples: tuple[tuple[str, str], ...]
    steps: tuple[Step, ...]
    scope: Scope
    phase: Phase
    group: str  # of the rules in a group, only one can be on
    is_custom: bool

    def rewrites(self) -> list[Rewrite]:
        return [step for step in self.steps if not isinstance(step, Join)]


class NamedStep(NamedTuple):
    rule: str
    step: Rewrite


def named_steps(rules: Iterable[Rule]) -> list[NamedStep]:
    return [NamedStep(rule.name, step) for rule in rules for step in rule.rewrites()]


class Script(NamedTuple):
    """What the engine needs to know of a language's writing, apart from its rules."""

    alphabet: str  # the characters that ordinary text is made of
    frequent: tuple[str, ...]  # texts that rules replace often, and the same way in any context
    writing: Writing | None
