"""The `textnorm` command. Each subcommand is the `command` of the module that has its name."""

import gc
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any, NoReturn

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
USAGE_STATUS = 2
CLOSED_PIPE_STATUS = 141
# The key in `Context.meta` for a command that gives status 1 a meaning of its own.
FAILURE_STATUS = "textnorm.failure_status"
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class _Commands(click.Group):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Run as a program of its own, which spares the garbage collector needless work."""
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            return super().__call__(*args, **kwargs)
        finally:
            # Otherwise Python would go through every object several times as it exits.
            gc.freeze()

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"textnorm.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _one_line_errors(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
        with _one_line_errors(ctx), _unwinding_on_termination():
            return super().invoke(ctx)


@contextmanager
def _one_line_errors(ctx: click.Context) -> Iterator[None]:
    status = ctx.meta.get
    try:
        yield
    except click.exceptions.NoArgsIsHelpError:
        raise
    except click.UsageError as error:
        message = " ".join(error.format_message().split())
        stop = "" if message.endswith((".", "?", "?)")) else "."
        _fail(f"{message}{stop} See `{(error.ctx or ctx).command_path} --help`.", USAGE_STATUS)
    except BrokenPipeError:
        _flush_or_abandon_stdout()
        ctx.exit(CLOSED_PIPE_STATUS)
    except KeyboardInterrupt:
        ctx.exit(128 + signal.SIGINT)
    except TextnormError as error:
        _fail(str(error), status(FAILURE_STATUS, 1))
    except OSError as error:
        _flush_or_abandon_stdout()
        place = f"{error.filename}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}", status(FAILURE_STATUS, 1))
    except MemoryError:
        _fail("out of memory", status(FAILURE_STATUS, 1))


def _flush_or_abandon_stdout() -> None:
    """Python flushes stdout as it exits, and would report a full disk or a closed pipe again."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int) -> NoReturn:
    click.echo(f"Error: {' '.join(message.splitlines())}", err=True)
    raise click.exceptions.Exit(status)


@contextmanager
def _unwinding_on_termination() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the stack, which removes unfinished files and ends workers."""
    process = os.getpid()

    def terminate(number: int, frame: object) -> NoReturn:
        if os.getpid() != process:  # A forked worker must leave its parent's files alone.
            os._exit(128 + number)
        raise SystemExit(128 + number)

    handled = []
    for name in ("SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, nohup ignores it, and only the main thread may set a handler.
        with suppress(AttributeError, ValueError):
            if signal.getsignal(number := getattr(signal, name)) == signal.SIG_DFL:
                signal.signal(number, terminate)
                handled.append(number)
    try:
        yield
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="textnorm")
def main() -> None:
    """Prepare Persian and Bengali text.

    \b
    Example:
      textnorm normalize --lang fa news.txt -o clean.txt
    """
