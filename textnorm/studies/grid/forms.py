"""The forms of a corpus that a study trains on: raw, through a profile, or through hazm."""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec

from textnorm.normalization import Normalizer

RAW = "raw"
STANDARD = "standard"
HAZM = "hazm"


def is_available(form: str) -> bool:
    return form != HAZM or find_spec("hazm") is not None


def normalizer_for(form: str, lang: str) -> Callable[[str], str]:
    if form == RAW:
        return str
    return _normalize_with_hazm if form == HAZM else Normalizer(lang, form, lazy=True)


def _normalize_with_hazm(text: str) -> str:
    """A plain function, so that each worker process builds a hazm normalizer of its own."""
    return _hazm_normalizer()(text)


@cache
def _hazm_normalizer() -> Callable[[str], str]:
    import hazm

    normalize: Callable[[str], str] = hazm.Normalizer().normalize
    return normalize
