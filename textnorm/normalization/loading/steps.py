"""Reading the steps of a rule."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from textnorm.normalization.loading.documents import Document
from textnorm.normalization.loading.entries import Entry
from textnorm.normalization.loading.notation import Classes, characters
from textnorm.normalization.rules import Step
from textnorm.normalization.steps import replacers
from textnorm.normalization.steps.composition import Composition
from textnorm.normalization.steps.guards import Guard
from textnorm.normalization.steps.joining import Join
from textnorm.normalization.steps.patterns import Target, any_of, escape
from textnorm.normalization.steps.substitution import Substitution
from textnorm.normalization.steps.wordlist import WordList

Fields = Mapping[str, Entry]

_KINDS = ("map", "find", "collapse", "join", "compose")
_SIDES = ("after", "not-after", "before", "not-before")
_REPLACEMENTS = ("replace", "transform", "digits")
_KEYS_BY_KIND = {
    "map": (*_SIDES, "protect"),
    "find": (*_SIDES, *_REPLACEMENTS, "protect", "only", "only-after", "needs"),
    "collapse": (*_SIDES, "protect", "at-least"),
    "join": ("protect",),
    "compose": (),
}
_BUILTIN_KEYS = ("only-after",)
STEP_KEYS = frozenset(_KINDS).union(*_KEYS_BY_KIND.values())
_JOIN_LISTS = {"left": "left", "right": "right", "pairs": "pairs", "except": "exclude"}
_DEFAULT_PROTECTION = ["url", "email"]


class StepReader(NamedTuple):
    document: Document
    classes: Classes
    guards: Mapping[str, Guard]

    def read(self, entry: Entry) -> Step:
        kind = _one_of(_KINDS, entry.fields(STEP_KEYS), entry)
        barred = _BUILTIN_KEYS if self.document.is_custom else ()
        fields = entry.fields([key for key in (kind, *_KEYS_BY_KIND[kind]) if key not in barred])
        if kind == "compose":
            fields[kind].choice("normal form", ["NFC"])
            return Composition()
        if kind == "join":
            return self._join(fields)
        if kind == "map":
            return self._map(fields)
        return self._collapse(fields) if kind == "collapse" else self._find(fields, entry)

    def _map(self, fields: Fields) -> Substitution:
        entries: dict[str, str] = {}
        for key, value in fields["map"].pairs():
            old, new = characters(key), characters(value)
            if not old or "\n" in old + new:
                raise key.error("a key can't be empty, and neither side can hold a line end")
            if old in entries:
                raise key.error("another entry maps the same text")
            entries[old] = new
        if not entries:
            raise fields["map"].error("the map is empty")
        if self.document.is_custom:  # by the time a user's rule runs, the text is NFC
            entries = {unicodedata.normalize("NFC", k): v for k, v in entries.items()} | entries
        target = self._target(any_of(entries), fields)
        replacer = replacers.by_map(entries)
        return Substitution(target, replacer, self._guards(fields), entries=(*entries.items(),))

    def _collapse(self, fields: Fields) -> Substitution:
        least = fields.get("at-least", Entry(2, ""))
        if type(least.value) is not int or not 2 <= least.value <= 100:
            raise least.error("expected a whole number from 2 to 100")
        members = map(escape, self.classes.members(fields["collapse"]))
        target = self._target("|".join(f"{member * least.value}+" for member in members), fields)
        return Substitution(target, replacers.first_character, self._guards(fields))

    def _find(self, fields: Fields, entry: Entry) -> Substitution:
        needs = self.classes.members(fields["needs"]) if "needs" in fields else ""
        step = Substitution(
            self._target(self.classes.pattern(fields["find"]), fields),
            self._replacer(fields, entry),
            self._guards(fields),
            self.document.word_list(fields["only"]) if "only" in fields else None,
            tuple(needs.replace("\n", "")),  # no match holds a line end
            fields["only-after"].text() if "only-after" in fields else "",
        )
        # Built-in patterns are compiled on first use, which keeps start-up short.
        if self.document.is_custom:
            self._check(step, fields)
        return step

    def _check(self, step: Substitution, fields: Fields) -> None:
        pattern = compile_pattern(step.target.pattern(), fields["find"])
        if step.only and "word" not in pattern.groupindex:
            raise fields["only"].error("`only` tests the group (?P<word>...), and `find` has none")
        if "replace" in fields:
            template = self.classes.template(fields["replace"])
            try:
                # Made optional, the pattern matches the empty text and shows what is written.
                written = re.sub(f"(?:{pattern.pattern}){{0}}", template, "")
            except (re.error, IndexError) as error:
                raise fields["replace"].error(str(error)) from error
            if "\n" in written:
                raise fields["replace"].error("a replacement can't hold a line end")

    def _replacer(self, fields: Fields, entry: Entry) -> replacers.Replacer:
        kind = _one_of(_REPLACEMENTS, fields, entry)
        if kind == "replace":
            return replacers.by_template(self.classes.template(fields[kind]))
        if kind == "transform":
            return replacers.TRANSFORMS[fields[kind].choice("transform", replacers.TRANSFORMS)]
        zero = characters(fields[kind])
        if len(zero) != 1 or unicodedata.decimal(zero, None) != 0:
            raise fields[kind].error("expected the digit zero of a script")
        return replacers.by_digit_value(zero)

    def _join(self, step: Fields) -> Join:
        fields = step["join"].fields(
            [*_JOIN_LISTS, "ending", "not-ending", "not-after", "not-before"]
        )
        if not fields.keys() & {"left", "right", "pairs"}:
            raise step["join"].error("needs `left`, `right` or `pairs`")
        lists = {
            name: self.document.word_list(fields[key])
            for key, name in _JOIN_LISTS.items()
            if key in fields
        }
        if self.document.is_custom:
            _check_join_lists(lists, step["join"])

        def texts(key: str) -> list[str]:
            given = fields[key].texts() if key in fields else []
            if not all(map(str.strip, given)):
                raise fields[key].error("an entry is empty")
            return given

        return Join(
            self._guards(step),
            endings=tuple(texts("ending")) or ("",),
            not_endings=tuple(texts("not-ending")),
            not_after=tuple(texts("not-after")),
            not_before=tuple(texts("not-before")),
            **lists,
        )

    def _target(self, find: str, fields: Fields) -> Target:
        return Target(find, *(self.classes.body(fields[s]) if s in fields else "" for s in _SIDES))

    def _guards(self, fields: Fields) -> tuple[Guard, ...]:
        sought = fields["find"].text() if "find" in fields else ""
        default = [name for name in _DEFAULT_PROTECTION if f"{{{name}}}" not in sought]
        names = fields.get("protect", Entry(default, "")).items()
        return tuple(self.guards[name.choice("guard", self.guards)] for name in names)


def compile_pattern(pattern: str, entry: Entry) -> re.Pattern[str]:
    try:
        return re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        problem = error.msg if isinstance(error, re.error) else error
        raise entry.error(f"not a valid regular expression: {problem}") from error


def _check_join_lists(lists: Mapping[str, WordList], entry: Entry) -> None:
    for name, listed in lists.items():
        wanted = 2 if name == "pairs" else 1
        if not listed.words:
            raise entry.error("a list of words is empty")
        for words in sorted(listed.words):
            if words.split(" ") != words.split() or len(words.split()) != wanted:
                shape = "two words with a space between" if name == "pairs" else "one word"
                raise entry.error(f"{words!r} should be {shape}")


def _one_of(keys: tuple[str, ...], fields: Fields, entry: Entry) -> str:
    given = [key for key in keys if key in fields]
    if len(given) != 1:
        raise entry.error(f"needs exactly one of {', '.join(keys)}")
    return given[0]
