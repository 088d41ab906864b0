"""`textnorm normalize` on 1 GB, where start-up no longer counts and memory must not have grown."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import Row
from benchmarks.suites.command import PEERS, read_documents, time_file, write_input


def run(data: Path) -> Iterator[Row]:
    for lang in PEERS:
        documents = read_documents(data, lang)
        for format in ("txt", "jsonl"):
            with TemporaryDirectory() as scratch:
                source = write_input(Path(scratch) / f"in.{format}", documents, 1000)
                yield from time_file(lang, source, rounds=1, with_peer=False)
