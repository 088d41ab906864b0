"""The tokenizer."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from itertools import accumulate, chain, compress, repeat
from typing import NamedTuple

from textnorm.chunks import whole_words
from textnorm.memo import Memo
from textnorm.regexes import compile_grammar
from textnorm.segmentation.orthography import load_orthography
from textnorm.segmentation.token_grammar import other_tokens, plain_words

KINDS = ("word", "number", "punctuation", "url", "email", "hashtag", "mention", "emoji")


class Token(NamedTuple):
    """A token and its span in the source. Its kind is one of `KINDS`."""

    text: str
    start: int
    end: int
    kind: str


# A token's fields as a plain tuple, which takes a sixth of the time to make.
Row = tuple[str, int, int, str]


def as_tokens(rows: Iterable[Row]) -> Iterator[Token]:
    return map(tuple.__new__, repeat(Token), rows)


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
        self._patterns = _patterns(lang)
        self._phrases: Callable[[str], list[str]] = self._patterns.phrase.findall

    def split(self, text: str) -> list[str]:
        return " ".join(self._phrases(text)).split()

    __call__ = split

    def __reduce__(self) -> tuple[type["Tokenizer"], tuple[str]]:
        return type(self), (self.lang,)

    def __repr__(self) -> str:
        return f"Tokenizer({self.lang!r})"

    def stream(self, chunks: Iterable[str]) -> Iterator[Token]:
        """Yield the tokens of a text, or of its chunks. Offsets count from the first chunk."""
        return as_tokens(self.rows(chunks))

    def rows(self, chunks: Iterable[str]) -> Iterator[Row]:
        """Like `stream`, but quicker, as it gives plain tuples."""
        return chain.from_iterable(self._rows_by_block(chunks))

    def spaced(self, text: str) -> str:
        """The tokens with a space between them. Quicker than joining their list."""
        spaced = " ".join(self._phrases(text))
        while "  " in spaced:
            spaced = spaced.replace("  ", " ")
        return spaced

    def kind(self, token: str) -> str:
        """Which of `KINDS` a token is."""
        patterns = self._patterns
        return "word" if patterns.plain.match(token) else patterns.kinds[token]

    def _rows_by_block(self, chunks: Iterable[str]) -> Iterator[Iterator[Row]]:
        split, kind_of = self._patterns.grouped_phrase.split, self._patterns.kinds
        offset = 0
        for block in whole_words(chunks):
            pieces = split(block)
            phrases = pieces[1::3]
            texts = " ".join(phrases).split(" ")
            # The widths of gaps and of tokens take turns, and add up to the offsets. Every token
            # is a word that follows one space, except the first of each phrase.
            kinds, widths = ["word"] * len(texts), [1, 0] * len(texts)
            widths[1::2] = map(len, texts)
            first = 0
            for gap, phrase, other in zip(pieces[::3], phrases, pieces[2::3], strict=False):
                widths[2 * first] = len(gap)
                if other:
                    kinds[first] = kind_of[other]
                first += phrase.count(" ") + 1
            widths[0] += offset
            edges = accumulate(widths)
            rows = zip(texts, edges, edges, kinds, strict=False)
            # Two spaces in a row leave an empty text between them.
            yield rows if all(texts) else compress(rows, texts)
            offset += len(block)


class _Patterns:
    """A language's grammar in each form that is needed, compiled on first use.

    A phrase is a stretch of tokens with only spaces between them, of which all but the first are
    plain words.
    """

    def __init__(self, lang: str) -> None:
        language = load_orthography(lang)
        self._plain = plain_words(language)
        self._others = other_tokens(language)
        self.kinds = Memo(self._find_kind)

    @cached_property
    def plain(self) -> re.Pattern[str]:
        return compile_grammar(self._plain)

    @cached_property
    def phrase(self) -> re.Pattern[str]:
        return self._compile_phrase("(?:")

    @cached_property
    def grouped_phrase(self) -> re.Pattern[str]:
        """Its groups are the phrase and, unless that is a plain word, its first token."""
        return self._compile_phrase("(")

    def _compile_phrase(self, opening: str) -> re.Pattern[str]:
        other = "|".join(pattern for _, pattern in self._others)
        plain = self._plain
        return compile_grammar(rf"{opening}{plain}|(?=\S){opening}{other})(?: {plain}|))")

    @cached_property
    def _by_kind(self) -> re.Pattern[str]:
        others = "|".join(f"({pattern})" for _, pattern in self._others)
        return compile_grammar(f"{self._plain}|{others}")

    def _find_kind(self, token: str) -> str:
        # Another library's token can be several of ours, and a word in it outranks a mark.
        found = "punctuation"
        for match in self._by_kind.finditer(token):
            kind = self._others[match.lastindex - 1][0] if match.lastindex else "word"
            if kind == "emoji":
                found = kind
            elif kind != "punctuation":
                return kind
        return found


_patterns = cache(_Patterns)
