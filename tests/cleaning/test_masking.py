import base64
import gzip
import json
from pathlib import Path

import pyarrow
import pyarrow.parquet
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
    assert out.stats["changes_per_rule"]["mask-phones"] == 15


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


def test_a_phone_number_stored_as_a_number_is_masked(run, jsonl, prose):
    phones = {"Phone": 9123456789, "MobileNo": 9123456789.0, "tel": "۹۱۲ ۳۴۵ ۶۷۸۹"}
    others = {"time": 989123456789, "hotel": 9123456789, "phone_price": 10**10, "mobile": True}
    record = {"id": 1, "text": prose(1), **phones, **others, "about": {"phones": [989123456789]}}
    (kept,) = run(jsonl([record]), mask=True).kept
    assert kept == record | dict.fromkeys(phones, "<PHONE>") | {"about": {"phones": ["<PHONE>"]}}
    assert run(jsonl([record]), {"mask": {"emails": True}}).kept == [record]


def test_a_masked_field_name_counts_in_every_record(run, jsonl, prose):
    out = run(jsonl([{"text": prose(seed), "a@example.com": 1} for seed in range(3)]), mask=True)
    assert out.stats["changes_per_rule"]["mask-emails"] == 3


def test_base64_hides_nothing_from_the_mask(run, prose):
    page, image = b"<p>sara@example.com</p>", b"\xff\xd8"
    row = {"text": prose(1), "page": page, "parts": [page], "image": image, "spared": page}
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row]), "in.parquet")
    (kept,) = run("in.parquet", {"mask": {"keep_fields": ["spared"]}}, mask=True).kept
    values = kept["page"], kept["parts"][0], kept["image"], kept["spared"]
    assert list(map(base64.b64decode, values)) == [b"<p><EMAIL></p>"] * 2 + [image, page]


def test_an_address_in_a_url_is_masked_though_it_is_escaped(run, jsonl, prose):
    links = ["https://example.org/?to=sara%40example.com&a=5%40", "https://example.org/%40sara.k"]
    (kept,) = run(jsonl([{"text": prose(1), "links": links}]), mask=True).kept
    assert kept["links"] == ["https://example.org/?to=<EMAIL>&a=5%40", links[1]]
