"""Templates give the words that they add to a sentence, as the edition's table says."""

import re
from dataclasses import dataclass, field

from textnorm.wikipedia.arguments import Arguments, parse_arguments, unnamed
from textnorm.wikipedia.edition import Edition, Template
from textnorm.wikipedia.links import resolve_links
from textnorm.wikipedia.markers import GAP, protect
from textnorm.wikipedia.nesting import contains, split_outermost
from textnorm.wikipedia.readers import READERS

_PARAMETER = re.compile(r"\{\{\{[^{}|]*+\|?([^{}]*+)\}\}\}")
_FIELD = re.compile(r"\{([^{}]+)\}")
_UNPAIRED = re.compile(
    r"""\{(?<![^\n]\{)\{                       # an opening at the start of a line,
        (?: [^\n=]*+=[^\n]*+ | [^\n|.।]{0,60}+(?![^\n]) )  # with the line unless that is prose
      | \{\{ (?: [^{}|\n]{1,60}+ \| )?         # any other, with the name
      | (\{[^{}\n]*+\{[^{}\n]*+\}\})           # not markup: a set such as {a, {b}}
      | \}\}""",
    re.VERBOSE,
)
_ENDS_IN_WORD = re.compile(r"[^\s.!?؟।*#:;|=(][ \x01]+\Z")
_SENTENCE_GOES_ON = re.compile(r"[ \x01]*+[^\s\x01]")
_NOT_WORDS = re.compile(r"[a-z]{1,3}\Z|.*(?://|\.[A-Za-z]{3,4}\Z|\dpx\Z)", re.DOTALL)


@dataclass
class Expander:
    """Expands the templates of one page, and notes the groups that they belong to."""

    edition: Edition
    title: str = ""  # Protected, so that it is not read as markup.
    groups: set[str] = field(default_factory=set)

    def expand(self, text: str, *, nested: bool = False) -> str:
        if "{" not in text and "}" not in text:
            return text
        if "{{{" in text:
            text = _PARAMETER.sub(r"\1", text)
        pieces = split_outermost(text, "{{", "}}")
        for index in range(1, len(pieces), 2):
            shown = self._text_of(*pieces[index - 1 : index + 2])
            if shown and nested:
                # What an inner template gives must not split the arguments of the outer one.
                shown = resolve_links(shown, self.edition, [])
                shown = shown.replace("|", protect("|")).replace("=", protect("="))
            if shown[:1] + shown[-1:] == "()" and pieces[index - 1].endswith("("):
                shown = shown[1:-1]  # The editor did not know that the template has brackets.
            pieces[index] = shown or GAP
        text = "".join(pieces)
        if contains(text, "{{") or contains(text, "}}"):
            text = _UNPAIRED.sub(lambda match: match[1] or GAP, text)
        return text

    def _text_of(self, before: str, call: str, after: str) -> str:
        name, _, source = call.partition("|")
        template = self.edition.template(name)
        if template is None:
            is_inline = source and ":" not in name and _is_inside_sentence(before, after)
            return self._guess_text(source) if is_inline else ""
        self.groups.add(template.group)
        if not (template.show or template.reader):
            return ""
        prefix, colon, _ = name.partition(":")
        if colon and self.edition.key(prefix) not in self.edition.namespaces:
            source = call[len(prefix) + 1 :]  # A parser function: {{formatnum:1500}}.
        return self._known_text(template, self._arguments(source))

    def _arguments(self, source: str) -> Arguments:
        return parse_arguments(self.expand(source, nested=True), self.edition)

    def _known_text(self, template: Template, arguments: Arguments) -> str:
        values = unnamed(arguments)
        fields = arguments | {"page": self.title}
        if values:
            fields |= {"all": template.join.join(values), "last": values[-1]}
        if template.reader:
            fields["value"] = READERS[template.reader](arguments, self.edition)
        for pattern in template.show or ("{value}",):
            if (text := _fill(pattern, fields)) is not None:
                return text
        return ""

    def _guess_text(self, source: str) -> str:
        """An unknown template with one unnamed argument most often wraps words in some style."""
        arguments = self._arguments(source)
        words = arguments.get("1", "")
        is_wrapper = len(arguments) == 1 and "\n" not in words and not _NOT_WORDS.match(words)
        return words if is_wrapper else ""


def _is_inside_sentence(before: str, after: str) -> bool:
    return bool(_ENDS_IN_WORD.search(before[-8:]) and _SENTENCE_GOES_ON.match(after))


def _fill(pattern: str, fields: Arguments) -> str | None:
    """The pattern with its fields filled in, or None if one of them has no value."""
    pieces = _FIELD.split(pattern)
    for index in range(1, len(pieces), 2):
        value = next(filter(None, map(fields.get, pieces[index].split("|"))), None)
        if value is None:
            return None
        pieces[index] = value
    return "".join(pieces)
