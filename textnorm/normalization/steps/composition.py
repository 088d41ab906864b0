"""Unicode NFC as a step: in linear time, and as changes that are as small as they can be."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from textnorm.normalization.changes import Change, narrow
from textnorm.normalization.steps.patterns import class_of, escape

# An ASCII character never combines with what comes before it.
_STRETCH = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]+")
_SHORT = 200
_WORD = 32


class Composition:
    """Brings text to NFC."""

    needs: tuple[str, ...] = ()
    entries = ()

    def changes(self, text: str) -> Iterator[Change]:
        if len(text) <= _WORD and unicodedata.is_normalized("NFC", text):
            return
        for stretch in _STRETCH.finditer(text):
            find = _remembered_changes if len(stretch[0]) <= _WORD else _changes
            for start, end, new in find(stretch[0]):
                yield stretch.start() + start, stretch.start() + end, new

    def guarded_by(self, guard: object) -> "Composition":
        """Canonical equivalents are the same text, so nothing needs guarding from NFC."""
        return self

    def triggers(self, alphabet: str) -> list[str]:
        """The places where text may be other than NFC; outside the alphabet, that is anywhere."""
        stable = [c for c in alphabet if unicodedata.is_normalized("NFC", c)]
        decomposed = (unicodedata.normalize("NFD", character) for character in stable)
        completing = {nfd[-1] for nfd in decomposed if len(nfd) > 1 and nfd[-1] in stable}
        marks = {character for character in stable if unicodedata.combining(character)}
        pairs = [
            first + second
            for second in sorted(marks | completing)
            for first in stable
            # A mark can compose with a letter that stands behind other marks.
            if not unicodedata.is_normalized("NFC", first + second)
            or (first in marks and second in completing & marks)
        ]
        return [f"[^{class_of(stable)}]", *map(escape, pairs)]


def _changes(stretch: str) -> list[Change]:
    if unicodedata.is_normalized("NFC", stretch):
        return []
    composed = ((start, cluster, _compose(cluster)) for start, cluster in _clusters(stretch))
    return [narrow(start, cluster, new) for start, cluster, new in composed if new != cluster]


_remembered_changes = lru_cache(maxsize=1 << 15)(_changes)


def _compose(cluster: str) -> str:
    """CPython orders a run of combining marks in quadratic time, so long ones are sorted here."""
    if len(cluster) > _SHORT:
        decomposed = "".join(unicodedata.normalize("NFD", character) for character in cluster)
        runs = groupby(decomposed, key=lambda character: unicodedata.combining(character) > 0)
        cluster = "".join("".join(sorted(run, key=unicodedata.combining)) for _, run in runs)
    return unicodedata.normalize("NFC", cluster)


def _clusters(text: str) -> Iterator[tuple[int, str]]:
    """Cut text into the pieces that NFC treats apart from each other."""
    start = 0
    for index in range(1, len(text)):
        first = unicodedata.normalize("NFD", text[index])[0]
        if unicodedata.combining(first):
            continue
        # A starter composes only with the character just before it, and Hangul needs two back.
        previous = unicodedata.normalize("NFC", text[max(start, index - 2) : index])[-1]
        if len(unicodedata.normalize("NFC", previous + first)) == 2:
            yield start, text[start:index]
            start = index
    yield start, text[start:]
