"""The job's settings: the defaults, adjusted by the language and then by the user."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, cast

from textnorm.datafiles import RESOURCES, check_language, read_yaml
from textnorm.errors import ConfigError

Section = dict[str, Any]
# A step that is switched off is None.
Settings = dict[str, Any]

OPTIONAL_STEPS = ("normalize", "language", "quality", "repetition", "deduplicate")
# These say where the job runs, and can change without changing its result.
PLACEMENT = ("ray", "slurm")
_RANGES = {
    "similarity": (0.3, 1),
    "shingle_characters": (1, 1000),
    "bands": (1, 128),
    "hashes_per_band": (1, 32),
    "tasks": (0, 10_000),
    "memory_gb": (1, 10_000),
}


@cache
def language_data(lang: str) -> dict[str, Any]:
    check_language(lang)
    return read_yaml(RESOURCES / "cleaning" / "languages" / f"{lang}.yaml")


@cache
def _defaults() -> dict[str, Section]:
    return read_yaml(RESOURCES / "cleaning" / "defaults.yaml")


def section(lang: str, name: str, changes: Mapping[str, object]) -> Section:
    """One step's settings, with the changes checked against the kind of each default."""
    defaults: Section = _defaults()[name] | language_data(lang)["settings"].get(name, {})
    for key, value in changes.items():
        if key not in defaults:
            raise ConfigError(f"{name} has no setting {key!r}: choose from {', '.join(defaults)}")
        if expected := _unmet_expectation(key, value, defaults[key]):
            raise ConfigError(f"{name}.{key} must be {expected}, not {value!r}")
    return defaults | dict(changes)


def resolve(lang: str, changes: Mapping[str, object], folder: Path = Path()) -> Settings:
    """Every setting of a job. `changes` is shaped like the YAML file, with paths in `folder`."""
    for name in changes:
        if name not in _defaults():
            raise ConfigError(f"unknown section {name!r}: choose from {', '.join(_defaults())}")
    settings: Settings = {}
    for name in _defaults():
        given = changes.get(name)
        if given is False and name in OPTIONAL_STEPS:
            settings[name] = None
        elif given is None or (given is True and name in OPTIONAL_STEPS):
            settings[name] = section(lang, name, {})
        elif isinstance(given, Mapping):
            settings[name] = section(lang, name, given)
        else:
            keys = ", ".join(_defaults()[name])
            raise ConfigError(f"{name} must be a mapping of settings ({keys}), not {given!r}")
    if normalize := settings["normalize"]:
        # A task on a cluster starts in another folder.
        folder = folder.absolute()
        normalize["charmaps"] = [str(folder / name) for name in normalize["charmaps"]]
        if Path(normalize["profile"]).suffix:
            normalize["profile"] = str(folder / normalize["profile"])
    return settings


def read_settings(lang: str, path: Path) -> Settings:
    """Read a user's file. The paths in it are relative to its folder."""
    check_language(lang)
    changes = read_yaml(path, has_exponents=True)
    try:
        return resolve(lang, changes, path.parent)
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from error


def _unmet_expectation(key: str, value: object, default: object) -> str | None:
    if isinstance(default, bool):
        return None if isinstance(value, bool) else "true or false"
    if isinstance(default, str):
        return None if isinstance(value, str) else "text, in quotes"
    if isinstance(default, list):
        is_names = isinstance(value, list | tuple) and all(isinstance(name, str) for name in value)
        return None if is_names else "a list of names"
    is_limit = key.startswith(("min_", "max_"))
    if value is None and is_limit:
        return None
    low, high = (0, 1) if key.endswith("_share") else _RANGES.get(key, (0, float("inf")))
    is_number = isinstance(value, int | float) and type(value) in (int, type(default))
    if is_number and low <= cast(float, value) <= high:
        return None
    kind = "a whole number" if isinstance(default, int) else "a number"
    span = f"from {low} to {high}" if high < float("inf") else f"of {low} or more"
    return f"{kind} {span}" + (", or null for no limit" if is_limit else "")
