"""The public stemmer: a language's grammar behind a bounded cache."""

from functools import cache, lru_cache

from textnorm.datafiles import RESOURCES, check_language
from textnorm.stemming.grammar import LONGEST_WORD, Grammar, read_grammar

CACHED_WORDS = 1 << 16


class Stemmer:
    """Gives the inflected forms of a word one stem, and leaves roots and names whole.

    >>> Stemmer("bn")("করছিলাম")
    'কর'
    >>> stem = Stemmer("fa")
    >>> stem("دختران"), stem("ایران")
    ('دختر', 'ایران')
    """

    def __init__(self, lang: str) -> None:
        check_language(lang)
        self.lang = lang
        # For a caller with a cache of its own.
        self.uncached = _built_in_grammar(lang).stem
        self._cached = lru_cache(CACHED_WORDS)(self.uncached)

    def __call__(self, word: str) -> str:
        return self._cached(word) if len(word) <= LONGEST_WORD else word

    def __reduce__(self) -> tuple[type["Stemmer"], tuple[str]]:
        return type(self), (self.lang,)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.lang!r})"


@cache
def _built_in_grammar(lang: str) -> Grammar:
    return read_grammar(RESOURCES / "stemmers" / lang)
