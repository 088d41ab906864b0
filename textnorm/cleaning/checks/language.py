"""Telling a language from other scripts, and from its neighbours in the same script."""

import re
import sys
import unicodedata
from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np

from textnorm.cleaning.arrays import character_table, code_points
from textnorm.cleaning.settings import language_data, section
from textnorm.cleaning.verdicts import Drop, check
from textnorm.datafiles import shared_patterns

# With fewer markers than this, a borrowed word or a name would decide.
_MIN_MARKERS = 2
_PRESENTATION_FORM = "[\ufb50-\ufdff\ufe70-\ufefc]"
# The kinds of character. Each language's marker letters are a kind, from the last of these on.
_NO_LETTER, _FOREIGN, _IN_SCRIPT, _SHAPED, _FIRST_MARKER = range(5)


class LanguageCheck:
    """Judges text as it was typed: normalizing would erase the letters that tell languages apart.

    >>> LanguageCheck("fa")("ذهب الولد إلى المدرسة في الصباح").reason
    'other_language'
    """

    def __init__(self, lang: str, **limits: float | None) -> None:
        self.lang = lang
        self.limits = section(lang, "language", limits)

    def __call__(self, text: str) -> Drop | None:
        markers = _markers(self.lang)
        letters = markers.count_letters(text)
        if self._check_script(letters):
            # The letters of an address are no sign of a language. Finding them is slow.
            letters = markers.count_letters(markers.addresses.sub(" ", text))
            if drop := self._check_script(letters):
                return drop
        if letters.presentation_forms:
            text = re.sub(_PRESENTATION_FORM, _unshape, text)
            letters = markers.count_letters(text)
        found = markers.count_words(text) + letters.markers
        own = found.pop(markers.name, 0)
        for neighbour, count in found.most_common(1):
            share = count / (count + own) if count >= _MIN_MARKERS else 0
            if drop := check(self.limits, "other_language_share", share, "other_language"):
                return drop._replace(detail=f"{neighbour}: {drop.detail}")
        return None

    def _check_script(self, letters: "_Letters") -> Drop | None:
        share = letters.in_script / max(letters.in_script + letters.foreign, 1)
        return check(self.limits, "script_share", share, "other_script")


class _Letters(NamedTuple):
    foreign: int
    in_script: int
    presentation_forms: int
    markers: Counter[str]


class _Markers:
    """A language's file, compiled for counting."""

    def __init__(self, lang: str) -> None:
        data = language_data(lang)
        self.name: str = data["name"]
        self.addresses = re.compile("|".join(shared_patterns()[kind] for kind in ("url", "email")))
        self._languages = list(data["markers"])
        self._ignored: re.Pattern[str] = re.compile(data["ignored"])
        self._same_letters = [
            (unicodedata.lookup(variant), unicodedata.lookup(letter))
            for variant, letter in data["same_letters"].items()
        ]
        self._language_of = {
            word: language
            for language, markers in data["markers"].items()
            for word in self._fold(markers["words"]).split()
        }
        self._patterns = {
            language: re.compile(markers["pattern"], re.VERBOSE)
            for language, markers in data["markers"].items()
            if "pattern" in markers
        }
        self._kinds = np.full(sys.maxunicode + 1, _NO_LETTER, np.uint8)
        self._kinds[character_table(r"[[\p{L}\p{M}]--\p{Inherited}]")] = _FOREIGN
        in_script = rf"[[\p{{L}}\p{{M}}]&&\p{{Script_Extensions={data['script']}}}]"
        self._kinds[character_table(in_script)] = _IN_SCRIPT
        self._kinds[character_table(f"[{in_script}&&{_PRESENTATION_FORM}]")] = _SHAPED
        for kind, markers in enumerate(data["markers"].values(), _FIRST_MARKER):
            for name in markers.get("letters", ()):
                self._kinds[ord(unicodedata.lookup(name))] = kind

    def count_letters(self, text: str) -> _Letters:
        counts = np.bincount(self._kinds.take(code_points(text)), minlength=_FIRST_MARKER).tolist()
        markers = Counter(dict(zip(self._languages, counts[_FIRST_MARKER:], strict=False)))
        return _Letters(counts[_FOREIGN], sum(counts[_IN_SCRIPT:]), counts[_SHAPED], markers)

    def count_words(self, text: str) -> Counter[str]:
        folded = f" {self._fold(text)} "
        found = Counter(filter(None, map(self._language_of.get, folded.split())))
        for language, pattern in self._patterns.items():
            found[language] += len(pattern.findall(folded))
        return found

    def _fold(self, text: str) -> str:
        for variant, letter in self._same_letters:
            text = text.replace(variant, letter)
        return self._ignored.sub("", text)


_markers = cache(_Markers)


def _unshape(form: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", form[0])
