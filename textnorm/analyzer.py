"""From raw text to the terms that a model or an index needs, in one call."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from textnorm.chunks import whole_lines
from textnorm.errors import ConfigError
from textnorm.memo import Memo
from textnorm.normalization import Normalizer
from textnorm.segmentation import KINDS, Token, Tokenizer
from textnorm.segmentation.tokens import Row, as_tokens
from textnorm.stemming import Stemmer
from textnorm.stoplists import (
    NEGATION,
    builtin_stopwords,
    read_word_list,
    stopword_groups,
    without_negation,
)

DROPPED_KINDS = ("punctuation", "emoji", "hashtag")
# Each rule that changes a block slows the mapping of all its spans, so blocks are kept short.
_ALIGNED_CHARACTERS = 1 << 10

# Words, or the path of a file that has one a line.
Words = Iterable[str] | Path


class TokenSource(Protocol):
    def __call__(self, text: str) -> list[str]: ...

    def stream(self, chunks: Iterable[str]) -> Iterator[Token]: ...

    def rows(self, chunks: Iterable[str]) -> Iterator[Row]: ...


class Engine(NamedTuple):
    """Picklable parts from another library. For a part that is None, textnorm's own is used."""

    lang: str
    tokenizer: TokenSource | None = None
    stemmer: Callable[[str], str] | None = None
    stopwords: tuple[str, ...] | None = None


class Analyzer:
    """Normalizes, tokenizes, drops punctuation and stopwords, and stems.

    >>> Analyzer("bn")("ছেলেরা মাঠে খেলছে, কিন্তু আমি না!")
    ['ছেলে', 'মাঠ', 'খেল', 'না']

    `normalize` is False to take the text as given, or a Normalizer to use in place of `profile`.
    `drop` names the kinds of token to leave out. `stopwords` is False for none, or a list of your
    own; `add_stopwords` and `keep_words` adjust either list. All are normalized like the text.
    """

    def __init__(
        self,
        lang: str,
        profile: str | Path = "standard",
        *,
        normalize: bool | Normalizer = True,
        drop: Iterable[str] = DROPPED_KINDS,
        stopwords: bool | Words = True,
        add_stopwords: Words = (),
        keep_words: Words = (),
        stem: bool = True,
        engine: Engine | None = None,
    ) -> None:
        if isinstance(engine, str):
            raise ConfigError(f"give engine=textnorm.integrations.load_engine({engine!r})")
        engine = engine or Engine(lang)
        if engine.lang != lang:
            raise ConfigError(f"this engine is for the language {engine.lang!r}, not {lang!r}")
        self.lang = lang
        if normalize is True:
            normalize = Normalizer(lang, profile, lazy=True)
        self.normalizer = normalize or None
        self.tokenizer = engine.tokenizer or Tokenizer(lang)
        self.stemmer = (engine.stemmer or Stemmer(lang)) if stem else None
        self.drop = check_kinds(drop)
        if stopwords is True:
            stopwords = engine.stopwords or builtin_stopwords(lang)
        listed = self._spell(stopwords or ()) | self._spell(add_stopwords)
        self.stopwords = listed - self._spell(keep_words)
        self._negations = self._spell(stopword_groups(lang)[NEGATION])
        self._start_cache()

    def __call__(self, text: str) -> list[str]:
        if self.normalizer:
            text = self.normalizer(text)
        return list(filter(None, map(self._term, self.tokenizer(text))))

    def stream(self, chunks: Iterable[str]) -> Iterator[Token]:
        """Yield the terms of a text, or of its chunks, with their spans in the original text."""
        return as_tokens(self.rows(chunks))

    def rows(self, chunks: Iterable[str]) -> Iterator[Row]:
        """Like `stream`, but quicker, as it gives plain tuples."""
        term_of, offset = self._term, 0
        for block in whole_lines(chunks, _ALIGNED_CHARACTERS):
            aligned = self.normalizer.align(block) if self.normalizer else None
            for text, start, end, kind in self.tokenizer.rows(aligned.text if aligned else block):
                if term := term_of(text):
                    if aligned:
                        start, end = aligned.to_source(start, end)
                    yield term, offset + start, offset + end, kind
            offset += len(block)

    def __getstate__(self) -> dict[str, Any]:
        # Equal analyzers must pickle to equal bytes, which datasets.map and joblib use as a key.
        return {
            name: sorted(value) if isinstance(value, frozenset) else value
            for name, value in vars(self).items()
            if name not in ("_term", "_kind")
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        for name, value in state.items():
            setattr(self, name, frozenset(value) if isinstance(value, list) else value)
        self._start_cache()

    def __repr__(self) -> str:
        return f"<Analyzer for {self.lang!r}>"

    def _start_cache(self) -> None:
        self._kind = Tokenizer(self.lang).kind
        self._term = Memo(self._find_term).__getitem__

    def _find_term(self, token: str) -> str:
        """What a token becomes; nothing, if it is dropped."""
        if token in self.stopwords or (kind := self._kind(token)) in self.drop:
            return ""
        if not self.stemmer or kind != "word":
            return token
        # Another library's stems stay its own.
        if not isinstance(self.stemmer, Stemmer):
            return self.stemmer(token)
        stem = self.stemmer.uncached(token)
        if stem == token or token in self._negations:
            return token
        # A stem has no polarity: that of "didn't buy" is "buy".
        if stem in map(self.stemmer.uncached, without_negation(token, self.lang)):
            return token
        # A stem from the lexicon has the standard spelling, which the profile may not allow.
        if self.normalizer and not token.startswith(stem):
            return self.normalizer(stem)
        return stem

    def _spell(self, words: Words) -> frozenset[str]:
        if isinstance(words, str):
            raise ConfigError(f"expected a list of words or a pathlib.Path, not the text {words!r}")
        entries = read_word_list(words) if isinstance(words, Path) else words
        text = "\n".join(entries)
        return frozenset((self.normalizer(text) if self.normalizer else text).split("\n")) - {""}


def check_kinds(kinds: Iterable[str]) -> frozenset[str]:
    chosen = frozenset([kinds] if isinstance(kinds, str) else kinds)
    if unknown := chosen.difference(KINDS):
        raise ConfigError(f"unknown token kind {min(unknown)!r}: choose from {', '.join(KINDS)}")
    return chosen
