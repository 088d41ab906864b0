"""`textnorm explain`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from textnorm.cli import options
from textnorm.cli.visible import describe, visible
from textnorm.records.files import STANDARD_STREAM, read_lines

if TYPE_CHECKING:
    from textnorm.normalization import Normalizer

MOST_NAMED_CHARACTERS = 4


@click.command("explain")
@options.lang_option
@options.normalizer_options
@click.argument("words", metavar="[TEXT]", nargs=-1)
def command(lang: str, words: tuple[str, ...], **settings: Any) -> None:
    """Show each edit that normalizing TEXT makes, and its rule.

    Invisible characters are spelled out, as in <ZWNJ>. Without TEXT, explains each line of
    standard input.

    \b
    Example:
      textnorm explain --lang fa "كتاب ها را مي خوانم"
    """
    from textnorm.normalization import Normalizer

    normalizer = Normalizer(lang, lazy=True, **settings)
    from_stdin = words in ((), (STANDARD_STREAM,))
    for index, text in enumerate(read_lines(STANDARD_STREAM) if from_stdin else [" ".join(words)]):
        click.echo("\n" * bool(index) + "\n".join(_explanation(normalizer, text)))


def _explanation(normalizer: "Normalizer", text: str) -> Iterator[str]:
    yield f"Input:  {visible(text)}"
    yield f"Output: {visible(normalizer(text))}"
    edits = normalizer.explain(text)
    if not edits:
        yield "No rule changes this text."
    for rule in normalizer.rules:
        if made := [edit for edit in edits if edit.rule == rule.name]:
            yield f"\n{rule.name}: {rule.reason}"
        for edit in made:
            yield f'  {edit.start}-{edit.end}  "{visible(edit.before)}" to "{visible(edit.after)}"'
            removed, added = _difference(edit.before, edit.after)
            if max(len(removed), len(added)) <= MOST_NAMED_CHARACTERS:
                yield f"      {describe(removed)} -> {describe(added)}"


def _difference(before: str, after: str) -> tuple[str, str]:
    """The two strings without the start and the end that they share."""
    from textnorm.normalization.changes import narrow

    start, end, added = narrow(0, before, after)
    return before[start:end], added
