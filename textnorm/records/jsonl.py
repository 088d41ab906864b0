"""JSON Lines. A new value is spliced into its line, so every other byte survives."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from io import BytesIO
from operator import itemgetter
from typing import Any, NamedTuple

import orjson

from textnorm.records.blocks import BLOCK_BYTES, Block, FileRange, count_newlines
from textnorm.records.fields import describe_missing

# A string's content. It stops early at `\\\"`, which sends that line the slow way.
# `|(?!)` is for Python before 3.11.5, whose `*+` keeps the position of a round that failed.
_STRING_BODY = rb'[^"]*+(?:(?<=\\)(?<!\\\\)"[^"]*+|(?!))*+'
_VALUES = slice(2, None, 3)
_BACKSLASH = ord("\\")
_ESCAPES = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b'"': b'"', b"/": b"/"}
# Control characters, and the byte that starts a surrogate.
_RARE_BYTES = bytes([*range(0x20), 0xED])
_PUNCTUATION = re.compile(r"[ \t\r]*[{:,}][ \t\r]*")
_ADVICE = "JSONL has one whole object on each line"
_KINDS = {list: "a list", dict: "an object", bool: "true or false", float: "a number"}


class _Cut(NamedTuple):
    """Lines as [before, key, value, between, key, value, ..., after], and each value's text."""

    pieces: list[bytes]
    texts: list[bytes]


class JsonPart(NamedTuple):
    block: Block | FileRange

    def parse(self) -> "JsonRecords":
        return JsonRecords(self.block.load())


class JsonRecords:
    def __init__(self, block: Block) -> None:
        self.block = block
        data = block.data if block.data.endswith(b"\n") else block.data + b"\n"
        # The block in pieces. Once a field is found, the third of every three is one of its values.
        self._pieces = [data]
        self._texts: list[bytes] = []
        self._is_tidy = b"\r" not in data

    def texts(self, field: str) -> list[bytes]:
        data = b"".join(self._pieces)
        if cut := _cut_by_guess(data, field):
            self._pieces, self._texts = cut
            return self._texts
        self._pieces, self._texts = [], []
        passed: list[bytes] = []
        for index, line in enumerate(BytesIO(data)):
            if line.isspace():
                self._is_tidy = False
                passed.append(line)
            elif cut := _cut_by_guess(line, field) or self._cut_by_parsing(index, line, field):
                before, key, value, after = cut.pieces
                self._pieces += b"".join([*passed, before]), key, value
                self._texts += cut.texts
                passed = [after]
            else:
                passed.append(line)
        self._pieces.append(b"".join(passed))
        return self._texts

    def replace(self, field: str, values: Sequence[object]) -> None:
        self._pieces[_VALUES] = [
            old if new == text else _quote(new) if isinstance(new, bytes) else dump_json(new)
            for old, text, new in zip(self._pieces[_VALUES], self._texts, values, strict=True)
        ]

    def render(self) -> bytes:
        data = b"".join(self._pieces)
        if self._is_tidy:
            return data
        lines = [line.rstrip(b"\r\n") for line in BytesIO(data) if not line.isspace()]
        return b"\n".join([*lines, b""])

    def values(self, fields: Sequence[str]) -> Iterator[dict[str, object]]:
        for index, line in enumerate(BytesIO(b"".join(self._pieces))):
            if not line.isspace():
                record = self._parse(index, line, _EXACT, fields)
                yield {field: record[field] for field in fields}

    def _cut_by_parsing(self, index: int, line: bytes, field: str) -> _Cut | None:
        """The slow way, for nested or escaped keys, lone surrogates, 1e400, null and mistakes."""
        text = self._parse(index, line, _LENIENT, [field])[field]
        if text is None:
            return None
        if not isinstance(text, str):
            raise self.block.error(index, f"field {field!r} is {_KINDS[type(text)]}, not text")
        record = line.decode()
        start, end = dict(_member_spans(record))[field]
        pieces = record[:start], "", record[start:end], record[end:]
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


def describe_invalid(error: json.JSONDecodeError) -> str:
    return f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}); {_ADVICE}"


def _cut_by_guess(lines: bytes, field: str) -> _Cut | None:
    """Cut the field out of whole lines, if in each it is the string that follows its name.

    Parsing a long text only to encode it again is the bulk of the cost. So the likely strings are
    swapped for a marker, and parsing what is left proves the guess and checks the lines.
    """
    count = count_newlines(lines)
    pieces = _field_pattern(field).split(lines, count)
    strings = pieces[_VALUES]
    marker = _marker()
    skeleton = pieces.copy()
    skeleton[_VALUES] = [dump_json(marker)] * len(strings)
    records = map(orjson.loads, BytesIO(b"".join(skeleton)))
    with suppress(ValueError, LookupError, TypeError):
        if list(map(itemgetter(field), records)) == [marker] * count:
            return _Cut(pieces, [_unquote(s) if _BACKSLASH in s else s[1:-1] for s in strings])
    return None


@cache
def _field_pattern(field: str) -> re.Pattern[bytes]:
    return re.compile(rb'(%b *: *)("%b")' % (re.escape(dump_json(field)), _STRING_BODY))


@cache
def _marker() -> str:
    """A string that no input can be expected to hold."""
    return os.urandom(8).hex()


_EXACT = json.JSONDecoder(strict=False)
# Python refuses to read an integer of over 4,300 digits, and its value is not needed.
_LENIENT = json.JSONDecoder(strict=False, parse_int=float)


def dump_json(value: object) -> bytes:
    try:
        return orjson.dumps(value)
    except orjson.JSONEncodeError:
        # Only an escape can stand for a lone surrogate, and backslashreplace writes JSON's.
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        return text.encode(errors="backslashreplace")


def _member_spans(line: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """The key and the value's span of each member of a valid object that has some."""
    end = 0
    while (gap := _PUNCTUATION.match(line, end)) and "}" not in gap[0]:
        key, end = _LENIENT.raw_decode(line, gap.end())
        colon = _PUNCTUATION.match(line, end)
        assert colon
        _, end = _LENIENT.raw_decode(line, colon.end())
        yield key, (colon.end(), end)


def _unquote(string: bytes) -> bytes:
    """A string's content. A few short escapes are undone in place, as decoding costs far more."""
    if len(string) <= BLOCK_BYTES and not string.isascii():
        first, *pieces = string[1:-1].split(b"\\")
        with suppress(KeyError):
            return b"".join([first, *[_ESCAPES[piece[:1]] + piece[1:] for piece in pieces]])
    text: str = orjson.loads(string)
    return text.encode()


def _quote(text: bytes) -> bytes:
    """A JSON string, written without decoding unless it has rare characters to escape."""
    body = text.replace(b"\\", rb"\\").replace(b'"', rb"\"").replace(b"\n", rb"\n")
    if len(body.translate(None, _RARE_BYTES)) == len(body):
        return b'"%b"' % body
    return dump_json(text.decode(errors="surrogatepass"))
