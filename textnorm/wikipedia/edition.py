"""What one language's Wikipedia calls things: resources/wikipedia/LANG.yaml over common.yaml."""

import re
import unicodedata
from dataclasses import dataclass
from fnmatch import translate
from functools import cache, lru_cache
from typing import Any

from textnorm.datafiles import RESOURCES, check_language, read_yaml
from textnorm.wikipedia.markers import BREAK, GAP, SUPERSCRIPT

_IGNORED_IN_NAMES = f" _\t\n\xa0\u200c\u200d\u200e\u200f{GAP}"
_LONGEST_NAME = 255
_CACHED_NAMES = 1 << 14


@dataclass(frozen=True)
class Template:
    """How a group of templates reads. common.yaml explains the fields."""

    group: str
    show: tuple[str, ...] = ()
    join: str = " "
    reader: str | None = None


class Edition:
    def __init__(self, lang: str) -> None:
        check_language(lang)
        folder = RESOURCES / "wikipedia"
        names = _merge(read_yaml(folder / "common.yaml"), read_yaml(folder / f"{lang}.yaml"))
        self._folds = str.maketrans(names["same_letters"] | dict.fromkeys(_IGNORED_IN_NAMES))
        self._cached_key = lru_cache(_CACHED_NAMES)(self._key)
        self._cached_template = lru_cache(_CACHED_NAMES)(self._template)

        self.tags = self._kinds(names["tags"])
        self.namespaces = self._kinds(names["namespaces"])
        self.sections = self._kinds(names["sections"])
        self.arguments = self._kinds(names["arguments"])
        self.languages: dict[str, str] = names["languages"]
        self.months: list[str] = names["months"]
        self.ambiguous_years = range(*names.get("ambiguous_years", [0]))
        self.ranges: dict[str, str] = names["ranges"]
        self.tex: dict[str, str] = names["tex"]
        self.redirect = re.compile(rf"(?i)\s*+(?:{'|'.join(names['redirects'])})[\s:]*+\[\[")
        self.disambiguation_titles = set(map(self._key, names["disambiguation_titles"]))
        self.units = {
            code: names["unit_names"][unit]
            for unit, codes in names["units"].items()
            for code in [unit, *codes]
        }

        self._templates: dict[str, Template] = {}
        self._wildcards: list[tuple[re.Pattern[str], Template]] = []
        for group, entry in names["templates"].items():
            self._add_templates(group, entry)

    def key(self, name: str) -> str:
        """The same string for every way in which editors type a name."""
        return self._cached_key(name[:_LONGEST_NAME])

    def template(self, name: str) -> Template | None:
        return self._cached_template(name[:_LONGEST_NAME])

    def _key(self, name: str) -> str:
        return unicodedata.normalize("NFC", name.casefold().translate(self._folds))

    def _kinds(self, names_by_kind: dict[str, list[str]]) -> dict[str, str]:
        return {self._key(name): kind for kind, names in names_by_kind.items() for name in names}

    def _template(self, name: str) -> Template | None:
        key = self._key(name)
        prefix, colon, rest = key.partition(":")
        if colon:
            key = rest if self.namespaces.get(prefix) == "template" else prefix + colon
        if key in self._templates:
            return self._templates[key]
        return next((template for names, template in self._wildcards if names.match(key)), None)

    def _add_templates(self, group: str, entry: dict[str, Any]) -> None:
        show = map(_with_markers, entry.get("show", []))
        join = _with_markers(entry.get("join", " "))
        template = Template(group, tuple(show), join, entry.get("reader"))
        wildcards = []
        for name in entry["names"]:
            if "*" in name:
                wildcards.append(translate(self._key(name)))
            elif "<" in name:
                self._add_for_each_language(name, template)
            else:
                self._templates[self._key(name)] = template
        if wildcards:
            self._wildcards.append((re.compile("|".join(wildcards)), template))

    def _add_for_each_language(self, name: str, template: Template) -> None:
        for code, language in self.languages.items():
            key = self._key(name.replace("<code>", code).replace("<language>", language))
            show = tuple(pattern.replace("<language>", language) for pattern in template.show)
            self._templates.setdefault(key, Template(template.group, show))


@cache
def load_edition(lang: str) -> Edition:
    return Edition(lang)


def _with_markers(pattern: str) -> str:
    return pattern.replace("<br>", BREAK).replace("<sup>", SUPERSCRIPT)


def _merge(common: Any, local: Any) -> Any:
    if isinstance(common, dict):
        return common | {key: _merge(common.get(key), value) for key, value in local.items()}
    return common + local if isinstance(common, list) else local
