"""`textnorm normalize` on 1 GB, and on one very long line.

At 1 GB, start-up no longer counts and memory must not have grown.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import TEXTNORM, Row, run_command
from benchmarks.suites.command import PEERS, read_documents, time_file, write_input


def run(data: Path) -> Iterator[Row]:
    for lang in PEERS:
        documents = read_documents(data, lang)
        for format in ("txt", "jsonl"):
            with TemporaryDirectory() as scratch:
                source = Path(scratch) / f"in.{format}"
                write_input(source, documents, 1000)
                yield from time_file(lang, source, rounds=1, with_peer=False)
                yield from _time_long_line(lang, source, documents)


def _time_long_line(lang: str, path: Path, documents: Sequence[str]) -> Iterator[Row]:
    text = " ".join(documents).replace("\n", " ").encode()
    usages = []
    for megabytes in (5, 50):
        line = text[: megabytes * 1_000_000].rpartition(b" ")[0].decode()
        write_input(path, [line], 0)
        usages.append(run_command(TEXTNORM, "normalize", "--lang", lang, path))
    short, long = usages
    work = f"`normalize`, {lang}, one 50 MB line of {path.suffix[1:]}"
    yield Row(work, long.seconds, "s", "a 5 MB line", short.seconds, "about 10×, or less")
    yield Row(f"{work}, memory", long.peak_megabytes, "MB")
