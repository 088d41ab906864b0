"""The quick way to the text: the rules see each distinct word or gap that needs them once, and
the rest is mapped in bulk."""

from textnorm.memo import Memo
from textnorm.normalization.scanner import PlaceScanner
from textnorm.normalization.words.bulk import BulkMap, LossyBulkMap
from textnorm.normalization.words.cutting import FRAME, GAP, NO_REPAIRS, cut, gaps_near
from textnorm.normalization.words.rulebook import Rulebook
from textnorm.normalization.words.shortcuts import Shortcuts


class _Loose(bytes):
    """A repaired word that is empty or holds spaces, so that the gaps near it need a new look."""


class Repairer:
    def __init__(self, rules: Rulebook) -> None:
        self._rules = rules
        self._shortcuts, self._bulk, self._scanner = self._aids()
        self._table = self._bulk.table if self._bulk.changed else None
        self._words = Memo(self._repair_word)
        self._gaps = Memo(self._repair_gap)

    def apply(self, data: bytes) -> bytes:
        shortened = self._shortcuts.apply(data)
        mapped = shortened.translate(self._table) if self._table else shortened
        ends = self._scanner.places(mapped)
        if not ends:
            return self._apply_to_dense(shortened) if ends is None else mapped
        pieces = cut(shortened, mapped, ends, self._words, self._gaps)
        if len(pieces) == 1:
            return mapped
        repaired = b"".join(pieces)
        if _Loose in map(type, pieces):
            ends = gaps_near(repaired, pieces, _Loose)
            return b"".join(cut(repaired, repaired, ends, NO_REPAIRS, self._gaps))
        return data if repaired == data else repaired

    def _aids(self) -> tuple[Shortcuts, BulkMap, PlaceScanner]:
        return self._rules.aids

    def _apply_to_dense(self, data: bytes) -> bytes:
        text = self._rules.page.decode(data)
        repaired = self._rules.settle(text, None)
        return data if repaired is text else self._rules.page.encode(repaired)

    def _repair_word(self, data: bytes) -> bytes | None:
        """None if the bulk map does all that is needed."""
        word = self._rules.page.decode(data)
        text = self._rules.words.settle(word, None)
        repaired = data if text is word else self._rules.page.encode(text)
        if repaired == self._bulk.apply(data):
            return None
        return _Loose(repaired) if not repaired or GAP.search(repaired) else repaired

    def _repair_gap(self, data: bytes) -> bytes | None:
        framed = data.decode()
        repaired = self._rules.gaps.settle(framed, None)
        return None if repaired is framed else repaired.strip(FRAME).encode()


class LossyRepairer(Repairer):
    """Its bulk map drops characters and writes spaces, which calls for a second pass."""

    def apply(self, data: bytes) -> bytes:
        reduced = self._reduce(data)
        return data if reduced is data else self._reduce(self._shortcuts.close_gaps(reduced))

    def _aids(self) -> tuple[Shortcuts, BulkMap, PlaceScanner]:
        rules = self._rules
        shortcuts = Shortcuts(rules.frequent, rules.gaps.settle, rules.page)
        bulk = LossyBulkMap(rules.words.steps, rules.page)
        return shortcuts, bulk, rules.scanner_for(bulk)

    def _reduce(self, data: bytes) -> bytes:
        ends = self._scanner.places(data)
        if not ends:
            return self._apply_to_dense(data) if ends is None else self._bulk.apply(data)
        pieces = cut(data, data, ends, self._words, self._gaps)
        pieces[::2] = map(self._bulk.apply, pieces[::2])
        reduced = b"".join(pieces)
        return data if reduced == data else reduced
