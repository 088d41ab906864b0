"""A language's letters, marks and abbreviations, and how to put them into regular expressions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from itertools import groupby

from textnorm.datafiles import RESOURCES, check_language, read_yaml

# Like the other constants in capitals here, the inside of a character class.
LINE_ENDS = r"\n\r\v\f\x85\u2028\u2029"
# White space, and the control and format characters that show nothing.
BLANKS = (
    r"\x00-\x20\x7f-\xa0\xad\u061c\u1680\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000"
    r"\ufe00-\ufe0f\ufeff"
)
NEVER = "(?!)"

Entries = tuple[str, ...]


@dataclass(frozen=True)
class Orthography:
    """The contents of `resources/segmentation/`, which docs/segmentation.md describes."""

    letters: Entries
    joiners: Entries
    connectors: Entries
    suffixes: Entries
    number_separators: Entries
    thousands_separators: Entries
    abbreviations: Entries
    ambiguous_initials: Entries
    terminators: Entries
    makeshift_terminators: Entries
    glued_terminators: Entries
    list_marks: Entries
    continuations: Entries
    reporting_verbs: Entries
    final_words: Entries

    @property
    def letter(self) -> str:
        """The inside of a class of the characters that can start a word of the language."""
        spans = (span.split("-") for span in self.letters)
        return "".join(f"{chr(int(first, 16))}-{chr(int(last, 16))}" for first, last in spans)

    @property
    def word_part(self) -> str:
        """The inside of a class of the characters that can continue a word of the language."""
        return self.letter + characters(self.joiners) + r"\u0300-\u036f"


@cache
def load_orthography(lang: str) -> Orthography:
    check_language(lang)
    files = [read_yaml(RESOURCES / "segmentation" / f"{name}.yaml") for name in ("common", lang)]

    def entries(key: str) -> list[str]:
        return [entry for file in files for entry in file.get(key, "").split()]

    def in_every_spelling(words: list[str]) -> Entries:
        for spelling in entries("spellings"):
            usual, variant = spelling.split("=")
            words += [word.replace(usual, variant) for word in words]
        return tuple(dict.fromkeys(words))

    return Orthography(*(in_every_spelling(entries(key.name)) for key in fields(Orthography)))


def characters(marks: Iterable[str]) -> str:
    """The inside of a class of these characters."""
    return re.escape("".join(marks))


def either(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns) or NEVER})"


def one_of(words: Iterable[str]) -> str:
    """Match any of the words, the longest first."""
    return either(*map(re.escape, sorted(words, key=len, reverse=True)))


def after_word(words: Iterable[str], word_part: str, then: str) -> str:
    """Assert that one of the words, whole, and then the fixed-width `then` were just passed."""
    # A lookbehind has one width, so each length of word gets its own.
    by_length = groupby(sorted(words, key=len), len)
    return either(*(f"(?<=(?<![{word_part}]){one_of(same)}{then})" for _, same in by_length))
