"""Stretches of text, such as URLs, that a step must leave alone."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import AnyStr

from textnorm.normalization.changes import Span
from textnorm.normalization.steps.patterns import any_of, atoms, matching
from textnorm.regexes import compile_grammar


class Guard:
    """A pattern. With `needs`, a match holds no space and at least one of those strings."""

    def __init__(self, pattern: str, needs: Sequence[str] = ()) -> None:
        self._source = pattern
        self.needs = needs

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return compile_grammar(self._source)

    @cached_property
    def _atoms(self) -> set[str]:
        return atoms(self._source)

    @cached_property
    def may_match(self) -> Callable[[str], object]:
        return re.compile(any_of(self.needs)).search

    def may_cover(self, character: str) -> bool:
        return any(matching(atom, character) for atom in self._atoms)

    def spans(self, text: str) -> Iterator[Span]:
        for start, end in pieces_holding(text, self.needs, " "):
            for match in self._pattern.finditer(text, start, end):
                yield match.span()


def guarded_spans(text: str, guards: Sequence[Guard]) -> list[Span]:
    """What the guards cover, in order and without overlap."""
    spans = [span for guard in guards if guard.may_match(text) for span in guard.spans(text)]
    return _merge(spans) if spans else spans


def pieces_holding(text: AnyStr, needles: Sequence[AnyStr], separator: AnyStr) -> list[Span]:
    """The pieces between separators that hold any of the needles; with no needles, the whole text.

    Looking for one character is about a hundred times quicker than trying a pattern.

    >>> pieces_holding("see a/b or c", ["/"], " ")
    [(4, 7)]
    """
    if not needles:
        return [(0, len(text))]
    pieces = []
    for needle in needles:
        end = 0
        while (found := text.find(needle, end)) >= 0:
            start = text.rfind(separator, end, found) + 1
            if (end := text.find(separator, found)) < 0:
                end = len(text)
            pieces.append((start, end))
    return _merge(pieces) if len(pieces) > 1 else pieces


def _merge(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged
