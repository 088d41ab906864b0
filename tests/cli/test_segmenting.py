"""`tokenize`, `sentences` and `analyze`."""

import json

import pytest

from textnorm import tokenize

COMMANDS = ["tokenize", "sentences", "analyze"]
PERSIAN = "كتاب ها خوب نيست. از دختران ۲٫۵! 😀"


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("tokenize", "كتاب ها خوب نيست . از دختران ۲٫۵ ! 😀\n\nسلام\n"),
        ("sentences", "كتاب ها خوب نيست.\nاز دختران ۲٫۵! 😀\n\nسلام\n"),
        ("analyze", "کتاب خوب نیست دختر ۲٫۵\n\nسلام\n"),
    ],
)
def test_plain_text_keeps_its_blank_lines(textnorm, command, expected):
    result = textnorm(f"{command} --lang fa", input=f"\ufeff{PERSIAN}\r\n\r\nسلام")
    assert result.stdout == expected


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("tokenize", ["বইগুলো", "।", "মাঠে"]),
        ("sentences", ["বইগুলো।", "মাঠে"]),
        ("analyze", ["বই", "মাঠ"]),
    ],
)
def test_a_jsonl_field_becomes_a_list(textnorm, command, expected):
    record = {"id": 2**70, "body": "বইগুলো।মাঠে"}
    result = textnorm(f"{command} --lang bn --format jsonl --field body", input=json.dumps(record))
    assert json.loads(result.stdout) == {"id": 2**70, "body": expected}


@pytest.mark.parametrize("text", ["", " ", 'a "b" \\ c\\\n\x00d', "\ud83d এক"])
def test_tokens_that_need_escapes_make_a_valid_list(textnorm, text):
    result = textnorm("tokenize --lang bn --format jsonl", input=json.dumps({"text": text}))
    assert json.loads(result.stdout) == {"text": tokenize(text, "bn")}


def test_a_csv_cell_holds_its_sentences_on_separate_lines(textnorm):
    result = textnorm("sentences --lang bn --format csv", input="id,text\n1,এক। দুই।\n")
    assert result.stdout == 'id,text\n1,"এক।\nদুই।"\n'


@pytest.mark.parametrize(
    ("command", "name", "first"),
    [
        ("tokenize", "tokens", {"text": "كتاب", "start": 1, "end": 5, "kind": "word"}),
        ("sentences", "sentences", {"text": "كتاب ها خوب نيست.", "start": 1, "end": 18}),
        ("analyze", "tokens", {"text": "کتاب", "start": 1, "end": 8, "kind": "word"}),
    ],
)
def test_offsets_point_into_each_line(textnorm, folder, command, name, first):
    (folder / "in.txt").write_text(f"سلام\n {PERSIAN}\n", "utf-8")
    textnorm(f"{command} --lang fa --offsets in.txt -o out.jsonl")
    _, record = map(json.loads, (folder / "out.jsonl").read_text("utf-8").splitlines())
    assert (record["text"], record[name][0]) == (f" {PERSIAN}", first)


@pytest.mark.parametrize(("command", "name"), [("tokenize", "tokens"), ("sentences", "sentences")])
@pytest.mark.parametrize("count", [0, 1000, 2500])
def test_offsets_list_every_piece_of_a_long_text(textnorm, folder, command, name, count):
    text = "\ud800\n" * count
    (folder / "in.jsonl").write_text(json.dumps({"text": text}), "utf-8")
    record = json.loads(textnorm(f"{command} --lang fa --offsets in.jsonl").stdout)["text"]
    assert record["text"] == text
    assert [piece["start"] for piece in record[name]] == list(range(0, 2 * count, 2))


@pytest.mark.parametrize("command", [*COMMANDS, "sentences --join-lines"])
def test_two_jobs_write_the_same_bytes(textnorm, folder, command):
    lines = (f"{PERSIAN} {number}" + "\n" * (number % 7 == 0) for number in range(10_000))
    (folder / "in.txt").write_text("\n".join(lines), "utf-8")
    one, two = (textnorm(f"{command} --lang fa in.txt --jobs {jobs}").stdout for jobs in (1, 2))
    assert one == two
    assert one.endswith("9999\n")


def test_hard_wrapped_lines_are_joined_across_blocks(textnorm, folder):
    paragraph = "এক\r\nদুই। তিন\r\n" + "চার\r\n" * 50_000
    (folder / "in.txt").write_bytes(f"{paragraph}\r\nশেষ".encode())
    result = textnorm("sentences --lang bn --join-lines in.txt")
    assert result.stdout.split("\n") == ["এক দুই।", "তিন" + " চার" * 50_000, "শেষ", ""]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--no-stem", "کتاب\u200cها خوب نیست دختران ۲٫۵"),
        ("--no-stem --no-normalize", "كتاب خوب نيست دختران ۲٫۵"),
        ("--no-stopwords", "کتاب خوب نیست از دختر ۲٫۵"),
        ("--drop-negations --drop number --keep emoji", "کتاب خوب دختر 😀"),
        ("--stopwords words.txt", "کتاب نیست دختر ۲٫۵"),
        ("--no-stopwords --add-stopwords words.txt", "کتاب نیست دختر ۲٫۵"),
        ("--keep-words words.txt", "کتاب خوب نیست از دختر ۲٫۵"),
        ("--profile fa42 --no-stem", "کتابها خوب نیست دختران ۲ ۵"),
    ],
)
def test_analyze_options(textnorm, folder, options, expected):
    (folder / "words.txt").write_text("از\nخوب\n", "utf-8")
    assert textnorm(f"analyze --lang fa {options}", input=PERSIAN).stdout == f"{expected}\n"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--keep emojis", "unknown token kind 'emojis'"),
        ("--stopwords absent.txt", "absent.txt"),
        ("--stopwords absent.txt --no-stopwords", "either"),
        ("--no-normalize --profile search", "takes no profile"),
        ("--engine bnlp", "is for --lang bn"),
    ],
)
def test_a_mistake_gets_one_line(textnorm, options, message):
    result = textnorm(f"analyze --lang fa {options}", input=PERSIAN)
    [line] = result.stderr.splitlines()
    assert message in line
    assert (result.exit_code > 0, result.stdout) == (True, "")
