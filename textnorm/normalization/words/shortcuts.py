"""Bulk replacement of the few texts that a corpus can be full of, such as a no-break space.

A shortcut holds no rule: what each text becomes is found by running the rules on it, and whatever
a shortcut skips is left to them.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from operator import methodcaller

from textnorm.normalization.changes import Layer
from textnorm.normalization.codepage import CodePage
from textnorm.normalization.words.cutting import FRAME

_LONG_TEXT = 1 << 13
_SAMPLE = 1 << 11
_COMMON_IN_SAMPLE = 4

Trace = Callable[[str, list[Layer]], str]


class Shortcuts:
    def __init__(self, frequent: Sequence[str], trace: Trace, page: CodePage) -> None:
        self._characters: list[tuple[str, str, str]] = []
        self._by_first_byte: dict[int, list[Callable[[bytes], bytes]]] = {}
        self._gaps: list[tuple[bytes, bytes]] = []
        for text in frequent:
            layers: list[Layer] = []
            result = trace(f"{FRAME}{text}{FRAME}", layers)
            if not (layers and result.startswith(FRAME) and result.endswith(FRAME)):
                continue
            old, new = page.encode(text), page.encode(result[1:-1])
            if text[0] in " \n":
                self._gaps.append((old, new))
                continue
            self._by_first_byte.setdefault(old[0], []).append(_replacing(old, new))
            if len(text) == 1:
                rule, *_ = layers[0][0]
                self._characters.append((rule, text, result[1:-1]))

    def apply(self, data: bytes) -> bytes:
        for first_byte in self._by_first_byte:
            if first_byte in data:
                for replace in self._by_first_byte[first_byte]:
                    data = replace(data)
        if len(data) >= _LONG_TEXT:
            # Spaces are everywhere, so a search that starts with one must promise to pay.
            for gap, new in self._gaps:
                if data.count(gap, 0, _SAMPLE) >= _COMMON_IN_SAMPLE:
                    data = data.replace(gap, new)
        return data

    def close_gaps(self, data: bytes) -> bytes:
        for gap, new in self._gaps:
            data = data.replace(gap, new)
        return data

    def trace(self, text: str, layers: list[Layer]) -> str:
        """Only single characters, since a rule counts a whole run of spaces as one edit."""
        for rule, old, new in self._characters:
            if old in text:
                ends = accumulate(len(before) + 1 for before in text.split(old)[:-1])
                layers.append([(rule, end - 1, end, old, new) for end in ends])
                text = text.replace(old, new)
        return text


def _replacing(old: bytes, new: bytes) -> Callable[[bytes], bytes]:
    if len(old) == 1:
        return methodcaller("replace", old, new)
    # `re` looks for the rare first byte, where `replace` stops at every last one.
    return partial(re.compile(re.escape(old)).sub, new)
