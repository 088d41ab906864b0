"""The options that several commands share. Each is a decorator for a click command."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from textnorm.datafiles import languages
from textnorm.records.formats import FORMATS

Command = TypeVar("Command", bound=Callable[..., Any])
MAX_JOBS = 256


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def count_jobs(ctx: click.Context, param: click.Parameter, jobs: int) -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return jobs or usable or 1


def _split_names(
    ctx: click.Context, param: click.Parameter, values: tuple[str, ...]
) -> tuple[str, ...]:
    return tuple(name for value in values for name in value.replace(",", " ").split())


def _rule_switch(flag: str, help: str) -> Callable[[Command], Command]:
    return click.option(flag, metavar="RULE", multiple=True, callback=_split_names, help=help)


def folder_option(help: str, *, required: bool = False) -> Callable[[Command], Command]:
    folder = click.Path(file_okay=False, path_type=Path)
    return click.option("-o", "--output", type=folder, required=required, metavar="DIR", help=help)


def field_option(*names: str, holds: str = "text") -> Callable[[Command], Command]:
    help = f"The JSONL or CSV field that has the {holds}."
    return click.option(*names, default=holds, show_default=True, metavar="NAME", help=help)


lang_option = click.option(
    "--lang", type=click.Choice(languages()), required=True, help="The text's language."
)

jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(0, MAX_JOBS),
    default=1,
    metavar="N",
    callback=count_jobs,
    help="Processes to use; 0 means one a core.  [default: 1]",
)

# Gives `profile`, `enable`, `disable` and `charmaps`: the keyword arguments of Normalizer.
normalizer_options = together(
    click.option(
        "--profile",
        default="standard",
        show_default=True,
        metavar="NAME|FILE",
        help="A built-in profile, or a YAML file of your own.",
    ),
    _rule_switch("--enable", "Also apply this rule. Repeat it, or use commas."),
    _rule_switch("--disable", "Leave this rule out. Repeat it, or use commas."),
    click.option(
        "--charmap",
        "charmaps",
        multiple=True,
        metavar="FILE",
        help="Also apply this YAML charmap. Can be repeated.",
    ),
)

# Gives `encoding` and `errors`.
encoding_options = together(
    click.option(
        "--encoding",
        default="utf-8",
        show_default=True,
        metavar="NAME",
        help="The input's encoding. Output is always UTF-8.",
    ),
    click.option(
        "--errors",
        default="strict",
        show_default=True,
        metavar="HANDLER",
        help="For bytes that don't decode: strict, replace, ignore or backslashreplace.",
    ),
)

format_option = click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="The input's format.  [default: by its extension, else text]",
)

# Gives the fields of pipeline.Files.
file_options = together(
    click.argument("inputs", metavar="[FILE]...", nargs=-1, type=click.Path(allow_dash=True)),
    click.option(
        "-o",
        "--output",
        type=click.Path(dir_okay=False, readable=False, allow_dash=True),
        help="Write here, whole or not at all. May be an input.  [default: standard output]",
    ),
    format_option,
    click.option(
        "--field",
        "fields",
        multiple=True,
        metavar="NAME",
        help="The JSONL or CSV field to work on. Can be repeated.  [default: text]",
    ),
    encoding_options,
    jobs_option,
)
