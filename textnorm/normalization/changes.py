"""The one form in which every kind of step reports its work."""

from collections import Counter
from collections.abc import Iterable
from os.path import commonprefix

# One repair can uncover another, so rules repeat until the text is stable. Real text takes two
# rounds; the limit keeps time linear when rules undo each other.
MAX_ROUNDS = 16
# A small piece takes many times its size in memory.
_MOST_PIECES = 1 << 12

Span = tuple[int, int]
Change = tuple[int, int, str]  # start, end, and the text that replaces that span
# Changes made at once, in order and without overlap, each as rule, start, end, before and after.
Layer = list[tuple[str, int, int, str, str]]


class Outline(list[Layer]):
    """Layers that may leave out edits which swap one character for another, as that is quicker.

    Such edits move no offset. If there is a `swaps`, they are counted in it by rule.
    """

    swaps: Counter[str] | None = None


def record(rule: str, text: str, changes: Iterable[Change], layers: list[Layer] | None) -> str:
    """Make the changes, and add them to `layers` if the caller keeps any."""
    if layers is not None and (changes := list(changes)):
        layers.append([(rule, start, end, text[start:end], new) for start, end, new in changes])
    return splice(text, changes)


def splice(text: str, changes: Iterable[Change]) -> str:
    """The text itself, if there are no changes.

    >>> splice("a-b-c", [(1, 2, ""), (3, 4, "++")])
    'ab++c'
    """
    joined: list[str] = []
    pieces: list[str] = []
    done = 0
    for start, end, new in changes:
        if len(pieces) > _MOST_PIECES:
            joined.append("".join(pieces))
            pieces.clear()
        pieces += text[done:start], new
        done = end
    return "".join([*joined, *pieces, text[done:]]) if pieces else text


def narrow(start: int, old: str, new: str) -> Change:
    """Leave out what both texts begin and end with, so that offsets inside it stay exact.

    >>> narrow(10, "colour", "color")
    (14, 15, '')
    """
    head = len(commonprefix([old, new]))  # noqa: RUF071 - these are not paths
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))  # noqa: RUF071
    return start + head, start + len(old) - tail, new[head : len(new) - tail]
