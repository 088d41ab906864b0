"""The text of Wikipedia dumps as it was written. A built corpus won't do: it is normalized."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import islice
from pathlib import Path

from textnorm.embeddings.scratch import scratch_folder
from textnorm.errors import InputError
from textnorm.records.parallel import ordered_map
from textnorm.wikipedia import plain_text
from textnorm.wikipedia.dump import Page, read_pages

_BATCH_PAGES = 50


@contextmanager
def extracted(dumps: Sequence[Path], lang: str, jobs: int) -> Iterator[Path]:
    """A temporary file with the plain text of every article."""
    pages = (page for dump in dumps for page in read_pages(dump, lang, lambda amount: None))
    wikitexts = (page.wikitext for page in pages if isinstance(page, Page))
    batches = iter(lambda: list(islice(wikitexts, _BATCH_PAGES)), [])
    with scratch_folder() as folder:
        with (
            (path := folder / "articles.txt").open("wb") as file,
            closing(ordered_map(partial(_convert, lang), batches, jobs)) as texts,
        ):
            file.writelines(texts)
        yield path


def _convert(lang: str, wikitexts: list[str]) -> bytes:
    texts = []
    for wikitext in wikitexts:
        with suppress(InputError):  # A page past the parser's limits, as `wiki build` skips it.
            texts.append(f"{plain_text(wikitext, lang)}\n")
    return "".join(texts).encode()
