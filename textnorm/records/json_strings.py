"""JSON strings as UTF-8. Decoding and encoding them would cost as much as normalizing them.

A string's body is what stands between its quotes.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial

import hyperscan
import orjson

from textnorm.records.blocks import BLOCK_BYTES

_BACKSLASH = ord("\\")
_SHORT_ESCAPES = {b"n": b"\n", b'"': b'"', b"r": b"\r", b"/": b"/", b"t": b"\t"}
# The backslash comes first, as escaping the others adds more of it.
_OFTEN_ESCAPED = b'\\"\n'
_SELDOM_ESCAPED = bytes(range(0x20)).replace(b"\n", b"")
_STARTS_SURROGATE = 0xED


def unescape_all(bodies: Sequence[bytes]) -> list[bytes]:
    r"""Raises ValueError for an escape that is invalid or stands for a lone surrogate.

    >>> unescape_all([rb"\u0041\n", b"b"])
    [b'A\n', b'b']
    """
    if bodies and all(map(bytes.isascii, bodies)):
        # No string may hold an LF, so none can run on into the next.
        return list(map(str.encode, orjson.loads(b'["%b"]' % b'"\n,"'.join(bodies))))
    return [_unescape(body) if _BACKSLASH in body else body for body in bodies]


def escape_all(texts: Sequence[bytes]) -> Sequence[bytes]:
    """The body for each text. One look at them all tells which few characters to replace."""
    joined = b"".join(texts)
    suspects = _OFTEN_ESCAPED + (_SELDOM_ESCAPED if _has_seldom_escaped(joined) else b"")
    for code in filter(joined.__contains__, suspects):
        character, escape = bytes([code]), orjson.dumps(chr(code))[1:-1]
        texts = [text.replace(character, escape) for text in texts]
    if _STARTS_SURROGATE in joined:
        return [t.decode(errors="surrogatepass").encode(errors="backslashreplace") for t in texts]
    return texts


def _unescape(body: bytes) -> bytes:
    # Replacing takes memory for each escape, and a body of ASCII most likely has `\u` escapes.
    if len(body) <= BLOCK_BYTES and not body.isascii():
        undone = body
        for replace in _short_escapes():
            # An escaped backslash always leaves one of its two behind.
            if _BACKSLASH not in (undone := replace(undone)):
                return undone
    text: str = orjson.loads(b'"%b"' % body)
    return text.encode()


def _has_seldom_escaped(text: bytes) -> bool:
    scanner = _seldom_escaped_scanner()
    try:
        scanner.scan(text, lambda *match: True, scratch=hyperscan.Scratch(scanner))
    except hyperscan.ScanTerminated:
        return True
    return False


@cache
def _seldom_escaped_scanner() -> hyperscan.Database:
    scanner = hyperscan.Database()
    scanner.compile([b"[%b]" % b"".join(rb"\x%02x" % code for code in _SELDOM_ESCAPED)])
    return scanner


@cache
def _short_escapes() -> list[Callable[[bytes], bytes]]:
    """Patterns find two bytes five times as fast as `bytes.replace` does."""
    return [partial(re.compile(rb"\\" + code).sub, byte) for code, byte in _SHORT_ESCAPES.items()]
