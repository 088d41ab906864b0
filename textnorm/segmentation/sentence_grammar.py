"""What a sentence is, as one regular expression.

A sentence runs to a terminator or a line end. Most of the grammar lists the places where a mark
that looks like a terminator is not one. Alternatives start with a character where they can,
because `re` skips those at once.
"""

import unicodedata

from textnorm.datafiles import shared_patterns
from textnorm.segmentation.orthography import (
    BLANKS,
    LINE_ENDS,
    Orthography,
    after_word,
    all_but,
    characters,
    either,
    one_of,
)
from textnorm.segmentation.token_grammar import EMOTICON

# The grammar looks no further than this before or after a sentence, except to finish a word.
CONTEXT = 400

_OPENERS = '«“‘("'
_CLOSING = "»”’›)]}"
_CLOSERS = characters(_CLOSING)
_SPACE = rf"[^\S{LINE_ENDS}]"
_LINE_END = "(?m:$)"
_GAP = f"{_SPACE}{{0,8}}+"


def sentence_pattern(language: Orthography) -> str:
    return _Grammar(language).sentence()


class _Grammar:
    def __init__(self, language: Orthography) -> None:
        self.language = language
        self.letter = language.letter
        self.part = language.word_part + "A-Za-z"
        # None of these characters means anything special in a class.
        self.marks = ".…" + "".join(language.terminators + language.makeshift_terminators)
        self.list_mark = f"[.{characters(language.list_marks)}](?![{self.marks}\\d])"
        # A straight quote that touches the next word opens it.
        closer = rf"(?:{_GAP}[{_CLOSERS}]|[\"']++(?![{self.letter}\w])| \"(?!\S))"
        self.closers = f"{closer}++"
        self.mark_run = rf"[{self.marks}]++(?:{_GAP}[{self.marks}]++(?![{self.letter}]))*+"

    def sentence(self) -> str:
        stops = f"{self.marks}{_OPENERS}/"
        text = f"{all_but(stops + LINE_ENDS)}*"
        # `text` backs off only at a line end, to leave out the blanks there.
        stopped = rf"(?:(?=[{stops}])|(?<![{BLANKS}])|(?<=\S[\u200c\u200d\ufe0f]))"
        plain = self.plain_ending()
        inner = f"(?:(?!{plain}){self.inner_mark()}{text}{stopped})*+"
        start = rf"[^{BLANKS}](?>(?<=\d){self.numbering()}|)"
        return f"{start}{text}(?:{plain}|{stopped}{inner}(?:{plain}|{self.ending()}|))"

    def plain_ending(self) -> str:
        """A shortcut for most sentences: those whose end no rule of `inner_mark` could dispute."""
        language, letter = self.language, self.letter
        strong = characters(mark for mark in language.terminators if mark != "!")
        initial = after_word(language.initials, self.part, r"\.")
        last_letters = characters(word[-1] for word in language.initials)
        unabbreviated = rf"(?:(?<![{last_letters}]\.)|(?!{initial}))"
        before_word = rf"(?= [{letter}\d«]|[{LINE_ENDS}])"
        return "|".join(
            [
                rf"\.(?:{_LINE_END}|(?<=[{letter}][{letter}]\.){before_word}{unabbreviated}"
                f'|[{_CLOSERS}"]{_LINE_END})',
                rf"[{strong}](?:{_LINE_END}|(?<=[{letter}].){before_word})",
                f"{_LINE_END}(?<![{BLANKS}])",
            ]
        )

    def ending(self) -> str:
        """Terminators, with the closing quotes, footnote numbers and emoji that trail them."""
        trailer = either(r"\[\d{1,3}\]", shared_patterns()["emoji"], EMOTICON)
        trailers = rf"(?:{_GAP}(?![{self.letter}\d]){trailer}[{self.marks}]*+)*+"
        return f"{self.mark_run}(?:{self.closers})?{trailers}(?:{_GAP},)*+"

    def inner_mark(self) -> str:
        """A mark, or a stretch that starts with one, after which the sentence goes on."""
        return either(
            f"[{_OPENERS}](?:{self.embedded_quotation()}|)",
            rf"/(?:(?<=[A-Za-z]/)[^\s؟।]*[^\s{self.marks}{_CLOSERS}\"']|)",  # a URL's path
            rf"\.(?![{self.marks}]){self.inner_dot()}",
            self.run_in_list(),
            self.pause(),
            self.cries(),
            self.glued_mark(),
            self.makeshift_mark(),
            f"{self.mark_run}(?! ?[{self.letter}]){self.sequel()}",
        )

    def embedded_quotation(self) -> str:
        """A title or an aside that asks or exclaims, as in: the book "Why?" sold well."""
        introduced = after_word(self.language.reporting_verbs, self.letter, " .")
        inside = all_but(self.marks + _OPENERS + _CLOSING + LINE_ENDS) + "{0,120}+"
        closed = rf"{inside}(?:[!?؟]{{1,4}}+ ?[{_CLOSERS}\"]|[{self.marks}]{{1,3}}+ ?\))"
        in_mid_sentence = rf"(?:(?<=[{self.part}\d] .)|(?<=[{self.part}\d][«“(]))"
        return f"(?={closed}){in_mid_sentence}(?!{introduced}){closed}"

    def inner_dot(self) -> str:
        """Asserts that the dot just passed belongs to an abbreviation."""
        language, part, letter = self.language, self.part, self.letter
        initials = one_of(language.initials)
        before_initial = rf"(?= ?(?:{initials}|[{letter}]) ?\.|{initials}(?![{part}]))"
        second_initial = (
            after_word(language.ambiguous_initials, part, r"\.", before=dot)
            for dot in (r"\.", r"\. ")
        )
        alone = rf"(?<![{part}\d'’°/])"
        return either(
            rf"(?<={alone}[{letter}]\.)",
            # After "vitamin C." comes a new sentence, unless the text goes on in Latin letters.
            rf"(?<={alone}[A-Za-z]\.)(?:(?! [{letter}])|(?<=\...)|(?<=\. ..))",
            r"(?<=[A-Za-z]\.)(?= [a-z])|(?<=\b[Nn]o\.)(?= ?\d)",
            after_word(language.abbreviations, part, r"\."),
            after_word(language.ambiguous_initials, part, r"\.")
            + either(before_initial, *second_initial),
            # Initials with the space on the wrong side of the dot.
            rf"(?<=\s\.)(?=(?:{initials}|[{letter}])(?:\s?\.))",
            after_word(language.initials, part, r"\s\.") + rf"(?=(?:{initials})(?![{part}]))",
        )

    def numbering(self) -> str:
        """The rest of the number that opens an item or a heading, with its mark."""
        return rf"\d{{0,2}}+(?:[.\u066b-]\d\d?+){{0,3}}+ ?{self.list_mark}{self.next_item()}*+"

    def run_in_list(self) -> str:
        """The mark after an item's number in mid-sentence, as in: bring 1. bread 2. salt."""
        ones = "".join(c for c in map(chr, range(0x1000)) if unicodedata.decimal(c, 0) == 1)
        first = rf"(?<=\s[{ones}].)(?:{self.next_item()}|(?<=:\s..))"
        later = rf"(?<=[،,؛;] \d\.)|(?<=[؛;] \d\d\.)|(?<=[{self.letter}][،,؛;]\d\.)"
        return rf"{self.list_mark}(?<=\d.)(?:{first}|{later}){self.next_item()}*+"

    def next_item(self) -> str:
        item = f"[^{self.marks}{LINE_ENDS}]{{1,200}}+"
        return rf"(?:{item}(?:(?<=\s\d)|(?<=\s\d\d)){self.list_mark}(?={_GAP}[^\s\d]))"

    def pause(self) -> str:
        """An ellipsis, unless it follows a word that is usually the last of a sentence."""
        language = self.language
        final = after_word(language.final_words, self.letter, ".")
        joined = f"{one_of(language.continuations + language.conjunctions)}(?![{self.part}])"
        more = r"(?:…| ?\.)"
        return rf"[.…](?:(?<=…)|(?={more}))(?:(?!{final})|(?={more}*+{_GAP}{joined})){more}*+"

    def cries(self) -> str:
        """Speech without quotes, as in: Thief! Thief! cried the guard."""
        cry = f"[^{self.marks}{LINE_ENDS}]{{1,40}}+!{{1,3}}+"
        quotative = f"{one_of(self.language.quotatives)}(?![{self.part}])"
        return f"!(?=!{{0,2}}+(?:{cry}){{0,3}}? {quotative})!*+"

    def glued_mark(self) -> str:
        """An ASCII mark with no space after it, as in 3.14, unless a native word is beside it."""
        glued = characters(self.language.glued_terminators)
        letter = self.letter
        parts_words = f"(?<=[{glued}])" + either(
            rf"(?<![\dA-Za-z]\.)[{letter}«“]",
            rf"(?<=[{letter}][{letter}].)\d",
            rf"(?<=\d\d\d.)[{letter}][{letter}]",
        )
        return rf"[.!?][.!?]*+(?!{parts_words})(?=[{self.letter}\w/=&%#@-])"

    def makeshift_mark(self) -> str:
        """A stand-in for a terminator counts only after a word or a number of the language."""
        if not (marks := characters(self.language.makeshift_terminators)):
            return either()
        ends_sentence = either(
            rf"(?<=[{self.language.word_part}{_CLOSERS}].)|(?<=[^\D0-9].)",
            rf"(?<=[{self.letter}] .)(?![A-Za-z])",
        )
        return f"[{marks}](?!{ends_sentence})[{marks}]*+"

    def sequel(self) -> str:
        """What shows, after a terminator, that the sentence is not over."""
        language = self.language
        word = rf"[{self.part}]{{1,24}}+"
        speaker = rf"(?:{word}[ \u200c]){{0,4}}{one_of(language.reporting_verbs)} ?[{self.marks}]"
        continuation = f"{one_of(language.continuations)}(?![{self.part}]| ?[:,])"
        dash = f"{_GAP}(?:[-–—]{_GAP})?"
        return either(
            # A danda abbreviates nothing, so a comma straight after one is a stray.
            f"(?:{self.closers}|(?<=[.…!?؟]))(?={_GAP}[,،;؛:](?![-)(DPp]))",
            f"{self.closers}(?={_GAP}[{self.marks}]|{dash}{continuation})",
            f"{self.closers}(?=-{one_of(language.suffixes)}(?![{self.part}]))",
            f"(?<=[!?؟]){self.closers}(?={dash}{speaker})",
        )
