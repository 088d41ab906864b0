import bz2
import datetime
import decimal
import gzip
import json
import lzma
import os
from pathlib import Path

import pyarrow
import pyarrow.parquet
import pytest

from textnorm.cleaning import clean
from textnorm.errors import InputError

ONLY_READ = dict.fromkeys(["normalize", "language", "quality", "repetition", "deduplicate"], False)


def test_every_record_ends_up_once_with_its_reason(run, prose):
    good = json.dumps({"id": "good", "text": prose(1)}).encode()
    lines = [
        good,
        b'{"id": "empty", "text": " \\u200c\\n"}',
        b'{"id": "null", "text": null}',
        b'{"id": "cut", "text": "',
        b"",
        b"[1, 2]",
        b'{"id": "no text", "body": "x"}',
        b'{"id": "number", "text": 5}',
        b'{"text": "\xff"}',
        b'{"text": "\\ud83d"}',
        b"[" * 100_000,
        good,
    ]
    Path("in.jsonl").write_bytes(b"\n".join(lines))
    out = run("in.jsonl")
    assert [record["id"] for record in out.kept] == ["good"]
    assert [(record["id"], record["drop_reason"]) for record in out.dropped] == [
        ("empty", "empty"),
        ("null", "empty"),
        ("in.jsonl:4", "unreadable"),
        ("in.jsonl:6", "unreadable"),
        ("no text", "unreadable"),
        ("number", "unreadable"),
        ("in.jsonl:9", "unreadable"),
        ("in.jsonl:10", "unreadable"),
        ("in.jsonl:11", "unreadable"),
        ("good", "exact_duplicate"),
    ]
    assert out.dropped[2]["text"] == '{"id": "cut", "text": "'
    assert out.stats["records"] == 11


def test_other_fields_survive_exactly(run, prose):
    fields = '"big":123456789012345678901234567890,"x":1.10,"far":1e400,"deep":{"a":[null,true]}'
    texts = [json.dumps(prose(1)), '""']
    Path("in.jsonl").write_text("".join(f'{{"text":{text},{fields}}}\n' for text in texts))
    run("in.jsonl")
    for side in ("kept", "dropped"):
        assert fields.encode() in gzip.decompress(Path(f"out/{side}/00000.jsonl.gz").read_bytes())


@pytest.mark.parametrize("mask", [False, True])
@pytest.mark.parametrize("text", [{"body": "x"}, {"text": 5}, {"text": "cut in an emoji \ud83d"}])
def test_a_record_without_usable_text_keeps_its_other_fields(text, mask, run):
    Path("in.jsonl").write_text(json.dumps({"id": 7, "year": 1402, **text}) + '\n{"text": ""}')
    record = run("in.jsonl", mask=mask).dropped[0]
    assert (record["id"], record["year"], record["drop_reason"]) == (7, 1402, "unreadable")


def test_a_field_named_like_one_of_ours_is_not_lost(run, jsonl):
    (record,) = run(jsonl([{"text": "", "drop_reason": "mine"}])).dropped
    assert (record["drop_reason"], record["input_drop_reason"]) == ("empty", "mine")


@pytest.mark.parametrize(
    ("name", "save", "options"),
    [
        ("in.txt", str.encode, {}),
        ("in.txt", lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"), {}),
        ("in.txt", lambda text: text.replace("\n\n", "\n \t\n").encode(), {}),
        ("in.txt", lambda text: text.encode("utf-16"), {"encoding": "utf-16"}),
        ("in.txt.gz", lambda text: gzip.compress(text.encode(), 1), {}),
        ("in.txt.bz2", lambda text: bz2.compress(text.encode()), {}),
        ("in.txt.xz", lambda text: lzma.compress(text.encode(), preset=0), {}),
    ],
)
def test_one_file_is_shared_between_tasks_at_document_ends(name, save, options, run, prose):
    texts = [prose(seed, sentences=50) for seed in range(150)]
    Path(name).write_bytes(save("\n\n".join(texts)))
    out = run(name, ONLY_READ | {"execution": {"tasks": 3}}, **options)
    assert out.kept == [
        {"id": f"{name}:{1 + 51 * number}", "text": text} for number, text in enumerate(texts)
    ]
    assert len(list(Path("out/kept").iterdir())) > 1


def test_lines_may_end_in_cr_alone(run):
    Path("in.txt").write_bytes(b"one\rtwo\r\rthree\r")
    assert [record["text"] for record in run("in.txt", ONLY_READ).kept] == ["one\ntwo", "three"]


@pytest.mark.parametrize("name", ["in.parquet", "in.parquet.gz"])
def test_parquet_columns_become_fields(name, run, prose):
    table = pyarrow.table(
        {
            "body": [prose(1), None],
            "count": [2**63 - 1, 0],
            "price": [decimal.Decimal("1.10"), None],
            "day": [datetime.date(2024, 3, 20), None],
            "raw": [b"\xff", None],
        }
    )
    pyarrow.parquet.write_table(table, name)
    if name.endswith(".gz"):
        Path(name).write_bytes(gzip.compress(Path(name).read_bytes()))
    out = run(name, field="body")
    fields = {"count": 2**63 - 1, "price": "1.10", "day": "2024-03-20", "raw": "/w=="}
    assert out.kept == [{"id": f"{name}:1", "body": prose(1), **fields}]
    assert out.reasons == {f"{name}:2": "empty"}


def test_folders_and_globs_give_each_file_once_and_in_order(jsonl, prose, results):
    for seed, name in enumerate(["a/1.jsonl", "a/b/2.jsonl.gz", "c[1].jsonl", "a/.hidden.jsonl"]):
        jsonl([{"id": name, "text": prose(seed)}], name)
    Path("a/README.md").write_text("About the data")
    Path("a/loop").symlink_to(".")
    outcome = clean(["a", "a/*.jsonl", "c[1].jsonl"], "fa", "out", {"execution": {"tasks": 2}})
    assert [row["id"] for row in results().kept] == ["a/1.jsonl", "a/b/2.jsonl.gz", "c[1].jsonl"]
    assert outcome.skipped == ["a/README.md"]


def test_an_empty_file_gives_an_empty_report(run, jsonl):
    out = run(jsonl([]))
    assert (out.stats["records"], sorted(out.files)) == (0, ["report.html", "stats.json"])


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("in.jsonl", b'{"body": "x"}', "in.jsonl:1: no field 'text'; the fields found are 'body'"),
        ("in.txt", "سلام".encode("cp1256"), "--encoding"),
        ("in.txt", "سلام دنیا".encode("utf-16"), "--encoding"),
        ("in.jsonl.gz", gzip.compress(b'{"text": "x"}\n' * 99)[:-9], "in.jsonl.gz: cut short"),
        ("in.json", b'[\n {\n  "text": "x"\n }\n]', "object on each line"),
        ("in.parquet", b"not Parquet", "in.parquet: damaged"),
        ("in.csv", b"text\nx", "convert it to JSONL"),
    ],
)
def test_a_file_that_cannot_be_read_is_an_error_that_says_why(name, data, message):
    Path(name).write_bytes(data)
    with pytest.raises(InputError, match=message):
        clean(name, "fa", "out")


def test_missing_input_and_pipes_are_refused():
    with pytest.raises(InputError, match="no such file"):
        clean("*.jsonl", "fa", "out")
    os.mkfifo("pipe")
    with pytest.raises(InputError, match="not a regular file"):
        clean("pipe", "fa", "out")
    assert not Path("out").exists()


def test_a_document_past_the_limit_is_refused():
    Path("in.txt").write_bytes((b"x" * 1023 + b"\n") * (66 << 10))
    with pytest.raises(InputError, match="64 MiB; a blank line ends a document"):
        clean("in.txt", "fa", "out")
