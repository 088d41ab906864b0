"""Building a corpus from dumps: articles, sentences, vocabulary and statistics."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from textnorm.errors import ConfigError, InputError, TextnormError
from textnorm.records.files import AnyPath, as_paths, atomic_output
from textnorm.records.parallel import ordered_map
from textnorm.wikipedia.batches import Batch, BatchConverter, SentenceWriter
from textnorm.wikipedia.dump import Page, check_dump, read_pages
from textnorm.wikipedia.folder import (
    FORMAT,
    FORMAT_VERSION,
    SENTENCES,
    STATS,
    VOCABULARY,
    CorpusFolder,
    shard_path,
)

ARTICLES_PER_SHARD = 10_000
_BATCH_CHARACTERS = 100_000
_CHARACTERS_PER_PAGE = 100  # So that a run of pages without text fills a batch too.


@dataclass
class _Totals:
    articles: int = 0
    sentences: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    words: Counter[str] = field(default_factory=Counter)
    damage: InputError | None = None


def build_corpus(
    dumps: AnyPath | Iterable[AnyPath],
    lang: str,
    output: AnyPath,
    *,
    profile: str | Path = "standard",
    min_count: int = 5,
    only_articles: bool = False,
    jobs: int = 1,
    advance: Callable[[int], object] = lambda stored_bytes: None,
) -> dict[str, Any]:
    """Write a corpus to the folder `output`, and return what its stats.json holds."""
    convert = BatchConverter(lang, None if only_articles else SentenceWriter(lang, profile))
    paths = _checked_paths(dumps, lang)
    folder = CorpusFolder(
        Path(output), [STATS] if only_articles else [SENTENCES, VOCABULARY, STATS]
    )
    totals = _Totals()
    pages = (page for path in paths for page in read_pages(path, lang, advance))
    try:
        with folder.draft() as draft, ExitStack() as stack:
            batches = ordered_map(convert, _batches(pages, totals), jobs)
            stack.enter_context(closing(batches))
            sentences = (
                None if only_articles else stack.enter_context(atomic_output(draft / SENTENCES))
            )
            _write_shards(_tally(batches, totals, sentences), draft)
            if totals.damage:
                raise totals.damage
            if not totals.articles:
                raise InputError(_why_no_articles(totals.skipped))
            stats = _page_stats(lang, paths, folder.names, totals)
            if not only_articles:
                stats |= {"profile": str(profile), "sentences": totals.sentences}
                stats |= _write_vocabulary(totals.words, min_count, draft / VOCABULARY)
            with atomic_output(draft / STATS) as file:
                file.write(orjson.dumps(stats, option=orjson.OPT_INDENT_2) + b"\n")
    except TextnormError as error:
        if folder.kept_articles:
            kept = f"the articles written so far are in {folder.kept_articles}"
            raise type(error)(f"{error}; {kept}") from error
        raise
    return stats


def _checked_paths(dumps: AnyPath | Iterable[AnyPath], lang: str) -> list[Path]:
    """A mistake in the last dump should not come to light after the others have been read."""
    paths = list(map(Path, as_paths(dumps)))
    seen = set()
    for path in paths:
        check_dump(path, lang)
        if path.resolve() in seen:
            raise ConfigError(f"{path} is given twice")
        seen.add(path.resolve())
    return paths


def _batches(pages: Iterable[Page | str], totals: _Totals) -> Iterator[list[Page | str]]:
    """Damage to a dump only ends the batches, so that the pages before it are still written."""
    batch: list[Page | str] = []
    size = 0
    try:
        for page in pages:
            batch.append(page)
            size += _CHARACTERS_PER_PAGE + (len(page.wikitext) if isinstance(page, Page) else 0)
            if size >= _BATCH_CHARACTERS:
                yield batch
                batch, size = [], 0
    except InputError as error:
        totals.damage = error
    yield batch


def _tally(
    batches: Iterable[Batch], totals: _Totals, sentences: BinaryIO | None
) -> Iterator[bytes]:
    """Yield the articles, having counted each batch and written its sentences."""
    for batch in batches:
        totals.articles += len(batch.articles)
        totals.skipped.update(batch.skipped)
        if sentences:
            sentences.write(batch.sentences)
            totals.sentences += batch.sentences.count(b"\n")
            totals.words.update(batch.words)
        yield from batch.articles


def _write_shards(articles: Iterator[bytes], folder: Path) -> None:
    for number, first in enumerate(articles):
        with atomic_output(shard_path(folder, number)) as shard:
            shard.write(first)
            shard.writelines(islice(articles, ARTICLES_PER_SHARD - 1))


def _write_vocabulary(words: Counter[str], min_count: int, path: Path) -> dict[str, int]:
    kept = sorted((-times, word) for word, times in words.items() if times >= min_count)
    with atomic_output(path) as file:
        file.writelines(f"{word}\t{-times}\n".encode() for times, word in kept)
    return {
        "tokens": words.total(),
        "types": len(words),
        "min_count": min_count,
        "types_after_cut": len(kept),
    }


def _page_stats(lang: str, dumps: list[Path], files: list[str], totals: _Totals) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "files": files,
        "lang": lang,
        "dumps": [os.fsencode(path.name).decode(errors="replace") for path in dumps],
        "pages": totals.articles + totals.skipped.total(),
        "articles": totals.articles,
        "skipped": dict(sorted(totals.skipped.items())),
    }


def _why_no_articles(skipped: Counter[str]) -> str:
    reasons = ", ".join(f"{reason} {pages:,}" for reason, pages in skipped.most_common())
    return f"no articles found (pages skipped: {reasons or 'none'}); use a pages-articles dump"
