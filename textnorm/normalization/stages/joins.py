"""The stage for rules that close the space between two words."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from textnorm.memo import Memo
from textnorm.normalization.changes import Change, Layer, record
from textnorm.normalization.rules import Rule
from textnorm.normalization.scanner import Scanner, as_utf8
from textnorm.normalization.steps.joining import Join, Writing
from textnorm.normalization.steps.patterns import any_of

_AFTER_SPACE = re.compile(rb" [^ ]")
_CONTEXT_BYTES = 64


class _Joiner(bytes):
    """What a rule puts in place of a space, unless one of the phrases stands beside it."""

    rule: str
    not_after: tuple[bytes, ...]
    not_before: tuple[bytes, ...]


class JoinStage:
    """Every space is judged on the text as it came in, and the first step that accepts it wins."""

    def __init__(self, rules: Sequence[Rule], writing: Writing) -> None:
        self._joins = {
            step: rule.name for rule in rules for step in rule.steps if isinstance(step, Join)
        }
        self._joiner = writing.joiner
        self._letters = writing.letters
        letter, inner = f"[{writing.letters}]", f"[{writing.letters}{writing.marks}]"
        # A left word has two letters or more: a single one is a conjunction or an initial.
        self._pair = re.compile(f"(?<!{inner})({letter}{inner}++)(?<={letter}) ({inner}*{letter})")
        self._needs_joiner = frozenset(writing.needs_joiner)
        self._scanner: Scanner | None = None
        self._joiners = Memo(self._judge)
        self._make_joiner = lru_cache(maxsize=1024)(self._new_joiner)

    def accelerate(self) -> None:
        triggers = {trigger for join in self._joins for trigger in join.triggers(self._letters)}
        self._scanner = Scanner((trigger, 0) for trigger in sorted(triggers))

    def apply(self, data: bytes) -> bytes:
        ends = self._scanner.ends(data) if self._scanner else None
        if ends is None or ends:
            return b"".join(self._cut(data, ends))
        return data

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        data = as_utf8(text)
        ends = self._scanner.ends(data) if data and self._scanner else None
        pieces = self._cut(data or text.encode(errors="surrogatepass"), ends)
        found = []
        index = 0
        for piece in pieces:
            if isinstance(piece, _Joiner):
                found.append((index, piece))
                index += 1
            else:
                index += len(piece.decode(errors="surrogatepass"))
        for rule in dict.fromkeys(joiner.rule for _, joiner in found):
            changes, found = _take_changes(rule, found)
            text = record(rule, text, changes, layers)
        return text

    def _cut(self, data: bytes, ends: Iterable[int] | None) -> list[bytes]:
        """The text in pieces, with a joiner for each space, just before a place, that closes."""
        if ends is None:
            ends = (match.end() for match in _AFTER_SPACE.finditer(data))
        pieces: list[bytes] = []
        copied, previous = 0, -1
        for end in ends:
            space = data.rfind(b" ", 0, end - 1)
            if space == previous:
                continue
            previous = space
            stop = data.find(b" ", space + 1)
            joiner = self._joiners[
                data[data.rfind(b" ", 0, space) + 1 : stop if stop > 0 else None]
            ]
            if joiner is None:
                continue
            if (
                (joiner.not_after and data.endswith(joiner.not_after, 0, space))
                or (joiner.not_before and data.startswith(joiner.not_before, space + 1))
            ) and self._is_blocked(data, space, joiner):
                continue
            pieces.append(data[copied:space])
            pieces.append(joiner)
            copied = space + 1
        pieces.append(data[copied:])
        return pieces

    def _judge(self, tokens: bytes) -> _Joiner | None:
        text = tokens.decode("utf-8", "surrogatepass")
        if not (pair := self._pair.search(text)):
            return None
        left, right = pair.groups()
        for join in self._by_suffix.get(right) or self._by_suffix[""]:
            if join.accepts(left, right):
                if pair.start() and join.is_guarded(text[: pair.end(1)]):
                    return None
                return self._make_joiner(
                    join,
                    left[-1] in self._needs_joiner,
                    left if left in join.words_beside else "",
                    right if right in join.words_beside else "",
                )
        return None

    def _new_joiner(self, join: Join, is_needed: bool, left: str, right: str) -> _Joiner:
        joiner = _Joiner(self._joiner.encode() if is_needed else b"")
        joiner.rule = self._joins[join]
        joiner.not_after = tuple(p.encode() for p in join.not_after if p.split()[-1] == left)
        joiner.not_before = tuple(p.encode() for p in join.not_before if p.split()[0] == right)
        return joiner

    def _is_blocked(self, data: bytes, space: int, joiner: _Joiner) -> bool:
        """Whether a blocking phrase stands beside the space as whole words."""
        for phrase in joiner.not_after:
            if data.endswith(phrase, 0, space):
                start = space - len(phrase)
                previous = data[max(start - 4, 0) : start].decode(errors="ignore")[-1:]
                if self._word_end.match(previous):
                    return True
        for phrase in joiner.not_before:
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
    def _by_suffix(self) -> dict[str, list[Join]]:
        """The steps worth trying for each right word that a short list names; "" for the rest."""
        named = {
            join: join.right.words for join in self._joins if join.right and join.right.is_short
        }
        return {
            word: [join for join in self._joins if word in named.get(join, [word])]
            for word in {""}.union(*named.values())
        }


def _take_changes(
    rule: str, found: list[tuple[int, _Joiner]]
) -> tuple[list[Change], list[tuple[int, _Joiner]]]:
    """One rule's changes, and the other joins at the offsets that they have after those."""
    changes, others = [], []
    shift = 0
    for index, joiner in found:
        if joiner.rule == rule:
            changes.append((index, index + 1, joiner.decode()))
            shift += len(changes[-1][2]) - 1
        else:
            others.append((index + shift, joiner))
    return changes, others
