"""Text with one byte for each common character, which is the form that the engine works on.

It is half or a third the size of UTF-8, a class of characters is a class of bytes, and a whole
character map is one `bytes.translate`. Any other character is escaped, so nothing is lost.
"""

import re
from codecs import charmap_build, charmap_decode, charmap_encode, register_error
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from textnorm.memo import Memo
from textnorm.normalization.steps.patterns import map_atoms, matching

# Sixteen control characters give up their bytes, as the hex digits of an escape's UTF-8.
_ESCAPE_BYTES = bytes(range(0x10, 0x20))
END_OF_ESCAPE = rb"[\x10-\x1f](?:[^\x10-\x1f]|$)"
_HEX_DIGITS = b"0123456789abcdef"
_TO_ESCAPE = bytes.maketrans(_HEX_DIGITS, _ESCAPE_BYTES)
_FROM_ESCAPE = bytes.maketrans(_ESCAPE_BYTES, _HEX_DIGITS)
_ESCAPES = re.compile(b"[%b]+" % _ESCAPE_BYTES)
_UNDEFINED = "\ufffe"
_ERROR_HANDLER = "textnorm.escape"
_MOST_REMEMBERED = 1 << 12


class CodePage:
    """ASCII, and the first 128 other characters of an alphabet.

    >>> page = CodePage("αβ")
    >>> page.encode("aβ"), page.decode(page.encode("aβγ"))
    (b'a\\x81', 'aβγ')
    """

    def __init__(self, alphabet: str) -> None:
        register_error(_ERROR_HANDLER, _escape_or_restore)
        lower = (_UNDEFINED if byte in _ESCAPE_BYTES else chr(byte) for byte in range(0x80))
        upper = (character for character in dict.fromkeys(alphabet) if not character.isascii())
        self._table = "".join([*lower, *upper])[:0x100].ljust(0x100, _UNDEFINED)
        self._map = charmap_build(self._table)
        self.characters = self._table.replace(_UNDEFINED, "")

    def encode(self, text: str) -> bytes:
        return charmap_encode(text, _ERROR_HANDLER, self._map)[0]

    def decode(self, data: bytes) -> str:
        return charmap_decode(data, _ERROR_HANDLER, self._table)[0]

    def convert(self, functions: Iterable[Callable[[bytes], bytes]], text: str) -> str:
        """The text after the functions have had its bytes; itself if they all return those."""
        # Every call of a normalizer comes this way, so `encode` and `decode` are not called.
        result = data = charmap_encode(text, _ERROR_HANDLER, self._map)[0]
        for function in functions:
            result = function(result)
        return text if result is data else charmap_decode(result, _ERROR_HANDLER, self._table)[0]

    def patterns(self, patterns: Iterable[str], table: bytes | None = None) -> Iterator[bytes]:
        """The patterns as they match the page's bytes, after any `table` has translated those.

        They miss what has an escape in it, so a scanner needs `END_OF_ESCAPE` beside them, and a
        pattern that is just one escaped character is left out.
        """

        @cache
        def as_class(atom: str) -> str:
            members = self.encode(matching(atom, self.characters))
            return byte_class(members.translate(table)).decode()

        for pattern in patterns:
            if len(pattern) > 1 or pattern in self.characters:
                yield map_atoms(as_class, pattern).encode()


def byte_class(members: bytes) -> bytes:
    """A pattern for any of the bytes. A class can't be empty, so then it holds the rare NUL."""
    return b"[%b]" % as_pattern(bytes(sorted(set(members))) or b"\0")


def as_pattern(data: bytes) -> bytes:
    r"""
    >>> as_pattern(b"a.")
    b'\\x61\\x2e'
    """
    return b"\\x" + data.hex(" ").replace(" ", "\\x").encode()


def _escape_or_restore(error: UnicodeError) -> tuple[str | bytes, int]:
    if isinstance(error, UnicodeEncodeError):
        return _escaped[error.object[error.start : error.end]], error.end
    assert isinstance(error, UnicodeDecodeError)
    run = _ESCAPES.match(error.object, error.start)
    assert run
    return _restored[run[0]], run.end()


def _escape(text: str) -> bytes:
    return text.encode(errors="surrogatepass").hex().encode().translate(_TO_ESCAPE)


def _restore(data: bytes) -> str:
    return bytes.fromhex(data.translate(_FROM_ESCAPE).decode()).decode(errors="surrogatepass")


_escaped = Memo(_escape, _MOST_REMEMBERED)
_restored = Memo(_restore, _MOST_REMEMBERED)
