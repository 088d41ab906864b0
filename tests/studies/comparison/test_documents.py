import gzip
import unicodedata

import pytest

from textnorm.errors import TextnormError
from textnorm.studies.comparison.documents import Dataset


def read(path, labelled=True, lang="bn"):
    notes = []
    documents = Dataset(path, lang).read(labelled=labelled, notify=notes.append)
    return [(document.label, document.text) for document in documents], notes


def test_a_spreadsheet_export_reads_like_jsonl(tmp_path, jsonl):
    table = tmp_path / "data.csv"
    table.write_bytes('\ufeffLabel;Text\r\n1 ;"ক; খ"\r\n;\r\n\r\n0;গ\r\n'.encode())
    records = jsonl([{"text": "ক; খ", "label": 1.0}, {"text": "গ", "label": 0}])
    assert read(table) == read(records) == ([("1", "ক; খ"), ("0", "গ")], [])


def test_a_folder_for_each_label(tmp_path):
    files = {
        "a/1.txt": "\ufeffক\r\nখ\r\n".encode(),
        "a/2020/2.TXT": "গ".encode(),
        "b/3.txt.gz": gzip.compress("ঘ".encode()),
        "b/.DS_Store": b"\xff",
        "b/Thumbs.db": b"\xff",
        "README.txt": b"about",
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    (tmp_path / "b" / "loop").symlink_to(tmp_path)
    documents, [note] = read(tmp_path)
    assert documents == [("a", "ক\nখ"), ("a", "গ"), ("b", "ঘ")]
    assert "2 files" in note


def test_a_label_is_the_same_however_it_is_composed(jsonl):
    labels = [unicodedata.normalize(form, "বিনোদন") for form in ("NFC", "NFD")]
    documents, _ = read(jsonl([{"text": "ক", "label": label} for label in labels]))
    assert [label for label, _ in documents] == [labels[0]] * 2


def test_spellings_of_a_label_are_merged_aloud(jsonl):
    labels = ["Sports", "sports", "sports", "ｓｐｏｒｔｓ.", "ورزشی", "ورزشي", "+", "++", "-"]
    documents, notes = read(jsonl([{"text": "آب", "label": label} for label in labels]), lang="fa")
    assert [label for label, _ in documents] == ["sports"] * 4 + ["ورزشی"] * 2 + labels[6:]
    assert notes[0] == "Counting the label 'Sports' as 'sports'"
    assert len(notes) == 3


def test_a_number_is_one_label_however_a_table_writes_it(tmp_path):
    table = tmp_path / "data.csv"
    labels = ["1", "1.0", "১", "۱", "-1", "-1.0", "10", "1.5", "01"]
    table.write_text("text,label\n" + "".join(f"ক,{label}\n" for label in labels), "utf-8")
    documents, notes = read(table)
    assert [label for label, _ in documents] == ["1"] * 4 + ["-1"] * 2 + labels[6:]
    assert len(notes) == 4


def test_train_and_test_folders_are_not_taken_for_labels(tmp_path):
    for name in ("Train/a", "Train/b", "test/a"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "1.txt").write_text("ক", "utf-8")
    with pytest.raises(TextnormError, match="splits, not labels"):
        read(tmp_path)
    assert read(tmp_path / "Train")[0] == [("a", "ক"), ("b", "ক")]


def test_half_an_emoji_does_not_spoil_a_document(jsonl):
    assert read(jsonl([{"text": "ক \ud83d", "label": "a"}]))[0] == [("a", "ক ?")]


def test_a_label_cannot_drive_the_terminal(jsonl):
    assert read(jsonl([{"text": "ক", "label": "a\x1b[2J\nb"}]))[0] == [("a [2J b", "ক")]


def test_documents_without_text_are_left_out_aloud(jsonl):
    texts = ["ক", " ", None]
    documents, [note] = read(jsonl([{"text": text, "label": "a"} for text in texts]))
    assert documents == [("a", "ক")]
    assert "2 documents without text" in note


def test_unlabelled_text_has_a_document_a_line(tmp_path):
    (tmp_path / "news.txt").write_text("ক\n\nখ\n", "utf-8")
    assert read(tmp_path / "news.txt", labelled=False) == ([("", "ক"), ("", "খ")], [])


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"text": "ক", "topic": "a"}, "no field 'label'; the fields found are 'text', 'topic'"),
        ({"text": "ক", "label": None}, "record 1: 'label' is empty"),
        ({"text": "ক", "label": " "}, "record 1: 'label' is empty"),
        ({"text": "ক", "label": float("nan")}, "record 1: 'label' is empty"),
        ({"text": "ক", "label": ["a", "b"]}, "must be one name or number"),
        ({"text": "ক", "label": "\u09cd\u09bc" * 501}, "'label' is over 1,000 characters"),
        ({"text": ["ক"], "label": "a"}, "'text' is not text"),
        ({"text": "", "label": "a"}, "holds no documents"),
    ],
)
def test_a_bad_record_is_named(jsonl, record, message):
    with pytest.raises(TextnormError, match=message):
        read(jsonl([record]))


@pytest.mark.parametrize(
    ("text", "lang", "meant"), [("নদী চলে", "fa", "bn"), ("رود روان, a river", "bn", "fa")]
)
def test_another_language_is_refused(jsonl, text, lang, meant):
    with pytest.raises(TextnormError, match=f"data.jsonl: 0% .* did you mean --lang {meant}"):
        read(jsonl([{"text": text * 5000, "label": "a"}]), lang=lang)


def test_long_quotations_in_another_script_pass(jsonl):
    texts = ["بسم الله الرحمن الرحيم"] * 600 + ["বাংলা অনুবাদ ও ব্যাখ্যা"] * 400
    assert read(jsonl([{"text": text, "label": "a"} for text in texts]))[1] == []


def test_repeated_text_is_judged_by_all_of_its_letters(jsonl):
    for times in range(4000, 9000, 500):
        assert read(jsonl([{"text": "آب জল " * times, "label": "a"}]))[1] == []


def test_text_in_latin_letters_is_read_with_a_note(jsonl):
    documents, [note] = read(jsonl([{"text": "khub bhalo laglo", "label": "a"}]))
    assert len(documents) == 1
    assert "0% of the letters are in the Bengali script" in note


def test_a_flat_folder_has_no_labels(tmp_path):
    (tmp_path / "1.txt").write_text("ক", "utf-8")
    assert read(tmp_path, labelled=False)[0] == [("", "ক")]
    with pytest.raises(TextnormError, match="a folder for each label"):
        read(tmp_path)
