"""Printing the result of a command that reports on data rather than converting it."""

import orjson

from textnorm.records.files import STANDARD_STREAM, atomic_output


def show(text: str) -> None:
    """Unlike `click.echo`, this names standard output if it can't be written."""
    with atomic_output(STANDARD_STREAM) as stdout:
        stdout.write(f"{text}\n".encode())


def format_json(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2).decode()
