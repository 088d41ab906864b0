"""Offsets between a source text and its normal form. All offset arithmetic lives here."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from textnorm.normalization.changes import Layer, Span


class Edit(NamedTuple):
    """One change by one rule. `start` and `end` are offsets into the source text.

    `before` is the text that the rule saw there, which an earlier edit may have written.
    """

    rule: str
    start: int
    end: int
    before: str
    after: str


class _Shift(NamedTuple):
    """Where one layer's changes lie on each side of it."""

    starts: list[int]
    ends: list[int]
    new_starts: list[int]
    new_ends: list[int]

    @classmethod
    def of(cls, layer: Layer) -> "_Shift":
        shift = cls([], [], [], [])
        growth = 0
        for _, start, end, _, new in layer:
            # One character for another moves nothing, and most changes are of that kind.
            if end - start != 1 or len(new) != 1:
                shift.starts.append(start)
                shift.ends.append(end)
                shift.new_starts.append(start + growth)
                growth += len(new) - (end - start)
                shift.new_ends.append(end + growth)
        return shift

    def inverse(self) -> "_Shift":
        return _Shift(self.new_starts, self.new_ends, self.starts, self.ends)


class Alignment:
    """A normalized `text`, which maps spans to and from its `source`."""

    def __init__(self, source: str, text: str, layers: Sequence[Layer]) -> None:
        self.source = source
        self.text = text
        self._forward = [shift for shift in map(_Shift.of, layers) if shift.starts]

    @cached_property
    def _backward(self) -> list[_Shift]:
        return [shift.inverse() for shift in reversed(self._forward)]

    def to_source(self, start: int, end: int) -> Span:
        """The span of the source that became `text[start:end]`."""
        if not 0 <= start <= end <= len(self.text):
            raise _not_a_span(start, end, self.text)
        return _carry(self._backward, start, end)

    def to_output(self, start: int, end: int) -> Span:
        """The span of `text` that `source[start:end]` became; empty if it was removed."""
        if not 0 <= start <= end <= len(self.source):
            raise _not_a_span(start, end, self.source)
        return _carry(self._forward, start, end)

    def __repr__(self) -> str:
        return f"Alignment(source={self.source!r}, text={self.text!r})"


def edits_of(layers: Sequence[Layer]) -> list[Edit]:
    """Every change, in the order of the source and then in the order made."""
    edits = []
    backward: list[_Shift] = []
    for layer in layers:
        edits += [
            Edit(rule, *_carry(backward, start, end), before, after)
            for rule, start, end, before, after in layer
        ]
        if (shift := _Shift.of(layer)).starts:
            backward.insert(0, shift.inverse())
    return sorted(edits, key=lambda edit: edit.start)


def overlay(patches: Sequence[tuple[int, Sequence[Layer]]]) -> list[Layer]:
    """The layers of a whole text, from those of stretches of it that start at the given offsets.

    >>> twice = [[("r", 0, 1, "a", "bb")], [("s", 1, 2, "b", "")]]
    >>> overlay([(0, twice), (5, twice)])[1]
    [('s', 1, 2, 'b', ''), ('s', 7, 8, 'b', '')]
    """
    merged = []
    for depth in range(max((len(layers) for _, layers in patches), default=0)):
        whole: Layer = []
        moved = []
        growth = 0
        for offset, layers in patches:
            if depth < len(layers):
                moved.append((offset + growth, layers))
                for rule, start, end, before, after in layers[depth]:
                    whole.append((rule, offset + start, offset + end, before, after))
                    growth += len(after) - len(before)
        merged.append(whole)
        patches = moved
    return merged


def _carry(shifts: Sequence[_Shift], start: int, end: int) -> Span:
    """A span grows to cover a replacement that it touches, but not text added at its edge."""
    for starts, ends, new_starts, new_ends in shifts:
        if (index := bisect_right(starts, start) - 1) >= 0:
            past = start - ends[index]
            start = new_starts[index] if past < 0 else new_ends[index] + past
        if (index := bisect_left(starts, end) - 1) >= 0:
            past = end - ends[index]
            end = new_ends[index] if past < 0 else new_ends[index] + past
        if end < start:
            end = start
    return start, end


def _not_a_span(start: int, end: int, text: str) -> IndexError:
    return IndexError(f"({start}, {end}) is not a span of a text of {len(text)} characters")
