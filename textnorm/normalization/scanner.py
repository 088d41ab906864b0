"""Finds the few places in UTF-8 text where a rule may apply, without leaving C in between.

Hyperscan only proposes places. The rules decide, so a place too many costs time and nothing else.
"""

import re
import threading
from collections.abc import Callable, Iterable
from functools import lru_cache

import hyperscan

from textnorm.normalization.steps.patterns import Trigger

_CODE_POINT_ESCAPE = re.compile(r"\\(?:\\|u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8}))")
_LITERAL = re.compile(r"(?:[^\\\[(|.*+?{^$]|\\x[0-7][0-9a-f])+")
# In prefilter mode, what Hyperscan can't match exactly (lookarounds, back-references) it matches
# generously.
_PATTERN_FLAGS = hyperscan.HS_FLAG_UTF8 | hyperscan.HS_FLAG_MULTILINE | hyperscan.HS_FLAG_PREFILTER
_MAX_PLACES = 1 << 20


class Scanner:
    """Scans for many patterns at once. Each pattern comes with a label."""

    def __init__(self, patterns: Iterable[tuple[Trigger, int]]) -> None:
        expressions, self._labels = zip(*patterns, strict=True)
        database = _compile(expressions)
        self._scan: Callable[..., None] = database.scan
        self._thread = _ThreadState(database)

    def ends(self, data: bytes) -> list[int] | None:
        """Where the matches end, in order; None if there are too many to be worth listing."""
        ends: list[int] = []
        if len(data) < _MAX_PLACES:
            self._scan(data, _add_end, 0, ends, self._thread.scratch)
        else:
            try:
                self._scan(data, _add_end_until_dense, 0, ends, self._thread.scratch)
            except hyperscan.ScanTerminated:
                return None
        if ends:
            ends.sort()
        return ends

    def labels(self, data: bytes) -> list[int]:
        """The labels of the patterns that match, in order."""
        ids: set[int] = set()
        self._scan(data, _add_id, 0, ids, self._thread.scratch)
        return sorted(map(self._labels.__getitem__, ids)) if ids else []


def as_utf8(text: str) -> bytes | None:
    """None for a text with a lone surrogate, which the scanner must not be given."""
    try:
        return text.encode()
    except UnicodeEncodeError:
        return None


class _ThreadState(threading.local):
    def __init__(self, database: hyperscan.Database) -> None:
        self.scratch = hyperscan.Scratch(database)


def _add_end(id_: int, start: int, end: int, flags: int, ends: list[int]) -> None:
    ends.append(end)


def _add_end_until_dense(id_: int, start: int, end: int, flags: int, ends: list[int]) -> bool:
    ends.append(end)
    return len(ends) > _MAX_PLACES + end // 32


def _add_id(id_: int, start: int, end: int, flags: int, ids: set[int]) -> None:
    ids.add(id_)


@lru_cache(maxsize=64)
def _compile(patterns: tuple[Trigger, ...]) -> hyperscan.Database:
    expressions, flags = zip(*map(_translate, patterns), strict=True)
    database = hyperscan.Database()
    # Patterns that share an id take quadratic time to compile.
    database.compile(expressions, ids=list(range(len(patterns))), flags=flags)
    return database


def _translate(pattern: Trigger) -> tuple[bytes, int]:
    if isinstance(pattern, bytes):
        return pattern, 0
    if _LITERAL.fullmatch(pattern):  # as plain bytes it compiles twenty times faster
        return pattern.encode(), 0
    return _CODE_POINT_ESCAPE.sub(_as_pcre_escape, pattern).encode(), _PATTERN_FLAGS


def _as_pcre_escape(escape: re.Match[str]) -> str:
    digits = escape[1] or escape[2]
    return f"\\x{{{digits}}}" if digits else escape[0]
