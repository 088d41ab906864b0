"""Telling running text from tables, menus, keyword lists and scraps."""

import re
from functools import cache

import regex

from textnorm.cleaning.checks.words import words_of
from textnorm.cleaning.settings import section
from textnorm.cleaning.verdicts import Drop, check
from textnorm.stoplists import builtin_stopwords

_BULLETS = tuple("-*•‣◦▪●■–")
_ELLIPSES = ("...", "…")
_ELLIPSIS = r"\.\.\.+|…+"
# Lines of verse are longer than this, and entries of a menu or cells of a table are shorter.
_FRAGMENT_CHARACTERS = 20
# An interview starts its lines with dashes too, but they are longer than this.
_ITEM_CHARACTERS = 150


class QualityCheck:
    """Judges normalized text.

    >>> QualityCheck("fa")("خانه | تماس با ما").reason
    'too_short'
    """

    def __init__(self, lang: str, **limits: float | None) -> None:
        self.lang = lang
        self.limits = section(lang, "quality", limits)

    def __call__(self, text: str) -> Drop | None:
        return self._check_words(text) or self._check_lines(text)

    def _check_words(self, text: str) -> Drop | None:
        limits, words = self.limits, words_of(text, self.lang)
        count = max(len(words.texts), 1)
        function_words = sum(map(_function_words(self.lang).__contains__, words.texts))
        ellipses = len(re.findall(_ELLIPSIS, text)) if "..." in text or "…" in text else 0
        symbols = max(text.count("#"), ellipses)
        return (
            check(limits, "words", len(words.texts), "too_short")
            or check(limits, "mean_word_length", int(words.lengths.sum()) / count, "word_length")
            or check(limits, "alphabetic_share", words.alphabetic / count, "few_alphabetic_words")
            or check(limits, "hash_or_ellipsis_share", symbols / count, "hashes_or_ellipses")
            or check(limits, "stopword_share", function_words / count, "few_stopwords")
        )

    def _check_lines(self, text: str) -> Drop | None:
        lines = filled_lines(text)
        # One line that starts with a dash or trails off does not make a list.
        if len(lines) < 3:
            return None
        limits, ends_sentence = self.limits, _sentence_end().match
        items = (line for line in lines if len(line) < _ITEM_CHARACTERS)
        bullets = sum(line.startswith(_BULLETS) for line in items) / len(lines)
        ellipses = sum(line.endswith(_ELLIPSES) for line in lines) / len(lines)
        short = (line for line in lines if len(line) < _FRAGMENT_CHARACTERS)
        fragments = sum(len(line) for line in short if not ends_sentence(line[-1]))
        return (
            check(limits, "bullet_line_share", bullets, "bullet_lines")
            or check(limits, "ellipsis_line_share", ellipses, "ellipsis_lines")
            or check(limits, "fragment_share", fragments / sum(map(len, lines)), "fragments")
        )


def filled_lines(text: str) -> list[str]:
    return list(filter(None, map(str.strip, text.split("\n"))))


@cache
def _function_words(lang: str) -> frozenset[str]:
    return frozenset(builtin_stopwords(lang, negations=True))


@cache
def _sentence_end() -> regex.Pattern[str]:
    return regex.compile(r"\p{Sentence_Terminal}")
