"""A value from a YAML file that knows where it came from, and so can say what is wrong with it."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

from textnorm.errors import ConfigError


class Entry(NamedTuple):
    value: Any
    where: str

    def error(self, problem: str) -> ConfigError:
        return ConfigError(f"{self.where}: {problem}")

    def text(self) -> str:
        if not isinstance(self.value, str):
            hint = 'write "" for no text' if self.value is None else "put it in quotes"
            raise self.error(f"expected text, and found {self.value!r}; {hint}")
        return self.value

    def choice(self, kind: str, choices: Collection[str]) -> str:
        if self.text() not in choices:
            raise self.error(unknown(kind, self.value, choices))
        return self.text()

    def items(self) -> list["Entry"]:
        """The members of a list. A single value counts as a list of one."""
        values = self.value if isinstance(self.value, list) else [self.value]
        return [Entry(value, self.where) for value in values]

    def texts(self) -> list[str]:
        return [item.text() for item in self.items()]

    def pairs(self) -> Iterator[tuple["Entry", "Entry"]]:
        if not isinstance(self.value, dict):
            raise self.error(f"expected `key: value` lines, and found {self.value!r}")
        for key, value in self.value.items():
            where = f"{self.where}, entry {key!r}"
            yield Entry(key, where), Entry(value, where)

    def fields(self, allowed: Collection[str]) -> dict[str, "Entry"]:
        fields = {}
        for key, value in self.pairs():
            if key.value not in allowed:
                raise self.error(unknown("key", str(key.value), allowed))
            fields[key.value] = Entry(value.value, f"{self.where}, {key.value}")
        return fields


def unknown(kind: str, name: str, choices: Collection[str]) -> str:
    if close := get_close_matches(name, list(choices), n=1):
        return f"unknown {kind} {name!r}; did you mean {close[0]!r}?"
    return f"unknown {kind} {name!r}; choose from {', '.join(sorted(choices))}"
