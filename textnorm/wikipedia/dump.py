"""Streaming the pages of a MediaWiki XML export, plain or compressed."""

import stat
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from textnorm.datafiles import languages
from textnorm.errors import InputError, needs_extra
from textnorm.records.compression import compression_of
from textnorm.records.files import STANDARD_STREAM, open_input, source_name
from textnorm.wikipedia.bzip2 import read_bzip2

with needs_extra("wiki"):
    from lxml import etree

MAX_PAGE_XML_BYTES = 64 << 20
_LONGEST_TITLE = 255
_LONGEST_ID = 18  # Digits that are sure to fit 64 bits.
_CHUNK_BYTES = 1 << 16
_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


class Page(NamedTuple):
    """An article as the dump has it."""

    id: int
    title: str
    wikitext: str


def progress_total(paths: Sequence[Path]) -> int | None:
    """What the amounts that `read_pages` reports add up to, if that can be known beforehand."""
    known = all(path.is_file() and compression_of(path) in (None, "bz2") for path in paths)
    return sum(path.stat().st_size for path in paths) if known else None


def check_dump(path: Path, lang: str) -> None:
    """Raise now what reading the dump would raise by its first page. A pipe is left unread."""
    if str(path) != STANDARD_STREAM and stat.S_ISREG(path.stat().st_mode):
        with closing(read_pages(path, lang, lambda amount: None)) as pages:
            next(pages, None)


def read_pages(
    path: Path, lang: str, advance: Callable[[int], object]
) -> Generator[Page | str, None, None]:
    """Yield each page of the main namespace, and for any other page the reason to skip it."""
    source = source_name(path)
    with closing(_read_chunks(path, advance)) as chunks:
        for index, element in enumerate(_parse(chunks, source)):
            root = element.getroottree().getroot()
            if index == 0:
                _check_export(root, lang, source)
            if element.tag.endswith("page"):
                yield _read_page(element)
                del root[: root.index(element) if element.getparent() is root else 0]


def _parse(chunks: Iterator[bytes], source: str) -> Iterator[Any]:
    """Yield the <siteinfo> and <page> elements as they end, and then the root."""
    parser = etree.XMLPullParser(
        tag=("{*}siteinfo", "{*}page"), resolve_entities=False, no_network=True, huge_tree=True
    )
    unfinished_bytes = 0
    try:
        for chunk in chunks:
            parser.feed(chunk)
            unfinished_bytes += len(chunk)
            for _, element in parser.read_events():
                unfinished_bytes = 0
                yield element
            if unfinished_bytes > MAX_PAGE_XML_BYTES:
                raise InputError(f"{source}: no page ends within {MAX_PAGE_XML_BYTES >> 20} MiB")
        yield parser.close()
    except etree.XMLSyntaxError as error:
        # lxml also ends the page that the fault is in. A whole page has something after it.
        for _, element in parser.read_events():
            if element.tail or element.getnext() is not None:
                yield element
        raise InputError(
            f"{source}: cut short, damaged or not an XML dump ({error.msg})"
        ) from error


def _check_export(root: Any, lang: str, source: str) -> None:
    if etree.QName(root).localname != "mediawiki":
        raise InputError(f"{source}: not a MediaWiki export; use a pages-articles dump")
    if root.getroottree().docinfo.doctype:
        raise InputError(f"{source}: has a DOCTYPE, which no dump has; entities are not expanded")
    stated = root.get(_XML_LANG)
    if stated != lang and stated in languages():
        raise InputError(f"{source}: the dump's language is {stated}, not {lang}")


def _read_page(page: Any) -> Page | str:
    # In a dump with history, the last revision is the newest, and it is the one that stays here.
    fields = {child.tag.rpartition("}")[2]: child for child in page.iterchildren("{*}*")}
    title, namespace, page_id = (
        (fields[name].text or "").strip() if name in fields else ""
        for name in ("title", "ns", "id")
    )
    has_id = page_id.isdecimal() and len(page_id) <= _LONGEST_ID
    if not (has_id and namespace and 0 < len(title) <= _LONGEST_TITLE):
        return "malformed"
    if namespace != "0":
        return "other_namespace"
    if "redirect" in fields:
        return "redirect"
    text = fields["revision"].findtext("{*}text") if "revision" in fields else None
    return Page(int(page_id), title, text or "")


def _read_chunks(path: Path, advance: Callable[[int], object]) -> Generator[bytes, None, None]:
    if compression_of(path) == "bz2" and path.is_file():
        yield from read_bzip2(path, advance)
        return
    with open_input(path) as file:
        while chunk := file.read1(_CHUNK_BYTES):  # type: ignore[attr-defined]
            advance(len(chunk))
            yield chunk
