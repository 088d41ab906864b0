"""The tokenizer."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from textnorm.chunks import whole_words
from textnorm.memo import Memo
from textnorm.regexes import compile_grammar
from textnorm.segmentation.offsets import locate
from textnorm.segmentation.orthography import load_orthography
from textnorm.segmentation.token_grammar import token_patterns

KINDS = ("word", "number", "punctuation", "url", "email", "hashtag", "mention", "emoji")


class Token(NamedTuple):
    """A token and its span in the source. Its kind is one of `KINDS`."""

    text: str
    start: int
    end: int
    kind: str


class Tokenizer:
    """Splits text, as given, into words, numbers, marks, URLs and the like.

    >>> tokenizer = Tokenizer("fa")
    >>> tokenizer("وزن: ۲٫۵ کیلو!")
    ['وزن', ':', '۲٫۵', 'کیلو', '!']
    >>> next(tokenizer.stream([" 3.", "14 "]))
    Token(text='3.14', start=1, end=5, kind='number')
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.split: Callable[[str], list[str]] = _compile_for_findall(lang).findall

    @cached_property
    def _phrases(self) -> Callable[[str], list[str]]:
        return _compile_for_findall(self.lang, phrases=True).findall

    def __call__(self, text: str) -> list[str]:
        return self.split(text)

    def __reduce__(self) -> tuple[type["Tokenizer"], tuple[str]]:
        return type(self), (self.lang,)

    def __repr__(self) -> str:
        return f"Tokenizer({self.lang!r})"

    def stream(self, chunks: Iterable[str]) -> Iterator[Token]:
        """Yield the tokens of a text, or of its chunks. Offsets count from the first chunk."""
        return chain.from_iterable(self._tokens_by_block(chunks))

    def spaced(self, text: str) -> str:
        """The tokens with a space between them. Quicker than joining their list."""
        return " ".join(self._phrases(text))

    def kind(self, token: str) -> str:
        """Which of `KINDS` a token is."""
        return _classifier(self.lang)(token)

    def _tokens_by_block(self, chunks: Iterable[str]) -> Iterator[Iterator[Token]]:
        split = _compile_for_split(self.lang).split
        kind = _cached_classifier(self.lang)
        offset = 0
        for block in whole_words(chunks):
            pieces = split(block)
            kinds = map(kind, pieces[2::3])
            del pieces[2::3]
            yield locate(Token, pieces, offset, kinds)
            offset += len(block)


@cache
def _compile_for_findall(lang: str, phrases: bool = False) -> re.Pattern[str]:
    """With `phrases`, plain words with one space between them are a single match."""
    plain_word, others = _alternatives(lang)
    more = f"(?: {plain_word})*+" if phrases else ""
    # Taking the space along saves the regex engine a failed attempt before each word.
    return compile_grammar(rf"[\x20\xa0]{{0,4}}+({plain_word}{more}|{others})")


@cache
def _compile_for_split(lang: str) -> re.Pattern[str]:
    """Its second group repeats the token, but is None for a plain word, which needs no look-up."""
    plain_word, others = _alternatives(lang)
    return compile_grammar(f"({plain_word}|({others}))")


def _alternatives(lang: str) -> tuple[str, str]:
    plain_word, *others = (pattern for _, pattern in token_patterns(load_orthography(lang)))
    return plain_word, rf"(?=\S)(?:{'|'.join(others)})"


@cache
def _cached_classifier(lang: str) -> Callable[[str | None], str]:
    return Memo(_classifier(lang)).__getitem__


@cache
def _classifier(lang: str) -> Callable[[str | None], str]:
    grammar = token_patterns(load_orthography(lang))
    search = compile_grammar("|".join(f"({pattern})" for _, pattern in grammar)).search

    def classify(token: str | None) -> str:
        if token is None:
            return "word"
        # Another library's token can be several of ours, and a word in it outranks a mark.
        found, position = "punctuation", 0
        while match := search(token, position):
            kind, _ = grammar[(match.lastindex or 0) - 1]
            position = match.end()
            if kind == "emoji":
                found = kind
            elif kind != "punctuation":
                return kind
        return found

    return classify
