"""A cache for functions of one token."""

from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

_MOST_TOKENS = 1 << 17
_LONGEST_TOKEN = 64


class Memo(dict[str, Value]):
    """A bounded cache whose hits cost one dict look-up, about half of what `lru_cache` takes."""

    def __init__(self, compute: Callable[[str], Value]) -> None:
        self._compute = compute

    def __missing__(self, token: str) -> Value:
        value = self._compute(token)
        if len(token) <= _LONGEST_TOKEN:
            if len(self) >= _MOST_TOKENS:
                self.clear()
            self[token] = value
        return value
