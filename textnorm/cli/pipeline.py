"""Running a task over a command's files, from any format to the same format."""

import errno
import os
import stat
import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, TextIO

import click

from textnorm.cli.progress import progress
from textnorm.records.blocks import Block, FileRange
from textnorm.records.compression import compression_of
from textnorm.records.files import STANDARD_STREAM, atomic_output, read_blocks
from textnorm.records.formats import extension_of, format_of, split_records
from textnorm.records.parallel import ordered_map
from textnorm.records.regrouping import whole_paragraphs
from textnorm.records.tasks import Outcome, Task, as_json, convert_lines, convert_records

__all__ = ["Files", "Summary", "Task", "as_json", "run"]

DEFAULT_FIELD = "text"


class Files(NamedTuple):
    """The values of `options.file_options`."""

    inputs: Sequence[str] = ()
    output: str | None = None
    format: str | None = None
    fields: Sequence[str] = ()
    encoding: str = "utf-8"
    errors: str = "strict"
    jobs: int = 1


class Summary(NamedTuple):
    tally: Counter[str]
    # In a dry run, how many texts of each input would change.
    changed: Counter[str]


def run(task: Task, files: Files, description: str, *, dry_run: bool = False) -> Summary:
    """Write the task's result for every text of the inputs, in order. A dry run writes nothing."""
    files = _with_defaults(files, task)
    assert files.output
    stored = [_stat_input(path) for path in files.inputs]
    in_place = not dry_run and _overwrites_input(files.output, stored)
    sizes = [found.st_size for found in stored if found and stat.S_ISREG(found.st_mode)]
    total = sum(sizes) if len(sizes) == len(stored) else None
    # A bar would be drawn over text that goes to the same terminal.
    hidden = not dry_run and files.output == STANDARD_STREAM and _is_terminal()
    compressed = compression_of(Path(files.output))
    summary = Summary(Counter(), Counter())
    with (
        atomic_output(files.output, durable=in_place) as output,
        progress(description, total, hidden=hidden) as advance,
        closing(_convert(task, files, dry_run, advance)) as outcomes,
    ):
        for outcome in outcomes:
            output.write(outcome.output)
            if not compressed:
                output.flush()
            summary.tally.update(outcome.tally)
            if outcome.changed:
                summary.changed[outcome.source] += outcome.changed
    return summary


def _convert(
    task: Task, files: Files, dry_run: bool, advance: Callable[[int], object]
) -> Generator[Outcome, None, None]:
    # In plain text the loss of a BOM is a change like any other, so a dry run has to see it.
    keep_bom = dry_run and files.format == "text"
    inputs: list[Iterable[Block | FileRange]] = [
        read_blocks(path, files.encoding, files.errors, keep_bom=keep_bom, advance=advance)
        for path in files.inputs
    ]
    if files.format == "text":
        if task.paragraphs:
            inputs = list(map(whole_paragraphs, inputs))
        items = ((block, blocks is not inputs[-1]) for blocks in inputs for block in blocks)
        return ordered_map(partial(convert_lines, task, dry_run), items, files.jobs)
    assert files.format
    convert = partial(convert_records, task, dry_run, files.fields, files.format == "jsonl")
    return ordered_map(convert, split_records(inputs, files.format, files.fields), files.jobs)


def _with_defaults(files: Files, task: Task) -> Files:
    if "" in (*files.inputs, files.output):
        raise click.UsageError("A file's name is empty.")
    inputs = files.inputs or [STANDARD_STREAM]
    output = files.output or STANDARD_STREAM
    format = files.format or _infer_format(inputs, output, writes_json=task.as_text is as_json)
    if format == "text" and files.fields:
        raise click.UsageError("--field needs records: add --format jsonl or --format csv.")
    fields = tuple(dict.fromkeys(files.fields)) or (DEFAULT_FIELD,)
    return files._replace(inputs=inputs, output=output, format=format, fields=fields)


def _infer_format(inputs: Sequence[str], output: str, writes_json: bool) -> str:
    named = [path for path in inputs if path != STANDARD_STREAM] or [output]
    format = format_of(named[0])
    lines_become_json = writes_json and (format, format_of(output)) == ("text", "jsonl")
    if format_of(output) != "text" and not lines_become_json:
        named.append(output)
    for path in named:
        if format_of(path) != format:
            raise click.UsageError(
                f"{named[0]} is {format} and {path} is {format_of(path)}, but a run has one "
                "format. If the extensions mislead, give --format."
            )
    if {extension_of(named[0]), extension_of(output)} == {".csv", ".tsv"}:
        raise click.UsageError(
            f"{output} would keep the delimiter of {named[0]}. If that is right, give --format csv."
        )
    return format


def _stat_input(path: str) -> os.stat_result | None:
    """Raises for a missing file, before any work is done on those that come before it."""
    if path == STANDARD_STREAM:
        return _stat_stream(sys.stdin)
    found = Path(path).stat()
    if stat.S_ISDIR(found.st_mode):
        raise IsADirectoryError(errno.EISDIR, "is a folder; name the files in it", path)
    return found


def _overwrites_input(output: str, inputs: Sequence[os.stat_result | None]) -> bool:
    if output == STANDARD_STREAM:
        target = _stat_stream(sys.stdout)
    else:
        target = Path(output).stat() if Path(output).exists() else None
    if not (target and stat.S_ISREG(target.st_mode)):
        return False
    overwrites = any(found and os.path.samestat(found, target) for found in inputs)
    if overwrites and output == STANDARD_STREAM:
        raise click.UsageError("Standard output is an input. To change a file in place, use -o.")
    return overwrites


def _stat_stream(stream: TextIO | None) -> os.stat_result | None:
    try:
        return os.fstat(stream.fileno()) if stream else None
    except OSError:
        return None


def _is_terminal() -> bool:
    return bool(sys.stdout and sys.stdout.isatty())
