"""Finding and reading the YAML files and word lists that ship with textnorm or come from users."""

import re
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from textnorm.errors import ConfigError

RESOURCES = Path(__file__).parent / "resources"
FORMAT_VERSION = 1
MAX_YAML_BYTES = 1 << 20
MAX_YAML_DEPTH = 20

_HINTS = {
    "\t": "indent with spaces, not tabs",
    "\N{NO-BREAK SPACE}": "replace the no-break space with an ordinary one",
    "```": "remove the Markdown fence",
}


def languages() -> list[str]:
    """The built-in languages: those that have a folder of profiles."""
    return sorted(path.name for path in (RESOURCES / "profiles").iterdir() if path.is_dir())


def check_language(lang: str) -> None:
    if lang not in languages():
        raise ConfigError(f"unknown language {lang!r}: choose from {', '.join(languages())}")


@cache
def shared_patterns() -> dict[str, str]:
    """The regular expressions for URLs, emoji and the like, which are the same in any language."""
    return dict(read_yaml(RESOURCES / "patterns.yaml")["patterns"])


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise ConfigError(f"{path}: not UTF-8; save it as UTF-8") from error
    except OSError as error:
        raise ConfigError(f"{path}: {error.strerror}") from error


def read_words(path: Path) -> list[str]:
    """Read a list that has one entry a line. Blank lines and `#` comment lines are skipped."""
    entries = map(str.strip, read_text(path).split("\n"))
    return [entry for entry in entries if entry and entry[0] != "#"]


def read_yaml(path: Path, *, has_exponents: bool = False) -> dict[str, Any]:
    """Read a YAML mapping, check its format `version`, and return the other keys.

    PyYAML takes `1e-4` for text, unless the file `has_exponents`.
    """
    if path.is_file() and path.stat().st_size > MAX_YAML_BYTES:
        raise ConfigError(f"{path}: larger than the limit of {MAX_YAML_BYTES >> 20} MiB")
    text = read_text(path)
    try:
        if not path.is_relative_to(RESOURCES):
            _refuse_costly_structure(text)
        document = yaml.load(text, _ExponentLoader if has_exponents else _Loader)
    except yaml.MarkedYAMLError as error:
        raise ConfigError(f"{path}{_describe(error, text)}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise ConfigError(f"{path}: {str(error).splitlines()[0]}") from error
    if not isinstance(document, dict) or "version" not in document:
        raise ConfigError(f"{path}: expected a mapping with `version: {FORMAT_VERSION}`")
    version = document.pop("version")
    if str(version) != str(FORMAT_VERSION):
        raise ConfigError(
            f"{path}: has format version {version!r}, and this release reads {FORMAT_VERSION}"
        )
    return document


def _describe(error: yaml.MarkedYAMLError, text: str) -> str:
    """PyYAML does not name the usual culprits, which can't be seen in an editor."""
    if not error.problem_mark:
        return f": {error.problem}"
    number = error.problem_mark.line
    lines = text.splitlines()[max(number - 1, 0) : number + 1]
    nearby = "\n".join(lines) if isinstance(error, yaml.scanner.ScannerError) else ""
    hints = [f"; {hint}" for culprit, hint in _HINTS.items() if culprit in nearby]
    return f", line {number + 1}: {error.problem}{''.join(hints)}"


def _refuse_costly_structure(text: str) -> None:
    """Aliases can expand without bound, and deep nesting overflows the parser's stack."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise _problem("aliases (*name) are not supported; write the value out", event)
        if depth > MAX_YAML_DEPTH:
            raise _problem(f"nested more than {MAX_YAML_DEPTH} levels deep", event)


def _problem(message: str, where: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=message, problem_mark=where.start_mark)


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, which PyYAML would let overwrite the first one silently."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _problem(f"the key {key.value!r} is given twice", key)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _ExponentLoader(_Loader):
    """Reads `1e-4` as a number."""


_ExponentLoader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[0-9]+[eE]-[0-9]+\Z"), list("0123456789")
)
