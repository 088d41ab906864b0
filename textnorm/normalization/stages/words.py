"""The stage for rules that see one word, or one gap between words, at a time."""

import re
from collections.abc import Container, Sequence
from itertools import accumulate
from typing import NamedTuple

from textnorm.normalization.changes import Layer, record
from textnorm.normalization.memo import Memo
from textnorm.normalization.rules import Rewrite, Rule, Scope
from textnorm.normalization.scanner import Scanner, as_utf8
from textnorm.normalization.stages import MAX_ROUNDS

_GAP_BYTES = b" \r\n"
_GAP = re.compile(rb"[ \r\n]++")
_REST_OF_WORD = re.compile(rb"[^ \r\n]*+")
_ANY_WORD = b"x"


class _Labelled(NamedTuple):
    label: int
    rule: Rule
    step: Rewrite


class _Loose(bytes):
    """A repaired word that is empty or holds spaces, so that the gaps near it need a new look."""


class WordStage:
    def __init__(self, rules: Sequence[Rule], alphabet: str) -> None:
        pairs = [(rule, step) for rule in rules for step in rule.rewrites()]
        self._steps = [_Labelled(label, *pair) for label, pair in enumerate(pairs)]
        self._word_steps = [step for step in self._steps if step.rule.scope is Scope.WORD]
        self._gap_steps = [step for step in self._steps if step.rule.scope is Scope.GAP]
        self._alphabet = alphabet
        self._scanner: Scanner | None = None
        self._words = Memo(self._repair_word)
        self._gaps = Memo(self._repair_gap)

    def accelerate(self) -> None:
        triggers = [
            (trigger, label)
            for label, _, step in self._steps
            for trigger in step.triggers(self._alphabet)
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

    def _repair_at(self, data: bytes, ends: list[int]) -> tuple[bytes, list[int]]:
        """Repair the word or gap at each place. Also return the places that need another look."""
        pieces: list[bytes] = []
        loose = []
        copied = seen = 0
        for end in ends:
            if end <= seen:
                continue
            in_gap = data[end - 1] in _GAP_BYTES
            if in_gap:
                # A word's trigger may end on the character after it.
                stop = seen + len(data[seen:end].rstrip(_GAP_BYTES))
            else:
                stop = _REST_OF_WORD.match(data, end).end()  # type: ignore[union-attr]
            if stop > seen and stop >= end - 1:
                start = data.rfind(b" ", seen, stop) + 1 or seen
                if (word := self._words[data[start:stop]]) is not None:
                    pieces += data[copied:start], word
                    copied = stop
                    if type(word) is _Loose:
                        loose.append(len(pieces) - 1)
            seen = stop
            if in_gap:
                seen = _GAP.match(data, stop).end()  # type: ignore[union-attr]
                framed = _ANY_WORD * (stop > 0) + data[stop:seen] + _ANY_WORD * (seen < len(data))
                if (gap := self._gaps[framed]) is not None:
                    pieces += data[copied:stop], gap
                    copied = seen
        if not pieces:
            return data, []
        pieces.append(data[copied:])
        data = b"".join(pieces)
        return data, _gaps_near(data, pieces, loose) if loose else []

    def _repair_word(self, data: bytes) -> bytes | None:
        word = data.decode()
        repaired = self._settle(word, self._word_steps, None)
        if repaired is word:
            return None
        data = repaired.encode()
        return _Loose(data) if not data or _GAP.search(data) else data

    def _repair_gap(self, framed: bytes) -> bytes | None:
        gap = framed.decode()
        repaired = self._settle(gap, self._gap_steps, None)
        return None if repaired is gap else repaired.encode().strip(_ANY_WORD)

    def _settle(self, text: str, steps: list[_Labelled], layers: list[Layer] | None) -> str:
        labels = self._labels(text)
        for _ in range(MAX_ROUNDS):
            before = text
            for label, rule, step in steps if labels else ():
                if label in labels and (changes := list(step.changes(text))):
                    text = record(rule.name, text, changes, layers)
                    labels = self._labels(text)
            if text is before:
                break
        return text

    def _labels(self, text: str) -> Container[int]:
        """The steps that may apply to the text."""
        if self._scanner and (data := as_utf8(text)) is not None:
            return self._scanner.labels(data)
        return range(len(self._steps))


def _gaps_near(data: bytes, pieces: list[bytes], indexes: list[int]) -> list[int]:
    offsets = [0, *accumulate(map(len, pieces))]
    return [
        gap.end()
        for index in indexes
        for gap in _GAP.finditer(data, max(offsets[index] - 1, 0), offsets[index + 1] + 1)
    ]
