"""A training corpus: a plain file with one sentence a line, and the counts of its words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile

from textnorm.embeddings.scratch import scratch_folder
from textnorm.errors import InputError

# gensim drops what lies past 10,000 words in a batch, so long lines are folded well below that.
MAX_SENTENCE_WORDS = 1000
# Anything longer is no word, and its subwords would cost memory and time without bound.
MAX_WORD_CHARS = 1000
_PILES = 64


@dataclass(frozen=True)
class Corpus:
    path: Path
    counts: Counter[str]

    def __iter__(self) -> Iterator[list[str]]:
        with self.path.open(encoding="utf-8", newline="\n") as lines:
            yield from map(str.split, lines)

    def vocabulary(self, min_count: int) -> dict[str, int]:
        """The words that are frequent enough to train, with their counts, most frequent first."""
        frequent = {
            word: count
            for word, count in self.counts.most_common()
            if count >= min_count and len(word) <= MAX_WORD_CHARS
        }
        if len(frequent) < 2:
            raise InputError(
                f"too little text: of {self.counts.total():,} words, fewer than 2 occur "
                f"{min_count} times; add text or lower the minimum count"
            )
        return frequent


@contextmanager
def spooled(sentences: Iterable[Sequence[str]]) -> Iterator[Corpus]:
    """Write sentences to a temporary corpus, which training can read many times from threads."""
    with scratch_folder() as folder:
        corpus = Corpus(folder / "corpus.txt", Counter())
        _write_mixed(_lines(sentences, corpus.counts), corpus.path)
        yield corpus


def _lines(sentences: Iterable[Sequence[str]], counts: Counter[str]) -> Iterator[bytes]:
    longest = 0
    for sentence in sentences:
        # No format allows a space in a word, and fastText ends a word with NUL.
        words = " ".join(sentence).replace("\0", " ").split()
        counts.update(words)
        longest = max(longest, len(words))
        for start in range(0, len(words), MAX_SENTENCE_WORDS):
            yield " ".join(words[start : start + MAX_SENTENCE_WORDS]).encode() + b"\n"
    if longest == 1:
        raise InputError("no line has more than one word; put one sentence on each line")


def _write_mixed(lines: Iterable[bytes], path: Path) -> None:
    """Deal the lines into piles and join those, so that every part of the file is like the rest.

    gensim's threads each start at an equal share of the bytes, but stop after an equal share of the
    words. Of a part with shorter words than the others, the end would never be trained.
    """
    with ExitStack() as files, path.open("wb") as joined:
        piles = [files.enter_context(TemporaryFile(dir=path.parent)) for _ in range(_PILES)]
        for pile, line in zip(cycle(piles), lines):
            pile.write(line)
        for pile in piles:
            pile.seek(0)
            copyfileobj(pile, joined)
            pile.close()
