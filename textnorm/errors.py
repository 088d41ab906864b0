"""The errors that a user can put right. Each message is one line that says what to do."""

from collections.abc import Iterator
from contextlib import contextmanager


class TextnormError(Exception):
    """The base of every error that textnorm raises on purpose."""


class ConfigError(TextnormError, ValueError):
    """An unknown language, profile, rule or setting, or a mistake in a YAML file."""


class InputError(TextnormError, ValueError):
    """Data that can't be read as what it should be, or that is past a limit."""


class MissingExtraError(TextnormError, ImportError):
    """A feature needs libraries that are not installed."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an extra's libraries, so that a missing one says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f'{error.name} is not installed. Run `pip install ".[{extra}]"` in a clone of textnorm.'
        ) from error
