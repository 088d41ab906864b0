"""Unicode NFC as a step: in linear time, and as changes that are as small as they can be."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from textnorm.normalization.changes import Change, narrow
from textnorm.normalization.steps.patterns import class_of

# An ASCII character never combines with what comes before it.
_STRETCH = re.compile(r"[\x00-\x7f]?[^\x00-\x7f]+")
_SHORT = 200


class Composition:
    """Brings text to NFC."""

    needs: tuple[str, ...] = ()

    def changes(self, text: str) -> Iterator[Change]:
        if len(text) <= _SHORT and unicodedata.is_normalized("NFC", text):
            return
        for stretch in _STRETCH.finditer(text):
            if not unicodedata.is_normalized("NFC", stretch[0]):
                for start, cluster in _clusters(stretch[0]):
                    if (composed := _compose(cluster)) != cluster:
                        yield narrow(stretch.start() + start, cluster, composed)

    def guarded_by(self, guard: object) -> "Composition":
        """Canonical equivalents are the same text, so nothing needs guarding from NFC."""
        return self

    def triggers(self, alphabet: str) -> list[str]:
        """The places where text may be other than NFC; outside the alphabet, that is anywhere."""
        unstable = "".join(c for c in alphabet if not unicodedata.is_normalized("NFC", c))
        marks = "".join(c for c in alphabet if unicodedata.combining(c))
        decomposed = {c: unicodedata.normalize("NFD", c) for c in alphabet if c not in unstable}
        parts = {c: nfd for c, nfd in decomposed.items() if len(nfd) > 1 and nfd[-1] in alphabet}
        triggers = [f"[^{class_of(decomposed)}]", *parts.values()]
        if marks:
            ending_in_a_mark = [c for c, nfd in decomposed.items() if unicodedata.combining(nfd[-1])]
            triggers.append(f"[{class_of(ending_in_a_mark)}][{marks}]")
        return triggers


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
