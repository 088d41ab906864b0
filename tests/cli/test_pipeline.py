import json

import pytest

from textnorm.cli.pipeline import Files, Task, as_json, run
from textnorm.errors import InputError
from textnorm.records.blocks import BLOCK_BYTES, MAX_RECORD_BYTES

ECHO_PARAGRAPHS = Task(str, as_json, paragraphs=True)


@pytest.mark.parametrize("jobs", [1, 2])
def test_paragraphs_are_whole_wherever_blocks_end(folder, jobs):
    short = ["\n", "یک\nدو\n\n", " \t\n", "a\r\n\r\n"] * 20_000
    paragraphs = [*short, "line\n" * BLOCK_BYTES + "\n", *short, "no\nend"]
    (folder / "in.txt").write_bytes("".join(paragraphs).encode())
    run(ECHO_PARAGRAPHS, Files(["in.txt", "in.txt"], "out.jsonl", jobs=jobs), "")
    assert list(map(json.loads, (folder / "out.jsonl").read_bytes().splitlines())) == paragraphs * 2


def test_an_endless_paragraph_is_refused(folder):
    line = b"x" * 1023 + b"\n"
    (folder / "in.txt").write_bytes(b"a\n\n" + line * (MAX_RECORD_BYTES // len(line) + 1))
    with pytest.raises(InputError, match=r"line 3: the paragraph is longer .* 64 MiB"):
        run(ECHO_PARAGRAPHS, Files(["in.txt"], "out.jsonl"), "")
    (folder / "in.txt").unlink()
