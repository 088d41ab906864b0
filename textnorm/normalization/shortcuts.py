"""Bulk replacement of the few texts that a corpus can be full of, such as Arabic ye.

A shortcut holds no rule: what each text becomes is found by running the rules on it, and whatever
a shortcut skips is left to them.
"""

from collections.abc import Callable, Sequence

from textnorm.normalization.steps.guards import pieces_holding

_LONG_TEXT = 1 << 14
_SAMPLE = 1 << 12
_WORTHWHILE_IN_SAMPLE = 3


class Shortcuts:
    def __init__(
        self, frequent: Sequence[str], repair: Callable[[str], str], url_signs: Sequence[str]
    ) -> None:
        pairs = [(old, repair(f"x{old}x")[1:-1]) for old in frequent]
        self._all = [(old, new) for old, new in pairs if old != new]
        # Only a single character is quick enough to look for in every short text.
        self._characters = [(old, new) for old, new in self._all if len(old) == 1]
        self._url_signs = url_signs

    def apply(self, text: str) -> str:
        if len(text) > _LONG_TEXT:
            pairs = self._common_in(text)
        else:
            pairs = self._characters
            for old, _ in pairs:
                if old in text:
                    break
            else:
                return text
        for sign in self._url_signs if pairs else ():
            if sign in text:
                return self._replace_outside_urls(text, pairs)
        return _replace(text, pairs)

    def _common_in(self, text: str) -> list[tuple[str, str]]:
        middle = len(text) // 2
        sample = text[:_SAMPLE] + text[middle : middle + _SAMPLE] + text[-_SAMPLE:]
        return [pair for pair in self._all if sample.count(pair[0]) > 3 * _WORTHWHILE_IN_SAMPLE]

    def _replace_outside_urls(self, text: str, pairs: list[tuple[str, str]]) -> str:
        pieces: list[str] = []
        copied = 0
        for start, end in pieces_holding(text, self._url_signs, " "):
            pieces += _replace(text[copied:start], pairs), text[start:end]
            copied = end
        return "".join([*pieces, _replace(text[copied:], pairs)])


def _replace(text: str, pairs: list[tuple[str, str]]) -> str:
    for old, new in pairs:
        text = text.replace(old, new)
    return text
