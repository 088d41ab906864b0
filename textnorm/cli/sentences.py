"""`textnorm sentences`."""

from typing import Any

import click

from textnorm.cli import options, pieces
from textnorm.cli.pipeline import Files, run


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
    task = pieces.pieces_task(splitter, "sentences", "\n".join, offsets)
    run(task._replace(paragraphs=join_lines), Files(**files), "Splitting")
