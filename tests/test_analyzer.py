import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import textnorm
from textnorm import Analyzer, Normalizer
from textnorm.errors import ConfigError

# With Arabic kaf and ye, and a space for a half-space.
PERSIAN = "اين كتاب ها را از دختران گرفتم! 😀 #کتاب"
BENGALI = "আমি বইগুলো মাঠে রেখে কাজ করছিলাম।"


def test_the_default_does_every_step():
    assert Analyzer("fa")(PERSIAN) == ["کتاب", "دختر", textnorm.stem("گرفت", "fa")]
    assert Analyzer("bn")(BENGALI) == ["বই", "মাঠ", "কাজ", "কর"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "کتاب\u200cها دختران گرفتم"),
        ({"normalize": False}, "اين كتاب دختران گرفتم"),
        ({"stopwords": False}, "این کتاب\u200cها را از دختران گرفتم"),
        ({"drop": ()}, "کتاب\u200cها دختران گرفتم ! 😀 #کتاب"),
        ({"drop": "word"}, "! 😀 #کتاب"),
        ({"profile": "fa42"}, "کتابها دختران گرفتم کتاب"),
        ({"stopwords": ["اين", "كتاب ها"]}, "را از دختران گرفتم"),
        ({"add_stopwords": ["گرفتم"], "keep_words": ["اين"]}, "این کتاب\u200cها دختران"),
    ],
)
def test_each_step_can_be_changed(settings, expected):
    assert Analyzer("fa", stem=False, **settings)(PERSIAN) == expected.split(" ")


def test_with_every_step_off_it_is_the_tokenizer():
    analyze = Analyzer("fa", normalize=False, drop=(), stopwords=False, stem=False)
    assert analyze(PERSIAN) == textnorm.tokenize(PERSIAN, "fa")


@pytest.mark.parametrize(("lang", "text"), [("fa", "خوب نیست"), ("bn", "ভাল না")])
def test_negations_stay_unless_asked_for(lang, text):
    assert Analyzer(lang)(text)[1:] == text.split()[1:]
    assert Analyzer(lang, stopwords=textnorm.stopwords(lang, negations=True))(text)[1:] == []


@pytest.mark.parametrize("profile", ["search", "fa42"])
def test_stems_are_spelled_as_the_profile_spells(profile):
    assert Analyzer("fa", profile)("آمدند می\u200cآید زیست\u200cشناسی") == [
        "امد",
        "امد",
        "زیستشناسی",
    ]


@pytest.mark.parametrize(
    ("lang", "negated", "look_alikes"),
    [
        ("fa", "نمی\u200cخرم نخرید نیامدند نیفتاد برنگشتم ننوشتم", "نوشتم نویسندگان نشستند"),
        ("bn", "দেখিনি যাবেনা জানিনা", "জানি কিনি শুনি"),
    ],
)
def test_a_negated_verb_keeps_its_negation(lang, negated, look_alikes):
    analyze = Analyzer(lang)
    assert analyze(negated) == negated.split(" ")
    assert analyze(look_alikes) == [textnorm.stem(word, lang) for word in look_alikes.split()]
    assert set(analyze(look_alikes)).isdisjoint(look_alikes.split())


def test_only_words_are_stemmed():
    text = "https://example.org/دختران 3.14 a@example.org @user"
    assert Analyzer("fa")(text) == text.split()


def test_a_word_list_reads_as_windows_saves_it(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes("\ufeffبرگ \r\n\r\n# comment\r\nكتاب\r\n".encode())
    assert Analyzer("fa", stopwords=path, stem=False)("برگ از کتاب") == ["از"]


@pytest.mark.parametrize("row", ["از به که", "از,به,که", "از، به", "از\t120"])
def test_a_word_list_with_its_words_in_a_row_is_refused(tmp_path, row):
    path = tmp_path / "words.txt"
    path.write_text(row, "utf-8")
    with pytest.raises(ConfigError, match="one word a line"):
        Analyzer("fa", stopwords=path)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"drop": ["urls"]}, "unknown token kind 'urls'"),
        ({"stopwords": "words.txt"}, "pathlib.Path"),
        ({"engine": "hazm"}, "load_engine"),
    ],
)
def test_a_mistaken_setting_says_what_to_give(settings, message):
    with pytest.raises(ConfigError, match=message):
        Analyzer("fa", **settings)


def test_offsets_point_into_the_original_text():
    text = f"\ufeff  {PERSIAN}\r\nســلام   ۲٫۵"
    sources = [(text[t.start : t.end], t.kind) for t in Analyzer("fa").stream(text)]
    words = ["كتاب ها", "دختران", "گرفتم", "ســلام"]
    assert sources == [*((word, "word") for word in words), ("۲٫۵", "number")]


@pytest.mark.parametrize("analyze", [Analyzer("fa"), Analyzer("bn"), Analyzer("fa", "fa42")])
@given(
    parts=st.lists(st.sampled_from([*f"{PERSIAN} {BENGALI} می رود".split(), *"    \n\r.\u200c"])),
    size=st.integers(1, 20),
)
def test_any_chunking_gives_the_same_terms(analyze, parts, size):
    text = "".join(parts)
    tokens = list(analyze.stream(text[i : i + size] for i in range(0, len(text), size)))
    assert tokens == list(analyze.stream(text))
    assert [token.text for token in tokens] == analyze(text)
    assert all(0 <= token.start < token.end <= len(text) for token in tokens)


def test_a_copy_shared_between_threads_keeps_its_settings():
    normalizer = Normalizer("fa", enable=["remove-urls"])
    analyze = Analyzer("fa", normalize=normalizer, add_stopwords=["گرفتم"], drop=["emoji"])
    texts = [f"{PERSIAN} https://example.org {number}" for number in range(100)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(pickle.loads(pickle.dumps(analyze)), texts))
    assert found == [["کتاب", "دختر", "!", "#کتاب", str(number)] for number in range(100)]
