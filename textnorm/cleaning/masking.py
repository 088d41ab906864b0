"""Masking e-mail addresses and phone numbers, and changing nothing else."""

from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

import orjson
import regex

from textnorm.cleaning.inputs.records import Record, Schema
from textnorm.memo import Memo
from textnorm.normalization import Normalizer
from textnorm.normalization.changes import splice

_PHONE = "<PHONE>"
# A spreadsheet or a data frame stores a phone number as a number, without the zero that marks it.
_BARE_NUMBER = r"\+?(?:\d[ ()-]{0,2}){10,15}(?:\.0)?"
_PHONE_FIELD = (
    r"(?i)(?:phone|mobile|whatsapp|(?<![a-z])(?:tel|fax|cell)|تلفن|موبا[یي]ل|ফোন|মোবাইল)"
    r"[\W_]*(?:s|no|num|numbers?|\d|همراه|ثابت|নম্বর)?$"
)


@cache
def _normalizer(lang: str, rules: tuple[str, ...]) -> Normalizer:
    return Normalizer(lang, enable=rules, lazy=True)


class _FieldName(NamedTuple):
    masked: str
    masks: Counter[str]
    holds_phones: bool


class Masker:
    """Finds what the normalizer's rules would mask, and masks that in the text as it was typed.

    So an address is found even if an invisible character interrupts it, and the language filter
    still sees the original letters.
    """

    def __init__(self, lang: str, emails: bool = True, phones: bool = True) -> None:
        self.rules = ("mask-emails",) * emails + ("mask-phones",) * phones
        self._phone_field = regex.compile(_PHONE_FIELD) if phones else None
        self._bare_number = regex.compile(_BARE_NUMBER)
        self._plain = _normalizer(lang, ())
        self._masking = _normalizer(lang, self.rules)
        self._names = Memo(self._read_name)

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

    def mask_binary(self, data: bytes) -> bytes:
        """Mask bytes that hold UTF-8 text, such as a page as it was fetched."""
        try:
            return self(data.decode(), Counter()).encode()
        except UnicodeDecodeError:
            return data

    def mask_value(self, value: Any, counts: Counter[str], holds_phones: bool = False) -> Any:
        """Mask every string in a JSON value, and any long number in a field for phone numbers."""
        if isinstance(value, list):
            return [self.mask_value(item, counts, holds_phones) for item in value]
        if isinstance(value, dict):
            return self.mask_fields(value, counts)
        if holds_phones and self._is_bare_number(value):
            counts["mask-phones"] += 1
            return _PHONE
        return self(value, counts) if isinstance(value, str) else value

    def mask_fields(
        self, fields: dict[str, Any], counts: Counter[str], keep: Collection[str] = ()
    ) -> dict[str, Any]:
        masked = {}
        for position, (name, value) in enumerate(fields.items()):
            masked_name, masks, holds_phones = self._names[name]
            if masks:
                counts.update(masks)
            # Names that are masked must stay distinct.
            key = name if masked_name == name else f"{masked_name} {position}"
            masked[key] = value if name in keep else self.mask_value(value, counts, holds_phones)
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

    def _read_name(self, name: str) -> _FieldName:
        masks: Counter[str] = Counter()
        holds_phones = bool(self._phone_field and self._phone_field.search(name))
        return _FieldName(self(name, masks), masks, holds_phones)

    def _is_bare_number(self, value: Any) -> bool:
        written = orjson.dumps(value, str).decode().strip('"')
        return bool(self._bare_number.fullmatch(written))
