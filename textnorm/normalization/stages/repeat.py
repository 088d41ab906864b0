"""The stage for lossy rules, whose changes can give the earlier stages new work."""

from collections.abc import Callable, Sequence
from typing import AnyStr

from textnorm.normalization.changes import Layer
from textnorm.normalization.stages import MAX_ROUNDS, Stage


class RepeatStage:
    """Runs `lossy`, and for as long as it changes the text, the `earlier` stages and it again."""

    def __init__(self, lossy: Stage, earlier: Sequence[Stage]) -> None:
        self._lossy = lossy
        self._earlier = earlier

    def accelerate(self) -> None:
        self._lossy.accelerate()

    def apply(self, data: bytes) -> bytes:
        return self._repeat(data, lambda stage, data: stage.apply(data))

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        return self._repeat(text, lambda stage, text: stage.trace(text, layers))

    def _repeat(self, text: AnyStr, run: Callable[[Stage, AnyStr], AnyStr]) -> AnyStr:
        for _ in range(MAX_ROUNDS):
            reduced = run(self._lossy, text)
            if reduced is text:
                break
            text = reduced
            for stage in self._earlier:
                text = run(stage, text)
            if text is reduced:
                break
        return text
