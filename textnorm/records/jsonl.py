"""JSON Lines. A new value is spliced into its line, so every other byte survives."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

from textnorm.records.blocks import BLOCK_BYTES, Block, FileRange
from textnorm.records.fields import describe_missing

# A string's content. It stops early at `\\\"`, which sends that line the slow way.
_STRING_BODY = rb'[^"]*+(?:(?<=\\)(?<!\\\\)"[^"]*+)*+'
_ESCAPES = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b'"': b'"', b"/": b"/"}
# Control characters, and the byte that starts a surrogate.
_RARE_BYTES = bytes([*range(0x20), 0xED])
_PUNCTUATION = re.compile(r"[ \t\r]*[{:,}][ \t\r]*")
_KINDS = {list: "a list", dict: "an object", bool: "true or false", float: "a number"}


class JsonPart(NamedTuple):
    block: Block | FileRange

    def parse(self) -> "JsonRecords":
        return JsonRecords(self.block.load())


class JsonRecords:
    def __init__(self, block: Block) -> None:
        self.block = block
        self._lines = block.data.split(b"\n")
        if b"\r" in block.data:
            self._lines = [line.removesuffix(b"\r") for line in self._lines]
        # For each text: the index of its line, its span there with the quotes, and the text.
        self._found: list[tuple[int, int, int, bytes]] = []

    def texts(self, field: str) -> list[bytes]:
        # Parsing a long text only to encode it again is the bulk of the cost. So the likely string
        # is swapped for a marker, and parsing what is left proves the guess and checks the line.
        key = re.escape(dump_json(field))
        guess = re.compile(rb'%b *: *("%b")' % (key, _STRING_BODY)).search
        marker = os.urandom(8).hex()
        quoted_marker = dump_json(marker)
        self._found = found = []
        for index, line in enumerate(self._lines):
            if match := guess(line):
                start, end = match.span(1)
                try:
                    if orjson.loads(line[:start] + quoted_marker + line[end:])[field] == marker:
                        found.append((index, start, end, _unescape(line[start + 1 : end - 1])))
                        continue
                except (ValueError, LookupError, TypeError):
                    pass
            if not line.strip():
                self._lines[index] = b""
            elif place := self._find_text(index, field):
                found.append((index, *place))
        return [place[3] for place in found]

    def replace(self, field: str, values: Sequence[object]) -> None:
        lines = self._lines
        for (index, start, end, text), value in zip(self._found, values, strict=True):
            if value != text:
                line = lines[index]
                new = _quote(value) if isinstance(value, bytes) else dump_json(value)
                lines[index] = b"".join((line[:start], new, line[end:]))

    def render(self) -> bytes:
        return b"\n".join([*filter(None, self._lines), b""])

    def values(self, fields: Sequence[str]) -> Iterator[dict[str, object]]:
        for index, line in enumerate(self._lines):
            if line.strip():
                record = self._parse(index, _EXACT, fields)
                yield {field: record[field] for field in fields}

    def _find_text(self, index: int, field: str) -> tuple[int, int, bytes] | None:
        """The slow way, for nested or escaped keys, lone surrogates, 1e400 and mistakes."""
        text = self._parse(index, _LENIENT, [field])[field]
        if text is None:
            return None
        if not isinstance(text, str):
            raise self.block.error(index, f"field {field!r} is {_KINDS[type(text)]}, not text")
        line = self._lines[index].decode()
        start, end = dict(_member_spans(line))[field]
        return len(line[:start].encode()), len(line[:end].encode()), _encode(text)

    def _parse(self, index: int, decoder: json.JSONDecoder, fields: Sequence[str]) -> Any:
        try:
            record = decoder.decode(self._lines[index].decode())
        except json.JSONDecodeError as error:
            problem = f"{error.msg.removesuffix(' at')} at column {error.colno}"
            raise self.block.error(
                index, f"not valid JSON ({problem}); JSONL has one whole object on each line"
            ) from error
        except (RecursionError, ValueError) as error:
            self.block.check_encoding()
            raise self.block.error(index, "JSON nested too deeply, or a number too long") from error
        if not isinstance(record, dict):
            raise self.block.error(index, "not a JSON object; JSONL has one object on each line")
        for field in fields:
            if field not in record:
                raise self.block.error(index, describe_missing(field, list(record)))
        return record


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


def _unescape(body: bytes) -> bytes:
    """A string's content. A few short escapes are undone in place, as decoding costs far more."""
    if b"\\" not in body:
        return body
    if len(body) <= BLOCK_BYTES and not body.isascii():
        first, *pieces = body.split(b"\\")
        with suppress(KeyError):
            return b"".join([first, *[_ESCAPES[piece[:1]] + piece[1:] for piece in pieces]])
    text: str = orjson.loads(b'"%b"' % body)
    return text.encode()


def _quote(text: bytes) -> bytes:
    """A JSON string, written without decoding unless it has rare characters to escape."""
    body = text.replace(b"\\", rb"\\").replace(b'"', rb"\"").replace(b"\n", rb"\n")
    if len(body.translate(None, _RARE_BYTES)) == len(body):
        return b'"%b"' % body
    return dump_json(text.decode(errors="surrogatepass"))


def _encode(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
