"""The stage for rules that may need a whole line: masks, for instance, and users' own rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial

from textnorm.normalization.changes import Change, Layer, Span, record
from textnorm.normalization.codepage import END_OF_ESCAPE, CodePage
from textnorm.normalization.rules import Rewrite, Rule, named_steps
from textnorm.normalization.scanner import PlaceScanner
from textnorm.normalization.stages import Quick, Stage
from textnorm.normalization.steps.guards import pieces_holding


class LineStage:
    """Runs its rules up to `rounds` times, and lets `tidy` clear up after each change."""

    def __init__(
        self, rules: Sequence[Rule], tidy: Stage | None, rounds: int, page: CodePage
    ) -> None:
        self._rules = rules
        self._steps = named_steps(rules)
        self._tidy = tidy
        self._rounds = rounds
        self._page = page

    def accelerate(self) -> Quick:
        return self._quick

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        for _ in range(self._rounds):
            before = text
            for name, step in self._steps:
                text = record(name, text, _changes_by_line(step, text), layers)
            if text is before:
                break
            if self._tidy:
                text = self._tidy.trace(text, layers)
        return text

    @cached_property
    def _quick(self) -> Quick:
        steps = [step for _, step in self._steps]
        if all(step.needs for step in steps):
            needles = sorted({self._page.encode(need) for step in steps for need in step.needs})
            return partial(self._apply_near, needles, sorted({needle[0] for needle in needles}))
        # The scanner can't be trusted to read any pattern that a user may write.
        custom = (step for rule in self._rules if rule.is_custom for step in rule.rewrites())
        if not all(step.needs or step.entries for step in custom):
            return lambda data: self._repair(data, [(0, len(data))])
        triggers = (trigger for step in steps for trigger in step.triggers(self._page.characters))
        scanner = PlaceScanner(dict.fromkeys([END_OF_ESCAPE, *self._page.patterns(triggers)], 1))
        return partial(self._apply_at, scanner.places)

    def _apply_near(self, needles: list[bytes], first_bytes: list[int], data: bytes) -> bytes:
        for byte in first_bytes:
            if byte in data:
                return self._repair(data, pieces_holding(data, needles, b"\n"))
        return data

    def _apply_at(self, scan: Callable[[bytes], list[int] | None], data: bytes) -> bytes:
        if (places := scan(data)) is None:
            return self._repair(data, [(0, len(data))])
        return self._repair(data, _lines_at(data, places)) if places else data

    def _repair(self, data: bytes, spans: Iterable[Span]) -> bytes:
        pieces: list[bytes] = []
        copied = 0
        for start, end in spans:
            text = self._page.decode(data[start:end])
            if (repaired := self.trace(text, None)) is not text:
                pieces += data[copied:start], self._page.encode(repaired)
                copied = end
        return b"".join([*pieces, data[copied:]]) if pieces else data


def _lines_at(data: bytes, places: Iterable[int]) -> Iterator[Span]:
    end = -1
    for place in places:
        if place > end:
            start = data.rfind(b"\n", 0, place) + 1
            if (end := data.find(b"\n", place)) < 0:
                end = len(data)
            yield start, end


def _changes_by_line(step: Rewrite, text: str) -> Iterator[Change]:
    """A step sees one line at a time, so that no pattern can join two."""
    for offset, end in pieces_holding(text, step.needs, "\n"):
        for line in text[offset:end].split("\n"):
            if line:
                for start, stop, new in step.changes(line):
                    yield offset + start, offset + stop, new
            offset += len(line) + 1
