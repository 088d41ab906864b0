"""The step that replaces what a pattern finds. A character map is one of these too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from textnorm.normalization.changes import Change, narrow
from textnorm.normalization.steps.guards import Guard, guarded_spans
from textnorm.normalization.steps.patterns import Target, Trigger, escape
from textnorm.normalization.steps.replacers import Replacer
from textnorm.normalization.steps.wordlist import WordList
from textnorm.regexes import compile_grammar


@dataclass(eq=False)
class Substitution:
    """Replaces each match of a target, except inside guarded spans.

    With `only`, the match's group named `word` must be in that list. `needs` are characters of
    which a match holds at least one, and `entries` is the map that the step came from, if any.
    """

    target: Target
    replacer: Replacer
    guards: tuple[Guard, ...] = ()
    only: WordList | None = None
    needs: tuple[str, ...] = ()
    entries: tuple[tuple[str, str], ...] = ()

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return compile_grammar(self.target.pattern(), re.MULTILINE)

    def changes(self, text: str) -> Iterator[Change]:
        spans = None
        for match in self.pattern.finditer(text):
            if self.only is not None and match["word"] not in self.only:
                continue
            old, new = match[0], self.replacer(match)
            if old == new:
                continue
            start, end = match.span()
            if spans is None:
                spans = guarded_spans(text, self.guards)[::-1]
            while spans and spans[-1][1] <= start:
                spans.pop()
            if not spans or end <= spans[-1][0]:
                yield narrow(start, old, new) if new and len(old) > 1 else (start, end, new)

    def guarded_by(self, guard: Guard) -> "Substitution":
        return replace(self, guards=(*self.guards, guard))

    def triggers(self, alphabet: str) -> list[Trigger]:
        literals = self.needs or [old for old, _ in self.entries]
        return [*map(escape, literals)] or [self.target.trigger()]
