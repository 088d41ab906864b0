"""The step that replaces what a pattern finds. A character map is one of these too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from textnorm.normalization.changes import Change, narrow
from textnorm.normalization.steps.guards import Guard, guarded_spans
from textnorm.normalization.steps.patterns import ATOM, LONGEST_LITERAL, Target, escape
from textnorm.normalization.steps.replacers import Replacer
from textnorm.normalization.steps.wordlist import WordList
from textnorm.regexes import compile_grammar

# Longer triggers rule out few more words, and take longer to compile.
_TRIGGER_LENGTH = 5


@dataclass(eq=False)
class Substitution:
    """Replaces each match of a target, except inside guarded spans.

    With `only`, the match's group named `word` must be in that list, and `only_after` is a text
    that always stands just before it. `needs` are characters of which a match holds at least one,
    and `entries` is the map that the step came from, if any.
    """

    target: Target
    replacer: Replacer
    guards: tuple[Guard, ...] = ()
    only: WordList | None = None
    needs: tuple[str, ...] = ()
    only_after: str = ""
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

    @property
    def is_per_character(self) -> bool:
        """Whether what a character becomes depends on nothing but guards and `after`."""
        find, _, *other_sides = self.target
        return not (any(other_sides) or self.only) and bool(re.fullmatch(rf"(?:{ATOM})\+?", find))

    def character_map(self, characters: str) -> dict[str, str]:
        """What a step that is per character makes of those of the characters that it changes."""
        matches = map(compile_grammar(self.target.find).fullmatch, characters)
        results = {match[0]: self.replacer(match) for match in matches if match}
        return {old: new for old, new in results.items() if old != new}

    def guarded_by(self, guard: Guard) -> "Substitution":
        return replace(self, guards=(*self.guards, guard))

    def triggers(self, alphabet: str) -> list[str]:
        if self.only and self.only_after:
            starts = {(self.only_after + word)[:_TRIGGER_LENGTH] for word in self.only.words}
            return [*map(escape, starts)]
        literals = self.needs or [old[:LONGEST_LITERAL] for old, _ in self.entries]
        return [*map(escape, literals)] or [self.target.trigger()]
