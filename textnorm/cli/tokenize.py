"""`textnorm tokenize`."""

from typing import Any

import click

from textnorm.cli import options, pieces
from textnorm.cli.pipeline import Files, run


@click.command("tokenize")
@options.lang_option
@pieces.offsets_option
@pieces.engine_option
@options.file_options
def command(lang: str, offsets: bool, engine: str, **files: Any) -> None:
    """Split text, as given, into tokens.

    Each line comes out as its tokens, with a space between them. A JSONL field becomes a list.

    \b
    Examples:
      textnorm tokenize --lang fa news.txt -o tokens.txt
      textnorm tokenize --lang bn --offsets news.txt -o tokens.jsonl
    """
    from textnorm.segmentation import Tokenizer

    foreign = pieces.chosen_engine(engine, lang)
    tokenizer = (foreign and foreign.tokenizer) or Tokenizer(lang)
    run(pieces.pieces_task(tokenizer, "tokens", " ".join, offsets), Files(**files), "Tokenizing")
