"""What `tokenize`, `sentences` and `analyze` share: their options and how they write pieces."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

import click

from textnorm.cli.pipeline import Task, as_json

if TYPE_CHECKING:
    from textnorm.analyzer import Engine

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


class Segmenter(Protocol):
    def __call__(self, text: str) -> list[str]: ...

    def stream(self, chunks: Iterable[str]) -> Iterable[Any]: ...


def pieces_task(segmenter: Segmenter, name: str, join: Callable[[Any], str], offsets: bool) -> Task:
    """Give a text's pieces as a list, which `join` turns into text where a format has no lists."""
    if offsets:
        return Task(partial(_with_offsets, segmenter, name), as_json)
    return Task(segmenter, join)


def chosen_engine(name: str, lang: str) -> "Engine | None":
    if name == "textnorm":
        return None
    from textnorm.integrations import load_engine

    engine = load_engine(name)
    if engine.lang != lang:
        raise click.UsageError(f"--engine {name} is for --lang {engine.lang}.")
    return engine


def _with_offsets(segmenter: Segmenter, name: str, text: str) -> dict[str, object]:
    pieces = segmenter.stream(text)
    return {"text": text, name: [dict(zip(piece._fields, piece, strict=True)) for piece in pieces]}
