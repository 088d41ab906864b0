"""Reading a user's documents and their labels, from a file of records or from folders."""

from collections.abc import Callable, Iterator, Sized
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from textnorm.embeddings.labels import parse_label, printable, unify_labels
from textnorm.embeddings.scripts import check_script, count_letters
from textnorm.errors import InputError
from textnorm.records import read_records
from textnorm.records.fields import list_names
from textnorm.records.files import read_lines, source_name
from textnorm.records.formats import extension_of, format_of

_TEXT_SUFFIXES = (".txt", ".text", "")
_SPLIT_NAMES = {"train", "training", "dev", "val", "valid", "validation", "test", "testing"}


class Document(NamedTuple):
    name: str
    """A file's path within the folder, or the number of a record or line."""
    text: str
    label: str = ""


@dataclass(frozen=True)
class Dataset:
    """A JSONL or CSV file, a folder of text files for each label, or a document a line."""

    path: Path
    lang: str
    text_field: str = "text"
    label_field: str = "label"
    format: str | None = None
    encoding: str = "utf-8"
    errors: str = "strict"

    def __str__(self) -> str:
        return printable(source_name(self.path))

    def read(self, *, labelled: bool, notify: Callable[[str], object]) -> list[Document]:
        """The documents that have any text. `notify` is told of whatever is left out."""
        if self.path.is_dir():
            found = list(self._read_folder(labelled, notify))
        elif labelled or (self.format or format_of(self.path)) != "text":
            found = list(self._read_records(labelled))
        else:
            lines = enumerate(read_lines(self.path, self.encoding, self.errors), 1)
            found = [Document(str(number), line) for number, line in lines if line.strip()]
        documents = [document for document in found if document.text.strip()]
        if not documents:
            raise InputError(f"{self}: holds no documents")
        letters = count_letters(document.text for document in documents)
        check_script(letters, self.lang, str(self), notify)
        if blank := [document.name for document in found if not document.text.strip()]:
            notify(f"{self}: left out {_count(blank, 'document')} without text (first: {blank[0]})")
        if not labelled:
            return documents
        labels = unify_labels([document.label for document in documents], self.lang, notify)
        pairs = zip(documents, labels, strict=True)
        return [document._replace(label=label) for document, label in pairs]

    def _read_records(self, labelled: bool) -> Iterator[Document]:
        fields = [self.text_field, self.label_field] if labelled else [self.text_field]
        if len(set(fields)) < len(fields):
            raise InputError(f"the text and the label can't both be the field {fields[0]!r}")
        records = read_records(self.path, fields, self.format, self.encoding, self.errors)
        for number, record in enumerate(records, 1):
            text, place = record[self.text_field], f"{self}, record {number}"
            if not isinstance(text, str | None):
                raise InputError(f"{place}: {self.text_field!r} is not text")
            label = ""
            if labelled and text and text.strip():
                label = parse_label(record[self.label_field], f"{place}: {self.label_field!r}")
            # A JSON escape can give half of a surrogate pair, as where a tweet was cut in an emoji.
            yield Document(str(number), (text or "").encode(errors="replace").decode(), label)

    def _read_folder(self, labelled: bool, notify: Callable[[str], object]) -> Iterator[Document]:
        files = [path.relative_to(self.path) for path in _visible_files(self.path)]
        texts = [file for file in files if _is_text(file) and (file.parent.name or not labelled)]
        if not texts:
            place = "a folder for each label, holding " if labelled else ""
            raise InputError(f"{self}: expected {place}.txt files")
        folders = sorted({file.parts[0] for file in texts})
        if labelled and _SPLIT_NAMES.issuperset(map(str.lower, folders)):
            raise InputError(
                f"{self}: the folders {list_names(folders)} are splits, not labels; "
                "give the folder that has a folder for each label"
            )
        if others := sorted(set(files) - set(texts)):
            place = " in a label's folder" if labelled else ""
            first = printable(others[0].as_posix())
            notify(f"{self}: left out {_count(others, 'file')}, such as {first}: not .txt{place}")
        for file in texts:
            text = "\n".join(read_lines(self.path / file, self.encoding, self.errors))
            label = printable(file.parts[0]) if file.parent.name else ""
            yield Document(printable(file.as_posix()), text, label)


def _visible_files(folder: Path, ancestors: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Links to folders are followed, unless they lead back up."""
    if (real := folder.resolve()) in ancestors:
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir():
            yield from _visible_files(path, ancestors | {real})
        else:
            yield path


def _is_text(path: Path) -> bool:
    return extension_of(path) in _TEXT_SUFFIXES


def _count(things: Sized, noun: str) -> str:
    return f"{len(things):,} {noun}{'s' * (len(things) > 1)}"
