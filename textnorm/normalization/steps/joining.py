"""The step that closes the space between two words which are written as one."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from textnorm.normalization.steps.guards import Guard, guarded_spans
from textnorm.normalization.steps.patterns import LONGEST_LITERAL
from textnorm.normalization.steps.wordlist import WordList

# The scanner is quickest with literals of this many bytes.
_TRIGGER_LENGTH = 8
_LEAST_BEFORE_SPACE = 3
_MOST_ENDINGS = 4


class Surroundings(NamedTuple):
    """The text on each side of a space. A side that is whole has no letter beyond it."""

    left: str = ""
    right: str = ""
    is_left_whole: bool = False
    is_right_whole: bool = False

    def clipped(self) -> "Surroundings":
        if max(len(self.left), len(self.right)) <= LONGEST_LITERAL:
            return self
        return Surroundings(self.left[-LONGEST_LITERAL:], self.right[:LONGEST_LITERAL])


class Writing(NamedTuple):
    """How a script writes joined words. `letters` and `marks` are character classes."""

    letters: str
    marks: str
    joiner: str
    needs_joiner: str  # after any other letter, the words are simply written together


@dataclass(frozen=True, eq=False)
class Join:
    """Joins a listed pair of words, or any `left` word to any `right` word.

    A side without a list takes any word. The left word must end in one of `endings` and in none
    of `not_endings`, and must not be in `exclude`. No join is made where the words up to the space
    are one of the phrases in `not_after`, or the words from the space on are one in `not_before`.
    """

    guards: tuple[Guard, ...]
    left: WordList | None = None
    right: WordList | None = None
    pairs: WordList | None = None
    exclude: WordList | None = None
    endings: tuple[str, ...] = ("",)
    not_endings: tuple[str, ...] = ()
    not_after: tuple[str, ...] = ()
    not_before: tuple[str, ...] = ()

    @cached_property
    def words_beside(self) -> frozenset[str]:
        """The words that a blocking phrase has next to the space."""
        lefts = (phrase.split()[-1] for phrase in self.not_after)
        return frozenset(lefts).union(phrase.split()[0] for phrase in self.not_before)

    def accepts(self, left: str, right: str) -> bool:
        return (
            (self.left is None or left in self.left.words)
            and (self.right is None or right in self.right.words)
            and (self.pairs is None or f"{left} {right}" in self.pairs.words)
            and (self.exclude is None or left not in self.exclude.words)
            and left.endswith(self.endings)
            and not left.endswith(self.not_endings)
        )

    def is_guarded(self, token: str) -> bool:
        """Whether the token before the space ends in something that must not grow, like a URL."""
        return any(end == len(token) for _, end in guarded_spans(token, self.guards))

    def triggers(self) -> Iterable[Surroundings]:
        """Every space that the step closes stands in one of these."""
        if self.pairs is not None:
            return map(_middle, self.pairs.words)
        if self.left is not None and self.left.is_short:
            return (Surroundings(word, is_left_whole=True).clipped() for word in self.left.words)
        if self.right is not None and self.right.is_short:
            endings = self.endings if len(self.endings) <= _MOST_ENDINGS else ("",)
            sides = product(endings, self.right.words)
            return (Surroundings(*pair, is_right_whole=True).clipped() for pair in sides)
        return [Surroundings()]


def _middle(pair: str) -> Surroundings:
    left, right = pair.split(" ")
    room = _TRIGGER_LENGTH - 1
    left = left[-max(_LEAST_BEFORE_SPACE, room - len(right)) :]
    return Surroundings(left, right[: room - len(left)])
