"""Applying a function to every text of a block, whatever the format."""

from collections import Counter
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import islice
from operator import ne
from typing import Any, NamedTuple

from textnorm.records.blocks import BLOCK_BYTES, Block, FileRange, count_newlines
from textnorm.records.formats import Part
from textnorm.records.regrouping import split_paragraphs

# More than this means a huge text, whose lines would take many times its size to deal back.
_MOST_BATCHED_BYTES = 4 * BLOCK_BYTES


class Task(NamedTuple):
    """What to do with each text: a line of plain text, or a field of a record. Must be picklable.

    `function` gives a text's new value: a string, or anything that JSON can hold. In JSONL that
    value, or `as_value(value)`, replaces the field. In plain text and CSV, `as_text(value)`
    replaces the line or the cell: `" ".join` for tokens, `as_json` for structures.

    `on_utf8` is a quicker way to the same result, for a function that works line by line and
    keeps the number of lines. It takes many lines at once, and raises UnicodeDecodeError unless
    they are valid UTF-8. `tally` gives a text's share of the counts that the run returns.

    With `paragraphs`, a text of plain text is not a line but all the lines up to and including a
    blank one, with their line ends.
    """

    function: Callable[[str], Any]
    as_text: Callable[[Any], str] = str
    on_utf8: Callable[[bytes], bytes] | None = None
    tally: Callable[[str], Counter[str]] | None = None
    paragraphs: bool = False
    as_value: Callable[[Any], Any] | None = None


class Outcome(NamedTuple):
    """A block's output. In a dry run there is none, and the texts that differ are counted."""

    source: str
    output: bytes
    changed: int
    tally: Counter[str]


def as_json(value: object) -> str:
    from textnorm.records.jsonl import dump_json

    return dump_json(value).decode()


def convert_lines(task: Task, dry_run: bool, item: tuple[Block | FileRange, bool]) -> Outcome:
    """Convert plain text. The item's flag says that another file follows this block's."""
    block, file_follows = item[0].load(), item[1]
    if task.on_utf8 is None:
        texts = split_paragraphs(block.text()) if task.paragraphs else block.lines()
        lines = map(task.as_text, map(task.function, texts))
        output = "\n".join([*lines, ""]).encode()
    else:
        try:
            output = task.on_utf8(block.data)
        except UnicodeDecodeError:
            block.check_encoding()
            raise
    tally = task.tally(block.text()) if task.tally else Counter()
    if dry_run:
        changed = sum(map(ne, block.data.split(b"\n"), output.split(b"\n")))
        return Outcome(block.source, b"", changed, tally)
    if task.on_utf8 and file_follows and not block.data.endswith(b"\n"):
        output += b"\n"
    return Outcome(block.source, output, 0, tally)


def convert_records(
    task: Task, dry_run: bool, fields: Sequence[str], structured: bool, part: Part
) -> Outcome:
    """Convert the named fields of records. Only a `structured` format can hold a list."""
    records = part.parse()
    changed = 0
    tally: Counter[str] = Counter()
    for field in fields:
        texts = records.texts(field)
        values = _convert_texts(task, texts, structured, records.block)
        if task.tally:
            for text in texts:
                tally.update(task.tally(_decode(text)))
        if dry_run:
            changed += sum(map(ne, texts, values))
        else:
            records.replace(field, values)
    return Outcome(records.block.source, b"" if dry_run else records.render(), changed, tally)


def _convert_texts(
    task: Task, texts: list[bytes], structured: bool, block: Block
) -> Sequence[object]:
    try:
        if task.on_utf8:
            return _convert_together(task.on_utf8, texts)
        strings = list(map(bytes.decode, texts))
    except UnicodeDecodeError:
        block.check_encoding()  # If it passes, an escape gave a lone surrogate.
        strings = list(map(_decode, texts))
    results = map(task.function, strings)
    finish = task.as_value if structured else task.as_text
    values = list(map(finish, results) if finish else results)
    if all(isinstance(value, str) for value in values):
        return [value.encode(errors="surrogatepass") for value in values]
    return values


def _convert_together(on_utf8: Callable[[bytes], bytes], texts: list[bytes]) -> list[bytes]:
    """One call for all the texts, whose lines are then dealt back to them."""
    if sum(map(len, texts)) > _MOST_BATCHED_BYTES:
        return list(map(on_utf8, texts))
    content = b"".join(texts)
    output = on_utf8(b"\n".join([*texts, b""]))
    if b"\n" not in content:
        values = output.split(b"\n")[:-1]
    else:
        lines = BytesIO(output)
        values = [b"".join(islice(lines, count_newlines(text) + 1))[:-1] for text in texts]
    if b"\r" not in content:
        return values
    # A final CR and the LF that was put after it would have passed for one line end.
    return [on_utf8(t) if t.endswith(b"\r") else v for t, v in zip(texts, values, strict=True)]


def _decode(text: bytes) -> str:
    return text.decode(errors="surrogatepass")
