"""The sentence splitter."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Any, NamedTuple

from textnorm.segmentation.orthography import load_orthography
from textnorm.segmentation.sentence_grammar import CONTEXT, sentence_pattern
from textnorm.segmentation.streaming import check_held, whole_words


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
        self.split = self._find_all_joined if join_lines else self._pattern.findall

    def __call__(self, text: str) -> list[str]:
        return self.split(text)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), join_lines=self.join_lines), (self.lang,)

    def __repr__(self) -> str:
        return f"SentenceSplitter({self.lang!r}, join_lines={self.join_lines})"

    def stream(self, chunks: Iterable[str]) -> Iterator[Sentence]:
        """Yield the sentences of a text, or of its chunks. Offsets count from the first chunk."""
        text = ""  # starts with some context, of which `done` characters are already split
        offset = done = 0
        fresh: list[str] = []
        fresh_size = 0
        for block in whole_words(chunks):
            fresh.append(block)
            fresh_size += len(block)
            # A long sentence is scanned again only once it has doubled, which keeps time linear.
            if fresh_size < len(text) - done and (self.join_lines or "\n" not in block):
                continue
            text += "".join(fresh)
            fresh, fresh_size = [], 0
            settled = len(text) - CONTEXT
            if not self.join_lines:
                settled = max(settled, text.rfind("\n"))
            for sentence in self._split(text, done, offset):
                if sentence.end - offset > settled:
                    break
                yield sentence
                done = sentence.end - offset
            check_held(len(text) - done, "the end of a sentence")
            spent = max(done - CONTEXT, 0)
            text, offset, done = text[spent:], offset + spent, done - spent
        yield from self._split(text + "".join(fresh), done, offset)

    def _split(self, text, start, offset):
        for match in self._pattern.finditer(text, start):
            yield Sentence(match[0], offset + match.start(), offset + match.end())

    def _find_all_joined(self, text: str) -> list[str]:
        return [sentence.text for sentence in self._split(text, 0, 0)]


@cache
def _compile(lang: str) -> re.Pattern[str]:
    return re.compile(sentence_pattern(load_orthography(lang)))
