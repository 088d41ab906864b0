"""All the rules that a set of charmaps defines, in the order in which they run."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from textnorm.datafiles import RESOURCES
from textnorm.normalization.loading.documents import Document
from textnorm.normalization.loading.entries import Entry
from textnorm.normalization.loading.notation import Classes, characters
from textnorm.normalization.loading.profiles import builtin_charmaps
from textnorm.normalization.loading.steps import STEP_KEYS, StepReader, compile_pattern
from textnorm.normalization.rules import Phase, Rule, Scope, Script, Step
from textnorm.normalization.steps.guards import Guard
from textnorm.normalization.steps.joining import Join, Writing

_NAME = re.compile(r"[^\s,]+")
_USER_KEYS = ("classes", "guards", "rules", "map")
_LANGUAGE_KEYS = ("alphabet", "frequent", "writing")
_USER_RULE_KEYS = ("name", "reason", "examples", "steps", "phase")
_BUILTIN_RULE_KEYS = ("scope", "group", "ahead-of")


class Catalogue:
    def __init__(self, documents: Sequence[Document], base: "Catalogue | None" = None) -> None:
        self._classes: Classes = Classes(base._classes if base else None)
        self._guards: dict[str, Guard] = dict(base._guards) if base else {}
        self.rules: list[Rule] = list(base.rules) if base else []
        keys = _USER_KEYS if base else _USER_KEYS + _LANGUAGE_KEYS
        files = [
            (document, Entry(document.body, document.path).fields(keys)) for document in documents
        ]
        # Classes come first, so that a shared rule can use those of the language.
        for _, fields in files:
            for name, members in fields["classes"].pairs() if "classes" in fields else ():
                self._classes.define(name, members)
        for document, fields in files:
            for name, guard in fields["guards"].pairs() if "guards" in fields else ():
                self._add_guard(name, guard, document)
        self.script: Script = base.script if base else self._script([f for _, f in files])
        for document, fields in files:
            for entry in _rule_entries(document, fields):
                self._add_rule(entry, document)

    def _add_guard(self, name: Entry, entry: Entry, document: Document) -> None:
        fields = entry.fields(["find"] if document.is_custom else ["find", "needs"])
        if "find" not in fields or name.text() in self._guards:
            raise entry.error("a guard needs a new name and a `find` pattern")
        pattern = self._classes.pattern(fields["find"])
        if document.is_custom:
            compile_pattern(pattern, fields["find"])
        self._guards[name.text()] = Guard(
            pattern, fields["needs"].texts() if "needs" in fields else ()
        )

    def _script(self, files: list[dict[str, Entry]]) -> Script:
        def gathered(key: str) -> list[Entry]:
            return [item for fields in files if key in fields for item in fields[key].items()]

        writing = None
        for entry in gathered("writing"):
            fields = entry.fields(["letters", "marks", "joiner", "needs-joiner"])
            writing = Writing(
                self._classes.body(fields["letters"]),
                self._classes.body(fields["marks"]),
                characters(fields["joiner"]),
                self._classes.members(fields["needs-joiner"]),
            )
        alphabet = "".join(map(self._classes.members, gathered("alphabet")))
        frequent = tuple(map(characters, gathered("frequent")))
        return Script(alphabet, frequent, writing)

    def _add_rule(self, entry: Entry, document: Document) -> None:
        own_keys = _USER_RULE_KEYS + (() if document.is_custom else _BUILTIN_RULE_KEYS)
        fields = entry.fields(STEP_KEYS.union(own_keys))
        names = [rule.name for rule in self.rules]
        if "name" not in fields or not _NAME.fullmatch(name := fields["name"].text()):
            raise entry.error("a rule needs a `name` without spaces or commas")
        if name in names:
            raise entry.error("another rule has this name; choose a new one, and disable the other")
        reader = StepReader(document, self._classes, self._guards)
        steps = tuple(map(reader.read, _step_entries(entry, fields)))
        phases = [Phase.MAIN, Phase.LAST] if document.is_custom else list(Phase)
        rule = Rule(
            name,
            fields["reason"].text() if "reason" in fields else f"From {Path(document.path).name}.",
            _examples(fields["examples"]) if "examples" in fields else (),
            steps,
            self._scope(entry, fields, steps, document),
            Phase(fields["phase"].choice("phase", phases) if "phase" in fields else Phase.MAIN),
            fields["group"].text() if "group" in fields else "",
            document.is_custom,
        )
        ahead_of = fields["ahead-of"].choice("rule", names) if "ahead-of" in fields else None
        self.rules.insert(names.index(ahead_of) if ahead_of else len(names), rule)

    def _scope(
        self, entry: Entry, fields: dict[str, Entry], steps: Sequence[Step], document: Document
    ) -> Scope:
        joins = [isinstance(step, Join) for step in steps]
        if any(joins):
            if not all(joins) or "phase" in fields:
                raise entry.error("a rule that joins words can have no other steps, and no phase")
            if not self.script.writing:
                raise entry.error("this language has no half-space to join words with")
            return Scope.JOIN
        if "scope" in fields:
            return Scope(fields["scope"].choice("scope", [Scope.WORD, Scope.GAP, Scope.LINE]))
        return Scope.LINE if document.is_custom else Scope.WORD


@cache
def builtin_catalogue(lang: str) -> Catalogue:
    paths = [RESOURCES / "charmaps" / name for name in builtin_charmaps(lang)]
    return Catalogue([Document.read(path, is_custom=False) for path in paths])


def available_rules(lang: str) -> tuple[Rule, ...]:
    """Every built-in rule of a language, whether or not a profile uses it."""
    return tuple(builtin_catalogue(lang).rules)


def _rule_entries(document: Document, fields: dict[str, Entry]) -> list[Entry]:
    entries = []
    if "map" in fields:  # the short form: a file that is one map, named after the file
        name = "-".join(_NAME.findall(Path(document.path).stem))
        entries.append(Entry({"name": name, "map": fields["map"].value}, document.path))
    for number, item in enumerate(fields["rules"].items() if "rules" in fields else (), 1):
        label = item.value.get("name", number) if isinstance(item.value, dict) else number
        entries.append(Entry(item.value, f"{document.path}, rule {label!r}"))
    if document.is_custom and not entries:
        raise Entry(None, document.path).error("a charmap needs `map` or `rules`")
    return entries


def _step_entries(entry: Entry, fields: dict[str, Entry]) -> list[Entry]:
    """A rule lists its `steps`, or is a single step itself. Its `protect` covers them all."""
    inline = {key: field.value for key, field in fields.items() if key in STEP_KEYS}
    if "steps" not in fields:
        return [Entry(inline, entry.where)]
    steps = fields["steps"].items()
    if inline.keys() - {"protect"} or not steps or not all(type(s.value) is dict for s in steps):
        raise entry.error("with `steps`, give a list, and put each step's keys inside it")
    return [Entry(inline | s.value, f"{entry.where}, step {n}") for n, s in enumerate(steps, 1)]


def _examples(entry: Entry) -> tuple[tuple[str, str], ...]:
    """Each is `[before, after]`, or a text that must stay as it is."""
    examples = [item.texts() for item in entry.items()]
    if any(len(texts) not in (1, 2) for texts in examples):
        raise entry.error("an example is [before, after], or one text that stays")
    return tuple((texts[0], texts[-1]) for texts in examples)
