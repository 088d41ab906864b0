import random

import pytest

from textnorm.embeddings.benchmarks import Benchmarks, Concept, Pair, Question
from textnorm.errors import InputError

FIRST, SECOND = ("ایران", "تهران", "چین", "پکن"), ("چین", "پکن", "هند", "دهلی")
PAIRS = [Pair(("سیب", "انار"), 3.5), Pair(("اسب", "یزد"), 0)]
CONCEPTS = [Concept("سیب", "میوه"), Concept("انار", "میوه"), Concept("یزد", "شهر")]


@pytest.mark.parametrize(
    ("layout", "category"),
    [
        (": city\n{0} {1}  {2} {3} \n\n{4} {5} {6} {7}", "city"),
        ("{0}\t{1}\t{2}\t{3}\n{4}\t{5}\t{6}\t{7}\n", "all"),
        ("\ufeffcity,{0},{1},{2},{3}\r\n,,,,\r\ncity,{4},{5},{6},{7}\r\n", "city"),
        ("{0};{1};{2};{3};city\n{4};{5};{6};{7};city\n", "city"),
        ("a,b,c,d\n{0},{1},{2},{3}\n{4},{5},{6},{7}\n", "all"),
        ("1,{0},{1},{2},{3}\n2,{4},{5},{6},{7}\n", "all"),
        ("Word 2,Word 1,Type,Word 3,Word 4\n{1},{0},city,{2},{3}\n{5},{4},city,{6},{7}", "city"),
    ],
)
def test_analogy_layouts(write, layout, category):
    questions = Benchmarks.read(analogy=write("a.txt", layout.format(*FIRST, *SECOND))).questions
    assert questions == [Question(FIRST, category), Question(SECOND, category)]


@pytest.mark.parametrize(
    "content",
    [
        "سیب,انار,3.5\nسرزمین موعود,باکو,1\nاسب,یزد,0",
        "#id;word1;word2;score;\n0;سیب;انار;3.5;\n\u202a\u202c1;اسب;یزد;0;\n",
        "sep=;\nMy pairs;;\nسیب;انار;3,5\nاسب;یزد;0\n",
        'Score,Word 1,Word 2,Notes\n"3.5","سیب", انار ,odd\n0,اسب,یزد,\n',
        "واژه یک,واژه دو,نمره\nسیب,انار,۳٫۵\nاسب,یزد,۰\n",
        "اول,دوم,میزان شباهت\nسیب,انار,3.5\nاسب,یزد,0\n",
        ",left,right,value\n0,سیب,انار,3.5\n1,اسب,یزد,0\n",
        "سیب,انار,35e-1\nاسب,یزد,0\n",
        "سیب انار 3.5\nاسب یزد 0\n",
        "سیب,انار,3.5\rاسب,یزد,0\r",
    ],
)
def test_relatedness_layouts(write, content):
    assert Benchmarks.read(relatedness=write("r.csv", content)).pairs == PAIRS


@pytest.mark.parametrize(
    "content",
    [
        "میوه,سیب\nمیوه,انار\nشهر,یزد\n",
        "سیب\tمیوه\nانار\tمیوه\nیزد\tشهر\n",
        "دسته,واژه\nمیوه,سیب\nمیوه,انار\nشهر,یزد\n",
        "শব্দ,শ্রেণি\nسیب,میوه\nانار,میوه\nیزد,شهر\n",
        "id,word,category\n1,سیب,میوه\n2,انار,میوه\n3,یزد,شهر\n",
    ],
)
def test_category_layouts(write, content):
    assert Benchmarks.read(categories=write("c.csv", content)).concepts == CONCEPTS


def test_spellings_of_a_category_are_merged_aloud(write):
    notes = []
    names = ["City", "city", "city", "city.", "ورزشی", "ورزشی", "ورزش\u064a"]
    benchmarks = Benchmarks.read(
        analogy=write("a.txt", "".join(f": {name}\n{' '.join(FIRST)}\n" for name in names)),
        categories=write("c.csv", "word,category\n" + "".join(f"یزد,{name}\n" for name in names)),
        lang="fa",
        notify=notes.append,
    )
    for items in (benchmarks.questions, benchmarks.concepts):
        assert [item.category for item in items] == ["city"] * 4 + ["ورزشی"] * 3
    assert len(notes) == 6


@pytest.mark.parametrize(("header", "count"), [("CPU,RAM,high", 1), ("word1,word2,score", 0)])
def test_a_header_that_might_be_data_is_skipped_aloud(write, header, count):
    notes, path = [], write("r.csv", f"{header}\nسیب,انار,3.5\nاسب,یزد,0")
    assert Benchmarks.read(relatedness=path, notify=notes.append).pairs == PAIRS
    assert notes == [f"{path}, line 1: taking this row for a header"] * count


def test_a_first_row_of_data_is_no_header(write):
    pairs = Benchmarks.read(relatedness=write("r.csv", "CPU,RAM,2\nسیب,انار,3.5\nاسب,یزد,0")).pairs
    assert pairs == [Pair(("CPU", "RAM"), 2), *PAIRS]
    pairs = Benchmarks.read(
        relatedness=write("r.csv", "واژه,کلمه,4\nسیب,انار,3.5\nاسب,یزد,0")
    ).pairs
    assert pairs == [Pair(("واژه", "کلمه"), 4), *PAIRS]
    questions = Benchmarks.read(analogy=write("a.txt", "w1 w2 w3 w4\nw5 w6 w7 w8\n")).questions
    assert len(questions) == 2


@pytest.mark.parametrize(
    "rows",
    [
        *(f"هلو,خرما,{score}\nسیب,انار,3.5\nاسب,یزد,0" for score in ("", "زیاد", "3..5", "-", "x")),
        *(f"CPU,RAM,{score}\nسیب,انار,3.5\nاسب,یزد,0" for score in ("", "NA", "#N/A", "nan", "?")),
        "cat,dog,high\ncar,bus,3\nsun,pen,0",
        "هلو خرما\nسیب انار 3.5\nاسب یزد 0",
    ],
)
def test_a_first_row_without_a_score_is_refused_like_any_other(write, rows):
    with pytest.raises(InputError, match=r"line 1: (the score|has 2 of the 3)"):
        Benchmarks.read(relatedness=write("r.csv", rows))


@pytest.mark.parametrize(
    ("task", "content", "message"),
    [
        ("analogy", "", "has no rows"),
        ("analogy", "a b c d\na b c d\na b c\n", "line 3: has 3 of the 4"),
        ("analogy", "a b c d\na b c d\na b c d e\n", "line 3: has 5 values"),
        ("analogy", "type,word1,word2,word3,word4\n", "has no rows"),
        ("analogy", "type,word1,word2,word3\nx,a,b,c\n", "line 2: expected four words"),
        ("analogy", "a,b,1\n", "no rows of 4 or more"),
        ("relatedness", "a,b,c,1\n", "expected two words and a score"),
        ("relatedness", "".join(f"{row},a,1\n" for row in range(20)), "not 2 values a row"),
        ("analogy", "a " * 6000, "characters long"),
        ("relatedness", "a,b,1\nc,d,high\n", "line 2: the score 'high'"),
        ("relatedness", "a,b,1\nc,d,nan\n", "line 2: the score 'nan'"),
        ("relatedness", "a b,c,1\n", "no pair of single words"),
        ("relatedness", "a,b,1\nآب,نان,2\n".encode("cp1256"), "line 2: not UTF-8"),
        ("relatedness", "a,b,1\n".encode("utf-16-le"), "line 1: not UTF-8"),
        ("categories", "fruit,apple\nfruit,pear\n", "two categories"),
    ],
)
def test_mistakes_are_named(write, task, content, message):
    with pytest.raises(InputError, match=message):
        Benchmarks.read(**{task: write("b.csv", content)})


@pytest.mark.parametrize(
    ("task", "content"),
    [
        ("analogy", ": x\na b c d\ne f g h\n"),
        ("analogy", "type,w1,w2,w3,w4\nx,a,b,c,d\nx,e,f,g,h\n"),
        ("categories", "category;word\nx;a\nx;b\ny;c\n"),
        ("relatedness", "0\ta\tb\t1\n1\tc\td\t2.5\n"),
    ],
)
def test_mutated_files_load_or_are_refused_in_one_line(write, mutate, task, content):
    choose = random.Random(2)
    messages = []
    for _ in range(400):
        try:
            words = Benchmarks.read(**{task: write("b", mutate(content.encode(), choose))}).words()
        except InputError as error:
            messages.append(str(error))
        else:
            assert words
            assert all(words)
    assert 0 < len(messages) < 400
    assert not any("\n" in message for message in messages)
