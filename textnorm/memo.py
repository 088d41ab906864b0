"""A cache for functions of one word."""

from collections.abc import Callable, Sized
from typing import TypeVar

Key = TypeVar("Key", bound=Sized)
Value = TypeVar("Value")

_LONGEST_KEY = 96


class Memo(dict[Key, Value]):
    """A bounded cache whose hits cost one dict look-up, about half of what `lru_cache` takes."""

    def __init__(self, compute: Callable[[Key], Value], most_entries: int = 1 << 17) -> None:
        self._most_entries = most_entries
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        value = self._compute(key)
        if len(key) <= _LONGEST_KEY:
            if len(self) >= self._most_entries:
                self.clear()
            self[key] = value
        return value
