"""Noticing that a text is not in the language that it was said to be in."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from textnorm.datafiles import languages
from textnorm.errors import InputError
from textnorm.stoplists import builtin_stopwords

# Single characters at even steps could all be the same one, in a text that repeats itself.
_EXCERPTS = 64
_EXCERPT_CHARACTERS = 64
# A text may quote another script at length, so only one that has next to none of its own is wrong.
_LEAST_OWN_SHARE = 0.1


def count_letters(texts: Iterable[str]) -> Counter[str]:
    """The letters of each script. For long text it is an estimate, from evenly spaced excerpts.

    >>> count_letters(["নদী ১২", "a river"])
    Counter({'Latin': 6, 'Bengali': 2})
    """
    text = "".join(texts)
    step = len(text) // (_EXCERPTS * _EXCERPT_CHARACTERS) + 1
    starts = range(0, len(text), step * _EXCERPT_CHARACTERS)
    sample = "".join(text[start : start + _EXCERPT_CHARACTERS] for start in starts)
    letters: Counter[str] = Counter()
    for character, times in Counter(sample).items():
        if character.isalpha():
            letters[unicodedata.name(character, "unknown").split()[0].title()] += times * step
    return letters


def check_script(
    letters: Counter[str], lang: str, what: str, notify: Callable[[str], object]
) -> None:
    """Refuse text that another language would suit.

    Text that none suits, such as comments typed in Latin letters, can still be used as it is.
    """
    own, least = _script_of(lang), _LEAST_OWN_SHARE * letters.total()
    if letters[own] >= least:
        return
    finding = f"{what}: {letters[own] / letters.total():.0%} of the letters are in the {own} script"
    likeliest = max(languages(), key=lambda other: letters[_script_of(other)])
    if letters[_script_of(likeliest)] >= least:
        raise InputError(
            f"{finding}, so the language is not {lang}; did you mean --lang {likeliest}?"
        )
    notify(f"{finding}, so the rules for {lang} will do little")


@cache
def _script_of(lang: str) -> str:
    return count_letters(sorted(builtin_stopwords(lang))).most_common(1)[0][0]
