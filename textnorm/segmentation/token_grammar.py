"""What a token is, as one regular expression for each kind.

No token holds white space or looks across it, so a text can be cut at any white space.
"""

import unicodedata
from functools import cache
from itertools import chain

from textnorm.datafiles import shared_patterns
from textnorm.segmentation.orthography import BLANKS, Orthography, characters, either, one_of

EMOTICON = r"(?<!\S)(?:[:;=]-?(?:\)++|\(++|[DPp])|<3++|\^_\^|-_-)(?!\S)"


def plain_words(language: Orthography) -> str:
    """Words of the language that nothing could extend, with only spaces between them.

    Most tokens are such words. A match costs as much as scanning a hundred
    characters, so they are matched together, and `str.split` parts them.
    """
    letter, part = language.letter, language.word_part
    connectors = characters(language.connectors)
    words = f"[{letter} ]*"
    # The bound keeps small what `re` must remember to back off to the last whole word.
    joined = f"(?:[{language.joiner}](?<! .)[{part}]*+{words}){{0,32}}"
    return f"[{letter}]{words}{joined}(?<! )(?![{part}]|[.{connectors}][{letter}{connectors}])"


def other_tokens(language: Orthography) -> list[tuple[str, str]]:
    """Each kind with a pattern, in the order in which they are tried after `plain_words`."""
    shared = shared_patterns()
    letter, part = language.letter, language.word_part
    connectors = characters(language.connectors)
    listed_suffix = f"[{connectors}]?{one_of(language.suffixes)}(?![{part}])"
    suffix = rf"(?:\u200c[{letter}][{part}]*+|{listed_suffix})?"
    lone = characters(language.terminators) + r",،؛«»“”‘’()\[\]{}\"/•·–—"
    return [
        # Most of them stop at one of these three shortcuts.
        ("punctuation", rf"[{lone}](?!\ufe0f)|[.:-](?![^\s{letter}])"),
        ("number", r"\d\d*+(?![^\s)।])"),
        ("word", r"[A-Za-z][A-Za-z]*+(?![^\s),])"),
        ("email", shared["email"]),
        ("word", f"(?=[{letter}A-Za-z]){_dotted_abbreviation(language)}"),
        ("word", f"[{letter}][{part}]*+(?:[{connectors}]++[{letter}][{part}]*+)*+"),
        ("url", shared["url"]),
        ("hashtag", shared["hashtag"]),
        ("mention", shared["mention"]),
        ("emoji", either(shared["emoji"], EMOTICON)),
        ("number", _number(language) + suffix),
        ("word", _foreign_word(language) + suffix),
        ("punctuation", rf"[.…]++|-++|\*++|_++|=++|\|++|[^{BLANKS}]"),
    ]


def _dotted_abbreviation(language: Orthography) -> str:
    """`U.S.A.` and `Ph.D`, but not two words with no space after the full stop between them."""
    letter, part = language.letter, language.word_part
    initial = either(one_of(language.initials), f"[{letter}A-Za-z]")
    inner = rf"(?:\.{initial}(?![{part}\w])){{1,12}}+"
    return rf"(?=[{part}A-Za-z]{{1,12}}+\.){initial}{inner}(?!\.?[A-Za-z@])(?:\.(?!\.))?"


def _number(language: Orthography) -> str:
    """Amounts, dates, times and versions. A range is three tokens, and so is a list like `1,2`."""
    comma = f"[{characters(language.thousands_separators)}]"
    separator = f"[{characters(language.number_separators)}]"
    sign = rf"(?<![\w{language.word_part}%٪)\]+-])[-+−]"
    # The groups of two are those of lakhs and crores.
    grouped = rf"\d{{1,3}}+(?:{comma}\d\d(?!\d)){{0,6}}+(?:{comma}\d{{3}}(?!\d))++"
    marks = map(characters, language.date_separators)
    date_or_phone = either(*(rf"\d++(?:{mark}\d++){{2,}}+" for mark in marks))
    # No range starts with a zero and ends with so many digits.
    area_code_and_phone = r"[0\u0660\u06f0\u09e6]\d{1,4}+-\d{5,8}+(?!\d)"
    digits = either(date_or_phone, area_code_and_phone, grouped, r"\d++")
    amount = rf"{digits}(?:{separator}\d++)*+"
    # 4G and 10km are words, but 2.5GHz is a number and a unit.
    return rf"(?:{sign})?(?!\d++[A-Za-z](?!\d|(?<=[eE])[-+]\d)){amount}(?:[eE][-+]?\d++)?"


def _foreign_word(language: Orthography) -> str:
    """A word in another script, with what holds `e-mail`, `don't`, `v1.2` and `C++` together."""
    alphanumeric = rf"[^\W_{language.word_part}]"
    run = rf"{alphanumeric}++(?:[{_combining_marks()}]++{alphanumeric}*+)*+"
    link = either(
        r"(?<=[A-Za-z\xc0-\u024f\u0300-\u036f0-9])[-'’_&](?=[A-Za-z\xc0-\u024f0-9])",
        r"(?<=[0-9])\.(?=[0-9])",
        r"(?<=[A-Za-z0-9])\.(?=[a-z][a-z0-9]{0,3}+(?![A-Za-z]))",
        r"[\xad\u200c\u200d]",
    )
    return rf"(?={alphanumeric})(?:{link}?{run})++(?:(?<=[A-Za-z])(?:\+\+|#)(?!\w))?"


@cache
def _combining_marks() -> str:
    """The inside of a class of the vowel signs and diacritics, which `re` leaves out of `\\w`."""
    blocks = (range(0x300, 0x3100), range(0xA600, 0xAC00), range(0x10A00, 0x12000))
    return "".join(c for c in map(chr, chain(*blocks)) if unicodedata.category(c)[0] == "M")
