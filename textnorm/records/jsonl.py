"""JSON Lines. A new value is spliced into its line, so every other byte survives."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from io import BytesIO
from itertools import compress
from operator import itemgetter, ne
from typing import Any, NamedTuple

import orjson

from textnorm.records.blocks import Block, FileRange, count_newlines
from textnorm.records.fields import describe_missing
from textnorm.records.json_strings import escape_all, unescape_all
from textnorm.regexes import repeat_group

_BODIES = slice(1, None, 2)
# This stops early at `\\\"`, which sends that line the slow way.
_STRING_BODY = rb'[^"]*+' + repeat_group(rb'(?<=\\)(?<!\\\\)"[^"]*+')
_EXACT = json.JSONDecoder(strict=False)
# Python refuses to read an integer of over 4,300 digits, and its value is not needed.
_LENIENT = json.JSONDecoder(strict=False, parse_int=float)
_PUNCTUATION = re.compile(r"[ \t\r]*[{:,}][ \t\r]*")
_ADVICE = "JSONL has one whole object on each line"
_KINDS = {list: "a list", dict: "an object", bool: "true or false", float: "a number"}


class _Cut(NamedTuple):
    """Lines split at the quotes around a field's strings, and the text of each string."""

    pieces: list[bytes]
    texts: list[bytes]


class JsonPart(NamedTuple):
    block: Block | FileRange

    def parse(self) -> "JsonRecords":
        return JsonRecords(self.block.load())


class JsonRecords:
    def __init__(self, block: Block) -> None:
        self.block = block
        self._data = block.data if block.data.endswith(b"\n") else block.data + b"\n"
        self._is_tidy = b"\r" not in self._data
        self._cut = _Cut([self._data], [])

    def texts(self, field: str) -> list[bytes]:
        self._cut = _cut_by_guess(self._data, field) or self._cut_each_line(field)
        return self._cut.texts

    def replace(self, field: str, values: Sequence[Any]) -> None:
        pieces, texts = self._cut
        if not values or isinstance(values[0], bytes):
            changed = list(map(ne, texts, values))
            places = compress(range(len(pieces))[_BODIES], changed)
            for place, body in zip(places, escape_all([*compress(values, changed)]), strict=True):
                pieces[place] = body
            self._data = b'"'.join(pieces)
        else:
            pieces[_BODIES] = map(dump_json, values)
            self._data = b"".join(pieces)

    def render(self) -> bytes:
        if self._is_tidy:
            return self._data
        lines = [line.rstrip(b"\r\n") for line in BytesIO(self._data) if not line.isspace()]
        return b"\n".join([*lines, b""])

    def values(self, fields: Sequence[str]) -> Iterator[dict[str, object]]:
        for index, line in enumerate(BytesIO(self._data)):
            if not line.isspace():
                record = self._parse(index, line, _EXACT, fields)
                yield {field: record[field] for field in fields}

    def _cut_each_line(self, field: str) -> _Cut:
        pieces: list[bytes] = []
        texts: list[bytes] = []
        passed: list[bytes] = []
        for index, line in enumerate(BytesIO(self._data)):
            if line.isspace():
                self._is_tidy = False
                passed.append(line)
            elif cut := _cut_by_guess(line, field) or self._cut_by_parsing(index, line, field):
                before, body, after = cut.pieces
                pieces += b"".join([*passed, before]), body
                texts += cut.texts
                passed = [after]
            else:
                passed.append(line)
        return _Cut([*pieces, b"".join(passed)], texts)

    def _cut_by_parsing(self, index: int, line: bytes, field: str) -> _Cut | None:
        """The slow way, for nested or escaped keys, lone surrogates, 1e400, null and mistakes."""
        text = self._parse(index, line, _LENIENT, [field])[field]
        if text is None:
            return None
        if not isinstance(text, str):
            raise self.block.error(index, f"field {field!r} is {_KINDS[type(text)]}, not text")
        record = line.decode()
        start, end = dict(_member_spans(record))[field]
        pieces = record[:start], record[start + 1 : end - 1], record[end:]
        return _Cut([piece.encode() for piece in pieces], [text.encode(errors="surrogatepass")])

    def _parse(
        self, index: int, line: bytes, decoder: json.JSONDecoder, fields: Sequence[str]
    ) -> Any:
        if line.lstrip().startswith(b"["):
            raise self.block.error(index, f"a JSON array; {_ADVICE} (`jq -c '.[]'` converts)")
        try:
            record = decoder.decode(line.rstrip(b"\r\n").decode())
        except json.JSONDecodeError as error:
            raise self.block.error(index, describe_invalid(error)) from error
        except (RecursionError, ValueError) as error:
            self.block.check_encoding()
            raise self.block.error(index, "JSON nested too deeply, or a number too long") from error
        if not isinstance(record, dict):
            raise self.block.error(index, f"not a JSON object; {_ADVICE}")
        for field in fields:
            if field not in record:
                raise self.block.error(index, describe_missing(field, list(record)))
        return record


def dump_json(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        # Only an escape can stand for a lone surrogate, and backslashreplace writes JSON's.
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="backslashreplace")


def describe_invalid(error: json.JSONDecodeError) -> str:
    return f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}); {_ADVICE}"


def _cut_by_guess(lines: bytes, field: str) -> _Cut | None:
    """Cut the field out of whole lines, if in each it is the string that follows its name.

    Parsing a long text only to encode it again is the bulk of the cost. So the likely strings are
    swapped for a marker, and parsing what is left proves the guess and checks the lines.
    """
    count = count_newlines(lines)
    pieces = _field_pattern(field).split(lines, count)
    marker = _marker()
    records = map(orjson.loads, BytesIO(dump_json(marker).join(pieces[::2])))
    with suppress(ValueError, LookupError, TypeError):
        if list(map(itemgetter(field), records)) == [marker] * count:
            return _Cut(pieces, unescape_all(pieces[_BODIES]))
    return None


@cache
def _field_pattern(field: str) -> re.Pattern[bytes]:
    name = re.escape(dump_json(field))
    after_name = b"|".join(b'(?<=%b%b")' % (name, colon) for colon in (b": ", b":", b" : "))
    return re.compile(b'"(?:%b)(%b)"' % (after_name, _STRING_BODY))


@cache
def _marker() -> str:
    """A string that no input can be expected to hold."""
    return os.urandom(8).hex()


def _member_spans(line: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """The key and the value's span of each member of a valid object that has some."""
    end = 0
    while (gap := _PUNCTUATION.match(line, end)) and "}" not in gap[0]:
        key, end = _LENIENT.raw_decode(line, gap.end())
        colon = _PUNCTUATION.match(line, end)
        assert colon
        _, end = _LENIENT.raw_decode(line, colon.end())
        yield key, (colon.end(), end)
