"""`textnorm normalize` from file to file, beside a read-normalize-write loop over each peer.

Times are wall-clock, start-up included, and the best of a few alternating runs. hazm starts more
slowly when it finds scipy and the like: set HAZM_PYTHON to a Python that has hazm alone.
"""

import csv
import filecmp
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import TEXTNORM, Row, Usage, corpora, run_command
from textnorm.normalization import profiles

Command = Sequence[str | Path]

PEERS = {
    "fa": ("rishe light", "import rishe; normalize = rishe.Pipeline().normalize"),
    "bn": (
        "indic-nlp",
        "from indicnlp.normalize.indic_normalize import BengaliNormalizer\n"
        "normalize = BengaliNormalizer().normalize",
    ),
}
_OPEN_FILES = """
import sys
source = open(sys.argv[1], encoding="utf-8", newline="\\n")
target = open(sys.argv[2], "w", encoding="utf-8", newline="\\n")
"""
_LOOPS = {
    "txt": """
for line in source:
    target.write(normalize(line.removesuffix("\\n")) + "\\n")
""",
    "jsonl": """
import orjson
for line in source.buffer:
    record = orjson.loads(line)
    record["text"] = normalize(record["text"])
    target.buffer.write(orjson.dumps(record, option=orjson.OPT_APPEND_NEWLINE))
""",
    "csv": """
import csv
csv.field_size_limit(1 << 26)
writer = csv.writer(target)
for number, text in csv.reader(source):
    writer.writerow((number, normalize(text)))
""",
}


def run(data: Path) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for lang in PEERS:
            documents = read_documents(data, lang)
            text = write_input(folder / "in.txt", documents, 100)
            yield from time_file(lang, text)
            yield from _time_profiles(lang, text)
            yield from _time_records(lang, documents, folder)
            yield _time_start(lang, documents[0].split("\n")[0], folder)


def read_documents(data: Path, lang: str) -> list[str]:
    """Every corpus's documents, interleaved so that any stretch is a fair sample."""
    placed = []
    for text in corpora(data, lang).values():
        documents = text.split("\n\n" if "\n\n" in text else "\n")
        placed += [(index / len(documents), item) for index, item in enumerate(documents)]
    return [document for _, document in sorted(placed)]


def write_input(
    path: Path, documents: Sequence[str], megabytes: int, ensure_ascii: bool = False
) -> Path:
    """Write documents in the path's format, starting over if they run out before the size."""
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        if path.suffix == ".csv":
            table.writerow(("id", "text"))
        for number, text in enumerate(cycle(documents)):
            if path.suffix == ".csv":
                table.writerow((number, text))
            elif path.suffix == ".jsonl":
                print(
                    json.dumps({"id": number, "text": text}, ensure_ascii=ensure_ascii), file=file
                )
            else:
                file.write(text + "\n\n")
            if file.buffer.tell() >= megabytes * 1e6:
                break
    return path


def time_file(
    lang: str, source: Path, rounds: int = 3, with_peer: bool = True, shape: str = ""
) -> Iterator[Row]:
    format = source.suffix[1:]
    peer, setup = PEERS[lang]
    outputs = [source.with_stem(f"out{number}") for number in range(3)]
    commands: list[Command] = [
        [TEXTNORM, "normalize", "--lang", lang, source, "--jobs", str(jobs), "-o", output]
        for jobs, output in zip((1, 2), outputs, strict=False)
    ]
    if with_peer:
        loop = f"{setup}{_OPEN_FILES}{_LOOPS[format]}target.close()"
        commands.append([sys.executable, "-c", loop, source, outputs[2]])
    one, two, *theirs = _best_runs(commands, rounds, outputs)
    if not filecmp.cmp(outputs[0], outputs[1], shallow=False):
        raise AssertionError("--jobs 2 wrote other bytes than --jobs 1")
    size = source.stat().st_size / 1e6
    work = f"`normalize`, {lang}, {size:.0f} MB of {format}{shape}"
    speed = size / one.seconds
    for usage in theirs:
        yield Row(work, speed, "MB/s", f"{peer} loop", size / usage.seconds, "≥ 2×")
    yield Row(f"{work}, `--jobs 2`", size / two.seconds, "MB/s", "`--jobs 1`", speed, "≥ 1.7×")
    peak = max(one.peak_megabytes, two.peak_megabytes)
    yield Row(f"{work}, largest process", peak, "MB", target="≤ 150 MB")


def _time_records(lang: str, documents: Sequence[str], folder: Path) -> Iterator[Row]:
    sentences = [piece for text in documents for piece in re.split(r"(?<=[.।]) |\n", text) if piece]
    for source in (folder / "in.jsonl", folder / "in.csv"):
        for texts, shape in ((documents, ""), (sentences, ", a sentence a record")):
            yield from time_file(lang, write_input(source, texts, 100), rounds=2, shape=shape)
    escaped = write_input(folder / "in.jsonl", documents, 100, ensure_ascii=True)
    yield from time_file(lang, escaped, rounds=2, shape=r" with `\u` escapes")


def _time_profiles(lang: str, source: Path) -> Iterator[Row]:
    size = source.stat().st_size / 1e6
    output = source.with_stem("out")
    for profile in profiles(lang):
        if profile != "standard":
            command = [TEXTNORM, "normalize", "--lang", lang, "--profile", profile]
            [usage] = _best_runs([[*command, source, "-o", output]], 1, [output])
            work = f"`normalize --profile {profile}`, {lang}, {size:.0f} MB of txt"
            yield Row(work, size / usage.seconds, "MB/s")


def _time_start(lang: str, line: str, folder: Path) -> Row:
    source = folder / "line.txt"
    source.write_text(line + "\n", "utf-8")
    python = os.environ.get("HAZM_PYTHON", sys.executable)
    commands: list[Command] = [
        [TEXTNORM, "normalize", "--lang", lang, source],
        [python, "-c", "import hazm; hazm.Normalizer()"],
    ]
    ours, hazm = _best_runs(commands, rounds=3)
    peer = "hazm, in a shared environment" if python == sys.executable else "hazm"
    work = f"Start: `normalize`, {lang}, one line"
    return Row(work, ours.seconds, "s", peer, hazm.seconds, "≤ 0.125×")


def _best_runs(
    commands: Sequence[Command], rounds: int, outputs: Sequence[Path] = ()
) -> list[Usage]:
    runs = []
    for _ in range(rounds):
        # Otherwise a run would also be timed for freeing the last round's file.
        for output in outputs:
            output.unlink(missing_ok=True)
        runs.append([run_command(*command) for command in commands])
    return [min(usages, key=lambda usage: usage.seconds) for usages in zip(*runs, strict=True)]
