"""A study's YAML file, checked in full before anything is trained."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from glob import glob
from itertools import product
from pathlib import Path
from typing import Any

from textnorm.datafiles import check_language, read_yaml
from textnorm.embeddings.hub import is_repository
from textnorm.embeddings.settings import MODELS, Settings
from textnorm.errors import ConfigError
from textnorm.normalization import profiles
from textnorm.studies.grid.forms import HAZM, RAW, STANDARD
from textnorm.studies.grid.paper import load_paper

MAX_RUNS = 10_000
_BASELINE_LIMIT = 200_000
_TRAINING = ("epochs", "negative", "min_count", "seed", "learning_rate", "subsample")
_SECTIONS = ("lang", "corpus", "benchmarks", "training", "grid", "baseline", "normalization")


@dataclass(frozen=True)
class Baseline:
    source: str | Path
    limit: int


@dataclass(frozen=True)
class Plan:
    """`grid` trains on `grid_form`. `comparison`, a run for each seed, trains on all of `forms`."""

    lang: str
    corpus: list[Path]
    benchmarks: dict[str, Path]
    grid_form: str
    grid: list[Settings]
    baseline: Baseline | None
    forms: list[str]
    comparison: list[Settings]


def read_plan(path: Path) -> Plan:
    """Paths in the file are relative to its folder."""
    document = read_yaml(path, has_exponents=True)
    try:
        return _build(document, path.parent)
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from error


def _build(document: dict[str, Any], folder: Path) -> Plan:
    _check_keys(document, "the file", _SECTIONS)
    for key in ("lang", "corpus", "benchmarks"):
        if not document.get(key):
            raise ConfigError(f"`{key}` is missing")
    if "grid" not in document and "normalization" not in document:
        raise ConfigError("there is nothing to run; add `grid`, `normalization` or both")
    check_language(lang := document["lang"])
    paper = load_paper()

    benchmarks = _section(document, "benchmarks", ("analogy", "categories", "relatedness"))
    shared = Settings(**_section(document, "training", _TRAINING))
    grid = _section(document, "grid", ("form", "models", "dims", "windows"))
    grid_form = grid.get("form", paper.form if lang == paper.lang else STANDARD)
    comparison = _section(document, "normalization", ("forms", "seeds", "model", "dim", "window"))
    forms = _values(comparison, "forms", paper.forms if lang == paper.lang else [RAW, STANDARD])
    compared = "normalization" in document
    return Plan(
        lang=lang,
        corpus=[path for name in _values(document, "corpus", []) for path in _files(folder, name)],
        benchmarks={task: _file(folder, name) for task, name in benchmarks.items()},
        grid_form=_form(folder, grid_form, lang),
        grid=_grid_runs(grid, shared) if "grid" in document else [],
        baseline=_baseline(document, folder) if "baseline" in document else None,
        forms=[_form(folder, form, lang) for form in forms] if compared else [],
        comparison=_comparison_runs(comparison, shared) if compared else [],
    )


def _grid_runs(section: dict[str, Any], shared: Settings) -> list[Settings]:
    models = _values(section, "models", MODELS)
    dims = _values(section, "dims", load_paper().dims)
    windows = _values(section, "windows", load_paper().windows)
    if len(models) * len(dims) * len(windows) > MAX_RUNS:
        raise ConfigError(f"the grid has more than {MAX_RUNS:,} runs")
    return [
        replace(shared, model=model, dim=dim, window=window)
        for dim, window, model in product(dims, windows, models)
    ]


def _comparison_runs(section: dict[str, Any], shared: Settings) -> list[Settings]:
    chosen = {key: section[key] for key in ("model", "dim", "window") if key in section}
    return [replace(shared, **chosen, seed=seed) for seed in _values(section, "seeds", [1, 2, 3])]


def _baseline(document: dict[str, Any], folder: Path) -> Baseline:
    section = _section(document, "baseline", ("vectors", "limit"))
    source, limit = section.get("vectors"), section.get("limit", _BASELINE_LIMIT)
    if not isinstance(source, str) or type(limit) is not int or limit < 1:
        raise ConfigError("`baseline` needs `vectors`, and its `limit` is a number of words")
    is_remote = is_repository(source) and not (folder / source).exists()
    return Baseline(source if is_remote else _file(folder, source), limit)


def _form(folder: Path, form: object, lang: str) -> str:
    known = [RAW, *profiles(lang), *([HAZM] if lang == load_paper().lang else [])]
    if form in known:
        return str(form)
    if str(form).endswith((".yaml", ".yml")):
        return str(_file(folder, form))
    raise ConfigError(f"unknown form {form!r}: choose from {', '.join(known)}, or a YAML profile")


def _files(folder: Path, name: object) -> list[Path]:
    """A file, or those that match a pattern such as `articles/*.jsonl`."""
    if isinstance(name, str) and not (folder / name).exists():
        matches = sorted(glob(name, root_dir=folder))  # noqa: PTH207  (it may be absolute)
        return [_file(folder, match) for match in matches or [name]]
    return [_file(folder, name)]


def _file(folder: Path, name: object) -> Path:
    if not isinstance(name, str):
        raise ConfigError(f"expected the name of a file, not {name!r}")
    if not (path := folder / name).is_file():
        raise ConfigError(f"no such file: {path}")
    return path


def _section(document: dict[str, Any], name: str, keys: Collection[str]) -> dict[str, Any]:
    section = document.get(name)
    if section is None:
        return {}
    if not isinstance(section, dict):
        raise ConfigError(f"`{name}` must be a mapping, with any of {', '.join(keys)}")
    _check_keys(section, f"`{name}`", keys)
    return section


def _check_keys(mapping: dict[str, Any], where: str, keys: Collection[str]) -> None:
    for key in mapping:
        if key not in keys:
            raise ConfigError(f"unknown key {key!r} in {where}: choose from {', '.join(keys)}")


def _values(section: dict[str, Any], key: str, default: Collection[Any]) -> list[Any]:
    """A list, or one value that stands for a list of one."""
    value = section.get(key, list(default))
    values = value if isinstance(value, list) else [value]
    if not values or len(set(map(repr, values))) < len(values):
        raise ConfigError(f"`{key}` needs at least one value, and none twice")
    return values
