"""Labels and categories as users write them: not always spelled the same way twice."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence

from textnorm.errors import InputError
from textnorm.normalization import Normalizer

MAX_LABEL_CHARS = 1000
_SPACES_AND_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_WHOLE_NUMBER = re.compile(r"(-?)(\d+)(?:\.0*)?")
_STOPS = ".\N{DEVANAGARI DANDA}"


def parse_label(value: object, place: str) -> str:
    """The label that a field holds. `place` names the field in an error."""
    if isinstance(value, list | dict):
        raise InputError(f"{place} must be one name or number")
    # A data frame with a gap in it writes the gap as NaN, and the label 1 as 1.0.
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if len(str(value)) > MAX_LABEL_CHARS:
        raise InputError(f"{place} is over {MAX_LABEL_CHARS:,} characters long, so it is no label")
    is_gap = value is None or (isinstance(value, float) and math.isnan(value))
    if is_gap or not (label := printable(str(value))):
        raise InputError(f"{place} is empty; label it or remove it")
    return label


def unify_labels(
    labels: Sequence[str], lang: str | None, notify: Callable[[str], object]
) -> list[str]:
    """Labels that differ only in case, letter forms or a closing stop take the commonest form.

    So do the ways to write one whole number: in another script's digits, or as 1.0.
    """
    normalize = Normalizer(lang, lazy=True) if lang else str
    commonest: dict[str, str] = {}
    unified = {}
    for label, _ in Counter(labels).most_common():
        key = unicodedata.normalize("NFKC", normalize(label)).casefold()
        if number := _WHOLE_NUMBER.fullmatch(key):
            key = number[1] + "".join(str(int(digit)) for digit in number[2])
        unified[label] = commonest.setdefault(key.rstrip(_STOPS) or key, label)
        if unified[label] != label:
            notify(f"Counting the label '{label}' as '{unified[label]}'")
    return [unified[label] for label in labels]


def printable(name: str) -> str:
    """One spelling of a name, however a system composed it, that is safe to print on one line."""
    name = name.encode(errors="backslashreplace").decode()
    return unicodedata.normalize("NFC", _SPACES_AND_CONTROLS.sub(" ", name).strip())
