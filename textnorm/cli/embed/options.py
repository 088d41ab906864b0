"""The options that several `embed` commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from textnorm.cli.options import (
    encoding_options,
    field_option,
    format_option,
    lang_option,
    together,
)
from textnorm.cli.progress import notify
from textnorm.embeddings.settings import DEFAULT_LIMIT

if TYPE_CHECKING:
    from textnorm.embeddings.vectors import Vectors

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

# Gives the fields of a corpus's `Layout`.
layout_options = together(format_option, field_option("--field"), encoding_options)

# Gives the arguments of `load`, and `as_json`.
vectors_options = together(
    click.argument("source", metavar="VECTORS"),
    lang_option,
    click.option(
        "--profile",
        default="standard",
        show_default=True,
        metavar="NAME|FILE",
        help="Normalizes the vocabulary and the words looked up. Give the one you trained on.",
    ),
    click.option("--keep-keys", is_flag=True, help="Normalize neither."),
    click.option(
        "--limit",
        type=click.IntRange(0),
        default=DEFAULT_LIMIT,
        show_default=True,
        metavar="N",
        help="Load only the N most frequent words; 0 loads all.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Print JSON."),
)


def load(
    source: str, lang: str, profile: str, keep_keys: bool, limit: int, subwords: bool
) -> "Vectors":
    from textnorm.embeddings.vectors import load_vectors

    keys = None if keep_keys else profile
    return load_vectors(
        source, lang, limit=limit or None, profile=keys, subwords=subwords, notify=notify
    )
