"""Finds the few places where a rule may apply, without leaving C in between.

Hyperscan only proposes places. The rules decide, so a place too many costs time and nothing else.
"""

import re
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache

import hyperscan

_CODE_POINT_ESCAPE = re.compile(r"\\(?:\\|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8}))")
_LITERAL = re.compile(r"(?:[^\\\[(|.*+?{^$]|\\x[0-7][0-9a-f])+")
# In prefilter mode, what Hyperscan can't match exactly (lookarounds, back-references) it matches
# generously.
_GENEROUS = hyperscan.HS_FLAG_MULTILINE | hyperscan.HS_FLAG_PREFILTER
# Vectorscan 5.4.12 can miss a match in the last two bytes that it is given.
_PADDING = b"\n\n"
_MAX_PLACES = 1 << 20


class PlaceScanner:
    """Scans bytes. A pattern's place lies the given number of bytes before its match's end."""

    def __init__(self, patterns: Mapping[bytes, int]) -> None:
        expressions = sorted(patterns)
        database = _compile(tuple((expression, _GENEROUS) for expression in expressions))
        self._scan: Callable[..., None] = database.scan
        self._thread = _ThreadState(database)
        backs = [patterns[expression] for expression in expressions]

        def add(id_: int, start: int, end: int, flags: int, places: list[int]) -> None:
            places.append(end - backs[id_])

        self._add = add

    def places(self, data: bytes) -> list[int] | None:
        """The places in order; None if there are too many to be worth listing."""
        places: list[int] = []
        if len(data) < _MAX_PLACES:
            self._scan(data + _PADDING, self._add, 0, places, self._thread.scratch)
        else:
            try:
                self._scan(data + _PADDING, self._add_until_dense, 0, places, self._thread.scratch)
            except hyperscan.ScanTerminated:
                return None
        if places:
            places.sort()
            while places and places[-1] > len(data):
                places.pop()
        return places

    def _add_until_dense(self, id_: int, start: int, end: int, _: int, places: list[int]) -> bool:
        self._add(id_, start, end, 0, places)
        return len(places) > _MAX_PLACES + end // 16


class LabelScanner:
    """Scans any text, and tells which of its patterns match there."""

    def __init__(self, patterns: Iterable[tuple[str, int]]) -> None:
        sources, self._labels = zip(*patterns, strict=True)
        database = _compile(tuple(map(_for_utf8, sources)))
        self._scan: Callable[..., None] = database.scan
        self._thread = _ThreadState(database)

    def labels(self, text: str) -> Sequence[int]:
        """The labels of the patterns that match, in order."""
        ids: set[int] = set()
        # A lone surrogate is in no rule's class, and neither is the "?" that stands in for it.
        data = text.encode(errors="replace")
        self._scan(data + _PADDING, _add_id, 0, ids, self._thread.scratch)
        return sorted(map(self._labels.__getitem__, ids)) if ids else ()


class _ThreadState(threading.local):
    def __init__(self, database: hyperscan.Database) -> None:
        self.scratch = hyperscan.Scratch(database)


def _add_id(id_: int, start: int, end: int, flags: int, ids: set[int]) -> None:
    ids.add(id_)


@lru_cache(maxsize=64)
def _compile(patterns: tuple[tuple[bytes, int], ...]) -> hyperscan.Database:
    expressions, flags = zip(*patterns, strict=True)
    database = hyperscan.Database()
    # Patterns that share an id take quadratic time to compile.
    database.compile(expressions, ids=list(range(len(patterns))), flags=flags)
    return database


def _for_utf8(pattern: str) -> tuple[bytes, int]:
    if _LITERAL.fullmatch(pattern):  # as plain bytes it compiles twenty times faster
        return pattern.encode(), hyperscan.HS_FLAG_SINGLEMATCH
    flags = _GENEROUS | hyperscan.HS_FLAG_UTF8 | hyperscan.HS_FLAG_SINGLEMATCH
    return _CODE_POINT_ESCAPE.sub(_as_pcre_escape, pattern).encode(), flags


def _as_pcre_escape(escape: re.Match[str]) -> str:
    digits = escape[1] or escape[2]
    return f"\\x{{{digits}}}" if digits else escape[0]
