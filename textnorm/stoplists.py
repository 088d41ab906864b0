"""Stopwords as they are written: in `resources/stopwords/`, or in a user's file."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from textnorm.datafiles import RESOURCES, check_language, read_words, read_yaml
from textnorm.errors import ConfigError

# Dropping these words would reverse a text's meaning, so they are stopwords only on request.
NEGATION = "negation"


@cache
def stopword_groups(lang: str) -> Mapping[str, frozenset[str]]:
    """A language's function words by kind, negations included.

    >>> "এবং" in stopword_groups("bn")["conjunctions"]
    True
    """
    groups = _read(lang)["groups"]
    return MappingProxyType({name: _spellings(words) for name, words in groups.items()})


def builtin_stopwords(lang: str, *, negations: bool = False) -> frozenset[str]:
    groups = stopword_groups(lang)
    return frozenset().union(*(groups[name] for name in groups if negations or name != NEGATION))


def without_negation(word: str, lang: str) -> list[str]:
    """What the word could be the negative of, going by its affixes alone.

    >>> without_negation("দেখিনি", "bn")
    ['দেখি']
    """
    any_affix, affixes = _negative_affixes(lang)
    if not any_affix.search(word):
        return []
    return [affix.sub(rest, word) for affix, rest in affixes if affix.search(word)]


def read_word_list(path: Path) -> list[str]:
    """A user's words, one a line. Words in a row would match no token, so they are refused."""
    entries = read_words(path)
    if entries and all(re.search(r"\S[\s,;،]+[^\s,;،]", entry) for entry in entries):
        raise ConfigError(f"{path}: expected one word a line, and found {entries[0]!r:.40}")
    return entries


@cache
def _read(lang: str) -> dict[str, Any]:
    check_language(lang)
    return read_yaml(RESOURCES / "stopwords" / f"{lang}.yaml")


@cache
def _negative_affixes(lang: str) -> tuple[re.Pattern[str], list[tuple[re.Pattern[str], str]]]:
    """One pattern for all the affixes, since most words have none; then each, with its rest."""
    affixes = _read(lang)["negative_affixes"]
    return re.compile("|".join(affixes)), [(re.compile(a), rest) for a, rest in affixes.items()]


def _spellings(words: str) -> frozenset[str]:
    """Each word as it is listed, and as people type it who leave out the half-space."""
    return frozenset(words.split() + words.replace("\u200c", "").split())
