"""The quick way to an `Outline`: each distinct word or gap is traced once, and its layers are
laid over those of the others."""

from textnorm.memo import Memo
from textnorm.normalization.alignment import overlay
from textnorm.normalization.changes import Layer, Outline
from textnorm.normalization.words.cutting import FRAME, NO_REPAIRS, cut
from textnorm.normalization.words.rulebook import Rulebook

# A traced word takes ten times the memory of a repaired one.
_MOST_TRACED = 1 << 14


class _Traced(bytes):
    """What a word or gap of `length` characters becomes. Its layers' offsets count a `frame`."""

    length: int
    frame: int
    layers: list[Layer]


class Outliner:
    def __init__(self, rules: Rulebook) -> None:
        self._rules = rules
        self._page = rules.page
        self._shortcuts, self._bulk, self._scanner = rules.aids
        self._words = Memo(self._trace_word, _MOST_TRACED)
        self._gaps = Memo(self._trace_gap, _MOST_TRACED)

    def trace(self, text: str, outline: Outline) -> str:
        text = self._shortcuts.trace(text, outline)
        data = self._page.encode(text)
        mapped = self._bulk.apply(data)
        if (ends := self._scanner.places(mapped)) is None:
            return self._rules.settle(text, outline)
        if outline.swaps is not None and mapped is not data:
            unrepaired = cut(data, data, ends, self._words, NO_REPAIRS)[::2]
            self._bulk.count_edits(b"".join(unrepaired), outline.swaps)
        # All the words come before any gap, so that a run of spaces is one edit.
        if ends and len(pieces := cut(data, mapped, ends, self._words, NO_REPAIRS)) > 1:
            mapped = self._join(pieces, outline)
            if (ends := self._scanner.places(mapped)) is None:
                return self._rules.gaps.settle(self._page.decode(mapped), outline)
        if ends and len(pieces := cut(mapped, mapped, ends, NO_REPAIRS, self._gaps)) > 1:
            mapped = self._join(pieces, outline)
        return text if mapped == data else self._page.decode(mapped)

    def _join(self, pieces: list[bytes], outline: Outline) -> bytes:
        patches = []
        offset = 0
        for piece in pieces[:-1]:
            if isinstance(piece, _Traced):
                patches.append((offset - piece.frame, piece.layers))
                offset += piece.length
            else:
                offset += len(self._page.decode(piece))
        outline += overlay(patches)
        return b"".join(pieces)

    def _trace_word(self, data: bytes) -> _Traced | None:
        """None if the bulk map does all that is needed."""
        word = self._page.decode(data)
        layers: list[Layer] = []
        traced = _Traced(self._page.encode(self._rules.words.settle(word, layers)))
        traced.length, traced.frame, traced.layers = len(word), 0, layers
        return None if traced == self._bulk.apply(data) else traced

    def _trace_gap(self, data: bytes) -> _Traced | None:
        framed = data.decode()
        layers: list[Layer] = []
        traced = _Traced(self._rules.gaps.settle(framed, layers).strip(FRAME).encode())
        traced.length, traced.frame = len(framed.strip(FRAME)), framed.startswith(FRAME)
        traced.layers = layers
        return traced if layers else None
