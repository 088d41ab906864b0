"""Links give their labels. Files, categories and interlanguage links give nothing."""

import re

from textnorm.regexes import compile_grammar
from textnorm.wikipedia.edition import Edition
from textnorm.wikipedia.markers import GAP, ITEM, protect, trim
from textnorm.wikipedia.nesting import contains, split_outermost

# Nearly every link: it names no namespace and holds no other link. The group is its label.
_PLAIN_LINK = re.compile(r"\[\[(?:[^\[\]|:\n]*+\||(?=[^\[\]|:\n]*+\]))([^\[\]]++)\]\]")
_ADDRESS = r"(?:(?i:https?:|ftps?:|ircs?:)?//|mailto:|news:)[^\s\[\]]*+[^\S\n]*+"
_LABEL = r"((?:[^\[\]\n]++|\[[^\[\]\n]*+\])*+)"
# Editors often double the brackets of an external link by mistake.
_EXTERNAL_LINK = compile_grammar(rf"\[(?:{_ADDRESS}{_LABEL}|\[{_ADDRESS}{_LABEL}\])\]")
_SQUARE_BRACKETS = re.compile(r"\[(?<!\[\[)[^\[\]\n]*+\](?=\]\])")
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z]{1,9}){0,2}")
_PICTURE = re.compile(r"\.(?:jpe?g|png|svg|gif|tiff?|webp|webm|og[agv]) *\Z", re.IGNORECASE)
_UNPAIRED = re.compile(
    r"""\[\[ (?: (?P<prefix> [^\[\]|:\n]*+ ) : [^\[\n]*+
               | (?: [^\[\]|\n]*+ \| )? (?: (?P<label> [^\[\]\n]*+ ) \] )? )
      | \]\]""",
    re.VERBOSE,
)


def resolve_links(text: str, edition: Edition, categories: list[str]) -> str:
    """Replace each link by what it shows, and add the categories that are named to the list."""
    if "[" in text:
        text = remove_addresses("".join(_PLAIN_LINK.split(text)))
    if contains(text, "]]]"):
        text = _SQUARE_BRACKETS.sub(lambda pair: protect(pair[0]), text)
    pieces = split_outermost(text, "[[", "]]")
    pieces[1::2] = [_link_text(link, edition, categories) for link in pieces[1::2]]
    text = "".join(pieces)
    if contains(text, "[[") or contains(text, "]]"):
        text = _UNPAIRED.sub(lambda match: _unpaired_text(match, edition), text)
    return text


def remove_addresses(text: str) -> str:
    """Replace each external link by its label."""
    if "[" not in text:
        return text
    return _EXTERNAL_LINK.sub(lambda link: link[1] or link[2] or GAP, text)


def _link_text(link: str, edition: Edition, categories: list[str]) -> str:
    target, pipe, label = link.replace(ITEM, "").partition("|")
    prefix, colon, title = target.partition(":")
    kind = _prefix_kind(prefix, edition) if colon else None
    if kind == "category":
        categories.append(title)
        return GAP
    if kind in ("file", "language"):
        return GAP
    if prefix and kind is None and _PICTURE.search(title):  # Copied from another language's wiki.
        return GAP
    if trim(label):
        return resolve_links(label, edition, categories)
    target = resolve_links(_bare_title(target, edition), edition, categories)
    return target.partition(" (")[0] if pipe else target


def _prefix_kind(prefix: str, edition: Edition) -> str | None:
    key = edition.key(prefix)
    if key in edition.namespaces:
        return edition.namespaces[key]
    # Capitals are more often a title, as in [[CSI: Miami]].
    is_language = key in edition.languages or _LANGUAGE_CODE.fullmatch(trim(prefix))
    return "language" if is_language else None


def _bare_title(target: str, edition: Edition) -> str:
    """The title without the wikis and namespace before it: `:en:Category:Rivers` is `Rivers`."""
    *prefixes, title = trim(target).removeprefix(":").split(":", 3)
    while prefixes and (kind := _prefix_kind(prefixes[0], edition)):
        if kind in ("file", "media"):
            return GAP
        del prefixes[0]
    return ":".join([*prefixes, title]) or GAP


def _unpaired_text(match: re.Match[str], edition: Edition) -> str:
    """A file or category that is never closed goes to the end of its line."""
    if match["prefix"] is None:
        return match["label"] or GAP
    if _prefix_kind(match["prefix"], edition) in ("file", "category"):
        return GAP
    return match[0][2:].replace("]]", "")
