"""A language's letters, marks and abbreviations, and how to put them into regular expressions."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from itertools import groupby, pairwise

from textnorm.datafiles import RESOURCES, check_language, read_yaml
from textnorm.regexes import NEVER

# Like the other constants in capitals here, the inside of a character class.
LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
# White space, and the control and format characters that show nothing.
BLANKS = (
    r"\x00-\x20\x7f-\xa0\xad\u061c\u1680\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000"
    r"\ufe00-\ufe0f\ufeff"
)

Entries = tuple[str, ...]


@dataclass(frozen=True)
class Orthography:
    """The contents of `resources/segmentation/`, which docs/segmentation.md describes."""

    letters: Entries
    joiners: Entries
    connectors: Entries
    suffixes: Entries
    number_separators: Entries
    date_separators: Entries
    thousands_separators: Entries
    abbreviations: Entries
    ambiguous_initials: Entries
    terminators: Entries
    makeshift_terminators: Entries
    glued_terminators: Entries
    list_marks: Entries
    continuations: Entries
    conjunctions: Entries
    quotatives: Entries
    reporting_verbs: Entries
    final_words: Entries

    @property
    def initials(self) -> Entries:
        """Every word that can stand before a dot that ends no sentence."""
        return self.abbreviations + self.ambiguous_initials

    @property
    def letter(self) -> str:
        """The inside of a class of the characters that can start a word of the language."""
        return "".join(rf"\u{span[:4]}-\u{span[5:]}" for span in self.letters)

    @property
    def joiner(self) -> str:
        """The inside of a class of the characters that can continue a word, but not start one."""
        return characters(self.joiners) + r"\u0300-\u036f"

    @property
    def word_part(self) -> str:
        """The inside of a class of the characters that can continue a word of the language."""
        return self.letter + self.joiner


@cache
def load_orthography(lang: str) -> Orthography:
    check_language(lang)
    files = [read_yaml(RESOURCES / "segmentation" / f"{name}.yaml") for name in ("common", lang)]

    def entries(key: str) -> list[str]:
        listed = " ".join(file.get(key, "") for file in files)
        return [entry.replace("+", " ") for entry in listed.split()]

    def in_every_spelling(words: list[str]) -> Entries:
        for spelling in entries("spellings"):
            usual, variant = spelling.split("=")
            words += [word.replace(usual, variant) for word in words]
        return tuple(dict.fromkeys(words))

    return Orthography(*(in_every_spelling(entries(key.name)) for key in fields(Orthography)))


def characters(marks: Iterable[str]) -> str:
    """The inside of a class of these characters."""
    return re.escape("".join(marks))


def all_but(left_out: str) -> str:
    """A class of every other character, as ranges: `re` scans those faster than a negated class."""
    gaps = pairwise([-1, *sorted(map(ord, left_out)), sys.maxunicode + 1])
    return "[" + "".join(rf"\U{a + 1:08x}-\U{b - 1:08x}" for a, b in gaps if b - a > 1) + "]"


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns) or NEVER})"


def one_of(words: Iterable[str]) -> str:
    """Match any of the words, the longest first."""
    return either(*map(re.escape, sorted(words, key=len, reverse=True)))


def after_word(words: Iterable[str], word_part: str, then: str, before: str = "") -> str:
    """Assert that a whole word was just passed, between the fixed-width `before` and `then`."""
    # A lookbehind has one width, so each length of word gets its own.
    by_length = groupby(sorted(words, key=len), len)
    start = before or f"(?<![{word_part}])"
    return either(*(f"(?<={start}{one_of(same)}{then})" for _, same in by_length))
