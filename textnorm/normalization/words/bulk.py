"""Steps that treat each character by itself, merged into one table for `bytes.translate`.

The table holds no rule: what a character becomes is found by running the steps on it. Every word
where the table might be wrong is a place for the scanner, and gets the rules themselves.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from textnorm.normalization.changes import MAX_ROUNDS
from textnorm.normalization.codepage import END_OF_ESCAPE, CodePage, byte_class
from textnorm.normalization.rules import NamedStep
from textnorm.normalization.steps.patterns import escape, matching
from textnorm.normalization.steps.substitution import Substitution


class _Edit(NamedTuple):
    step: Substitution
    new: str


class BulkMap:
    """Swaps one character for another. Its triggers are for text that has been through it."""

    _is_scanned_after = True

    def __init__(self, steps: Sequence[NamedStep], page: CodePage) -> None:
        self._rules = {step: rule for rule, step in steps}
        self._page = page
        self._maps = {
            step: step.character_map(page.characters)
            for step in self._rules
            if isinstance(step, Substitution) and self._can_merge(step)
        }
        chains = {old: self._chain(old) for changes in self._maps.values() for old in changes}
        self._chains = {old: chain for old, chain in chains.items() if self._fits(old, chain)}
        self._left_out = chains.keys() - self._chains.keys()
        results = {old: chain[-1].new for old, chain in self._chains.items()}
        swaps = {old: new for old, new in results.items() if new}
        self.table = bytes.maketrans(self._encode(swaps), self._encode(swaps.values()))
        self._deleted = self._encode(results.keys() - swaps.keys())
        self.changed = self._encode(results)
        self._unchanged = bytes(set(range(0x100)).difference(self.changed))

    def apply(self, data: bytes) -> bytes:
        return data.translate(self.table, self._deleted)

    def triggers(self) -> Iterator[bytes]:
        """Patterns that match in each word that the table alone may not put right."""
        yield END_OF_ESCAPE
        sources = [*map(escape, self._left_out)]
        for step in self._rules.keys() - self._maps.keys():
            sources += step.triggers(self._page.characters)
        for step in {edit.step for chain in self._chains.values() for edit in chain}:
            sources += (escape(need) for guard in step.guards for need in guard.needs)
        yield from self._page.patterns(sources, self.table if self._is_scanned_after else None)

    def count_edits(self, data: bytes, edits: Counter[str]) -> None:
        """Add how many edits each rule makes where the table is applied to the data."""
        changed = self._page.decode(data.translate(None, self._unchanged))
        for character in set(changed):
            for edit in self._chains[character]:
                edits[self._rules[edit.step]] += changed.count(character)

    def _can_merge(self, step: Substitution) -> bool:
        return step.is_per_character and not step.target.after

    def _can_write(self, step: Substitution, new: str) -> bool:
        is_swap = len(new) == 1 and not step.target.find.endswith("+")
        return is_swap and new != " " and new in self._page.characters

    def _chain(self, character: str) -> list[_Edit]:
        """What happens to a character, step by step."""
        chain: list[_Edit] = []
        for _ in range(MAX_ROUNDS):
            length = len(chain)
            for step, changes in self._maps.items():
                if character in changes:
                    character = changes[character]
                    chain.append(_Edit(step, character))
            if len(chain) == length:
                break
        return chain

    def _fits(self, old: str, chain: list[_Edit]) -> bool:
        for step, new in chain:
            # A guard with `needs` is scanned for. Any other might be anywhere.
            guards = (guard for guard in step.guards if not guard.needs)
            if not self._can_write(step, new) or any(guard.may_cover(old) for guard in guards):
                return False
            old = new
        return True

    def _encode(self, characters: Iterable[str]) -> bytes:
        return self._page.encode("".join(characters))


class LossyBulkMap(BulkMap):
    """Also deletes, and writes a space for each character where a rule writes one for a run.

    Its triggers are for text that has not been through it, so steps that look at their context
    must come before those that it merges.
    """

    _is_scanned_after = False

    def triggers(self) -> Iterator[bytes]:
        yield from super().triggers()
        for step, changes in self._maps.items():
            if step.target.after and changes:
                allowed = set(matching(f"[{step.target.after}]", self._page.characters))
                others = (c for c in self._page.characters if not self._forms(c) <= allowed)
                before, sought = (byte_class(self._encode(some)) for some in (others, changes))
                yield b"(?:^|%b)%b" % (before, sought)

    def _can_merge(self, step: Substitution) -> bool:
        return step.is_per_character

    def _can_write(self, step: Substitution, new: str) -> bool:
        return new in ("", " ") or super()._can_write(step, new)

    def _forms(self, character: str) -> set[str]:
        return {character, *(edit.new for edit in self._chains.get(character, ()))}
