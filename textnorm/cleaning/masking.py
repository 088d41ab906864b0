"""Masking e-mail addresses and phone numbers, and changing nothing else."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import Any

from textnorm.cleaning.inputs.records import Record, Schema
from textnorm.normalization import Normalizer
from textnorm.normalization.changes import splice


@cache
def _normalizer(lang: str, rules: tuple[str, ...]) -> Normalizer:
    return Normalizer(lang, enable=rules, lazy=True)


class Masker:
    """Finds what the normalizer's rules would mask, and masks that in the text as it was typed.

    So an address is found even if an invisible character interrupts it, and the language filter
    still sees the original letters.
    """

    def __init__(self, lang: str, emails: bool = True, phones: bool = True) -> None:
        self.rules = ("mask-emails",) * emails + ("mask-phones",) * phones
        self._plain = _normalizer(lang, ())
        self._masking = _normalizer(lang, self.rules)

    def __call__(self, text: str, counts: Counter[str]) -> str:
        # Normalizing twice is far quicker than explaining once, and most texts need no mask.
        if self._masking(text) == self._plain(text):
            return text
        changes = []
        done = 0
        edits = (edit for edit in self._masking.explain(text) if edit.rule in self.rules)
        for edit in sorted(edits, key=lambda edit: edit.start):
            counts[edit.rule] += 1
            changes.append((max(edit.start, done), done := max(edit.end, done), edit.after))
        return splice(text, changes)

    def mask_value(self, value: Any, counts: Counter[str]) -> Any:
        """Mask every string in a JSON value."""
        if isinstance(value, str):
            return self(value, counts)
        if isinstance(value, list):
            return [self.mask_value(item, counts) for item in value]
        if isinstance(value, dict):
            return self.mask_fields(value, counts)
        return value

    def mask_fields(
        self, fields: dict[str, Any], counts: Counter[str], keep: Collection[str] = ()
    ) -> dict[str, Any]:
        masked = {}
        for position, (name, value) in enumerate(fields.items()):
            masked_name = self(name, counts)
            # Names that are masked must stay distinct.
            key = name if masked_name == name else f"{masked_name} {position}"
            masked[key] = value if name in keep else self.mask_value(value, counts)
        return masked

    def mask_record(self, record: Record, schema: Schema, keep: Collection[str]) -> Record:
        counts: Counter[str] = Counter()
        fields = record.fields
        if record.problem:
            # Escapes and wrong encodings can hide anything from the rules.
            fields = fields | {schema.text_field: ""}
        masked = self.mask_fields(fields, counts, keep)
        if (given_id := fields.get(schema.id_field)) and masked[schema.id_field] != given_id:
            masked[schema.id_field] = record.place
        return Record(record.place, masked, self(record.problem, Counter()), dict(counts))
