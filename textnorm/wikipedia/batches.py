"""The work on a batch of pages, which may be done in another process."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson

from textnorm.errors import InputError
from textnorm.normalization import Normalizer
from textnorm.segmentation import SentenceSplitter, Tokenizer
from textnorm.wikipedia.dump import Page
from textnorm.wikipedia.wikitext import is_redirect, read_article

# MediaWiki refuses a page over 2 MiB, so this leaves room to spare.
MAX_PAGE_CHARACTERS = 4 << 20


@dataclass
class Batch:
    """What some pages add to the corpus."""

    articles: list[bytes] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    sentences: bytes = b""
    words: Counter[str] = field(default_factory=Counter)


class SentenceWriter:
    """Turns text in the standard profile into lines of tokens in the chosen profile."""

    def __init__(self, lang: str, profile: str | Path) -> None:
        self._split = SentenceSplitter(lang)
        self._normalize = None if profile == "standard" else Normalizer(lang, profile, lazy=True)
        self._tokenize = Tokenizer(lang)

    def __call__(self, text: str) -> tuple[bytes, Counter[str]]:
        # Sentences first, since a profile may remove the punctuation that ends them.
        sentences = self._split(text)
        if self._normalize:
            sentences = self._normalize("\n".join(sentences)).split("\n")
        tokenized = list(filter(None, map(self._tokenize, sentences)))
        lines = "".join(f"{' '.join(tokens)}\n" for tokens in tokenized)
        return lines.encode(), Counter(chain.from_iterable(tokenized))


class BatchConverter:
    def __init__(self, lang: str, write_sentences: SentenceWriter | None) -> None:
        self._lang = lang
        self._normalize = Normalizer(lang, lazy=True)
        self._write_sentences = write_sentences

    def __call__(self, pages: list[Page | str]) -> Batch:
        batch = Batch()
        texts = []
        for page in pages:
            record = page if isinstance(page, str) else self._record(page)
            if isinstance(record, str):
                batch.skipped[record] += 1
            else:
                batch.articles.append(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
                texts.append(record["text"])
        if self._write_sentences:
            batch.sentences, batch.words = self._write_sentences("\n".join(texts))
        return batch

    def _record(self, page: Page) -> dict[str, Any] | str:
        """The article, or the reason to skip the page."""
        if len(page.wikitext) > MAX_PAGE_CHARACTERS:
            return "too_large"
        if is_redirect(page.wikitext, self._lang):
            return "redirect"
        try:
            article = read_article(page.wikitext, page.title, self._lang)
        except InputError:
            return "malformed"
        if article.is_disambiguation:
            return "disambiguation"
        text = self._normalize(article.text)
        if not text.strip():
            return "no_text"
        path = quote(page.title.replace(" ", "_"), safe="/:(),!*;@$")
        return {
            "id": page.id,
            "title": self._normalize(page.title),
            "url": f"https://{self._lang}.wikipedia.org/wiki/{path}",
            "categories": list(dict.fromkeys(map(self._normalize, article.categories))),
            "text": text,
        }
