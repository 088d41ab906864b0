import csv
import io
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm.errors import InputError
from textnorm.records import read_records
from textnorm.records.blocks import MAX_RECORD_BYTES
from textnorm.records.headers import MAX_COLUMNS
from textnorm.records.tasks import Task


@pytest.mark.parametrize(
    "table",
    [
        'id,text,note\n"007",@,5" disk\n',
        'id;text\n1,5;"@\n""@"";"\n',
        "id\t Text \na, b\t@, @\n",
        'id\ttext\n1\t"@" @\n',
        'id, text, note\n1, "@,\n@", "a, b"\n2, @, c\n3,@,d\n',
        "id|text\n1|@\n",
        '"a,b,c";"TEXT"\nx;@\n',
        '"two\nlines",text\nx,@\n',
        "text\n@\n",
        "Text,text\nkeep,@\n",
        "text,note,\n@\n@,x,,,\n",
        "id,text\n",
        "",
    ],
)
@pytest.mark.parametrize("size", [18, 1000])
def test_only_the_field_changes(convert, table, size):
    assert convert("csv", table.replace("@", "word"), size=size) == table.replace("@", "WORD")


@pytest.mark.parametrize("size", [3, 1000])
@pytest.mark.parametrize(
    "messy",
    [
        "\ufeffid;text\r\n1;a\r\n2;b\r\n",
        "sep=;\r\nid;text\n1;a\n2;b\n",
        "id;text\r1;a\r2;b",
        "\n \n;\nid;text\n\n1;a\n;\n  \n2;b\n\n",
    ],
)
def test_a_messy_file_reads_like_a_clean_one(convert, messy, size):
    assert convert("csv", messy, size=size) == "id;text\n1;A\n2;B\n"


@given(
    st.lists(st.lists(st.text('a س",;\t\r\n', min_size=1), min_size=3, max_size=3)),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.integers(1, 60),
)
def test_agrees_with_the_csv_module_in_any_chunking(convert, rows, delimiter, quoting, size):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([["a", "text", "b"], *rows])
    output = convert("csv", file.getvalue(), size=size)
    assert list(csv.reader(io.StringIO(output, newline=""), delimiter=delimiter)) == [
        ["a", "text", "b"],
        *([a, text.upper(), b] for a, text, b in rows),
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("_=1+1", "'=1+1"),
        ("_@SUM(A1)", "'@SUM(A1)"),
        ("_-2+3", "'-2+3"),
        ("_\t+A1", "'\t+A1"),
        ("_-5", "-5"),
        ("_-۲٫۵", "-۲٫۵"),
        ("_--", "--"),
        ("_--A1", "'--A1"),
        ("=A1_", "=A1"),
        ("- item", "- item"),
        ("_", '""'),
        ('_"a"', '"""a"""'),
    ],
)
def test_a_changed_cell_stays_text(convert, before, after):
    task = Task(lambda text: text.replace("_", ""))
    assert convert("csv", f"id,text\n1,{before}\n", task=task) == f"id,text\n1,{after}\n"


def test_a_lone_column_is_read_whole_and_written_safely(convert):
    assert convert("csv", "text\na, b\nc; d\n") == 'text\n"A, B"\n"C; D"\n'


def test_lists_become_one_cell(convert):
    task = Task(str.split, as_text="\n".join)
    assert convert("csv", "id,text\n1,a b\n", task=task) == 'id,text\n1,"a\nb"\n'


def test_later_files_take_the_layout_of_the_first(convert):
    files = ["", "id,text\n1,a", "ID,Text\n2,b\n", "text;id\nc, d;3,5\n"]
    assert convert("csv", *files) == 'id,text\n1,A\n2,B\n"3,5","C, D"\n'
    with pytest.raises(InputError, match="has the columns 'text', 'label', and the first"):
        convert("csv", *files, "text,label\n")


@pytest.mark.parametrize("size", [4, 1000])
@pytest.mark.parametrize(
    ("row", "message"),
    [
        (b"2,a, b\n", "3 cells, and the header has 2"),
        (b"2\n", "the row ends before the field 'text'"),
        (b'2,"open\n3,b\n', "a quoted cell does not end in a quote"),
        (b'2,"a, "b" c"\n', "a quoted cell does not end in a quote"),
        (b"\xff,a\n", "not valid UTF-8"),
    ],
)
def test_mistakes_name_their_line(convert, row, message, size):
    with pytest.raises(InputError, match=f"in, line 5: {message}"):
        convert("csv", b'id,text\n1,"a\nb"\n\n' + row, size=size)


@pytest.mark.parametrize(
    ("header", "message"),
    [("id;body", "the fields found are 'id', 'body'"), ("text,text", "2 columns are named")],
)
def test_the_header_must_name_the_field_once(convert, header, message):
    with pytest.raises(InputError, match=message):
        convert("csv", header)


def test_the_first_mistake_is_the_one_named(convert):
    with pytest.raises(InputError, match="line 3: the row ends before"):
        convert("csv", 'id,text\r1,a\r2\r3,"open\r')


def test_several_fields_change_in_one_row(convert):
    table = 'a,b,c,d\nw,"x",y,z\n'
    assert convert("csv", table, fields=["d", "b", "a"]) == 'a,b,c,d\nW,"X",y,Z\n'


@pytest.mark.parametrize("row", [b"\xff,a,b", b"1,\xff,b", b"1,a,\xff", b'1,"\xd8""\xb3",b'])
def test_every_cell_must_be_utf8(convert, row):
    with pytest.raises(InputError, match="line 3: not valid UTF-8"):
        convert("csv", b"id,text,note\n1,a,b\n" + row, size=19)


@pytest.mark.parametrize("cell", [",", ",ab", ',"a"'])
def test_a_row_of_very_many_cells_makes_no_object_for_each(convert, cell):
    table = f"id,text\n1,a\n2,b{cell * 200_000},x\n"
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="line 3: 200003 cells"):
            convert("csv", table)
        assert tracemalloc.get_traced_memory()[1] < 12 * len(table)
    finally:
        tracemalloc.stop()


def test_a_header_past_the_limit_is_refused(convert):
    with pytest.raises(InputError, match="line 1: more columns than the limit of 1,000,000"):
        convert("csv", "text" + "," * MAX_COLUMNS)


def test_a_huge_cell_is_read_and_one_past_the_limit_is_refused(tmp_path):
    path = tmp_path / "in.csv"
    line = "x" * 1023 + "\n"
    path.write_bytes(f'ID,text\n1,"{line * 3000}"\n2,b'.encode())
    assert list(read_records(path, ["id", "text"])) == [
        {"id": "1", "text": line * 3000},
        {"id": "2", "text": "b"},
    ]
    path.write_bytes(f'id,text\n1,a\n2,"{line * (MAX_RECORD_BYTES // 1024 + 1)}'.encode())
    with pytest.raises(InputError, match=r"line 3: the row is longer .* 64 MiB"):
        list(read_records(path, ["text"]))
    path.unlink()
