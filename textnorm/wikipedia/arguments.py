"""The arguments of a template call."""

import re
from collections.abc import Iterator

from textnorm.errors import needs_extra
from textnorm.wikipedia.edition import Edition
from textnorm.wikipedia.links import remove_addresses
from textnorm.wikipedia.markers import trim
from textnorm.wikipedia.nesting import split_outermost

with needs_extra("wiki"):
    import mwparserfromhell

Arguments = dict[str, str]

# Masked for the parser, whose time is exponential in some markup, such as a run of `[[http://`.
_OTHER_MARKUP = re.compile(r"[<>{}:/&'\n\x00]")


def parse_arguments(source: str, edition: Edition) -> Arguments:
    """Read what follows a template's name, once its tags and inner templates are gone.

    Unnamed arguments are numbered from "1", local names become the common ones, and blank
    arguments are left out.
    """
    source = remove_addresses(source)  # An = in a link's address names no argument.
    arguments = {}
    position = 0
    for name, value in _split_around_links(source) if "[[" in source else _split(source):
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
    # The parser backtracks at each link that is not closed, and this limits how many there are.
    split_outermost(source, "[[", "]]")
    code = mwparserfromhell.parse("{{_|" + _OTHER_MARKUP.sub("_", source) + "}}")
    for call in code.filter_templates(recursive=False):
        start = 0
        for parameter in call.params:
            end = start + len(str(parameter))
            middle = end - len(str(parameter.value))
            yield source[start : middle - 1] if parameter.showkey else None, source[middle:end]
            start = end + 1
