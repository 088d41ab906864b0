"""The tokenizer."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from textnorm.segmentation.orthography import load_orthography
from textnorm.segmentation.streaming import whole_words
from textnorm.segmentation.token_grammar import token_patterns

KINDS = ("word", "number", "punctuation", "url", "email", "hashtag", "mention", "emoji")


class Token(NamedTuple):
    """A token, which is `source[start:end]`. Its kind is one of `KINDS`."""

    text: str
    start: int
    end: int
    kind: str


class Tokenizer:
    """Splits text, as given, into words, numbers, marks, URLs and the like.

    >>> Tokenizer("fa")("وزن: ۲٫۵ کیلو!")
    ['وزن', ':', '۲٫۵', 'کیلو', '!']
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._find_all = _compile(lang).findall

    def __call__(self, text: str) -> list[str]:
        return self._find_all(text)

    def __reduce__(self) -> tuple[type["Tokenizer"], tuple[str]]:
        return type(self), (self.lang,)

    def __repr__(self) -> str:
        return f"Tokenizer({self.lang!r})"

    def stream(self, chunks: Iterable[str]) -> Iterator[Token]:
        """Yield the tokens of a text, or of its chunks. Offsets count from the first chunk."""
        pattern, kinds = _compile_with_kinds(self.lang)
        offset = 0
        new = tuple.__new__
        for block in whole_words(chunks):
            for match in pattern.finditer(block):
                group = match.lastindex
                start, end = match.span(group)
                yield new(Token, (match[group], offset + start, offset + end, kinds[group]))
            offset += len(block)

    def kind(self, token):
        pattern, kinds = _compile_with_kinds(self.lang)
        match = pattern.match(token)
        return kinds[match.lastindex] if match else "punctuation"


@cache
def _compile(lang: str) -> re.Pattern[str]:
    patterns = [pattern for _, pattern in token_patterns(load_orthography(lang))]
    return re.compile(rf" ?+({patterns[0]}|(?=\S)(?:{'|'.join(patterns[1:])}))")


@cache
def _compile_with_kinds(lang: str):
    kinds, patterns = zip(*token_patterns(load_orthography(lang)))
    return re.compile(rf" ?+(?:({patterns[0]})|(?=\S)(?:({')|('.join(patterns[1:])})))"), ("", *kinds)
