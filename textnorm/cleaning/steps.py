"""The checks and the normalizer as datatrove steps, for this job and for pipelines of your own."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar

from datatrove.data import Document
from datatrove.pipeline.base import PipelineStep
from datatrove.pipeline.filters.base_filter import BaseFilter
from datatrove.utils.word_tokenizers import WordTokenizer

from textnorm.cleaning.checks.language import LanguageCheck
from textnorm.cleaning.checks.quality import QualityCheck
from textnorm.cleaning.checks.repetition import RepetitionCheck
from textnorm.cleaning.masking import Masker
from textnorm.cleaning.verdicts import Drop
from textnorm.normalization import Normalizer
from textnorm.segmentation import SentenceSplitter, Tokenizer

Documents = Iterable[Document]


class CheckFilter(BaseFilter):  # type: ignore[misc]
    """A dropped document has `filter_reason` and `filter_detail` in its metadata."""

    @abstractmethod
    def check(self, document: Document) -> Drop | None: ...

    def filter(self, doc: Document) -> bool | tuple[bool, str]:
        drop = self.check(doc)
        if drop is None:
            return True
        doc.metadata["filter_detail"] = drop.detail
        if drop.duplicate_of is not None:
            doc.metadata["duplicate_of"] = drop.duplicate_of
        return False, drop.reason


class _TextFilter(CheckFilter):
    build_check: ClassVar[Callable[..., Callable[[str], Drop | None]]]

    def __init__(self, lang: str, exclusion_writer: Any = None, **limits: float | None) -> None:
        super().__init__(exclusion_writer)
        self.check_text = type(self).build_check(lang, **limits)

    def check(self, document: Document) -> Drop | None:
        return self.check_text(document.text)


class LanguageFilter(_TextFilter):
    """Goes before NormalizeText, which erases the letters that tell languages apart."""

    name = "language"
    build_check = LanguageCheck


class QualityFilter(_TextFilter):
    name = "quality"
    build_check = QualityCheck


class RepetitionFilter(_TextFilter):
    name = "repetition"
    build_check = RepetitionCheck


class NormalizeText(CheckFilter):
    """Counts the edits by rule in `edits`, and drops a document of which nothing is left."""

    name = "normalize"

    def __init__(self, normalizer: Normalizer, exclusion_writer: Any = None) -> None:
        super().__init__(exclusion_writer)
        self.normalizer = normalizer
        self.edits: Counter[str] = Counter()

    def check(self, document: Document) -> Drop | None:
        normalized = self.normalizer(document.text)
        if not normalized or normalized.isspace():
            return Drop("empty", "nothing is left after normalization")
        if normalized != document.text:
            self.edits.update(self.normalizer.count_edits(document.text))
            document.text = normalized
        return None


class MaskContacts(PipelineStep):  # type: ignore[misc]
    """Masks text and metadata. Put it first, so that exclusion writers get masked text too."""

    type = "textnorm"
    name = "mask contacts"

    def __init__(self, lang: str, emails: bool = True, phones: bool = True) -> None:
        super().__init__()
        self.masker = Masker(lang, emails, phones)

    def run(self, data: Documents, rank: int = 0, world_size: int = 1) -> Iterator[Document]:
        for document in data:
            counts: Counter[str] = Counter()
            document.text = self.masker(document.text, counts)
            document.metadata = self.masker.mask_fields(document.metadata, counts)
            for rule, count in counts.items():
                self.stat_update(rule, value=count)
            yield document


class DatatroveTokenizer(WordTokenizer):  # type: ignore[misc]
    """textnorm's tokenizer, for the `language` argument of datatrove's own steps."""

    def __init__(self, lang: str) -> None:
        super().__init__(lang)
        self._tokenizer = Tokenizer(lang)
        self._splitter = SentenceSplitter(lang)

    def word_tokenize(self, text: str) -> list[str]:
        return self._tokenizer(text)

    def sent_tokenize(self, text: str) -> list[str]:
        return self._splitter(text)

    def span_tokenize(self, text: str) -> list[tuple[int, int]]:
        return [(sentence.start, sentence.end) for sentence in self._splitter.stream([text])]
