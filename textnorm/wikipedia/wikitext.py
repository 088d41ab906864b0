"""From wikitext to the prose that a reader sees. Each stage is one linear pass over the text."""

import re
from dataclasses import dataclass

from textnorm.wikipedia import layout
from textnorm.wikipedia.edition import Edition, load_edition
from textnorm.wikipedia.gaps import close_gaps
from textnorm.wikipedia.links import resolve_links
from textnorm.wikipedia.markers import GAP, decode_entities, protect, remove_markers, reveal
from textnorm.wikipedia.tags import mark_exponents, strip_tags
from textnorm.wikipedia.templates import Expander

_EMPHASIS = re.compile("''+")
_SWITCH = re.compile(r"__[^\x00-@\[-\x7f]++(?:_[^\x00-@\[-\x7f]++){0,3}__")


@dataclass(frozen=True)
class Article:
    text: str
    categories: list[str]
    is_disambiguation: bool


@dataclass(frozen=True)
class _Page:
    sections: list[layout.Section]
    categories: list[str]
    is_disambiguation: bool


def plain_text(wikitext: str, lang: str) -> str:
    """The prose of a page, not normalized, with a paragraph, heading or list item on each line.

    Raises InputError if the markup is nested more than 40 levels deep.

    >>> plain_text("'''Nilab''' (<ref>A map</ref>) is a [[Village|village]].", lang="fa")
    'Nilab is a village.'
    """
    if is_redirect(wikitext, lang):
        return ""
    return reveal(layout.join_sections(_read_page(wikitext, "", load_edition(lang)).sections))


def is_redirect(wikitext: str, lang: str) -> bool:
    return bool(load_edition(lang).redirect.match(wikitext))


def read_article(wikitext: str, title: str, lang: str) -> Article:
    """Like `plain_text`, but without the closing sections, and with the page's categories."""
    edition = load_edition(lang)
    page = _read_page(wikitext, title, edition)
    text = layout.join_sections(layout.body_sections(page.sections, edition))
    categories = dict.fromkeys(filter(None, map(_category_name, page.categories)))
    qualifier = edition.key(title.rpartition("(")[2].removesuffix(")")) if "(" in title else ""
    is_disambiguation = page.is_disambiguation or qualifier in edition.disambiguation_titles
    return Article(reveal(text), list(categories), is_disambiguation)


def _read_page(wikitext: str, title: str, edition: Edition) -> _Page:
    text = remove_markers(wikitext.removeprefix("\ufeff"))
    expander = Expander(edition, protect(title))
    categories: list[str] = []
    # With a line end before it, the first line is like any other.
    text = expander.expand(strip_tags(f"\n{text}", edition))
    text = layout.mark_list_items(layout.drop_tables(text))
    text = _EMPHASIS.sub("", resolve_links(text, edition, categories))
    is_disambiguation = "disambiguation" in expander.groups
    if "_" in text:
        is_disambiguation |= "__DISAMBIG__" in text
        text = _SWITCH.sub(GAP, text)
    text = close_gaps(decode_entities(mark_exponents(text)).replace("\t", " "))
    return _Page(layout.read_sections(text), categories, is_disambiguation)


def _category_name(title: str) -> str:
    name = remove_markers(reveal(decode_entities(title)))
    return " ".join(name.replace("_", " ").split())
