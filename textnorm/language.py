"""The one-call functions. Each keeps the objects that it builds, so a call costs one look-up."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from textnorm.normalization import Normalizer
from textnorm.segmentation import SentenceSplitter, Tokenizer
from textnorm.stemming import Stemmer
from textnorm.stoplists import builtin_stopwords


def normalize(text: str, lang: str, profile: str | Path = "standard") -> str:
    """Apply a profile: a built-in one by name, or a YAML file, which is read once.

    >>> normalize("كتاب  ها", lang="fa") == "کتاب\\u200cها"
    True
    """
    return _normalizer(lang, profile)(text)


def tokenize(text: str, lang: str) -> list[str]:
    """Split the text, as given, into tokens.

    >>> tokenize("দাম ২.৫ টাকা।", lang="bn")
    ['দাম', '২.৫', 'টাকা', '।']
    """
    return _tokenizer(lang)(text)


def sentences(text: str, lang: str) -> list[str]:
    """Split the text, as given, into sentences.

    >>> sentences("کجا بودی؟ دیر شد!", lang="fa")
    ['کجا بودی؟', 'دیر شد!']
    """
    return _splitter(lang)(text)


def stem(word: str, lang: str) -> str:
    """The stem that a word shares with its other inflected forms.

    >>> stem("করছিলাম", lang="bn")
    'কর'
    """
    return _stemmer(lang)(word)


@lru_cache(maxsize=64)
def stopwords(
    lang: str, profile: str | Path = "standard", *, negations: bool = False
) -> frozenset[str]:
    """The language's function words, spelled as the profile spells them.

    >>> "না" in stopwords("bn"), "না" in stopwords("bn", negations=True)
    (False, True)
    """
    return frozenset(map(_normalizer(lang, profile), builtin_stopwords(lang, negations=negations)))


# A bound `__call__` is quicker to call than the object itself.
@lru_cache(maxsize=64)
def _normalizer(lang: str, profile: str | Path) -> Callable[[str], str]:
    return Normalizer(lang, profile, lazy=True).__call__


@cache
def _tokenizer(lang: str) -> Callable[[str], list[str]]:
    return Tokenizer(lang).split


@cache
def _splitter(lang: str) -> Callable[[str], list[str]]:
    return SentenceSplitter(lang).split


@cache
def _stemmer(lang: str) -> Callable[[str], str]:
    return Stemmer(lang).__call__
