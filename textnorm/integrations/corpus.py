"""A corpus of tokenized sentences, in the form that gensim trains on."""

from collections.abc import Callable, Iterable, Iterator

from textnorm.analyzer import Analyzer
from textnorm.errors import ConfigError, InputError
from textnorm.records import read_records
from textnorm.records.files import STANDARD_STREAM, AnyPath, as_paths, read_blocks
from textnorm.records.formats import format_of
from textnorm.segmentation import SentenceSplitter

# gensim silently ignores the rest of a longer sentence.
MOST_WORDS = 10_000


class SentenceCorpus:
    """The sentences of text, JSONL or CSV files, each as a list of terms.

    Each pass reads the files again, so the corpus need not fit in memory. The default `analyzer`
    normalizes and drops punctuation, and keeps stopwords and endings, which embeddings learn from.
    """

    def __init__(
        self,
        paths: AnyPath | Iterable[AnyPath],
        lang: str,
        *,
        analyzer: Callable[[str], list[str]] | None = None,
        field: str = "text",
        encoding: str = "utf-8",
    ) -> None:
        self.paths = as_paths(paths)
        if STANDARD_STREAM in self.paths:
            raise ConfigError("training reads a corpus several times: save the input to a file")
        self.analyzer = analyzer or Analyzer(lang, stopwords=False, stem=False)
        self.splitter = SentenceSplitter(lang)
        self.field = field
        self.encoding = encoding

    def __iter__(self) -> Iterator[list[str]]:
        for path in self.paths:
            for text in self._texts(path):
                for terms in map(self.analyzer, self.splitter(text)):
                    for start in range(0, len(terms), MOST_WORDS):
                        yield terms[start : start + MOST_WORDS]

    def _texts(self, path: AnyPath) -> Iterator[str]:
        if format_of(path) == "text":
            yield from (block.load().text() for block in read_blocks(path, self.encoding))
            return
        for record in read_records(path, [self.field], encoding=self.encoding):
            text = record[self.field]
            if isinstance(text, str):
                yield text
            elif text is not None:
                raise InputError(f"{path}: field {self.field!r} holds {text!r:.40}, not text")
