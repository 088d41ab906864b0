import json
from math import hypot, log

import pytest
from scipy.sparse import load_npz

RECORDS = [
    {"text": "ক্রিকেট, ক্রিকেটের এবং গোল!", "label": "a"},
    {"text": "গোল", "label": "a"},
    {"text": "গোল ব্যাংক", "label": "b"},
]
# The smoothed IDF of a term in one document of three. That of a term in all three is 1.
RARE = log(4 / 2) + 1


@pytest.fixture
def tfidf(cli, jsonl):
    return lambda *options: json.loads(
        cli("tfidf", jsonl(RECORDS), "--lang", "bn", "--json", *options).stdout
    )


def test_weights_agree_with_the_formula(tfidf):
    summary = tfidf("--by", "document")
    length = hypot(2 * RARE, 1)
    assert summary["top"]["1"] == pytest.approx({"ক্রিকেট": 2 * RARE / length, "গোল": 1 / length})
    assert list(summary["top"]["1"]) == ["ক্রিকেট", "গোল"]
    assert summary["vocabulary_size"] == 3
    assert (summary["highest"], summary["lowest"]) == pytest.approx((1, 1 / length))


def test_a_label_has_the_mean_of_its_documents(tfidf):
    top = tfidf("--by", "label", "--top", 1)["top"]
    assert top["a"] == pytest.approx({"গোল": (1 / hypot(2 * RARE, 1) + 1) / 2})
    assert top["b"] == pytest.approx({"ব্যাংক": RARE / hypot(RARE, 1)})


def test_counts_add_up(tfidf):
    assert tfidf("--counts")["top"] == {"corpus": {"গোল": 3, "ক্রিকেট": 2, "ব্যাংক": 1}}
    assert tfidf("--counts", "--no-stem")["top"]["corpus"]["ক্রিকেটের"] == 1


def test_the_saved_matrix_lines_up_with_its_rows_and_columns(tfidf, tmp_path):
    tfidf("--counts", "--by", "label", "-o", tmp_path / "out")
    vocabulary = (tmp_path / "out/vocabulary.txt").read_text("utf-8").splitlines()
    rows = json.loads((tmp_path / "out/rows.json").read_bytes())["rows"]
    assert vocabulary == ["ক্রিকেট", "গোল", "ব্যাংক"]
    assert [tuple(row.values()) for row in rows] == [("1", "a"), ("2", "a"), ("3", "b")]
    matrix = load_npz(tmp_path / "out/matrix.npz").toarray()
    assert matrix.tolist() == [[2, 1, 0], [0, 1, 0], [0, 1, 1]]


def test_persian_spellings_are_one_whole_term(cli, tmp_path):
    (tmp_path / "fa.txt").write_text("كتاب\u200cها\nکتاب\u200cها\n", "utf-8")
    listing = cli("tfidf", tmp_path / "fa.txt", "--lang", "fa", "--counts", "--no-stem").stdout
    assert "Vocabulary size: 1\n" in listing
    assert listing.endswith(" 2  کتاب\u200cها\n")


def test_the_input_is_never_replaced(cli, jsonl, tmp_path):
    data = jsonl(RECORDS, "rows.json")
    before = data.read_bytes()
    assert "is the input" in cli("tfidf", data, "--lang", "bn", "-o", tmp_path, status=1).stderr
    assert data.read_bytes() == before


def test_the_vocabulary_is_never_saved_among_the_documents(cli, tmp_path):
    (tmp_path / "1.txt").write_text("গোল", "utf-8")
    result = cli("tfidf", tmp_path, "--lang", "bn", "-o", tmp_path / "out", status=1)
    assert "would pass for a document" in result.stderr
    assert not (tmp_path / "out").exists()


def test_no_file_is_replaced_unless_all_can_be(cli, jsonl, tmp_path):
    (tmp_path / "out/rows.json").mkdir(parents=True)
    (tmp_path / "out/matrix.npz").write_text("old")
    cli("tfidf", jsonl(RECORDS), "--lang", "bn", "-o", tmp_path / "out", status=1)
    assert (tmp_path / "out/matrix.npz").read_text() == "old"
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"matrix.npz", "rows.json"}


def test_text_with_no_terms_is_refused(cli, jsonl):
    result = cli("tfidf", jsonl([{"text": "এবং !"}]), "--lang", "bn", status=1)
    assert "no words are left" in result.stderr
