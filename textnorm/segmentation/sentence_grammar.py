"""What a sentence is, as one regular expression.

A sentence runs to a terminator or a line end. Most of the grammar lists the places where a mark
that looks like a terminator is not one.
"""

from textnorm.datafiles import shared_patterns
from textnorm.segmentation.orthography import (
    BLANKS,
    LINE_ENDS,
    Orthography,
    after_word,
    characters,
    either,
    one_of,
)
from textnorm.segmentation.token_grammar import EMOTICON

# The grammar looks no further than this before or after a sentence, except to finish a word.
CONTEXT = 400

_OPENERS = '«“‘("'
_CLOSERS = r"»”’›)\]}"
_SPACE = rf"[^\S{LINE_ENDS}]"
_GAP = f"{_SPACE}{{0,8}}+"


def sentence_pattern(language: Orthography) -> str:
    return _Grammar(language).sentence()


class _Grammar:
    def __init__(self, language: Orthography) -> None:
        self.language = language
        self.letter = language.letter
        self.part = language.word_part + "A-Za-z"
        self.strong = characters(language.terminators)
        self.marks = ".…" + self.strong + characters(language.makeshift_terminators)
        # A straight quote that touches the next word opens it.
        closer = rf"(?:{_GAP}[{_CLOSERS}]|[\"']++(?![{self.letter}\w])| \"(?!\S))"
        self.closers = f"{closer}++"
        self.mark_run = rf"[{self.marks}]++(?:{_GAP}[{self.marks}]++(?![{self.letter}]))*+"

    def sentence(self) -> str:
        stops = f"{self.marks}{_OPENERS}/"
        # It backs off only at a line end, to leave out the blanks there.
        text = rf"[^{stops}{LINE_ENDS}]*(?:(?=[{stops}])|(?<![{BLANKS}])|(?<=[\u200c\u200d\ufe0f]))"
        first = either(self.list_number(), f"[^{BLANKS}]")
        rest = f"(?:{self.inner_mark()}{text})*+(?:{self.ending()})?"
        return f"{first}{text}(?:{self.plain_ending()}|{rest})"

    def list_number(self) -> str:
        marks = characters(self.language.list_marks)
        return rf"\d\d?\d?(?:\.\d\d?){{0,3}}+ ?[.{marks}](?![{self.marks}\d])"

    def plain_ending(self) -> str:
        """A shortcut for most sentences: those whose end no rule of `inner_mark` could dispute."""
        language = self.language
        finals = {word[-1] for word in language.abbreviations + language.ambiguous_initials}
        before_word = f"(?= [{self.letter}])"
        return either(
            rf"\.(?:\Z|(?<=[{self.letter}]{{2}}\.)(?<![{characters(sorted(finals))}]\.){before_word})",
            rf"[{self.strong}](?:\Z|(?<=[{self.letter}].){before_word})",
            r"\Z",
        )

    def ending(self) -> str:
        """Terminators, with the closing quotes, footnote numbers and emoji that trail them."""
        trailer = either(r"\[\d{1,3}\]", shared_patterns()["emoji"], EMOTICON)
        return f"{self.mark_run}(?:{self.closers})?(?:{_GAP}{trailer}[{self.marks}]*+)*+"

    def inner_mark(self) -> str:
        """A mark, or a stretch that starts with one, after which the sentence goes on."""
        return either(
            f"[{_OPENERS}](?:{self.embedded_quotation()})?",
            rf"/(?:(?<=[A-Za-z]/)[^\s؟।]*[^\s{self.marks}{_CLOSERS}\"'])?",  # a URL's path
            rf"\.(?![{self.marks}]){self.inner_dot()}",
            self.pause(),
            self.glued_mark(),
            self.makeshift_mark(),
            f"{self.mark_run}{self.sequel()}",
        )

    def embedded_quotation(self) -> str:
        """A title or an aside that asks or exclaims, as in: the book "Why?" sold well."""
        introduced = after_word(self.language.reporting_verbs, self.language.letter, " .")
        inside = f"[^{self.marks}{_OPENERS}{_CLOSERS}{LINE_ENDS}]{{0,120}}+"
        closed = rf"{inside}(?:[!?؟]{{1,4}}+ ?[{_CLOSERS}\"]|[{self.marks}]{{1,3}}+ ?\))"
        in_mid_sentence = rf"(?:(?<=[{self.part}\d] .)|(?<=[{self.part}\d][«“(]))"
        return f"(?={closed}){in_mid_sentence}(?!{introduced}){closed}"

    def inner_dot(self) -> str:
        """Asserts that the dot just passed belongs to an abbreviation or a list number."""
        language, part = self.language, self.part
        initials = one_of(language.abbreviations + language.ambiguous_initials)
        beside_initial = either(
            rf"(?= ?(?:{initials}|[{self.letter}])\.|{initials}(?![{part}]))",
            after_word(language.ambiguous_initials, "^.", r"\."),
            after_word([f". {word}" for word in language.ambiguous_initials], r"\s", r"\."),
        )
        return either(
            rf"(?<=(?<![{part}\d'’°/])[{self.letter}A-Za-z]\.)",
            after_word(language.abbreviations, part, r"\."),
            after_word(language.ambiguous_initials, part, r"\.") + beside_initial,
            rf"(?<=[{part}:،,؛;] \d\.)(?= )",
            r"(?<=[:؛;] \d\d\.)(?= )",
        )

    def pause(self) -> str:
        """An ellipsis, unless it follows a word that is usually the last of a sentence."""
        final = after_word(self.language.final_words, self.letter, "")
        dots = r"(?:\.(?: ?\.)++|…++)"
        return f"(?={dots})(?:(?!{final})|(?={dots}{_GAP}{self.continuation()})){dots}"

    def glued_mark(self) -> str:
        """An ASCII mark with no space after it, as in 3.14, unless it parts two native words."""
        glued = characters(self.language.glued_terminators)
        parts_words = rf"(?<=[{glued}])(?<![\dA-Za-z]\.)(?<!\s\.)[{self.letter}«“]"
        return rf"[.!?]++(?!{parts_words})(?=[{self.letter}\w/=&%#@-])"

    def makeshift_mark(self) -> str:
        """A stand-in for a terminator counts only after a word of the language."""
        marks = characters(self.language.makeshift_terminators)
        if not marks:
            return either()
        after_native = rf"(?<=[{self.language.word_part}{_CLOSERS}])|(?<=[{self.letter}] )"
        return rf"(?!{after_native}|(?<=[^\D0-9]))[{marks}]++"

    def sequel(self) -> str:
        """What shows, after a terminator, that the sentence is not over."""
        word = rf"[{self.part}]{{1,24}}+"
        verb = one_of(self.language.reporting_verbs)
        speaker = rf"(?:{word}[ \u200c]){{0,4}}{verb} ?[{self.marks}]"
        return either(
            f"(?:{self.closers})?(?={_GAP}[,،;؛:](?![-)(DPp]))",
            f"{self.closers}(?={_GAP}[{self.marks}])",
            f"(?<=[!?؟]){self.closers}(?={_GAP}(?:[-–—]{_GAP})?{speaker})",
            f"{self.closers}(?={_GAP}(?:[-–—]{_GAP})?{self.continuation()})",
        )

    def continuation(self) -> str:
        return f"{one_of(self.language.continuations)}(?![{self.part}])"
