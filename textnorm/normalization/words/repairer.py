"""The quick way: the rules see each distinct word or gap that needs them once, and the rest of
the text is mapped in bulk."""

from collections import Counter
from collections.abc import Sequence

from textnorm.memo import Memo
from textnorm.normalization.alignment import overlay
from textnorm.normalization.changes import Layer
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.scanner import PlaceScanner
from textnorm.normalization.words.bulk import BulkMap, LossyBulkMap
from textnorm.normalization.words.cutting import FRAME, GAP, Repairs, cut, gaps_near
from textnorm.normalization.words.settling import Settler
from textnorm.normalization.words.shortcuts import Shortcuts

_NO_REPAIRS: Repairs = Memo(lambda _: None)


class _Repair(bytes):
    """What a word or gap of `length` characters becomes. Its layers' offsets count a `frame`."""

    length: int
    frame: int
    layers: list[Layer]


class _Loose(_Repair):
    """A repaired word that is empty or holds spaces, so that the gaps near it need a new look."""


class Repairer:
    def __init__(
        self, word_rules: Settler, gap_rules: Settler, frequent: Sequence[str], page: CodePage
    ) -> None:
        self._word_rules = word_rules
        self._gap_rules = gap_rules
        self._page = page
        self._shortcuts, self._bulk = self._prepare(frequent)
        self._table = self._bulk.table if self._bulk.changed else None
        # Gaps are ASCII, which the page writes as it is.
        in_gaps = [t.encode() for _, step in gap_rules.steps for t in step.triggers("")]
        self._scanner = PlaceScanner(dict.fromkeys([*self._bulk.triggers(), *in_gaps], 0))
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
            return b"".join(cut(repaired, repaired, ends, _NO_REPAIRS, self._gaps))
        return data if repaired == data else repaired

    def outline(self, text: str, layers: list[Layer], swaps: Counter[str] | None) -> str:
        text = self._shortcuts.trace(text, layers)
        data = self._page.encode(text)
        mapped = data.translate(self._table)
        if (ends := self._scanner.places(mapped)) is None:
            return self._settle(text, layers)
        if swaps is not None and mapped is not data:
            unrepaired = cut(data, data, ends, self._words, _NO_REPAIRS)[::2]
            swaps.update(self._bulk.count_edits(b"".join(unrepaired)))
        if ends and len(pieces := cut(data, mapped, ends, self._words, _NO_REPAIRS)) > 1:
            mapped = self._join_and_record(pieces, layers)
            if (ends := self._scanner.places(mapped)) is None:
                return self._gap_rules.settle(self._page.decode(mapped), layers)
        if ends and len(pieces := cut(mapped, mapped, ends, _NO_REPAIRS, self._gaps)) > 1:
            mapped = self._join_and_record(pieces, layers)
        return text if mapped is data else self._page.decode(mapped)

    def _prepare(self, frequent: Sequence[str]) -> tuple[Shortcuts, BulkMap]:
        shortcuts = Shortcuts(frequent, self._settle, self._page)
        return shortcuts, BulkMap(self._word_rules.steps, self._page)

    def _settle(self, text: str, layers: list[Layer] | None) -> str:
        return self._gap_rules.settle(self._word_rules.settle(text, layers), layers)

    def _apply_to_dense(self, data: bytes) -> bytes:
        text = self._page.decode(data)
        repaired = self._settle(text, None)
        return data if repaired is text else self._page.encode(repaired)

    def _join_and_record(self, pieces: list[bytes], layers: list[Layer]) -> bytes:
        patches = []
        offset = 0
        for piece in pieces[:-1]:
            if isinstance(piece, _Repair):
                patches.append((offset - piece.frame, piece.layers))
                offset += piece.length
            else:
                offset += len(self._page.decode(piece))
        layers += overlay(patches)
        return b"".join(pieces)

    def _repair_word(self, data: bytes) -> _Repair | None:
        """None if the bulk map does all that is needed."""
        word = self._page.decode(data)
        layers: list[Layer] = []
        text = self._word_rules.settle(word, layers)
        repaired = data if text is word else self._page.encode(text)
        if repaired == data.translate(self._table, self._bulk.deleted):
            return None
        repair = _Loose(repaired) if not repaired or GAP.search(repaired) else _Repair(repaired)
        repair.length, repair.frame, repair.layers = len(word), 0, layers
        return repair

    def _repair_gap(self, data: bytes) -> _Repair | None:
        framed = data.decode()
        layers: list[Layer] = []
        repair = _Repair(self._gap_rules.settle(framed, layers).strip(FRAME).encode())
        repair.length, repair.frame = len(framed.strip(FRAME)), framed.startswith(FRAME)
        repair.layers = layers
        return repair if layers else None


class LossyRepairer(Repairer):
    """Its bulk map drops characters and writes spaces, which calls for a second pass."""

    def apply(self, data: bytes) -> bytes:
        reduced = self._reduce(data)
        return data if reduced is data else self._reduce(self._shortcuts.close_gaps(reduced))

    def _prepare(self, frequent: Sequence[str]) -> tuple[Shortcuts, BulkMap]:
        shortcuts = Shortcuts(frequent, self._gap_rules.settle, self._page)
        return shortcuts, LossyBulkMap(self._word_rules.steps, self._page)

    def _reduce(self, data: bytes) -> bytes:
        ends = self._scanner.places(data)
        if ends is None:
            return self._apply_to_dense(data)
        table, deleted = self._table, self._bulk.deleted
        if not ends:
            return data.translate(table, deleted)
        pieces = cut(data, data, ends, self._words, self._gaps)
        pieces[::2] = [piece.translate(table, deleted) for piece in pieces[::2]]
        reduced = b"".join(pieces)
        return data if reduced == data else reduced
