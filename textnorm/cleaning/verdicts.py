"""Why a document is dropped, and the check of a measure against its limits."""

from functools import cache
from typing import NamedTuple

from textnorm.cleaning.settings import Section
from textnorm.datafiles import RESOURCES, read_yaml


class Drop(NamedTuple):
    reason: str
    detail: str = ""
    duplicate_of: object = None


@cache
def reasons_by_step() -> dict[str, dict[str, str]]:
    """Each step's reasons with their meanings, in the order that they are tried."""
    return dict(read_yaml(RESOURCES / "cleaning" / "reasons.yaml")["steps"])


def check(limits: Section, measure: str, value: float, reason: str) -> Drop | None:
    """Compare a value with the settings `min_MEASURE` and `max_MEASURE`, where they exist.

    >>> check({"min_words": 50}, "words", 12, "too_short").detail
    '12 is below min_words (50)'
    """
    low, high = limits.get(f"min_{measure}"), limits.get(f"max_{measure}")
    if low is not None and value < low:
        return Drop(reason, f"{round(value, 3)} is below min_{measure} ({low})")
    if high is not None and value > high:
        return Drop(reason, f"{round(value, 3)} is above max_{measure} ({high})")
    return None
