"""Profiles: which rules are on."""

from pathlib import Path
from typing import NamedTuple

from textnorm.datafiles import RESOURCES, check_language, read_yaml
from textnorm.errors import ConfigError
from textnorm.normalization.loading.entries import Entry, unknown

_KEYS = ("extends", "charmaps", "rules", "disable")
_MAX_DEPTH = 10


class Switch(NamedTuple):
    """A rule's name turned on or off, and the place that said so. Later switches win."""

    name: str
    is_on: bool
    where: str


class Profile(NamedTuple):
    switches: list[Switch]
    charmaps: list[Path]  # a user's own


def profiles(lang: str) -> list[str]:
    """The names of a language's built-in profiles, the default first."""
    check_language(lang)
    names = [path.stem for path in (RESOURCES / "profiles" / lang).glob("*.yaml")]
    return sorted(names, key=lambda name: (name != "standard", name))


def builtin_charmaps(lang: str) -> list[str]:
    """A language's charmaps are those that its default profile names."""
    check_language(lang)
    return list(read_yaml(RESOURCES / "profiles" / lang / "standard.yaml")["charmaps"])


def read_profile(lang: str, name: str, folder: Path = Path(), depth: int = 0) -> Profile:
    """Read a built-in profile, or a file in `folder`, with all that it extends."""
    is_builtin = name in profiles(lang)
    path = RESOURCES / "profiles" / lang / f"{name}.yaml" if is_builtin else folder / name
    if not path.exists() and not path.suffix:
        raise ConfigError(f"{unknown('profile', name, profiles(lang))} (for {lang})")
    if depth > _MAX_DEPTH:
        raise ConfigError(f"{path}: `extends` goes round in a circle")
    fields = Entry(read_yaml(path), f"profile {name}" if is_builtin else str(path)).fields(_KEYS)
    profile = Profile([], [])
    if "extends" in fields:
        profile = _read_parent(lang, fields["extends"], path.parent, depth + 1)
    if "charmaps" in fields and not is_builtin:
        profile.charmaps.extend(path.parent / name for name in fields["charmaps"].texts())
    for key, is_on in (("rules", True), ("disable", False)):
        for item in fields[key].items() if key in fields else ():
            profile.switches.append(Switch(item.text(), is_on, item.where))
    return profile


def _read_parent(lang: str, parent: Entry, folder: Path, depth: int) -> Profile:
    if parent.text() not in profiles(lang) and not (folder / parent.text()).exists():
        raise parent.error(unknown("profile or file", parent.text(), profiles(lang)))
    return read_profile(lang, parent.text(), folder, depth)
