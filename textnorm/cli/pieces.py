"""What `tokenize`, `sentences` and `analyze` share: their options and how they write pieces."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

import click
from orjson import Fragment

from textnorm.cli.pipeline import Task, as_json
from textnorm.records.jsonl import dump_json

if TYPE_CHECKING:
    from textnorm.analyzer import Engine, TokenSource

_BATCH_PIECES = 1000

offsets_option = click.option(
    "--offsets", is_flag=True, help="Write JSON: each text, and its pieces with their spans."
)
engine_option = click.option(
    "--engine",
    type=click.Choice(["textnorm", "hazm", "bnlp"]),
    default="textnorm",
    show_default=True,
    help="Whose tokens to give, for a model that was built on another library's.",
)


def tokens_task(source: "TokenSource", offsets: bool) -> Task:
    if offsets:
        return Task(partial(_tokens_with_offsets, source), as_json)
    return Task(source, " ".join)


def chosen_engine(name: str, lang: str) -> "Engine | None":
    if name == "textnorm":
        return None
    from textnorm.integrations import load_engine

    engine = load_engine(name)
    if engine.lang != lang:
        raise click.UsageError(f"--engine {name} is for --lang {engine.lang}.")
    return engine


def with_offsets(text: str, name: str, pieces: Iterator[dict[str, object]]) -> Fragment:
    """A text and its pieces as JSON. A huge line's pieces would fill the memory as dicts."""
    batches = []
    while batch := list(islice(pieces, _BATCH_PIECES)):
        batches.append(dump_json(batch)[1:-1])
    return Fragment(b'{"text":%b,"%b":[%b]}' % (dump_json(text), name.encode(), b",".join(batches)))


def _tokens_with_offsets(source: "TokenSource", text: str) -> Fragment:
    tokens = (
        {"text": token, "start": start, "end": end, "kind": kind}
        for token, start, end, kind in source.rows(text)
    )
    return with_offsets(text, "tokens", tokens)
