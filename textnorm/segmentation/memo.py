"""A cache for functions of one token."""

from collections.abc import Callable
from typing import TypeVar

Key = TypeVar("Key", bound=str | None)

_MOST_TOKENS = 1 << 17
_LONGEST_TOKEN = 64


class Memo(dict[Key, str]):
    """A bounded cache whose hits cost one dict look-up, about half of what `lru_cache` takes."""

    def __init__(self, compute: Callable[[Key], str]) -> None:
        self._compute = compute

    def __missing__(self, token: Key) -> str:
        value = self._compute(token)
        if token is None or len(token) <= _LONGEST_TOKEN:
            if len(self) >= _MOST_TOKENS:
                self.clear()
            self[token] = value
        return value
