"""Tables, lists, paragraphs and sections."""

import re
from dataclasses import dataclass, field

from textnorm.wikipedia.edition import Edition
from textnorm.wikipedia.markers import BREAK, GAP, ITEM, TABLE_END, TABLE_START
from textnorm.wikipedia.nesting import split_outermost

_TABLE_EDGE = re.compile(rf"\n[ \t:{GAP}{BREAK}]*+(?:(\{{\|)|\|\}})")
_UNCLOSED_TABLE = re.compile(rf"{TABLE_START}[^\n]*+")
_LIST_MARKS = re.compile(rf"\n[ \t{GAP}{BREAK}]*+[*#:;][*#:; \t]*+")
_HEADING_AFTER_SENTENCE = re.compile(r"==(?<=[.।]==)[^=\n]++==(?= *\n)")
_SPACES = re.compile("  +")
# Has a letter or a digit, and is more than a bare address.
_READABLE = re.compile(r"(?!https?://\S++\Z)[\W_]*+[^\W_]")
_MARGIN = f" {BREAK}"
# A line that starts with | or ! is a row of a table that a template opens or closes.
_NOT_PARAGRAPH_STARTS = frozenset(("", "=", "|", "!", ITEM))
_LEAD_LEVEL = 7  # Deeper than any heading, so that no section is part of the lead.
_WORDS_IN_PROSE = 30


@dataclass
class Section:
    level: int
    title: str
    lines: list[str] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)  # The lines that are not list items.


def drop_tables(text: str) -> str:
    if "|" in text:
        text = _TABLE_EDGE.sub(lambda edge: "\n" + (TABLE_START if edge[1] else TABLE_END), text)
    if TABLE_START in text:
        text = "\n\n".join(split_outermost(text, TABLE_START, TABLE_END)[::2])
        text = _UNCLOSED_TABLE.sub("", text)
    return text.replace(TABLE_END, "")


def mark_list_items(text: str) -> str:
    return _LIST_MARKS.sub(f"\n{ITEM}", text)


def read_sections(text: str) -> list[Section]:
    """Group lines under their headings, and join the lines of each paragraph."""
    sections = [Section(_LEAD_LEVEL, "")]
    paragraph: list[str] = []
    text = _HEADING_AFTER_SENTENCE.sub(r"\n\g<0>", text)
    for line in (*_SPACES.sub(" ", text).split("\n"), ""):
        first = line.lstrip(_MARGIN)[:1]
        if first not in _NOT_PARAGRAPH_STARTS and not line.startswith("----"):
            paragraph.append(line.strip(" "))
            continue
        if paragraph:
            lines = _visible_lines(" ".join(paragraph))
            sections[-1].lines += lines
            sections[-1].paragraphs += lines
            paragraph = []
        if first == "=":
            _add_heading(line.strip(_MARGIN), sections)
        elif first in (ITEM, "-"):
            sections[-1].lines += _visible_lines(line.lstrip(first))
    return sections


def _visible_lines(text: str) -> list[str]:
    if BREAK in text:
        return [line for part in text.split(BREAK) for line in _visible_lines(part)]
    text = text.strip()
    return [text] if _READABLE.match(text) else []


def _add_heading(line: str, sections: list[Section]) -> None:
    level = len(line) - len(line.lstrip("="))
    if line.endswith("="):
        title, rest = line.strip("="), ""
    elif level > 1:
        title, _, rest = line[level:].partition("==")
    else:
        sections[-1].lines += _visible_lines(line)
        return
    title = " ".join(_visible_lines(title))
    sections.append(Section(min(level, _LEAD_LEVEL - 1), title, _visible_lines(rest.lstrip("="))))


def body_sections(sections: list[Section], edition: Edition) -> list[Section]:
    """Leave out references, external links and the like, and headings with nothing under them."""
    kinds = [edition.sections.get(edition.key(section.title.rstrip(":"))) for section in sections]
    last_of_body = _last_of_body(sections, kinds)
    body = []
    dropped_level = _LEAD_LEVEL
    for index, (section, kind) in enumerate(zip(sections, kinds, strict=True)):
        if section.level > dropped_level:
            continue
        if kind == "closing" or (kind and not _is_prose(section, index < last_of_body)):
            dropped_level = section.level
        else:
            dropped_level = _LEAD_LEVEL
            body.append(section)
    return _without_empty_sections(body)


def _last_of_body(sections: list[Section], kinds: list[str | None]) -> int:
    """The index of the last main section that has an ordinary title."""
    main_level = max(2, min(section.level for section in sections))
    ordinary = (i for i, kind in enumerate(kinds) if not kind and sections[i].level <= main_level)
    return max(ordinary, default=0)


def _is_prose(section: Section, body_follows: bool) -> bool:
    """A title such as "Sources" may head references, or a part of the article itself."""
    if body_follows:
        return bool(section.paragraphs) or not section.lines
    return any(line.count(" ") >= _WORDS_IN_PROSE for line in section.paragraphs)


def _without_empty_sections(sections: list[Section]) -> list[Section]:
    kept: list[Section] = []
    for section in reversed(sections):
        if section.lines or (kept and kept[-1].level > section.level):
            kept.append(section)
    return kept[::-1]


def join_sections(sections: list[Section]) -> str:
    return "\n".join(
        line for section in sections for line in (section.title, *section.lines) if line
    )
