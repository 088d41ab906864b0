"""Comments, HTML tags and extension tags such as <ref>. They are read first, as MediaWiki does."""

import re
from functools import cache, partial

from textnorm.regexes import compile_grammar
from textnorm.wikipedia.edition import Edition
from textnorm.wikipedia.formulas import formula_text
from textnorm.wikipedia.markers import (
    BREAK,
    GAP,
    SUPERSCRIPT,
    TABLE_END,
    TABLE_START,
    decode_entities,
    protect,
)

_OPAQUE_KINDS = ("hidden", "escaped", "literal", "code", "formula", "verse")
# The visual editor and the translation tool put <nowiki> around markup that was meant to work.
_ESCAPED_BY_MISTAKE = re.compile(
    r"""(?:('{2,3})|<\w+ id="mw[\w-]*">)([^'<>]++)(?:\1|</\w+>)|</?ref>|\A'{2,5}\Z"""
)
_REST_OF_LINE = re.compile(r"[ .,;।]*+(?:\n|\Z|<ref)")
_EXPONENT = re.compile(rf"{SUPERSCRIPT}(?<=\d{SUPERSCRIPT})(?=[-−+]?\d)")


def strip_tags(text: str, edition: Edition) -> str:
    return _tag_pattern(edition).sub(partial(_replace, edition), text)


def mark_exponents(text: str) -> str:
    """A superscript joins its word, as in km2, but 10<sup>6</sup> must not read as 106."""
    return _EXPONENT.sub("^", text).replace(SUPERSCRIPT, "") if SUPERSCRIPT in text else text


@cache
def _tag_pattern(edition: Edition) -> re.Pattern[str]:
    opaque = "|".join(name for name, kind in edition.tags.items() if kind in _OPAQUE_KINDS)
    # An element's content stops at the next tag of the same name. So one that is never closed
    # neither swallows the prose after it nor makes the search quadratic.
    return compile_grammar(
        rf"""<(?:
            !-- (?: [^-]++ | -(?!->) )*+ (?:-->)?
          | (?P<element>{opaque}) (?P<attributes> \s[^<>]*+ )? (?<!/) (?<!/\ ) >
            (?P<content> (?: [^<]++ | <(?! /?(?P=element)[\s/>] ) )*+ ) </(?P=element)\s*+>
          | (?P<slash>/?) (?P<tag>[a-z][a-z0-9]*+) (?: [\s/][^<>]*+ )? >
        )""",
        re.VERBOSE | re.IGNORECASE | re.ASCII,
    )


def _replace(edition: Edition, match: re.Match[str]) -> str:
    name = match["element"] or match["tag"]
    kind = edition.tags.get(name.lower()) if name else "hidden"
    if kind == "hidden" or (kind == "formula" and _is_displayed(match)):
        return GAP
    if kind is None:
        return match[0]
    if match["element"]:
        return _element_text(kind, match["attributes"] or "", match["content"], edition)
    if kind == "table":
        return TABLE_END if match["slash"] else TABLE_START
    if kind == "superscript" and not match["slash"]:
        return SUPERSCRIPT
    return BREAK if kind == "block" else ""


def _is_displayed(formula: re.Match[str]) -> bool:
    """A formula on a line of its own is a figure, not part of the prose."""
    before = formula.string[max(0, formula.start() - 10) : formula.start()]
    starts_line = before.rstrip(": ").endswith("\n")
    return starts_line and bool(_REST_OF_LINE.match(formula.string, formula.end()))


def _element_text(kind: str, attributes: str, content: str, edition: Edition) -> str:
    if kind == "verse":
        return BREAK + strip_tags(content, edition).replace("\n", "\n\n") + BREAK
    if kind == "formula":
        return protect(formula_text(content, edition.tex)) or GAP
    if kind == "code" and "inline" not in attributes:
        return GAP
    if kind == "escaped":
        content = _ESCAPED_BY_MISTAKE.sub(r"\2", content)
    return protect(decode_entities(content)).replace("\n", BREAK)
