"""A charmap file, as read."""

from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from textnorm.datafiles import RESOURCES, read_words, read_yaml
from textnorm.normalization.loading.entries import Entry
from textnorm.normalization.steps.wordlist import WordList


@dataclass
class Document:
    """A user's document keeps the word lists that it names, so a pickle needs none of the files."""

    path: str
    body: dict[str, Any]
    is_custom: bool
    lists: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path, is_custom: bool) -> "Document":
        return cls(str(path), read_yaml(path), is_custom)

    def word_list(self, entry: Entry) -> WordList:
        """Read `[word, ...]`, or `{file: NAME}` for a file with an entry a line."""
        if not isinstance(entry.value, dict):
            return WordList(partial(list, entry.texts()))
        name = entry.fields(["file"]).get("file", Entry(None, entry.where)).text()
        if not self.is_custom:
            return WordList(partial(read_words, RESOURCES / "lexicons" / name))
        if name not in self.lists:
            self.lists[name] = read_words(Path(self.path).parent / name)
        return WordList(partial(list, self.lists[name]))
