"""The public face of the engine."""

from collections import Counter
from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Any

from textnorm.chunks import not_text, whole_lines
from textnorm.normalization.alignment import Alignment, Edit, edits_of
from textnorm.normalization.changes import Layer, Outline
from textnorm.normalization.loading.recipe import Recipe
from textnorm.normalization.pipeline import Pipeline
from textnorm.normalization.rules import Rule

_BLOCK_CHARACTERS = 1 << 17


class Normalizer:
    """Applies a profile's rules. It can be pickled, and shared between threads.

    `profile` is a built-in name or the path of a YAML file, `enable` and `disable` name rules, and
    `charmaps` are files of your own rules. With `lazy`, the fast scanners are compiled only once
    enough text has come to repay it, which suits a program that may see just a line.

    >>> Normalizer("fa", enable=["digits-ascii"])("سال  ۱۴۰۲")
    'سال 1402'
    """

    def __init__(
        self,
        lang: str,
        profile: str | PathLike[str] = "standard",
        *,
        enable: Iterable[str] = (),
        disable: Iterable[str] = (),
        charmaps: Iterable[str | PathLike[str]] = (),
        lazy: bool = False,
    ) -> None:
        self._build(Recipe.read(lang, profile, enable, disable, charmaps))
        if not lazy:
            self._pipeline.accelerate()

    def _build(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self.lang = recipe.lang
        rules, script = recipe.resolve()
        self.rules: tuple[Rule, ...] = rules
        self._pipeline = Pipeline(rules, script)

    def __call__(self, text: str) -> str:
        if not isinstance(text, str):
            raise not_text(text)
        return self._pipeline.apply(text)

    def normalize_utf8(self, data: bytes) -> bytes:
        """Normalize whole lines of UTF-8. Raises `UnicodeDecodeError` for anything else."""
        text = data.decode()
        result = self._pipeline.apply(text)
        return data if result is text else result.encode()

    def stream(self, chunks: Iterable[str]) -> Iterator[str]:
        """Normalize a text that comes in pieces. No finished line waits for a later piece.

        >>> list(Normalizer("bn").stream(iter(["এক  দু", "ই \\nতিন"])))
        ['এক দুই\\n', 'তিন']
        """
        return filter(None, map(self, whole_lines(chunks, _BLOCK_CHARACTERS)))

    def align(self, text: str) -> Alignment:
        """Normalize, and keep what is needed to map spans between the two texts.

        >>> aligned = Normalizer("fa").align("  در تهـــران")
        >>> aligned.text, aligned.to_source(3, 8)
        ('در تهران', (5, 13))
        """
        if not isinstance(text, str):
            raise not_text(text)
        outline = Outline()
        return Alignment(text, self._pipeline.trace(text, outline), outline)

    def explain(self, text: str) -> list[Edit]:
        """Each edit that normalizing makes.

        >>> Normalizer("fa").explain("اتاق ٤")
        [Edit(rule='arabic-digits', start=5, end=6, before='٤', after='۴')]
        """
        if not isinstance(text, str):
            raise not_text(text)
        layers: list[Layer] = []
        self._pipeline.trace(text, layers)
        return edits_of(layers)

    def count_edits(self, text: str) -> Counter[str]:
        """How many edits each rule makes. Quicker than counting what `explain` gives."""
        if not isinstance(text, str):
            raise not_text(text)
        outline = Outline()
        edits = outline.swaps = Counter()
        self._pipeline.trace(text, outline)
        edits.update(rule for layer in outline for rule, _, _, _, _ in layer)
        return edits

    def __getstate__(self) -> dict[str, Any]:
        return self._recipe.to_state()

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._build(Recipe.from_state(state))

    def __repr__(self) -> str:
        return f"Normalizer({self._recipe})"
