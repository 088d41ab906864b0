"""The `textnorm` command. Each subcommand is the `command` of the module that has its name."""

from importlib import import_module
from typing import Any

import click

from textnorm.errors import TextnormError

COMMANDS = (
    "normalize",
    "explain",
    "rules",
    "tokenize",
    "sentences",
    "analyze",
    "clean",
    "wiki",
    "embed",
    "tfidf",
    "compare",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"textnorm.cli.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TextnormError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="textnorm")
def main() -> None:
    """Prepare Persian and Bengali text."""
