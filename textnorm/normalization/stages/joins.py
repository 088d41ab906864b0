"""The stage for rules that close the space between two words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from textnorm.memo import Memo
from textnorm.normalization.changes import Layer
from textnorm.normalization.codepage import CodePage, as_pattern
from textnorm.normalization.rules import Rule
from textnorm.normalization.scanner import PlaceScanner
from textnorm.normalization.stages import Quick
from textnorm.normalization.steps.joining import Join, Writing
from textnorm.normalization.steps.patterns import any_of, matching

_SPACE = ord(" ")
_CONTEXT_CHARACTERS = 32


class _Joiner(bytes):
    """What a rule puts in place of a space, unless one of the phrases stands beside it."""

    rule: str
    text: str
    not_after: tuple[bytes, ...]
    not_before: tuple[bytes, ...]


class JoinStage:
    """Every space is judged on the text as it came in, and the first step that accepts it wins."""

    def __init__(self, rules: Sequence[Rule], writing: Writing, page: CodePage) -> None:
        self._page = page
        self._joins = {
            step: rule.name for rule in rules for step in rule.steps if isinstance(step, Join)
        }
        self._joiner = writing.joiner
        self._letters = writing.letters
        letter, inner = f"[{writing.letters}]", f"[{writing.letters}{writing.marks}]"
        # A left word has two letters or more: a single one is a conjunction or an initial.
        self._pair = re.compile(f"(?<!{inner})({letter}{inner}++)(?<={letter}) ({inner}*{letter})")
        self._needs_joiner = frozenset(writing.needs_joiner)
        self._scanner: PlaceScanner | None = None
        self._joiners = Memo(self._judge)
        self._make_joiner = lru_cache(maxsize=1024)(self._new_joiner)

    def accelerate(self) -> Quick:
        if self._scanner is None:
            self._scanner = PlaceScanner(dict(self._triggers()))
        return self._apply

    def trace(self, text: str, layers: list[Layer] | None) -> str:
        if not (pieces := self._cut(self._page.encode(text))):
            return text
        if layers is not None:
            layer: Layer = []
            end = 0
            for before, joiner in zip(pieces[::2], pieces[1::2], strict=False):
                assert isinstance(joiner, _Joiner)
                end += len(self._page.decode(before)) + 1
                layer.append((joiner.rule, end - 1, end, " ", joiner.text))
            layers.append(layer)
        return self._page.decode(b"".join(pieces))

    def _apply(self, data: bytes) -> bytes:
        pieces = self._cut(data)
        return b"".join(pieces) if pieces else data

    def _triggers(self) -> Iterator[tuple[bytes, int]]:
        """Each pattern, and how far its match runs from the space on."""
        encode = self._page.encode
        letters = encode(matching(f"[{self._letters}]", self._page.characters))
        no_letter = b"[^%b]" % as_pattern(letters)
        for join in self._joins:
            for left, right, is_left_whole, is_right_whole in join.triggers():
                rest = encode(f" {right}")
                middle = as_pattern(encode(left) + rest)
                pattern = no_letter * is_left_whole + middle + no_letter * is_right_whole
                yield pattern, len(rest) + is_right_whole

    def _cut(self, data: bytes) -> list[bytes]:
        """The text in pieces, with a joiner for each space that closes; or nothing."""
        data = b" %b " % data  # now every word lies between two spaces
        spaces: Iterable[int] | None = self._scanner.places(data) if self._scanner else None
        if spaces is None:
            spaces = (match.start() for match in re.finditer(b" (?=[^ ])", data))
        pieces: list[bytes] = []
        copied = 1
        for space in spaces:
            if space < copied:
                continue
            tokens = data[data.rfind(_SPACE, 0, space) + 1 : data.find(_SPACE, space + 1)]
            joiner = self._joiners[tokens]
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
        if pieces:
            pieces.append(data[copied:-1])
        return pieces

    def _judge(self, tokens: bytes) -> _Joiner | None:
        text = self._page.decode(tokens)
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
        encode = self._page.encode
        joiner = _Joiner(encode(self._joiner) if is_needed else b"")
        joiner.rule = self._joins[join]
        joiner.text = self._page.decode(joiner)
        joiner.not_after = tuple(encode(p) for p in join.not_after if p.split()[-1] == left)
        joiner.not_before = tuple(encode(p) for p in join.not_before if p.split()[0] == right)
        return joiner

    def _is_blocked(self, data: bytes, space: int, joiner: _Joiner) -> bool:
        """Whether a blocking phrase stands beside the space as whole words."""
        for phrase in joiner.not_after:
            if data.endswith(phrase, 0, space):
                start = space - len(phrase)
                before = self._page.decode(data[data.rfind(_SPACE, 0, start) + 1 : start])
                if self._word_end.match(before[-1:]):
                    return True
        for phrase in joiner.not_before:
            if data.startswith(phrase, space + 1):
                end = space + 1 + len(phrase)
                after = self._page.decode(data[end : data.find(_SPACE, end)])
                if self._word_end.match(after[:_CONTEXT_CHARACTERS]):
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
