import gzip
import json
import lzma

import pytest

from textnorm import Normalizer

MESSY = "كتاب  علي"
CLEAN = "کتاب علی"


def test_standard_input_to_standard_output(textnorm):
    result = textnorm("normalize --lang fa", input=f"\ufeff{MESSY}\r\n\n{MESSY}")
    assert result.stdout_bytes.decode() == f"{CLEAN}\n\n{CLEAN}"
    assert (result.exit_code, result.stderr) == (0, "")


def test_files_join_without_losing_or_merging_lines(textnorm, folder):
    (folder / "a.txt").write_bytes(MESSY.encode())
    (folder / "b.txt").write_bytes(b"")
    (folder / "c.gz").write_bytes(gzip.compress("\ufeffc\n ".encode()))
    textnorm("normalize --lang fa a.txt b.txt c.gz - a.txt -o out.xz", input="d\n")
    output = lzma.decompress((folder / "out.xz").read_bytes()).decode()
    assert output == f"{CLEAN}\nc\n\nd\n{CLEAN}"


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("in.txt", "", "{number} {text}\n"),
        ("in.jsonl", "", '{{"n": {number}.10, "text": "{text}\\n{text}", "raw": "{raw}"}}\n'),
        ("in.csv", "n;Text;raw\n", '{number};"{text}\n{text}";{raw}\n'),
    ],
    ids=["text", "jsonl", "csv"],
)
def test_a_large_file_in_place(textnorm, folder, name, header, row, jobs):
    def content(text):
        rows = (row.format(number=n, text=f"{text}. {text}", raw=MESSY) for n in range(20_000))
        return (header + "".join(rows)).encode()

    (folder / name).write_bytes(content(MESSY))
    assert textnorm(f"normalize --lang fa {name} -o {name} --jobs {jobs}").exit_code == 0
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == {name: content(CLEAN)}


@pytest.mark.parametrize("profile", ["standard", "search", "fa42"])
def test_records_get_what_the_library_gives(textnorm, profile):
    texts = [MESSY, "", " ", "a\r", "\rb", "c \r\n d\n", "\n", "\u2028x\x85", "\u200cها", "\u064e"]
    for batch in (texts, [*texts, f"\ud800 {MESSY}"]):
        lines = "".join(json.dumps({"text": text}) + "\n" for text in batch)
        result = textnorm(f"normalize --lang fa --format jsonl --profile {profile}", input=lines)
        output = [json.loads(line)["text"] for line in result.stdout_bytes.splitlines()]
        assert output == list(map(Normalizer("fa", profile), batch))


def test_standard_input_takes_the_format_of_the_output(textnorm, folder):
    textnorm("normalize --lang fa --field a --field c -o o.csv", input="a,b,c\nي,ي,ي\n")
    assert (folder / "o.csv").read_text("utf-8") == "a,b,c\nی,ي,ی\n"


def test_a_cell_does_not_become_a_formula(textnorm):
    result = textnorm("normalize --lang fa --format csv", input="text\n\u200f=1+1\n")
    assert result.stdout == "text\n'=1+1\n"


@pytest.mark.parametrize("encoding", ["utf-16", "cp1256"])
def test_another_encoding_is_refused_until_it_is_named(textnorm, folder, encoding):
    (folder / "in.txt").write_bytes(f"{MESSY}\r\n".encode(encoding))
    result = textnorm("normalize --lang fa in.txt")
    assert result.exit_code == 1
    assert "in.txt, line 1: not valid UTF-8; give the file's encoding with --enc" in result.stderr
    assert textnorm(f"normalize --lang fa in.txt --encoding {encoding}").stdout == f"{CLEAN}\n"


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_late_failure_leaves_the_input_as_it_was(textnorm, folder, jobs):
    data = f"{MESSY}\n".encode() * 50_000 + b"\xff\n"
    (folder / "in.txt").write_bytes(data)
    result = textnorm(f"normalize --lang fa in.txt -o in.txt -j {jobs}")
    assert result.stderr.startswith("Error: in.txt, line 50001: ")
    assert [path.read_bytes() for path in folder.iterdir()] == [data]


def test_check(textnorm, folder):
    (folder / "clean.txt").write_bytes(CLEAN.encode())
    (folder / "messy.txt").write_bytes(f"{MESSY}\n{CLEAN}\n{CLEAN}\r\n".encode())
    (folder / "bom.txt").write_bytes(CLEAN.encode("utf-8-sig"))
    result = textnorm("normalize --lang fa --check clean.txt clean.txt")
    assert (result.exit_code, result.output) == (0, "")
    result = textnorm("normalize --lang fa --check clean.txt messy.txt bom.txt")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == "messy.txt: 2 texts would change\nbom.txt: 1 text would change\n"
    assert textnorm("normalize --lang fa --check missing.txt").exit_code == 2


@pytest.mark.parametrize(("text", "status"), [(CLEAN, 0), (MESSY, 1)])
def test_check_looks_at_the_field_alone(textnorm, text, status):
    line = json.dumps({"text": text, "raw": MESSY})
    assert textnorm("normalize --lang fa --check --format jsonl", input=line).exit_code == status


@pytest.mark.parametrize(("arguments", "header"), [("", ""), ("-j 2 --format csv", "text\n")])
def test_stats(textnorm, arguments, header):
    result = textnorm(f"normalize --lang fa --stats {arguments}", input=header + f"{MESSY}\n" * 3)
    assert result.stdout == header + f"{CLEAN}\n" * 3
    rows = (line.split(maxsplit=1) for line in result.stderr.splitlines())
    edits = Normalizer("fa").count_edits(f"{MESSY}\n" * 3)
    assert {name: int(count) for count, name in rows} == {**edits, "edits in all": 9}


def test_rules_are_switched_by_name(textnorm):
    [rule] = Normalizer("fa").count_edits("a  b")
    switches = f"--disable {rule} --enable mask-urls,mask-emails"
    text = "ي  https://example.com a@example.com"
    expected = Normalizer("fa", disable=[rule], enable=["mask-urls", "mask-emails"])(text)
    assert textnorm(f"normalize --lang fa {switches}", input=text).stdout == expected
    assert expected.startswith("ی  ")
    assert "example" not in expected


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("", 2, "Missing option '--lang'. Choose from: bn, fa. See `textnorm normalize --help`."),
        ("--lang xx", 2, "'bn', 'fa'"),
        ("--lang fa --job 2", 2, "--jobs"),
        ("--lang fa --jobs -1", 2, "--jobs"),
        ("--lang fa a.txt --field body", 2, "--format jsonl"),
        ("--lang fa a.txt b.csv", 2, "a.txt is text and b.csv is csv"),
        ("--lang fa b.csv -o c.jsonl", 2, "b.csv is csv and c.jsonl is jsonl"),
        ("--lang fa a.txt -o c.jsonl", 2, "a.txt is text and c.jsonl is jsonl"),
        ("--lang fa a.txt --check -o c.txt", 2, "leave out -o"),
        ("--lang fa a.txt -o .", 2, "is a directory"),
        ("--lang fa a.txt -o new/", 1, "new/: names a folder"),
        ("--lang fa a.txt --output=", 2, "name is empty"),
        ("--lang fa a.txt missing.txt", 1, "missing.txt: "),
        ("--lang fa .", 1, "is a folder"),
        ("--lang fa a.txt -o missing/out.txt", 1, "missing/out.txt: No such file"),
        ("--lang fa b.csv", 1, "the fields found are 'id', 'body'"),
        ("--lang fa a.txt --encoding nope", 1, "unknown encoding 'nope'"),
        ("--lang fa a.txt --profile nope", 1, "nope"),
        ("--lang fa a.txt --enable nope", 1, "nope"),
        ("--lang fa a.txt --charmap nope.yaml", 1, "nope.yaml"),
    ],
)
def test_a_mistake_gets_one_line(textnorm, folder, arguments, status, message):
    (folder / "a.txt").write_text("a\n")
    (folder / "b.csv").write_text("id,body\n")
    result = textnorm(f"normalize {arguments}")
    assert (result.exit_code, result.stdout) == (status, "")
    [line] = result.stderr.splitlines()
    assert message in line


def test_a_workbook_is_not_taken_for_text_in_another_encoding(textnorm, folder):
    (folder / "table.xlsx").write_bytes(b"PK\x03\x04\xff\xfe")
    result = textnorm("normalize --lang fa table.xlsx")
    assert result.exit_code != 0
    assert ".xlsx is not text; export it" in result.stderr


def test_a_list_of_fields_is_not_taken_for_the_only_column(textnorm):
    result = textnorm(
        "normalize --lang fa --format csv --field title,text", input="title,text\na,b"
    )
    assert result.exit_code == 1
    assert "'title', 'text'" in result.stderr


def test_a_csv_does_not_pass_for_a_tsv(textnorm, folder):
    (folder / "in.csv").write_text("id,text\n1,a\n")
    assert "delimiter" in textnorm("normalize --lang fa in.csv -o out.tsv").stderr
    assert not (folder / "out.tsv").exists()


@pytest.mark.parametrize("compress", [gzip.compress, lzma.compress])
def test_compressed_standard_input_is_named_as_such(textnorm, compress):
    result = textnorm("normalize --lang fa", input=compress(MESSY.encode()))
    assert "standard input: is compressed" in result.stderr
