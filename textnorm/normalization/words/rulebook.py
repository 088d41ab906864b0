"""A word stage's rules, and the plain way to run them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from textnorm.normalization.changes import Layer
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.scanner import PlaceScanner
from textnorm.normalization.words.cutting import FRAME
from textnorm.normalization.words.settling import Settler


class Rulebook(NamedTuple):
    """All that the quick ways are derived from."""

    words: Settler
    gaps: Settler
    frequent: Sequence[str]
    page: CodePage

    def settle(self, text: str, layers: list[Layer] | None) -> str:
        return self.gaps.settle(self.words.settle(text, layers), layers)

    def merges_spaces(self) -> bool:
        return self.gaps.settle(f"{FRAME}  {FRAME}", None) == f"{FRAME} {FRAME}"

    def scanner_for(self, in_words: Iterable[bytes]) -> PlaceScanner:
        """Finds these patterns, and the gaps that may need a repair."""
        # Gaps are ASCII, which the page writes as it is.
        in_gaps = (trigger.encode() for _, step in self.gaps.steps for trigger in step.triggers(""))
        return PlaceScanner(dict.fromkeys([*in_words, *in_gaps], 0))
