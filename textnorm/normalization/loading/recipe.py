"""Everything that a normalizer is built from, as plain data."""

from collections.abc import Iterable
from dataclasses import asdict
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from textnorm.datafiles import FORMAT_VERSION
from textnorm.errors import ConfigError
from textnorm.normalization.loading.catalogue import Catalogue, builtin_catalogue
from textnorm.normalization.loading.documents import Document
from textnorm.normalization.loading.entries import unknown
from textnorm.normalization.loading.profiles import Switch, read_profile
from textnorm.normalization.rules import Phase, Rule, Scope, Script

Item = TypeVar("Item")


class Recipe(NamedTuple):
    lang: str
    profile: str
    switches: list[Switch]
    charmaps: list[Document]

    @classmethod
    def read(
        cls,
        lang: str,
        profile: str | PathLike[str],
        enable: Iterable[str],
        disable: Iterable[str],
        charmaps: Iterable[str | PathLike[str]],
    ) -> "Recipe":
        switches, paths = read_profile(lang, fspath(profile))
        enabled, disabled = _as_list(enable), _as_list(disable)
        if both := sorted(set(enabled) & set(disabled)):
            raise ConfigError(f"the rule {both[0]!r} is both enabled and disabled")
        switches += [Switch(name, True, "enable") for name in enabled]
        switches += [Switch(name, False, "disable") for name in disabled]
        paths += map(Path, _as_list(charmaps))
        documents = [Document.read(path, is_custom=True) for path in dict.fromkeys(paths)]
        return cls(lang, fspath(profile), switches, documents)

    def resolve(self) -> tuple[tuple[Rule, ...], Script]:
        """The rules that are on, in the order in which they run."""
        catalogue = builtin_catalogue(self.lang)
        if self.charmaps:
            catalogue = Catalogue(self.charmaps, catalogue)
        rules = {rule.name: rule for rule in catalogue.rules}
        active = {rule.name: "" for rule in catalogue.rules if rule.is_custom}
        for name, is_on, where in self.switches:
            if name not in rules:
                raise ConfigError(f"{where}: {unknown('rule', name, rules)}")
            active.pop(name, None)
            if is_on:
                group = rules[name].group
                for rival in [other for other in active if group and rules[other].group == group]:
                    if active.pop(rival) == where:
                        raise ConfigError(f"{where}: choose one of {rival!r} and {name!r}")
                active[name] = where
        chosen = [rule for rule in catalogue.rules if rule.name in active]
        chosen.sort(key=lambda r: (list(Phase).index(r.phase), list(Scope).index(r.scope)))
        return tuple(chosen), catalogue.script

    def to_state(self) -> dict[str, Any]:
        """Built-in types only, so that a stored pickle outlives changes to the engine."""
        return {
            "version": FORMAT_VERSION,
            "lang": self.lang,
            "profile": self.profile,
            "switches": [tuple(switch) for switch in self.switches],
            "charmaps": [asdict(document) for document in self.charmaps],
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Recipe":
        if state["version"] != FORMAT_VERSION:
            raise ConfigError("this normalizer was saved by a later release; upgrade textnorm")
        switches = [Switch(*switch) for switch in state["switches"]]
        documents = [Document(**document) for document in state["charmaps"]]
        return cls(state["lang"], state["profile"], switches, documents)

    def __str__(self) -> str:
        options = {
            key: [switch.name for switch in self.switches if switch.where == key]
            for key in ("enable", "disable")
        }
        options["charmaps"] = [document.path for document in self.charmaps]
        given = [f"{key}={values}" for key, values in options.items() if values]
        return ", ".join([repr(self.lang), repr(self.profile), *given])


def _as_list(items: Iterable[Item]) -> list[Item]:
    """One name or path counts as a list of one, and not as a list of its characters."""
    return [items] if isinstance(items, str | PathLike) else list(items)  # type: ignore[list-item]
