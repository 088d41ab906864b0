"""The stage for lossy rules, whose changes can give the earlier stages new work."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import AnyStr

from textnorm.normalization.changes import MAX_ROUNDS, Layer
from textnorm.normalization.stages import Quick, Stage


class RepeatStage:
    """Runs `lossy`, and for as long as it changes the text, the `earlier` stages and it again."""

    def __init__(self, lossy: Stage, earlier: Sequence[Stage]) -> None:
        self._stages = [lossy, *earlier]

    def accelerate(self) -> Quick:
        lossy, *earlier = (stage.accelerate() for stage in self._stages)
        return partial(_repeat, lossy, earlier)

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        lossy, *earlier = (partial(stage.trace, layers=layers) for stage in self._stages)
        return _repeat(lossy, earlier, text)


def _repeat(
    lossy: Callable[[AnyStr], AnyStr], earlier: Sequence[Callable[[AnyStr], AnyStr]], text: AnyStr
) -> AnyStr:
    for _ in range(MAX_ROUNDS):
        reduced = lossy(text)
        if reduced is text:
            break
        text = reduced
        for stage in earlier:
            text = stage(text)
        if text is reduced:
            break
    return text
