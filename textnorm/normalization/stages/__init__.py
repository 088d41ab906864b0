"""A stage runs the rules of one scope, and spends Python only where they may apply.

Each has two ways in, which give the same text: `trace`, which can record its changes, and the
quick function that `accelerate` gives. Both return the very object they got if nothing changed.
"""

from collections.abc import Callable
from typing import Protocol

from textnorm.normalization.changes import Layer

Quick = Callable[[bytes], bytes]  # on the bytes of a `CodePage`


class Stage(Protocol):
    def trace(self, text: str, layers: list[Layer] | None) -> str: ...

    def accelerate(self) -> Quick:
        """Compile the scanners, once. They make `trace` quicker too."""
