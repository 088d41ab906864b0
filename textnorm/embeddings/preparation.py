"""Turning running text into sentences of words, as the Persian paper prepares its corpus."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from textnorm.records.blocks import Block, FileRange
from textnorm.records.files import read_blocks
from textnorm.records.parallel import ordered_map
from textnorm.segmentation import SentenceSplitter, Tokenizer

_has_letter_or_digit = re.compile(r"[^\W_]").search


class Preparer:
    """Splits a paragraph into sentences, normalizes each, and keeps its words and numbers.

    Sentences are split first because a normalization may remove the marks that end them.
    """

    def __init__(self, lang: str, normalize: Callable[[str], str]) -> None:
        self._split = SentenceSplitter(lang)
        self._normalize = normalize
        self._tokenize = Tokenizer(lang)

    def __call__(self, paragraph: str) -> list[list[str]]:
        sentences = map(self._tokenize, map(self._normalize, self._split(paragraph)))
        return [list(filter(_has_letter_or_digit, tokens)) for tokens in sentences]


def read_sentences(
    paths: Iterable[str | Path],
    prepare: Preparer | None = None,
    *,
    encoding: str = "utf-8",
    errors: str = "strict",
    jobs: int = 1,
    advance: Callable[[int], object] = lambda stored_bytes: None,
) -> Iterator[list[str]]:
    """The sentences of text files. Without `prepare`, a line is one, with spaces between words."""
    blocks = (
        block for path in paths for block in read_blocks(path, encoding, errors, advance=advance)
    )
    work = partial(_prepare_block, prepare)
    with closing(ordered_map(work, blocks, jobs if prepare else 1)) as results:
        for lines in results:
            yield from map(str.split, lines)


def _prepare_block(prepare: Preparer | None, block: Block | FileRange) -> list[str]:
    """A string a sentence, which passes between processes much faster than a list of words."""
    lines = block.load().lines()
    if prepare is None:
        return lines
    return [" ".join(words) for line in lines for words in prepare(line)]
