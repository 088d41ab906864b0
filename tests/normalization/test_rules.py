import re
import unicodedata

import pytest

import textnorm
from textnorm import Normalizer
from textnorm.datafiles import RESOURCES, languages, read_words
from textnorm.normalization import available_rules

ZWNJ = "\u200c"
RULES = [(lang, rule) for lang in languages() for rule in available_rules(lang)]


@pytest.mark.cases("normalize")
def test_standard_cases(case):
    assert textnorm.normalize(case["input"], case["lang"]) == case["expected"]


@pytest.mark.cases("fa42")
def test_fa42_cases(case):
    assert textnorm.normalize(case["input"], case["lang"], "fa42") == case["expected"]


@pytest.mark.parametrize(("lang", "rule"), RULES, ids=lambda value: getattr(value, "name", value))
def test_each_rule_does_what_its_examples_show(lang, rule):
    normalize = Normalizer(lang, enable=[rule.name], lazy=True)
    assert rule.reason.endswith(".")
    assert any(before != after for before, after in rule.examples)
    for before, after in rule.examples:
        assert normalize(before) == after
        assert (rule.name in normalize.count_edits(before)) == (before != after)


def test_code_points_in_the_charmaps_carry_their_own_names():
    named = [
        match.groups()
        for path in (RESOURCES / "charmaps").rglob("*.yaml")
        for match in re.finditer(r"U\+(\w+) ([A-Z][A-Z -]+[A-Z])", path.read_text("utf-8"))
    ]
    assert len(named) > 50
    for code, name in named:
        assert unicodedata.lookup(name) == chr(int(code, 16))


@pytest.mark.parametrize(
    "path", sorted((RESOURCES / "lexicons/fa").iterdir()), ids=lambda p: p.name
)
def test_listed_words_are_spelled_as_the_letter_rules_leave_them(path):
    text = "\n".join(read_words(path)).replace(" ", "\n")
    assert Normalizer("fa", disable=["glued-verb-prefix"])(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "توماس مان نوشت",
        "نتیجه ام آر آی",
        "ویتامین بی کم است",
        "می نوش که عمر جاودانی این است",
        "چشم تر و دامن تر",
        "ای شاه ای بزرگ",
        "میاد و میان میدانی",
        "#کتاب ها",
        "#نظرـمنـمهم",
        "https://example.org/کتاب ها",
        "و ها",
        "کتاب\nها",
        "۱۴۰۰ هـش",
        "ڈاکٹر بڑے",
        "صید میگوی خلیج",
        "پردازنده ای ام دی و رشته ام بی ای",
        "مواظب باش ها",
        "خندید ها ها",
        "ترزا می گفت",
        "علي@example.com",
    ],
)
def test_doubtful_persian_stays(text):
    assert textnorm.normalize(text, "fa") == text


@pytest.mark.parametrize(
    "text",
    [
        "| নাম | বয়স|",
        "বই|খাতা",
        "নাম|বয়স|ঠিকানা|",
        "সে চলে গেল।|",
        "{{তথ্যছক| নাম = ক| বয়স = খ}}",
        "টার্মিনালে ls| sort লিখুন",
        "মোট ৫৷ আনা",
        f"ফার্সি می{ZWNJ}رود كتاب",
        "বেঁ\u09c7ধ",
        "১০:৩০ দুঃখ",
    ],
)
def test_doubtful_bengali_stays(text):
    text = unicodedata.normalize("NFC", text)
    assert textnorm.normalize(text, "bn") == text


@pytest.mark.parametrize(
    ("lang", "spellings"),
    [
        ("fa", ["می رود", f"می{ZWNJ}رود", "ميرود", "مِیرَوَد"]),
        ("fa", ["می آید", "می اید", "میآید"]),
        ("fa", ["مسئله", "مسأله", "مساله"]),
        ("fa", ["مسئول", "مسؤول", "مسوول"]),
        ("fa", ["سؤال", "سئوال", "سوال"]),
        ("fa", ["۳٫۵", "3.5"]),
        ("fa", ["پائیز", "پاییز"]),
        ("fa", ["خانۀ ما", f"خانه{ZWNJ}ی ما", "خانه ی ما", "خانه ما"]),
        ("fa", ["۱۴۰۲ iPhone", "١٤٠٢ IPHONE", "1402 iphone"]),
        ("fa", ["عالی", "عاااالی", "عــالی"]),
        ("bn", ["র\u200d্যাব", f"র{ZWNJ}্যাব", "র্যাব"]),
        ("bn", ["হঠাৎ", "হঠাত্", "হঠাত্\u200d"]),
        ("bn", ["১৯৭১ Dhaka", "1971 dhaka"]),
    ],
)
def test_search_gives_spellings_of_one_word_one_key(lang, spellings):
    assert len({textnorm.normalize(text, lang, "search") for text in spellings}) == 1


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("fa", ["ثواب", "صواب", "خار", "خوار", "ممنون", "منون", "100", "1000", "III", "I"]),
        ("bn", ["কল", "কাল", "কুল", "কূল", "কাদা", "কাঁদা", "বল", "বলল", "১০০", "১০০০"]),
    ],
)
def test_search_keeps_different_words_apart(lang, words):
    assert len({textnorm.normalize(word, lang, "search") for word in words}) == len(words)


@pytest.mark.parametrize(
    "number",
    [
        "09123456789",
        "۰۹۱۲-۳۴۵-۶۷۸۹",
        "+98 912 345 6789",
        "+98 (21) 8888 0000",
        "00989123456789",
        "989123456789",
        "۸۸۸۸۰۰۰۰-۰۲۱",
        "০১৭১২-৩৪৫৬৭৮",
        "+৮৮০১৭১২৩৪৫৬৭৮",
        "02-9556677",
    ],
)
def test_phone_numbers_are_masked_whole(number):
    assert Normalizer("fa", enable=["mask-phones"], lazy=True)(f"تلفن:{number}.") == "تلفن:<PHONE>."


@pytest.mark.parametrize(
    "text", ["01-02-2020 103", "۱۳۹۸-۱۴۰۲", "10000000000", "+5 12 30", "3.01234567891"]
)
def test_other_numbers_are_not_masked(text):
    assert Normalizer("fa", enable=["mask-phones"], lazy=True)(text) == text


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fa", "انجام می شود", f"انجام می{ZWNJ}شود"),
        ("fa", "خانه ای بی همتا", f"خانه{ZWNJ}ای بی{ZWNJ}همتا"),
        ("fa", "میخوام ولی نمیشه", f"می{ZWNJ}خوام ولی نمی{ZWNJ}شه"),
        ("fa", "خانه\u202bها", f"خانه{ZWNJ}ها"),
        ("bn", "অ\u0981\u09beকা হ\u0981\u09cdযা", "আঁকা হ্যাঁ"),
        ("bn", "জন্ম ১৯৭১| তিনি কবি|", "জন্ম ১৯৭১। তিনি কবি।"),
        ("bn", "চলো| দেরি হল| আসি|", "চলো। দেরি হল। আসি।"),
        ("bn", "আমার ভাষা Python|", "আমার ভাষা Python।"),
    ],
)
def test_repairs_next_to_a_doubtful_case_are_made(lang, text, expected):
    assert textnorm.normalize(text, lang) == expected


def test_a_long_run_of_marks_is_put_in_canonical_order():
    assert (
        textnorm.normalize("x" + "\u0301\u0323" * 300, "bn")
        == "x" + "\u0323" * 300 + "\u0301" * 300
    )
