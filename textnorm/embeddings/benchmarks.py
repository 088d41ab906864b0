"""The three kinds of benchmark, and their readers."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from textnorm.embeddings.labels import unify_labels
from textnorm.embeddings.scripts import check_script, count_letters
from textnorm.embeddings.tables import Row, Table, read_table
from textnorm.errors import InputError
from textnorm.records.files import AnyPath

# The names that a header may give its columns.
_WORD = r"(word|term|concept|item|واژه|کلمه|শব্দ)[\da-d]?"
_CATEGORY = r"category|class|type|relation|section|group|label|دسته|گروه|رده|শ্রেণি|শ্রেণী|বিভাগ"
_SCORE = r"score|similarity|sim|relatedness|rating|gold|mean|humanmean|نمره|امتیاز|شباهت|স্কোর|সাদৃশ্য"
_COLUMN_NAME = re.compile(f"{_WORD}|{_CATEGORY}|{_SCORE}")
_NO_CATEGORY = "all"

_Unify = Callable[[list[str]], list[str]]


class Question(NamedTuple):
    """`words[0]` is to `words[1]` as `words[2]` is to `words[3]`."""

    words: tuple[str, ...]
    category: str = _NO_CATEGORY


class Concept(NamedTuple):
    word: str
    category: str


class Pair(NamedTuple):
    words: tuple[str, ...]
    score: float


@dataclass(frozen=True)
class Benchmarks:
    """The items of each task. A task without items is not run."""

    questions: list[Question] = field(default_factory=list)
    concepts: list[Concept] = field(default_factory=list)
    pairs: list[Pair] = field(default_factory=list)

    @classmethod
    def read(
        cls,
        analogy: AnyPath | None = None,
        categories: AnyPath | None = None,
        relatedness: AnyPath | None = None,
        *,
        lang: str | None = None,
        notify: Callable[[str], object] = lambda message: None,
    ) -> "Benchmarks":
        """Spellings of one category count as one. With `lang`, another language is refused."""
        unify = partial(unify_labels, lang=lang, notify=notify)
        table = partial(read_table, column_name=_COLUMN_NAME, notify=notify)
        benchmarks = cls(
            _questions(table(Path(analogy), 4), unify) if analogy else [],
            _concepts(table(Path(categories), 2), unify) if categories else [],
            _pairs(table(Path(relatedness), 3)) if relatedness else [],
        )
        if lang:
            check_script(count_letters(benchmarks.words()), lang, "the benchmarks", notify)
        return benchmarks

    def words(self) -> list[str]:
        """Every word that is asked about, once."""
        words = {concept.word for concept in self.concepts}
        return sorted(words.union(*(item.words for item in self.questions + self.pairs)))

    def restricted(self, is_known: Callable[[str], bool]) -> "Benchmarks":
        """The items whose words are all known."""
        return Benchmarks(
            [question for question in self.questions if all(map(is_known, question.words))],
            [concept for concept in self.concepts if is_known(concept.word)],
            [pair for pair in self.pairs if all(map(is_known, pair.words))],
        )


def _questions(table: Table, unify: _Unify) -> list[Question]:
    """Four words a row. A category may be a fifth value, or a `: name` line above its rows."""
    columns = table.columns_named(_WORD)
    if len(columns) == 4:
        columns += table.columns_named(_CATEGORY)[:1]
    else:
        widths = (5,) if table.columns_named(_CATEGORY) else (4, 5)
        columns = _positions(table, widths, "four words, besides any category")
        if len(columns) == 5:
            columns = _category_last(table, columns)
    words, categories = [], []
    for row, cells in table.select(columns):
        words.append(tuple(cells[:4]))
        categories.append(cells[4] if len(cells) == 5 else row.section or _NO_CATEGORY)
    return list(map(Question, words, unify(categories)))


def _concepts(table: Table, unify: _Unify) -> list[Concept]:
    """A category and a word on each row, in either order."""
    columns = table.columns_named(_WORD)[:1] + table.columns_named(_CATEGORY)[:1]
    if len(columns) != 2:
        columns = _category_last(table, _positions(table, (2,), "a category and a word"))
    rows = [cells for _, cells in table.select(columns)]
    categories = unify([category for _, category in rows])
    if len(set(categories)) < 2:
        raise InputError(f"{table.path}: needs at least two categories")
    return list(map(Concept, (word for word, _ in rows), categories))


def _pairs(table: Table) -> list[Pair]:
    """Two words and a score on each row. Pairs with a phrase are left out, as in the paper."""
    columns = table.columns_named(_WORD) + table.columns_named(_SCORE)[:1]
    if len(columns) != 3:
        columns = _positions(table, (3,), "two words and a score")
    pairs = [
        Pair((first, second), _parse_score(table, row, score))
        for row, (first, second, score) in table.select(columns)
    ]
    pairs = [pair for pair in pairs if all(len(word.split()) == 1 for word in pair.words)]
    if not pairs:
        raise InputError(f"{table.path}: has no pair of single words")
    return pairs


def _positions(table: Table, widths: tuple[int, ...], expected: str) -> list[int]:
    columns = table.data_columns(least=widths[0])
    if len(columns) not in widths:
        problem = f"expected {expected}, not {len(columns)} values a row"
        if len(columns) > max(widths):
            problem += "; name the ones to use in a header, such as word1, category or score"
        raise table.error(table.rows[0], problem)
    return columns


def _category_last(table: Table, columns: list[int]) -> list[int]:
    """The category is at one end of the row: the one with fewer different values."""
    if named := set(table.columns_named(_CATEGORY)) & set(columns):
        return sorted(columns, key=named.__contains__)
    first, last = ({cells[end] for _, cells in table.select(columns)} for end in (0, -1))
    return columns if len(last) < len(first) else [*columns[1:], columns[0]]


def _parse_score(table: Table, row: Row, text: str) -> float:
    try:
        score = float(text.replace(",", ".").replace("\N{ARABIC DECIMAL SEPARATOR}", "."))
    except ValueError:
        score = math.nan
    if not math.isfinite(score):
        problem = f"the score {text[:40]!r} is not a number"
        if row is table.rows[0] and not table.header:
            problem += "; if this is a header, name its columns word1, word2 and score"
        raise table.error(row, problem)
    return score
