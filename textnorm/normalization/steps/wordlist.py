"""Sets of words that limit a rule. A long one is read when a rule first needs it."""

from collections.abc import Callable, Iterable
from functools import cached_property

MAX_SHORT_LIST = 200


class WordList:
    def __init__(self, read: Callable[[], Iterable[str]]) -> None:
        self._read = read

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self._read())

    @property
    def is_short(self) -> bool:
        """Whether the words are few enough to be searched for one by one."""
        return len(self.words) <= MAX_SHORT_LIST

    def __contains__(self, word: str) -> bool:
        return word in self.words
