"""Moving the ends of blocks, for records that span lines: CSV rows and paragraphs."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from textnorm.records.blocks import MAX_RECORD_BYTES, TOO_LONG, Block, FileRange

_BLANK_LINE = r"[ \t\r]*+\n"


def regroup(
    blocks: Iterable[Block], end_of_records: Callable[[bytes, bool], int], too_long: str
) -> Iterator[Block]:
    """Yield blocks of whole records.

    `end_of_records(lines, continued)` says where the last record that ends in these lines ends, or
    0 if none does. `continued` is true when the lines start inside a record.
    """
    held: list[Block] = []
    held_bytes = 0
    for block in blocks:
        end = end_of_records(block.data, bool(held))
        if held and held_bytes + (end or len(block.data)) > MAX_RECORD_BYTES:
            raise held[0].error(0, too_long)
        if end:
            yield _join([*held, block._replace(data=block.data[:end])])
            held, held_bytes = [], 0
        if rest := block.data[end:]:
            first_line = block.first_line + block.lines_before(end)
            held.append(block._replace(data=rest, first_line=first_line))
            held_bytes += len(rest)
    if held:
        yield _join(held)


def whole_paragraphs(blocks: Iterable[Block | FileRange]) -> Iterator[Block]:
    too_long = f"the paragraph is {TOO_LONG}; put a blank line between paragraphs"
    return regroup((block.load() for block in blocks), _end_of_paragraphs, too_long)


def split_paragraphs(text: str) -> list[str]:
    r"""Cut after each blank line.

    >>> split_paragraphs("a\nb\n \n\nc")
    ['a\nb\n \n', '\n', 'c']
    """
    ends = [blank.end(1) - 1 for blank in re.finditer(f"\n(?=({_BLANK_LINE}))", f"\n{text}")]
    return [text[start:end] for start, end in pairwise([0, *ends, len(text)]) if start < end]


def _end_of_paragraphs(lines: bytes, continued: bool) -> int:
    last_blank = re.match(f"(?s).*\n{_BLANK_LINE}".encode(), b"\n" + lines)
    return last_blank.end() - 1 if last_blank else 0


def _join(blocks: list[Block]) -> Block:
    return blocks[0]._replace(data=b"".join(block.data for block in blocks))
