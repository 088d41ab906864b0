"""hazm's and bnlp's own tokens, for models that were built on them."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import cache
from typing import Any

from textnorm.analyzer import Engine
from textnorm.chunks import whole_lines
from textnorm.errors import ConfigError, MissingExtraError, needs_extra
from textnorm.segmentation import Token, Tokenizer
from textnorm.segmentation.tokens import Row, as_tokens

Split = Callable[[str], list[str]]


def load_engine(name: str) -> Engine:
    """An Analyzer's `engine`: hazm (tokenizer, lemmatizer) or bnlp (tokenizer, stopwords)."""
    if name == "hazm":
        return Engine("fa", ForeignTokenizer("fa", _hazm_tokenizer), stemmer=_hazm_lemma)
    if name == "bnlp":
        stopwords = tuple(_bnlp().BengaliCorpus.stopwords)
        return Engine("bn", ForeignTokenizer("bn", _bnlp_tokenizer), stopwords=stopwords)
    raise ConfigError(f"unknown engine {name!r}: choose from bnlp, hazm")


class ForeignTokenizer:
    """Another library's tokenizer, run on each line, with offsets and kinds added."""

    def __init__(self, lang: str, build: Callable[[], Split]) -> None:
        self.lang = lang
        self._build = build
        self._split = build()

    def __call__(self, text: str) -> list[str]:
        return [token for line in text.splitlines() for token in self._split(line)]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.lang, self._build)

    def stream(self, chunks: Iterable[str]) -> Iterator[Token]:
        return as_tokens(self.rows(chunks))

    def rows(self, chunks: Iterable[str]) -> Iterator[Row]:
        kind = Tokenizer(self.lang).kind
        offset = 0
        for block in whole_lines(chunks):
            for line in block.splitlines(keepends=True):
                end = 0
                for token in self(line):
                    start, end = _find(token, line, end)
                    yield token, offset + start, offset + end, kind(token)
                offset += len(line)


def _find(token: str, line: str, position: int) -> tuple[int, int]:
    """The span of the next token. hazm writes `_` for the spaces inside a compound verb."""
    start = end = max(line.find(token[0], position), position)
    if line.startswith(token, start):
        return start, start + len(token)
    for character in token:
        gap = character == "_" and re.compile(r"[ \t]+").match(line, end)
        end = gap.end() if gap else end + 1
    return start, end


def _hazm() -> Any:
    if sys.version_info < (3, 12):
        raise MissingExtraError(
            'hazm needs Python 3.12 or later. There, run `pip install ".[hazm]"` in a clone of '
            "textnorm."
        )
    with needs_extra("hazm"):
        import hazm
    return hazm


@cache
def _hazm_tokenizer() -> Split:
    split: Split = _hazm().WordTokenizer().tokenize
    return split


@cache
def _hazm_lemmatizer() -> Any:
    return _hazm().Lemmatizer()


def _hazm_lemma(word: str) -> str:
    return str(_hazm_lemmatizer().lemmatize(word))


@cache
def _bnlp() -> Any:
    from unittest.mock import patch

    # On import, bnlp prints a message and downloads NLTK data that its basic tokenizer never uses.
    with needs_extra("bnlp"), patch("nltk.download"), redirect_stdout(io.StringIO()):
        import bnlp
    return bnlp


def _bnlp_tokenizer() -> Split:
    split: Split = _bnlp().BasicTokenizer().tokenize
    return split
