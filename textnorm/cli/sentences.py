"""`textnorm sentences`."""

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from textnorm.cli import options, pieces
from textnorm.cli.pipeline import Files, Task, as_json, run

if TYPE_CHECKING:
    from textnorm.segmentation import SentenceSplitter


@click.command("sentences")
@options.lang_option
@pieces.offsets_option
@click.option(
    "--join-lines", is_flag=True, help="For hard-wrapped text: a line end closes no sentence."
)
@options.file_options
def command(lang: str, offsets: bool, join_lines: bool, **files: Any) -> None:
    """Split text, as given, into sentences.

    Writes a sentence a line. A JSONL field becomes a list.

    \b
    Examples:
      textnorm sentences --lang bn news.txt -o sentences.txt
      textnorm sentences --lang fa --join-lines --offsets book.txt -o sentences.jsonl
    """
    from textnorm.segmentation import SentenceSplitter

    splitter = SentenceSplitter(lang, join_lines=join_lines)
    if offsets:
        task = Task(partial(_with_offsets, splitter), as_json, paragraphs=join_lines)
    else:
        task = Task(splitter, "\n".join, paragraphs=join_lines)
    run(task, Files(**files), "Splitting")


def _with_offsets(splitter: "SentenceSplitter", text: str) -> object:
    sentences = (sentence._asdict() for sentence in splitter.stream(text))
    return pieces.with_offsets(text, "sentences", sentences)
