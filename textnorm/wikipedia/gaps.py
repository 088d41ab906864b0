"""Closing the gaps that dropped markup leaves, with their empty brackets and stray punctuation.

Punctuation is touched only beside a gap, so what an author wrote elsewhere stays.
"""

import re

from textnorm.regexes import compile_grammar
from textnorm.wikipedia.markers import BREAK, GAP, ITEM

_PAIRS = {"(": ")", "[": "]", "«": "»", "“": "”", "‘": "’", "（": "）", "⟨": "⟩"}
_CLOSERS = frozenset(_PAIRS.values())
_QUOTES = frozenset("\"'")
_LINE_EDGES = frozenset(("", "\n", BREAK, ITEM))
_SEPARATORS = ",،;؛:"
_STOPS = frozenset(".!?؟।")
_BLANKS = " \xa0\u200e\u200f"
_DASHES = "-–—"
_MAX_BRACKET_DEPTH = 5

# Most gaps: a reference after a word or a sentence, or a template on a line of its own.
_HARMLESS_GAP = re.compile(
    rf"{GAP}(?<![{_BLANKS}{_SEPARATORS}{GAP}{re.escape(''.join(_PAIRS))}]{GAP}){GAP}*+(?=\n| ?\w)"
)
_GAP_WITH_MARKS = compile_grammar(
    rf"({GAP}(?:[{GAP}{_BLANKS}{_SEPARATORS}]++|[{_DASHES}/](?=[ {GAP})\]]))*+)"
)
_STOP = re.compile(r"[.!?؟।](?![\w.])")
_LABEL_IN_BRACKETS = re.compile(r"\((?:[^()\n]*[,،;؛])?([^(),،;؛\n]{1,30})\Z")
# Brackets that were empty in the source too, unless they are code: f() or int[].
_EMPTY_BRACKETS = (
    re.compile(rf"\((?<![A-Za-z0-9_]\()[{_BLANKS}\u200c\n{BREAK}{GAP}]*+\)"),
    re.compile(rf"\[(?<![A-Za-z0-9_\]]\[)[{_BLANKS}]*+\]"),
)


def close_gaps(text: str) -> str:
    """Remove every gap.

    >>> close_gaps(f"Nilab({GAP}; {GAP}) is a village ({GAP}, small) {GAP}.")
    'Nilab is a village (small).'
    """
    for brackets in _EMPTY_BRACKETS:
        text = brackets.sub(GAP, text)
    text = _HARMLESS_GAP.sub("", text)
    # Brackets that go leave a gap of their own, for the next pass.
    for _ in range(_MAX_BRACKET_DEPTH):
        if GAP not in text:
            break
        pieces = _GAP_WITH_MARKS.split(text)
        for index in range(1, len(pieces), 2):
            pieces[index - 1 : index + 2] = _close(*pieces[index - 1 : index + 2])
        text = "".join(pieces)
    return text.replace(GAP, "")


def _close(left: str, gap: str, right: str) -> tuple[str, str, str]:
    """The text before a gap, what takes its place, and the text after it."""
    kept = left.rstrip(_BLANKS + _SEPARATORS)
    own_marks = left[len(kept) :]
    before, after = kept[-1:], right[:1]
    if before in _STOPS:  # Commas between the references that follow a sentence.
        gap = gap[gap.rindex(GAP) :] if gap[-1] != GAP else " " * (" " in gap)
    marks = own_marks + gap.replace(GAP, "")
    if _PAIRS.get(before) == after or _is_empty_quotation(kept, after):
        return kept[:-1], GAP, right[1:]
    if before in _LINE_EDGES or before in _PAIRS:
        return (kept, GAP, right[1:]) if _STOP.match(right) else (kept, "", right)
    if _is_dash_before_nothing(kept, marks, right):
        return kept[:-1], gap, right
    if after in _LINE_EDGES:
        return kept, (own_marks or marks).rstrip(), right
    if label := _label_without_value(kept, marks, after):
        return kept[: -len(label)], gap, right
    if after in _CLOSERS:
        return kept, "", right
    if after in _STOPS and _STOP.match(right):
        return kept, "", right[1:] if before == after else right
    return kept, _first_mark(marks), right


def _is_empty_quotation(left: str, after: str) -> bool:
    return after in _QUOTES and left[-1:] == after and left[-2:-1] in " \n("


def _is_dash_before_nothing(left: str, marks: str, right: str) -> bool:
    """The dash in `one - GAP.`, or the first in `one - GAP - two`."""
    if left[-2:-1] != " " or left[-1] not in _DASHES:
        return False
    return right[:1] in _CLOSERS or bool(_STOP.match(right)) or not set(marks).isdisjoint(_DASHES)


def _label_without_value(left: str, marks: str, after: str) -> str:
    """The label in `(pronounced: GAP)` or `(pronounced: GAP; born 1950)`."""
    if marks[:1] != ":" or not (after == ")" or marks[1:].strip(_BLANKS)):
        return ""
    label = _LABEL_IN_BRACKETS.search(left[-200:])
    return label[1] if label else ""


def _first_mark(marks: str) -> str:
    """Two words need at most one separator between them."""
    mark = marks.lstrip(_BLANKS)[:1]
    if len(marks) <= 1 or not mark:
        return marks
    space = " " if " " in marks else ""
    return mark + space if mark in _SEPARATORS else space + mark + space
