"""A bounded cache that costs one dictionary look-up on a hit."""

from collections.abc import Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")

_MAX_ENTRIES = 100_000
_MAX_KEY_BYTES = 96


class Memo(dict[bytes, Value], Generic[Value]):
    def __init__(self, compute: Callable[[bytes], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: bytes) -> Value:
        value = self._compute(key)
        if len(key) <= _MAX_KEY_BYTES:
            if len(self) >= _MAX_ENTRIES:
                self.clear()
            self[key] = value
        return value
