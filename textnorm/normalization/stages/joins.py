"""The stage for rules that close the space between two words."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from textnorm.normalization.changes import Change, Layer, record
from textnorm.normalization.memo import Memo
from textnorm.normalization.rules import Rule
from textnorm.normalization.scanner import Scanner, as_utf8
from textnorm.normalization.steps.joining import Join, Writing
from textnorm.normalization.steps.patterns import any_of

_AFTER_SPACE = re.compile(rb" [^ ]")
_CONTEXT_BYTES = 64


class _Verdict(NamedTuple):
    """What to put in place of a space, unless one of the phrases stands beside it."""

    rule: str
    joiner: bytes
    not_after: tuple[bytes, ...]
    not_before: tuple[bytes, ...]


class _Option(NamedTuple):
    join: Join
    with_joiner: _Verdict
    without_joiner: _Verdict


class JoinStage:
    """Every space is judged on the text as it came in, and the first step that accepts it wins."""

    def __init__(self, rules: Sequence[Rule], writing: Writing) -> None:
        self._options = [
            _option(rule.name, step, writing.joiner)
            for rule in rules
            for step in rule.steps
            if isinstance(step, Join)
        ]
        self._letters = writing.letters
        letter, inner = f"[{writing.letters}]", f"[{writing.letters}{writing.marks}]"
        # A left word has two letters or more: a single one is a conjunction or an initial.
        self._pair = re.compile(f"(?<!{inner})({letter}{inner}++)(?<={letter}) ({inner}*{letter})")
        self._needs_joiner = frozenset(writing.needs_joiner)
        self._scanner: Scanner | None = None
        self._verdicts = Memo(self._judge)

    def accelerate(self) -> None:
        triggers = {t for option in self._options for t in option.join.triggers(self._letters)}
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
        data = as_utf8(text)
        ends = self._scanner.ends(data) if data and self._scanner else None
        data = data or text.encode(errors="surrogatepass")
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
            if verdict := self._verdicts[tokens]:
                _, _, not_after, not_before = verdict
                if (
                    (not_after and data.endswith(not_after, 0, space))
                    or (not_before and data.startswith(not_before, space + 1))
                ) and self._is_blocked(data, space, verdict):
                    continue
                found.append((space, verdict))
        return found

    def _judge(self, tokens: bytes) -> _Verdict | None:
        text = tokens.decode("utf-8", "surrogatepass")
        if not (pair := self._pair.search(text)):
            return None
        left, right = pair.groups()
        for join, with_joiner, without in self._by_suffix.get(right) or self._by_suffix[""]:
            if join.accepts(left, right):
                if pair.start() and join.is_guarded(text[: pair.end(1)]):
                    return None
                return with_joiner if left[-1] in self._needs_joiner else without
        return None

    def _is_blocked(self, data: bytes, space: int, verdict: _Verdict) -> bool:
        """Whether a blocking phrase stands beside the space as whole words."""
        for phrase in verdict.not_after:
            if data.endswith(phrase, 0, space):
                start = space - len(phrase)
                previous = data[max(start - 4, 0) : start].decode(errors="ignore")[-1:]
                if self._word_end.match(previous):
                    return True
        for phrase in verdict.not_before:
            if data.startswith(phrase, space + 1):
                end = space + 1 + len(phrase)
                if self._word_end.match(data[end : end + _CONTEXT_BYTES].decode(errors="ignore")):
                    return True
        return False

    @cached_property
    def _word_end(self) -> re.Pattern[str]:
        """A suffix may follow, so that joining one does not change what the next run decides."""
        suffixes = any_of(word for word in self._by_suffix if len(word) > 1)
        return re.compile(f"(?:{suffixes})*(?![{self._letters}])")

    @cached_property
    def _by_suffix(self) -> dict[str, list[_Option]]:
        """The options worth trying for each right word that a short list names; "" for others."""
        rights = {option.join: option.join.right for option in self._options}
        named = {join: right.words for join, right in rights.items() if right and right.is_short}
        return {
            word: [option for option in self._options if word in named.get(option.join, [word])]
            for word in {""}.union(*named.values())
        }


def _option(rule: str, join: Join, joiner: str) -> _Option:
    phrases = (tuple(map(str.encode, side)) for side in (join.not_after, join.not_before))
    verdict = _Verdict(rule, joiner.encode(), *phrases)
    return _Option(join, verdict, verdict._replace(joiner=b""))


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
