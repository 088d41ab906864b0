"""Parsing chunks into records, and writing records out. Bad input is a record too."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from textnorm.cleaning.verdicts import Drop
from textnorm.records.fields import describe_missing
from textnorm.records.jsonl import describe_invalid
from textnorm.regexes import repeat_group

_DOCUMENT = re.compile(b"^" + repeat_group(rb"[ \t\r]*+[^ \t\r\n].*+\n?", b"+"), re.MULTILINE)
_LONGEST_MACHINE_INTEGER = 18
_NOT_UTF8 = "not valid UTF-8; give the file's encoding with --encoding, or pass --errors replace"


def _exact_integer(digits: str) -> object:
    return int(digits) if len(digits) <= _LONGEST_MACHINE_INTEGER else orjson.Fragment(digits)


# A fragment is written back as it was read, so no number loses a digit.
parse_json = json.JSONDecoder(
    strict=False,
    parse_int=_exact_integer,
    parse_float=orjson.Fragment,
    parse_constant=orjson.Fragment,
).decode


@dataclass(slots=True)
class Record:
    """A record that can't be read has a `problem`, and its raw content as its text."""

    place: str
    fields: dict[str, Any]
    problem: str = ""
    masked: dict[str, int] = field(default_factory=dict)


class Schema(NamedTuple):
    """The names of the two fields that the job reads."""

    text_field: str
    id_field: str

    def text(self, record: Record) -> str:
        return record.fields[self.text_field] or ""

    def id(self, record: Record) -> object:
        given = record.fields.get(self.id_field)
        return record.place if given is None else given

    def parse(self, data: bytes, format: str, source: str, first_line: int) -> Iterator[Record]:
        if format == "text":
            for line, document in _documents(data, first_line):
                yield self._parse_text(document, f"{source}:{line}")
        else:
            for line, content in enumerate(data.split(b"\n"), first_line):
                if content and not content.isspace():
                    yield self._parse_json(content, f"{source}:{line}")

    def dump_kept(self, record: Record, text: str) -> bytes:
        fields = self._with_id(record) | {self.text_field: text}
        return orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE)

    def dump_dropped(self, record: Record, drop: Drop) -> bytes:
        fields = self._with_id(record)
        added = {
            "drop_reason": drop.reason,
            "drop_detail": drop.detail,
            "drop_source": record.place,
        }
        for name, value in (added | {"duplicate_of": drop.duplicate_of}).items():
            if value is not None:
                _make_room(fields, name)
                fields[name] = value
        return orjson.dumps(fields, option=orjson.OPT_APPEND_NEWLINE)

    def _with_id(self, record: Record) -> dict[str, Any]:
        fields = {self.id_field: None} | record.fields
        fields[self.id_field] = self.id(record)
        return fields

    def _parse_text(self, content: bytes, place: str) -> Record:
        try:
            return Record(place, {self.text_field: content.decode()})
        except UnicodeDecodeError:
            return self._unreadable(content, place, _NOT_UTF8)

    def _parse_json(self, content: bytes, place: str) -> Record:
        fields = None
        try:
            # Joining files leaves their BOMs at the start of lines.
            fields = parse_json(content.decode().removeprefix("\ufeff"))
        except UnicodeDecodeError:
            problem = _NOT_UTF8
        except json.JSONDecodeError as error:
            problem = describe_invalid(error)
        except RecursionError:
            problem = "nested too deeply"
        else:
            problem = self._find_problem(fields)
            if not problem:
                return Record(place, fields)
        record = self._unreadable(content, place, problem)
        if isinstance(fields, dict):
            others = {name: value for name, value in fields.items() if _can_dump({name: value})}
            record.fields = others | record.fields
        return record

    def _find_problem(self, fields: Any) -> str:
        if not isinstance(fields, dict):
            return "not a JSON object; JSONL has one object on each line"
        if not _can_dump(fields):
            return "nested too deeply, or holds half of a surrogate pair"
        if self.text_field not in fields:
            return f"{describe_missing(self.text_field, list(fields))}; name it with --field"
        if not isinstance(fields[self.text_field], str | None):
            return f"the field {self.text_field!r} is not text"
        return ""

    def _unreadable(self, content: bytes, place: str, problem: str) -> Record:
        raw = content.removesuffix(b"\r").decode(errors="backslashreplace")
        return Record(place, {self.text_field: raw}, problem)


def _can_dump(fields: dict[str, Any]) -> bool:
    try:
        # One level down, as in the spool of a masked job.
        orjson.dumps([fields])
    except orjson.JSONEncodeError:
        return False
    return True


def _documents(data: bytes, line: int) -> Iterator[tuple[int, bytes]]:
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n")
    counted = 0
    for document in _DOCUMENT.finditer(data):
        line += data.count(b"\n", counted, document.start())
        counted = document.start()
        yield line, document[0].removesuffix(b"\n")


def _make_room(fields: dict[str, Any], name: str) -> None:
    """Move an input's own field aside, rather than overwrite it."""
    if name in fields:
        free = f"input_{name}"
        while free in fields:
            free = f"input_{free}"
        fields[free] = fields.pop(name)
