"""A stage runs the rules of one scope, and spends Python only where they may apply.

Stages pass UTF-8 to each other, since that is what the scanner reads. Each has two ways in:
`apply`, which returns the very object it was given if nothing changed, and `trace`, which takes
any string, gives the same text, and can record how it came about.
"""

from typing import Protocol

from textnorm.normalization.changes import Layer

# One repair can uncover another, so rules repeat until the text is stable. Real text takes two
# rounds; the limit keeps time linear when rules undo each other.
MAX_ROUNDS = 16


class Stage(Protocol):
    def apply(self, data: bytes) -> bytes: ...

    def trace(self, text: str, layers: list[Layer] | None) -> str: ...

    def accelerate(self) -> None:
        """Compile the scanner. Without it the results are the same, and come more slowly."""
