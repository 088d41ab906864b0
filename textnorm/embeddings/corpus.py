"""A training corpus: a plain file with one sentence a line, and the counts of its words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from textnorm.errors import InputError

# gensim drops what lies past 10,000 words in a batch, so long lines are folded well below that.
MAX_SENTENCE_WORDS = 1000


@dataclass(frozen=True)
class Corpus:
    path: Path
    counts: Counter[str]

    def __iter__(self) -> Iterator[list[str]]:
        with self.path.open(encoding="utf-8", newline="\n") as lines:
            yield from map(str.split, lines)

    def vocabulary(self, min_count: int) -> dict[str, int]:
        """The words that are frequent enough to train, with their counts, most frequent first."""
        frequent = {word: count for word, count in self.counts.most_common() if count >= min_count}
        if len(frequent) < 2:
            raise InputError(
                f"too little text: of {self.counts.total():,} words, fewer than 2 occur "
                f"{min_count} times; add text or lower the minimum count"
            )
        return frequent


@contextmanager
def spooled(sentences: Iterable[Sequence[str]]) -> Iterator[Corpus]:
    """Write sentences to a temporary corpus, which training can read many times from threads."""
    with TemporaryDirectory(prefix="textnorm-", ignore_cleanup_errors=True) as folder:
        corpus = Corpus(Path(folder, "corpus.txt"), Counter())
        with corpus.path.open("w", encoding="utf-8", newline="\n") as file:
            for sentence in sentences:
                # No format allows a space in a word, and fastText ends a word with NUL.
                words = " ".join(sentence).replace("\0", " ").split()
                corpus.counts.update(words)
                for start in range(0, len(words), MAX_SENTENCE_WORDS):
                    file.write(" ".join(words[start : start + MAX_SENTENCE_WORDS]) + "\n")
        yield corpus
