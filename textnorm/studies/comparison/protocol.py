"""The experiment's fixed choices, and each language's defaults, from `resources/comparison`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from textnorm.datafiles import RESOURCES, check_language, read_yaml
from textnorm.embeddings.settings import Settings
from textnorm.errors import ConfigError

_FOLDER = RESOURCES / "comparison"


@dataclass(frozen=True)
class LanguageDefaults:
    pretrained: str
    arithmetic: str
    pairs: list[list[str]]


def language_defaults(lang: str) -> LanguageDefaults:
    check_language(lang)
    return LanguageDefaults(**read_yaml(_FOLDER / "languages" / f"{lang}.yaml"))


def forest_size() -> int:
    return int(_protocol()["trees"])


def choose_settings(names: Sequence[str]) -> list[str]:
    """The named settings, once each and in the paper's order. No names means all of them."""
    known = list(_protocol()["settings"])
    if unknown := [name for name in names if name.upper() not in known]:
        raise ConfigError(f"unknown setting {unknown[0]!r}: choose from {', '.join(known)}")
    return [name for name in known if not names or name in map(str.upper, names)]


def skip_gram(name: str, lengths: Sequence[int], epochs: int | None, seed: int) -> Settings:
    """The training settings that a name stands for, on documents of these lengths."""
    protocol = _protocol()
    setting = protocol["settings"][name]
    least_share = protocol["least_subsampled_count"] / max(sum(lengths), 1)
    return Settings(
        "word2vec-sg",
        **setting,
        epochs=epochs or _epochs(lengths, setting["window"]),
        min_count=protocol["min_count"],
        learning_rate=protocol["learning_rate"],
        subsample=max(protocol["subsample"], least_share) if least_share < 1 else 0,
        seed=seed,
    )


def _epochs(lengths: Sequence[int], window: int) -> int:
    """Little text needs many passes, and a wide window learns from more pairs in each."""
    plan = _protocol()["training"]
    wanted = max(plan["epochs"] * _pairs(lengths, plan["window"]), plan["least_pairs"])
    return int(np.clip(round(wanted / max(_pairs(lengths, window), 1)), 1, plan["most_epochs"]))


def _pairs(lengths: Sequence[int], window: int) -> float:
    """The pairs in one pass. word2vec draws each word's window evenly from 1 to `window`."""
    sizes = np.asarray(lengths)
    return sum(
        2 * float(np.maximum(sizes - distance, 0).sum()) * (window - distance + 1) / window
        for distance in range(1, window + 1)
    )


@cache
def _protocol() -> dict[str, Any]:
    return read_yaml(_FOLDER / "protocol.yaml")
