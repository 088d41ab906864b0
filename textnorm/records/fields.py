"""What to tell a user about the fields of a record."""

from collections.abc import Sequence

_MOST_NAMES = 30
_LONGEST_NAME = 40


def list_names(names: Sequence[str]) -> str:
    shown = [repr(name[:_LONGEST_NAME]) for name in names[:_MOST_NAMES]]
    return ", ".join(shown + ["..."] * (len(names) > _MOST_NAMES)) or "none"


def describe_missing(field: str, names: Sequence[str]) -> str:
    return f"no field {field!r}; the fields found are {list_names(names)}"
