"""The tables of bases: what may be left once an ending is gone, and the stem of each."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from textnorm.datafiles import read_words

Bases = dict[str, str]


def read_bases(folder: Path, definitions: Mapping[str, list[dict[str, Any]]]) -> dict[str, Bases]:
    """Build each table from its sources. Where two give the same base, the first one wins."""
    tables: dict[str, Bases] = {}
    for name, sources in definitions.items():
        table: Bases = {}
        for source in reversed(sources):
            if "file" in source:
                bases = _read_list(folder / source["file"], source.get("take", "all"))
            else:
                bases = tables[source["table"]]
            table |= _rewrite(bases, source["rewrite"]) if "rewrite" in source else bases
        tables[name] = table
    return tables


def _read_list(path: Path, take: str) -> Bases:
    """A line is a stem and then its other forms. A stem that stands alone is its own form."""
    columns = {"all": slice(None), "stems": slice(1), "forms": slice(1, None)}[take]
    lines = read_words(path)
    rows = [line.split() for line in reversed(lines) if " " in line]
    alone = {line: line for line in lines if " " not in line}
    return alone | {form: row[0] for row in rows for form in row[columns]}


def _rewrite(bases: Bases, rewrites: Mapping[str, str | list[str]]) -> Bases:
    """The bases that match each pattern, with the match replaced: a prefix or a vowel change."""
    rewritten: Bases = {}
    for pattern, replacements in rewrites.items():
        for match in filter(None, map(re.compile(pattern).search, bases)):
            base = match.string
            for new in [replacements] if isinstance(replacements, str) else replacements:
                rewritten.setdefault(base[: match.start()] + new + base[match.end() :], bases[base])
    return rewritten
