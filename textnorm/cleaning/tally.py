"""Counting what happened to the records, in a form that adds up across shards."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import orjson
import xxhash

from textnorm.cleaning.verdicts import Drop

KEPT = "kept"
_SAMPLES = 5
_SAMPLE_CHARACTERS = 600
_LABEL_CHARACTERS = 200
_COUNTERS = ("documents", "characters", "edits", "kept_lengths", "dropped_lengths")


@dataclass
class Tally:
    """Documents, characters and samples are by outcome: `kept`, or the reason for a drop."""

    documents: Counter[str] = field(default_factory=Counter)
    characters: Counter[str] = field(default_factory=Counter)
    edits: Counter[str] = field(default_factory=Counter)
    # By the number of binary digits in the length.
    kept_lengths: Counter[str] = field(default_factory=Counter)
    dropped_lengths: Counter[str] = field(default_factory=Counter)
    samples: dict[str, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))

    def count(self, place: str, id: object, text: str, length: int, drop: Drop | None) -> None:
        outcome = drop.reason if drop else KEPT
        self.documents[outcome] += 1
        self.characters[outcome] += length
        (self.dropped_lengths if drop else self.kept_lengths)[str(length.bit_length())] += 1
        # The lowest hashes are a uniform sample, and the same one however the work is divided.
        lot = xxhash.xxh32_intdigest(place.encode())
        samples = self.samples[outcome]
        if len(samples) < _SAMPLES or lot < samples[-1]["lot"]:
            sample = {
                "lot": lot,
                "id": _label(id),
                "source": place,
                "detail": drop.detail if drop else "",
                "duplicate_of": _label(drop.duplicate_of) if drop else "",
                "characters": len(text),
                "text": text[:_SAMPLE_CHARACTERS],
            }
            self._add_samples(outcome, [sample])

    def dump(self) -> bytes:
        return orjson.dumps(self)

    def add_dump(self, dump: bytes) -> None:
        other = orjson.loads(dump)
        for name in _COUNTERS:
            getattr(self, name).update(other[name])
        for outcome, samples in other["samples"].items():
            self._add_samples(outcome, samples)

    def _add_samples(self, outcome: str, samples: list[dict[str, Any]]) -> None:
        merged = sorted(self.samples[outcome] + samples, key=lambda sample: sample["lot"])
        self.samples[outcome] = merged[:_SAMPLES]


def _label(id: object) -> str:
    if id is None:
        return ""
    return (id if isinstance(id, str) else orjson.dumps(id).decode())[:_LABEL_CHARACTERS]
