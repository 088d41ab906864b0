"""Turning running text into sentences of words, as the Persian paper prepares its corpus."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from textnorm.embeddings.scripts import check_script, count_letters
from textnorm.errors import InputError
from textnorm.records.blocks import Block, FileRange
from textnorm.records.files import AnyPath, read_blocks
from textnorm.records.formats import Part, extension_of, format_of, split_records
from textnorm.records.parallel import ordered_map
from textnorm.segmentation import SentenceSplitter, Tokenizer

_has_letter_or_digit = re.compile(r"[^\W_]").search


class Preparer:
    """Splits a paragraph into sentences, normalizes each, and keeps its words and numbers.

    Sentences are split first because a normalization may remove the marks that end them.
    """

    def __init__(self, lang: str, normalize: Callable[[str], str]) -> None:
        self.lang = lang
        self._split = SentenceSplitter(lang)
        self._normalize = normalize
        self._tokenize = Tokenizer(lang)

    def __call__(self, paragraph: str) -> list[list[str]]:
        sentences = map(self._tokenize, map(self._normalize, self._split(paragraph)))
        return [list(filter(_has_letter_or_digit, tokens)) for tokens in sentences]


@dataclass(frozen=True)
class Layout:
    """How files hold their text. Without a `format`, each has the one its extension stands for."""

    format: str | None = None
    field: str = "text"
    encoding: str = "utf-8"
    errors: str = "strict"


DEFAULT_LAYOUT = Layout()


def read_sentences(
    paths: Iterable[AnyPath],
    prepare: Preparer | None = None,
    layout: Layout = DEFAULT_LAYOUT,
    *,
    jobs: int = 1,
    advance: Callable[[int], object] = lambda stored_bytes: None,
    notify: Callable[[str], object] = lambda message: None,
) -> Iterator[list[str]]:
    """The sentences of files. Without `prepare`, a line is one, with spaces between its words.

    With it, text in another language is refused once all of it has been read.
    """
    letters: Counter[str] = Counter()
    parts = (part for path in paths for part in _parts(path, layout, advance))
    work = partial(_prepare_part, prepare, layout.field)
    with closing(ordered_map(work, parts, jobs if prepare else 1)) as results:
        for lines, own_letters in results:
            letters += own_letters
            yield from map(str.split, lines)
    if prepare:
        check_script(letters, prepare.lang, "the corpus", notify)


def names_dump(path: AnyPath) -> bool:
    """Whether a file is named like a Wikipedia dump.

    >>> names_dump("fawiki-pages-articles1.xml-p1p9.bz2"), names_dump("fawiki.xml.txt")
    (True, False)
    """
    return bool(re.fullmatch(r"\.xml(-p\d+p\d+)?", extension_of(path)))


def _parts(
    path: AnyPath, layout: Layout, advance: Callable[[int], object]
) -> Iterator[Block | FileRange | Part]:
    if layout.format is None and names_dump(path):
        raise InputError(f"{path}: is XML, not text; for a dump, run `textnorm wiki build` first")
    blocks = read_blocks(path, layout.encoding, layout.errors, advance=advance)
    format = layout.format or format_of(path)
    return blocks if format == "text" else split_records([blocks], format, [layout.field])


def _prepare_part(
    prepare: Preparer | None, field: str, part: Block | FileRange | Part
) -> tuple[list[str], Counter[str]]:
    """The sentences, and the letters of the text as it was written.

    A sentence is one string, which passes between processes much faster than a list of words.
    """
    if isinstance(part, Block | FileRange):
        lines = part.load().lines()
    else:
        records = part.parse()
        records.block.check_encoding()
        # A JSON escape can still give half of a surrogate pair, which no vectors file can hold.
        lines = b"\n".join(records.texts(field)).decode(errors="ignore").split("\n")
    if prepare is None:
        return lines, Counter()
    return [" ".join(words) for line in lines for words in prepare(line)], count_letters(lines)
