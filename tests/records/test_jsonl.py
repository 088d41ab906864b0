import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm.errors import ConfigError, InputError
from textnorm.records import read_records
from textnorm.records.tasks import Task


@pytest.mark.parametrize(
    "line",
    [
        '{"text":"@"}',
        ' { "id" : 1 ,\t"text"\t:\t"@" } ',
        '{"id":123456789012345678901234567890,"text":"@","a":1.10,"b":-0.0,"c":1E5}',
        '{"big":1e400,"text":"@","nan":NaN}',
        '{"id":' + "9" * 5000 + ',"text":"@"}',
        r'{"a":"\u0633\/\ud83d","text":"@","b":"\udc00 سلام"}',
        '{"meta":{"text":"keep"},"text":"@","list":[{"text":"keep"}]}',
        r'{"a":"\"text\":\"keep\"","\"text":"keep","text":"@"}',
        r'{"meta":{"text":"keep"},"\u0074ext":"@"}',
        '{"text":"keep","text":"@"}',
        '{"a":1,"a":2,"Text":"keep","text":"@"}',
    ],
    ids=lambda line: line[:40],
)
def test_only_the_field_changes(convert, line):
    assert convert("jsonl", line.replace("@", "word")) == line.replace("@", "WORD") + "\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (r'"a\nb\"c\\"', r'"A\nB\"C\\"'),
        (r'"a\\\"b\\n"', r'"A\\\"B\\N"'),
        (r'"\u0633a\u0001"', r'"سA\u0001"'),
        (r'"سa\r\n\t\/\""', r'"سA\r\n\t/\""'),
        (r'"س\\n\\/\\t"', r'"س\\N\\/\\T"'),
        (r'"س\/\u0633"', r'"س\/\u0633"'),
        ('"한a"', '"한A"'),
        (r'"a\ud800"', r'"A\ud800"'),
        (r'"\u0633\/"', r'"\u0633\/"'),
        ('"a\tb"', r'"A\tB"'),
        ("null", "null"),
    ],
)
def test_escapes_in_the_text(convert, before, after):
    lines = '{"text":"x"}\n{"text":@}\n{"text":"y\\nz"}\n'
    expected = '{"text":"X"}\n{"text":@}\n{"text":"Y\\nZ"}\n'
    assert convert("jsonl", lines.replace("@", before)) == expected.replace("@", after)


texts = st.text(st.sampled_from('an"\\/\n\r\t\x00:,{}س\u2028\ud800\U0001f600'))
keys = st.sampled_from(["text", '"text', "title"]) | texts
values = st.recursive(
    st.none() | st.integers() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=4,
)


@given(st.lists(st.tuples(st.dictionaries(keys, values, max_size=3), texts)), st.booleans())
def test_agrees_with_the_json_module(convert, rows, ensure_ascii):
    records = [{**others, "text": text} for others, text in rows]
    data = "\n".join(json.dumps(record, ensure_ascii=ensure_ascii) for record in records)
    output = convert("jsonl", data.encode(errors="backslashreplace"))
    assert list(map(json.loads, output.split("\n")[:-1])) == [
        {**record, "text": record["text"].upper()} for record in records
    ]


def test_batching_does_not_join_a_final_cr_to_the_next_text(convert):
    task = Task(str, on_utf8=lambda data: data.replace(b"\r\n", b"\n"))
    lines = '{"text":"a\\r"}\n{"text":"b"}\n'
    assert convert("jsonl", lines, task=task) == lines


def test_several_fields_and_structured_values(convert):
    line = '{"a":"x y","b":"keep","c":"\\ud800"}'
    output = convert("jsonl", line, task=Task(str.split), fields=["c", "a"])
    assert output == '{"a":["x","y"],"b":"keep","c":["\\ud800"]}\n'


def test_a_bom_crlf_and_blank_lines_make_no_difference(convert):
    messy = '\ufeff\r\n{"text":"a"}\r\n  \r\n{"text":"b"}'
    assert convert("jsonl", messy) == '{"text":"A"}\n{"text":"B"}\n'


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'{"id":1,"body":"a"}', "no field 'text'; the fields found are 'id', 'body'"),
        (b'{"meta":{"text":"a"}}', "no field 'text'"),
        (b'{"text":5}', "field 'text' is a number, not text"),
        (b'{"text":["a"]}', "field 'text' is a list, not text"),
        (b'{"text":"a"', "not valid JSON"),
        (b'{"text":"a"} {"text":"b"}', "not valid JSON"),
        (b'{"text":"a\\x"}', "not valid JSON"),
        ('{"text":"س\\a"}'.encode(), "not valid JSON"),
        (b'{"text":"a\nb"}', "not valid JSON"),
        (b'"text"', "not a JSON object"),
        (b'[\n{"text":"a"}]', "a JSON array"),
        (b'{"text":"a\xff"}', "not valid UTF-8"),
        (b'{"text":"a\xed\xa0\x80"}', "not valid UTF-8"),
        (b'{"text":"a","b":"\xff"}', "not valid UTF-8"),
        pytest.param(b'{"text":"a","b":' + b"[" * 200_000, "JSON nested too deeply", id="deep"),
    ],
)
@pytest.mark.parametrize("second", [b"", b'{"text":"b"}'], ids=["blank", "record"])
def test_mistakes_name_their_line(convert, second, line, message):
    with pytest.raises(InputError, match=f"in, line 3: {message}"):
        convert("jsonl", b'{"text":"a"}\n%b\n%b\n' % (second, line))


def test_a_second_field_keeps_the_line_numbers(convert):
    with pytest.raises(InputError, match="line 4: no field 'b'"):
        convert("jsonl", '\n{"a":"x\\ny","b":null}\r\n\n{"a":"z"}\n', fields=["a", "b"])


def test_read_records_gives_exact_values(tmp_path):
    path = tmp_path / "in.jsonl"
    path.write_text('{"id":123456789012345678901234567890,"text":"a","x":1}\n\n')
    assert list(read_records(path, ["text", "id"])) == [
        {"text": "a", "id": 123456789012345678901234567890}
    ]


def test_read_records_needs_a_record_format(tmp_path):
    path = tmp_path / "in.dat"
    path.write_text('{"text":"a"}')
    with pytest.raises(ConfigError, match="--format"):
        list(read_records(path, ["text"]))
    assert list(read_records(path, ["text"], "jsonl")) == [{"text": "a"}]
