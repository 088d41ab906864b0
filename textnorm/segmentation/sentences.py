"""The sentence splitter."""

import re
from bisect import bisect_right
from collections.abc import Callable, Generator, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import Any, NamedTuple

from textnorm.chunks import BLOCK_CHARACTERS, check_held, whole_words
from textnorm.regexes import compile_grammar
from textnorm.segmentation.orthography import load_orthography
from textnorm.segmentation.sentence_grammar import CONTEXT, sentence_pattern


class Sentence(NamedTuple):
    """A sentence, which is `source[start:end]` unless its lines were joined."""

    text: str
    start: int
    end: int


class SentenceSplitter:
    """Splits text, as given, into sentences. A line end closes a sentence.

    >>> SentenceSplitter("bn")("ড. হাসান এলেন।সভা শুরু হল।")
    ['ড. হাসান এলেন।', 'সভা শুরু হল।']

    With `join_lines`, for hard-wrapped text, only a blank line or a list item does.
    """

    def __init__(self, lang: str, *, join_lines: bool = False) -> None:
        self.lang = lang
        self.join_lines = join_lines
        self._pattern = _compile(lang)
        self.split: Callable[[str], list[str]] = (
            self._split_joined if join_lines else self._pattern.findall
        )

    def __call__(self, text: str) -> list[str]:
        return self.split(text)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), join_lines=self.join_lines), (self.lang,)

    def __repr__(self) -> str:
        return f"SentenceSplitter({self.lang!r}, join_lines={self.join_lines})"

    def stream(self, chunks: Iterable[str]) -> Iterator[Sentence]:
        """Yield the sentences of a text, or of its chunks. Offsets count from the first chunk."""
        split, new = self._pattern.split, tuple.__new__
        is_one_block = isinstance(chunks, str) and len(chunks) <= BLOCK_CHARACTERS
        blocks = whole_words(chunks)
        start = 0
        for block in blocks:
            if self.join_lines or not (block[-1] == "\n" or is_one_block):
                start = yield from self._across_blocks(chain([block], blocks), start)
                continue
            # Gaps and sentences take turns, and their lengths add up to the offsets.
            pieces = iter(split(block))
            start += len(next(pieces))
            for text in pieces:
                end = start + len(text)
                yield new(Sentence, (text, start, end))
                start = end + len(next(pieces))

    def _across_blocks(self, blocks: Iterator[str], offset: int) -> Generator[Sentence, None, int]:
        """Take blocks until one leaves no sentence open, and return the offset after it."""
        # `text` starts at `offset`, with `done` characters that are kept only as context.
        text, done = "", 0
        fresh: list[str] = []
        fresh_size = 0
        for block in blocks:
            fresh.append(block)
            fresh_size += len(block)
            if block[-1] == "\n" and not self.join_lines:
                break
            # A long sentence is scanned again only once it has doubled, which keeps time linear.
            if fresh_size < len(text) - done and (self.join_lines or "\n" not in block):
                continue
            text += "".join(fresh)
            fresh, fresh_size = [], 0
            scanned = self._unwrap(text)
            line_start = 0 if self.join_lines else scanned.rfind("\n") + 1
            matches = _settled(list(self._pattern.finditer(scanned, done)), line_start)
            yield from self._sentences(matches, text, offset)
            done = max(done, line_start, matches[-1].end() if matches else 0)
            check_held(len(text) - done, "the end of a sentence")
            spent = max(done - CONTEXT, line_start)
            text, offset, done = text[spent:], offset + spent, done - spent
        text += "".join(fresh)
        yield from self._sentences(self._pattern.finditer(self._unwrap(text), done), text, offset)
        return offset + len(text)

    def _sentences(
        self, matches: Iterable[re.Match[str]], source: str, offset: int
    ) -> Iterator[Sentence]:
        for start, end in map(re.Match.span, matches):
            text = _join_lines(source[start:end]) if self.join_lines else source[start:end]
            yield tuple.__new__(Sentence, (text, offset + start, offset + end))

    def _split_joined(self, text: str) -> list[str]:
        matches = self._pattern.finditer(self._unwrap(text))
        return [sentence.text for sentence in self._sentences(matches, text, 0)]

    def _unwrap(self, text: str) -> str:
        """Spaces in place of the line ends that close no sentence. Offsets stay as they are."""
        if not self.join_lines:
            return text
        return _compile_wrap().sub(lambda match: match[1] or " " * len(match[0]), text)


def _settled(matches: list[re.Match[str]], line_start: int) -> list[re.Match[str]]:
    """Leave out the sentences of the unfinished line that the text to come might still change."""
    horizon = max(line_start, matches[-1].end() - CONTEXT if matches else 0)
    return matches[: bisect_right(matches, horizon, key=re.Match.end)]


def _join_lines(text: str) -> str:
    return " ".join(map(str.strip, text.split("\n")))


@cache
def _compile(lang: str) -> re.Pattern[str]:
    return compile_grammar(f"({sentence_pattern(load_orthography(lang))})")


@cache
def _compile_wrap() -> re.Pattern[str]:
    """A line end, unless a blank line (group 1) or a list item follows it."""
    return compile_grammar(r"(\r?\n(?:[^\S\n]*+\n)++)|\r?\n(?![^\S\n]*+(?:•|[-*] |\d\d?[.)।] ))")
