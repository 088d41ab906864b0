"""The stage for rules that close the space between two words."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from textnorm.normalization.changes import Change, Layer, record
from textnorm.normalization.memo import Memo
from textnorm.normalization.rules import Rule
from textnorm.normalization.scanner import Scanner
from textnorm.normalization.steps.joining import Join, Writing

_AFTER_SPACE = re.compile(rb" [^ ]")


class _Verdict(NamedTuple):
    rule: str
    joiner: bytes
    not_after: tuple[bytes, ...]
    not_before: tuple[bytes, ...]


class JoinStage:
    """Every space is judged on the text as it came in, and the first step that accepts it wins."""

    def __init__(self, rules: Sequence[Rule], writing: Writing) -> None:
        self._joins = [(r.name, step) for r in rules for step in r.steps if isinstance(step, Join)]
        self._writing = writing
        letter, inner = f"[{writing.letters}]", f"[{writing.letters}{writing.marks}]"
        # A left word has two letters or more: a single one is a conjunction or an initial.
        self._pair = re.compile(f"(?<!{inner})({letter}{inner}++)(?<={letter}) ({inner}*{letter})")
        self._needs_joiner = re.compile(f"[{writing.needs_joiner}]").match
        self._scanner: Scanner | None = None
        self._verdicts = Memo(self._judge)

    def accelerate(self) -> None:
        letters = self._writing.letters
        triggers = {trigger for _, join in self._joins for trigger in join.triggers(letters)}
        self._scanner = Scanner((trigger, 0) for trigger in sorted(triggers))

    def apply(self, data: bytes) -> bytes:
        ends = self._scanner.ends(data) if self._scanner else None
        if ends == []:
            return data
        pieces: list[bytes] = []
        copied = 0
        for space, verdict in self._find(data, ends):
            pieces += data[copied:space], verdict.joiner
            copied = space + 1
        return b"".join([*pieces, data[copied:]]) if pieces else data

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        data, ends = text.encode(errors="surrogatepass"), None
        if self._scanner and b"\xed" not in data:  # the scanner can't read surrogates
            ends = self._scanner.ends(data)
        found = []
        index = counted = 0
        for space, verdict in self._find(data, ends):
            index += len(data[counted:space].decode(errors="surrogatepass"))
            counted = space
            found.append((index, verdict))
        for rule in dict.fromkeys(verdict.rule for _, verdict in found):
            changes, found = _take_changes(rule, found)
            text = record(rule, text, changes, layers)
        return text

    def _find(self, data: bytes, ends: Iterable[int] | None) -> list[tuple[int, _Verdict]]:
        """The spaces to close, among those just before the given places."""
        if ends is None:
            ends = (match.end() for match in _AFTER_SPACE.finditer(data))
        found = []
        previous = -1
        for end in ends:
            space = data.rfind(b" ", 0, end - 1)
            if space == previous:
                continue
            previous = space
            stop = data.find(b" ", space + 1)
            tokens = data[data.rfind(b" ", 0, space) + 1 : stop if stop > 0 else None]
            if (
                (verdict := self._verdicts[tokens])
                and not data.endswith(verdict.not_after, 0, space)
                and not data.startswith(verdict.not_before, space + 1)
            ):
                found.append((space, verdict))
        return found

    def _judge(self, tokens: bytes) -> _Verdict | None:
        text = tokens.decode(errors="surrogatepass")
        if not (pair := self._pair.search(text)):
            return None
        left, right = pair.groups()
        for rule, join in self._candidates.get(right) or self._candidates[""]:
            if join.accepts(left, right):
                if pair.start() and join.is_guarded(text[: pair.end(1)]):
                    return None
                joiner = self._writing.joiner if self._needs_joiner(left[-1]) else ""
                return _Verdict(rule, joiner.encode(), join.not_after, join.not_before)
        return None

    @cached_property
    def _candidates(self) -> dict[str, list[tuple[str, Join]]]:
        """The steps worth trying for each right word that a short list names, and "" for others."""
        named = {
            join: join.right.words for _, join in self._joins if join.right and join.right.is_short
        }
        candidates = defaultdict(list)
        for word in {""}.union(*named.values()):
            candidates[word] = [
                (r, j) for r, j in self._joins if j not in named or word in named[j]
            ]
        return dict(candidates)


def _take_changes(
    rule: str, found: list[tuple[int, _Verdict]]
) -> tuple[list[Change], list[tuple[int, _Verdict]]]:
    """One rule's changes, and the other joins at the offsets that they have after those."""
    changes, others = [], []
    shift = 0
    for index, verdict in found:
        if verdict.rule == rule:
            changes.append((index, index + 1, verdict.joiner.decode()))
            shift += len(changes[-1][2]) - 1
        else:
            others.append((index + shift, verdict))
    return changes, others
