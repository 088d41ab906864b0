"""Bulk replacement of the few texts that a corpus can be full of, such as Arabic ye.

A shortcut holds no rule: what each text becomes is found by running the rules on it, and whatever
a shortcut skips is left to them.
"""

from collections import Counter
from collections.abc import Sequence

from textnorm.normalization.changes import Layer
from textnorm.normalization.stages import Stage
from textnorm.normalization.steps.guards import pieces_holding

_LONG_TEXT = 1 << 14
_SAMPLE = 1 << 12
_COMMON_IN_SAMPLE = 4
_URL = "http://example.org/"

Shortcut = tuple[str, str, bool]  # old, new, and whether URLs are spared


class Shortcuts:
    def __init__(self, frequent: Sequence[str], stage: Stage, url_signs: Sequence[str]) -> None:
        self._all: list[Shortcut] = []
        self._rules: dict[str, list[str]] = {}
        for old in frequent:
            layers: list[Layer] = []
            if (new := stage.trace(f"x{old}x", layers)[1:-1]) != old:
                spares_urls = stage.trace(f"{_URL}x{old}x", None) != f"{_URL}x{new}x"
                self._all.append((old, new, spares_urls))
                self._rules[old] = [layer.rule for layer in layers]
        # Only a single character is quick enough to look for in every short text.
        self._characters = [shortcut for shortcut in self._all if len(shortcut[0]) == 1]
        self._merges_spaces = ("  ", " ", False) in self._all
        self._url_signs = url_signs

    def apply(self, text: str) -> str:
        if len(text) >= _LONG_TEXT:
            return self._apply_to_long(text)
        is_checked = False
        for old, new, spares_urls in self._characters:
            if old in text:
                if spares_urls and not is_checked:
                    for sign in self._url_signs:
                        if sign in text:
                            return self._apply_outside_urls(text, self._characters)
                    is_checked = True
                text = text.replace(old, new)
                if new == " " and self._merges_spaces:
                    text = text.replace("  ", " ")
        return text

    def apply_and_count(self, text: str, edits: Counter[str]) -> str:
        """Leaves runs of spaces alone, since a rule counts each run as one edit."""
        shortened = self._apply_outside_urls(text, self._characters)
        for old, _, _ in self._characters:
            for rule in self._rules[old] if old in text else ():
                edits[rule] += text.count(old) - shortened.count(old)
        return shortened

    def _apply_to_long(self, text: str) -> str:
        """Two characters cost more to look for than one, so a sample must show them often."""
        sparing: list[Shortcut] = []
        for old, new, spares_urls in self._all:
            if old in text if len(old) == 1 else text.count(old, 0, _SAMPLE) >= _COMMON_IN_SAMPLE:
                if spares_urls:
                    sparing.append((old, new, spares_urls))
                else:
                    text = text.replace(old, new)
        return self._apply_outside_urls(text, sparing) if sparing else text

    def _apply_outside_urls(self, text: str, shortcuts: list[Shortcut]) -> str:
        pieces: list[str] = []
        copied = 0
        for start, end in [*pieces_holding(text, self._url_signs, " "), (len(text), len(text))]:
            between = text[copied:start]
            for old, new, _ in shortcuts:
                between = between.replace(old, new)
            pieces += between, text[start:end]
            copied = end
        return "".join(pieces)
