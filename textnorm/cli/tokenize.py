"""`textnorm tokenize`."""

from typing import Any

import click
from orjson import Fragment

from textnorm.cli import options, pieces
from textnorm.cli.pipeline import Files, Task, run
from textnorm.records.jsonl import dump_json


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
    if foreign or offsets:
        tokenizer = (foreign and foreign.tokenizer) or Tokenizer(lang)
        task = pieces.tokens_task(tokenizer, offsets)
    else:
        task = Task(Tokenizer(lang).spaced, as_value=_as_json_list)
    run(task, Files(**files), "Tokenizing")


def _as_json_list(spaced: str) -> Fragment:
    """No token holds a space, so the list can be written without making a string for each."""
    return Fragment(b"[%b]" % dump_json(spaced).replace(b" ", b'","') if spaced else b"[]")
