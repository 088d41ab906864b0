"""The argument and options that name a set of documents, for `tfidf` and `compare`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from textnorm.cli.options import encoding_options, format_option


def dataset_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the fields of `Dataset`."""
    options: tuple[Callable[[Any], Any], ...] = (
        click.argument(
            "path", metavar="DATA", type=click.Path(exists=True, allow_dash=True, path_type=Path)
        ),
        _field(["--field", "--text-field", "text_field"], "text"),
        _field(["--label-field"], "label"),
        format_option,
        encoding_options,
    )
    for option in reversed(options):
        command = option(command)
    return command


def _field(names: list[str], holds: str) -> Callable[[Any], Any]:
    help = f"The JSONL or CSV field that has the {holds}."
    return click.option(*names, default=holds, show_default=True, metavar="NAME", help=help)
