"""Spelling out the endings that a pattern stands for, and finding those that a word has.

Trying each rule's pattern on each word would take a scan a rule. Endings are finite, so they
are spelled out once, and a word is then read backwards just as far as some ending goes.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

T = TypeVar("T")

_TOKEN = re.compile(r"(\{[\w-]+\}|[()|]|[^\s()|?{}](?=\?)|[^\s()|?{}]+(?!\?))(\??)")


def spell_out(pattern: str, parts: Mapping[str, str]) -> list[str]:
    """Every string that matches a regular expression made of letters, `(...)`, `|` and `?`.

    `{name}` stands for one of the named `parts`, and white space is ignored.

    >>> spell_out("(ing | ers?) {mark}?", {"mark": "!"})
    ['ing', 'ing!', 'er', 'er!', 'ers', 'ers!']
    """

    def group(tokens: Iterator[tuple[str, str]]) -> list[str]:
        finished: list[str] = []
        branch = [""]
        for token, optional in tokens:
            if token == ")":
                return [""] * len(optional) + finished + branch
            if token == "|":
                finished, branch = finished + branch, [""]
                continue
            if token == "(":
                options = group(tokens)
            elif token[0] == "{":
                options = spell_out(parts[token[1:-1]], parts)
            else:
                options = [token]
            options = [""] * len(optional) + options
            branch = [start + option for start in branch for option in options]
        return finished + branch

    return list(dict.fromkeys(group(iter(_TOKEN.findall(pattern)))))


class EndingIndex(Generic[T]):
    """Finds the entries of all the endings that a word has, in the order they were given.

    >>> EndingIndex([("ies", 1), ("ed", 2), ("s", 3)]).find("flies")
    [1, 3]
    """

    def __init__(self, entries: list[tuple[str, T]]) -> None:
        positions: dict[str, list[int]] = {}
        for position, (ending, _) in enumerate(entries):
            positions.setdefault(ending, []).append(position)
        self._root: _Node[T] = _Node([], [])
        # Short endings go first, so that each new node inherits all that its parent matches.
        for ending in sorted(positions, key=len):
            node = self._root
            for letter in reversed(ending):
                if letter not in node.before:
                    node.before[letter] = _Node(node.positions, node.entries)
                node = node.before[letter]
            node.positions = sorted(node.positions + positions[ending])
            node.entries = [entries[position][1] for position in node.positions]

    def find(self, word: str) -> list[T]:
        node = self._root
        for letter in word[::-1]:
            if letter not in node.before:
                break
            node = node.before[letter]
        return node.entries


class _Node(Generic[T]):
    __slots__ = ("before", "entries", "positions")

    def __init__(self, positions: list[int], entries: list[T]) -> None:
        self.before: dict[str, _Node[T]] = {}
        self.positions = positions
        self.entries = entries
