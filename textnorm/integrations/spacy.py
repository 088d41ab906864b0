"""textnorm's tokens and sentences in a spaCy pipeline."""

from collections.abc import Callable

from textnorm.errors import needs_extra
from textnorm.segmentation import SentenceSplitter, Tokenizer

with needs_extra("spacy"):
    import spacy
    from spacy.language import Language
    from spacy.tokens import Doc
    from spacy.util import DummyTokenizer, registry
    from spacy.vocab import Vocab

REGISTERED_NAME = "textnorm.Tokenizer.v1"


def blank(lang: str, *, sentences: bool = True) -> Language:
    """Like `spacy.blank`, with textnorm's tokenizer. The pipeline can be saved and loaded.

    >>> [[token.text for token in sentence] for sentence in blank("bn")("এলাম।যাই?").sents]
    [['এলাম', '।'], ['যাই', '?']]
    """
    Tokenizer(lang)  # Refuses an unknown language in our words, before spaCy does in its own.
    tokenizer = {"@tokenizers": REGISTERED_NAME, "sentences": sentences}
    return spacy.blank(lang, config={"nlp": {"tokenizer": tokenizer}})


@registry.tokenizers(REGISTERED_NAME)  # type: ignore[untyped-decorator]
def create_tokenizer(sentences: bool = True) -> Callable[[Language], "SpacyTokenizer"]:
    return lambda nlp: SpacyTokenizer(nlp.vocab, str(nlp.lang), sentences=sentences)


class SpacyTokenizer(DummyTokenizer):
    """Makes a Doc whose text is exactly the input. With `sentences`, it also marks their starts."""

    def __init__(self, vocab: Vocab, lang: str, *, sentences: bool = True) -> None:
        self.vocab = vocab
        self._tokenizer = Tokenizer(lang)
        self._splitter = SentenceSplitter(lang) if sentences else None

    def __call__(self, text: str) -> Doc:
        spans = self._spans(text)
        words = [text[start:end] for start, end, _ in spans]
        spaces = [has_space for _, _, has_space in spans]
        if not self._splitter:
            return Doc(self.vocab, words, spaces)
        starts = {sentence.start for sentence in self._splitter.stream(text)}
        # White space before the first sentence belongs to it.
        starts = starts - {min(starts, default=0)} | {0}
        return Doc(self.vocab, words, spaces, sent_starts=[span[0] in starts for span in spans])

    def _spans(self, text: str) -> list[tuple[int, int, bool]]:
        """In spaCy one space can trail a token, and the rest of a gap is a token of its own."""
        spans = []
        position = 0
        for _, start, end, _ in self._tokenizer.rows(text):
            if position < start:
                spans.append((position, start, False))
            has_space = text.startswith(" ", end)
            spans.append((start, end, has_space))
            position = end + has_space
        if position < len(text):
            spans.append((position, len(text), False))
        return spans
