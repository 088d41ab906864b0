"""The stage for rules that see one word, or one gap between words, at a time."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, count
from typing import NamedTuple, cast

from textnorm.memo import Memo
from textnorm.normalization.changes import Layer, record
from textnorm.normalization.rules import Rewrite, Rule, Scope
from textnorm.normalization.scanner import Scanner, as_utf8
from textnorm.normalization.stages import MAX_ROUNDS

_AlwaysMatches = Callable[[bytes, int], re.Match[bytes]]

_GAP_BYTES = b" \r\n"
_GAP = re.compile(rb"[ \r\n]++")
_match_rest_of_word = cast(_AlwaysMatches, re.compile(rb"[^ \r\n]*+").match)
_match_rest_of_gap = cast(_AlwaysMatches, re.compile(rb"[ \r\n]*+").match)
# A gap is repaired with an x for the word on each side, by [has one before][has one after].
_FRAMES = ((b"%b", b"%bx"), (b"x%b", b"x%bx"))


class _Step(NamedTuple):
    rule: str
    rewrite: Rewrite


class _Loose(bytes):
    """A repaired word that is empty or holds spaces, so that the gaps near it need a new look."""


class WordStage:
    def __init__(self, rules: Sequence[Rule], alphabet: str) -> None:
        self._word_steps: dict[int, _Step] = {}
        self._gap_steps: dict[int, _Step] = {}
        labels = count()
        for rule in rules:
            steps = self._gap_steps if rule.scope is Scope.GAP else self._word_steps
            steps.update((next(labels), _Step(rule.name, step)) for step in rule.rewrites())
        self._alphabet = alphabet
        self._scanner: Scanner | None = None
        self._words = Memo(self._repair_word)
        self._gaps = Memo(self._repair_gap)

    def accelerate(self) -> None:
        triggers = [
            (trigger, label)
            for label, step in (self._word_steps | self._gap_steps).items()
            for trigger in step.rewrite.triggers(self._alphabet)
        ]
        self._scanner = Scanner(triggers) if triggers else None

    def apply(self, data: bytes) -> bytes:
        ends = self._scanner.ends(data) if self._scanner else None
        if ends:
            data, ends = self._repair_at(data, ends)
            return self._repair_at(data, ends)[0] if ends else data
        if ends is None:
            text = data.decode()
            if (repaired := self._settle_all(text, None)) is not text:
                return repaired.encode()
        return data

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        if layers is None and self._scanner and (data := as_utf8(text)):
            repaired = self.apply(data)
            return text if repaired is data else repaired.decode()
        return self._settle_all(text, layers)

    def _settle_all(self, text: str, layers: list[Layer] | None) -> str:
        return self._settle(self._settle(text, self._word_steps, layers), self._gap_steps, layers)

    def _repair_at(self, data: bytes, ends: list[int]) -> tuple[bytes, list[int]]:  # noqa: C901
        """Repair the word or gap at each place. Also return the places that need another look.

        This is the hot loop, so it calls no helpers.
        """
        pieces: list[bytes] = []
        loose = []
        copied = seen = 0
        for end in ends:
            if end <= seen:
                continue
            in_gap = data[end - 1] in _GAP_BYTES
            if not in_gap:
                stop = _match_rest_of_word(data, end).end()
            elif end - 1 > seen and data[end - 2] not in _GAP_BYTES:
                stop = end - 1  # a word's trigger may end on the character after it
            else:
                stop = seen = seen + len(data[seen:end].rstrip(_GAP_BYTES))
            if stop > seen:
                start = data.rfind(b" ", seen, stop) + 1 or seen
                start = data.rfind(b"\n", start, stop) + 1 or start
                if (word := self._words[data[start:stop]]) is not None:
                    pieces += data[copied:start], word
                    copied = stop
                    if type(word) is _Loose:
                        loose.append(len(pieces) - 1)
                seen = stop
            if in_gap:
                seen = _match_rest_of_gap(data, end).end()
                framed = _FRAMES[stop > 0][seen < len(data)] % data[stop:seen]
                if (gap := self._gaps[framed]) is not None:
                    pieces += data[copied:stop], gap
                    copied = seen
        if not pieces:
            return data, []
        pieces.append(data[copied:])
        data = b"".join(pieces)
        return data, _gaps_near(data, pieces, loose) if loose else []

    def _repair_word(self, data: bytes) -> bytes | None:
        if self._scanner and not self._scanner.ends(data):
            return None
        word = data.decode()
        if (repaired := self._settle(word, self._word_steps, None)) is word:
            return None
        data = repaired.encode()
        return _Loose(data) if not data or _GAP.search(data) else data

    def _repair_gap(self, framed: bytes) -> bytes | None:
        gap = framed.decode()
        repaired = self._settle(gap, self._gap_steps, None)
        return None if repaired is gap else repaired.encode().strip(b"x")

    def _settle(self, text: str, steps: dict[int, _Step], layers: list[Layer] | None) -> str:
        """Run the steps in order, and again from the first until none has work left."""
        waiting = self._labels(text)
        for _ in range(MAX_ROUNDS):
            before, label = text, -1
            while (index := bisect_right(waiting, label)) < len(waiting):
                label = waiting[index]
                if label in steps and (changes := list(steps[label].rewrite.changes(text))):
                    text = record(steps[label].rule, text, changes, layers)
                    waiting = self._labels(text)
            if text is before:
                break
        return text

    def _labels(self, text: str) -> Sequence[int]:
        """The steps that may apply to the text, in order."""
        if self._scanner and (data := as_utf8(text)) is not None:
            return self._scanner.labels(data)
        return range(len(self._word_steps) + len(self._gap_steps))


def _gaps_near(data: bytes, pieces: list[bytes], indexes: list[int]) -> list[int]:
    offsets = [0, *accumulate(map(len, pieces))]
    return [
        gap.end()
        for index in indexes
        for gap in _GAP.finditer(data, max(offsets[index] - 1, 0), offsets[index + 1] + 1)
    ]
