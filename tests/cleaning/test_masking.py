import gzip
import json
from pathlib import Path

import pytest
from xopen import xopen

from textnorm.cleaning import clean, judging
from textnorm.errors import TextnormError

CONTACTS = (
    "sara.k@example.com 09123456789 یا ۰۹۱۲۳۴۵۶۷۸۹ یا ٠٩١٢٣٤٥٦٧٨٩ یا sara\u200b.k@exam\u200bple.com"
)
SECRETS = ["sara", "3456789", "۳۴۵۶۷۸۹", "٣٤٥٦٧٨٩", "\\u06f3\\u06f4"]


def leaks(folder):
    found = []
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        with xopen(path, "rb", threads=0) as file:  # Detects compression by content too.
            content = file.read()
        found += [(path.name, secret) for secret in SECRETS if secret.encode() in content]
    return found


@pytest.fixture(params=["in.jsonl", "in.jsonl.gz"])
def private(request, prose):
    records = [
        {"id": 1, "text": f"{prose(1)} {CONTACTS}", "about": {"sara@example.com": [CONTACTS]}},
        {"id": "sara@example.com", "text": f"{prose(1)} {CONTACTS}"},
        {"id": 3, "text": f"كوتاه {CONTACTS}"},
        {"id": 4, "sara@example.com": CONTACTS},
    ]
    lines = [*map(json.dumps, records), json.dumps({"text": CONTACTS})[:-2], " " * 300_000]
    data = "\n".join(lines).encode()
    Path(request.param).write_bytes(gzip.compress(data) if "gz" in request.param else data)
    return request.param


def test_nothing_unmasked_is_anywhere_in_the_output(private, run):
    assert leaks(run(private).folder)
    out = run(private, mask=True)
    assert leaks("out") == []
    assert [record["id"] for record in out.kept + out.dropped] == [
        1,
        f"{private}:2",
        3,
        4,
        f"{private}:5",
    ]
    assert out.dropped[1]["text"].startswith("كوتاه ")
    assert out.stats["changes_per_rule"]["mask-phones"] == 12


def test_a_crash_leaves_nothing_unmasked_in_work_files_or_errors(private, monkeypatch):
    def fail(self, verdict):
        raise ValueError(CONTACTS)

    monkeypatch.setattr(judging._Verdicts, "add", fail)
    with pytest.raises(TextnormError, match="unexpected ValueError") as failure:
        clean(private, "fa", "out", mask=True)
    assert "sara" not in str(failure.value)
    assert failure.value.__context__ is None
    assert list(Path("out").rglob("*.spool"))
    assert leaks("out") == []


def test_masks_can_be_chosen_and_fields_spared(run, jsonl, prose):
    record = {"text": f"{prose(1, 'bn')} a@example.com ০১৭১২৩৪৫৬৭৮", "code": "01712345678"}
    config = {"mask": {"phones": True, "keep_fields": ["code"]}}
    (kept,) = run(jsonl([record]), config, lang="bn").kept
    assert "a@example.com" in kept["text"]
    assert "৩৪৫৬৭৮" not in kept["text"]
    assert kept["code"] == "01712345678"
