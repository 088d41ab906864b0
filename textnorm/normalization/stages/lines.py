"""The stage for rules that may need a whole line: masks, for instance, and users' own rules."""

from collections.abc import Sequence

from textnorm.normalization.changes import Change, Layer, record
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.rules import Rewrite, Rule
from textnorm.normalization.stages import Quick, Stage
from textnorm.normalization.steps.guards import pieces_holding


class LineStage:
    """Runs its rules up to `rounds` times, and lets `tidy` clear up after each change."""

    def __init__(
        self, rules: Sequence[Rule], tidy: Stage | None, rounds: int, page: CodePage
    ) -> None:
        self._page = page
        self._steps = [(rule.name, step) for rule in rules for step in rule.rewrites()]
        self._tidy = tidy
        self._rounds = rounds
        needs = [step.needs for _, step in self._steps]
        self._needs = sorted({page.encode(n) for some in needs for n in some}) if all(needs) else []
        self._first_bytes = list({needle[0] for needle in self._needs})

    def accelerate(self) -> Quick:
        """These rules find their lines by plain search, so there is nothing to compile."""
        return self._apply

    def _apply(self, data: bytes) -> bytes:
        for first_byte in self._first_bytes:
            if first_byte in data:
                break
        else:
            if self._needs:
                return data
        pieces: list[bytes] = []
        copied = 0
        for start, end in pieces_holding(data, self._needs, b"\n"):
            text = self._page.decode(data[start:end])
            if (repaired := self.trace(text, None)) is not text:
                pieces += data[copied:start], self._page.encode(repaired)
                copied = end
        return b"".join([*pieces, data[copied:]]) if pieces else data

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        for _ in range(self._rounds):
            before = text
            for name, step in self._steps:
                if changes := _changes_by_line(step, text):
                    text = record(name, text, changes, layers)
            if text is before:
                break
            if self._tidy:
                text = self._tidy.trace(text, layers)
        return text


def _changes_by_line(step: Rewrite, text: str) -> list[Change]:
    """A step sees one line at a time, so that no pattern can join two."""
    changes = []
    for offset, end in pieces_holding(text, step.needs, "\n"):
        for line in text[offset:end].split("\n"):
            if line:
                changes += [(offset + a, offset + b, new) for a, b, new in step.changes(line)]
            offset += len(line) + 1
    return changes
