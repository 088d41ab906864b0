"""The arguments of a template call."""

import re
from collections.abc import Iterator

from textnorm.errors import needs_extra
from textnorm.wikipedia.edition import Edition
from textnorm.wikipedia.links import EXTERNAL_LINK, PLAIN_LINK
from textnorm.wikipedia.markers import protect, trim
from textnorm.wikipedia.nesting import check_depth

with needs_extra("wiki"):
    import mwparserfromhell

Arguments = dict[str, str]

# What the parser would try as a tag, a table or a heading. By now each is just text.
_FALSE_START = re.compile(r"[<{}]|(?<=\n)=+")


def parse_arguments(source: str, edition: Edition) -> Arguments:
    """Read what follows a template's name, once its tags and inner templates are gone.

    Unnamed arguments are numbered from "1", local names become the common ones, and blank
    arguments are left out.
    """
    arguments = {}
    position = 0
    for name, value in _split_around_links(source) if "[" in source else _split(source):
        if name is None:
            position += 1
            key = str(position)
        else:
            key = edition.key(name)
            key = str(int(key)) if key.isdecimal() else edition.arguments.get(key, key)
        if value := trim(value):
            arguments[key] = value
    return arguments


def unnamed(arguments: Arguments) -> list[str]:
    return [arguments[key] for key in sorted(filter(str.isdecimal, arguments), key=int)]


def _split(source: str) -> Iterator[tuple[str | None, str]]:
    for argument in source.split("|"):
        name, equals, value = argument.partition("=")
        yield (name, value) if equals else (None, argument)


def _split_around_links(source: str) -> Iterator[tuple[str | None, str]]:
    """A pipe or an equals sign may belong to a link, which takes the full parser to tell."""
    # The parser backtracks at every bracket that it can't pair.
    check_depth(EXTERNAL_LINK.sub("", PLAIN_LINK.sub("", source)).count("[") // 2)
    source = _FALSE_START.sub(lambda match: protect(match[0]), source)
    code = mwparserfromhell.parse(f"{{{{call|{source}}}}}", skip_style_tags=True)
    for call in code.filter_templates(recursive=False):
        for parameter in call.params:
            yield str(parameter.name) if parameter.showkey else None, str(parameter.value)
