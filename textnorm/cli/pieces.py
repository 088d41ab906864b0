"""What `tokenize`, `sentences` and `analyze` share: their options and how they write tokens."""

from functools import partial
from typing import TYPE_CHECKING

import click

from textnorm.cli.pipeline import Task, as_json

if TYPE_CHECKING:
    from textnorm.analyzer import Engine, TokenSource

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
        return Task(partial(_with_offsets, source), as_json)
    return Task(source, " ".join)


def chosen_engine(name: str, lang: str) -> "Engine | None":
    if name == "textnorm":
        return None
    from textnorm.integrations import load_engine

    engine = load_engine(name)
    if engine.lang != lang:
        raise click.UsageError(f"--engine {name} is for --lang {engine.lang}.")
    return engine


def _with_offsets(source: "TokenSource", text: str) -> dict[str, object]:
    tokens = [
        {"text": token, "start": start, "end": end, "kind": kind}
        for token, start, end, kind in source.rows(text)
    ]
    return {"text": text, "tokens": tokens}
