import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

from textnorm import Normalizer
from textnorm.errors import ConfigError, InputError
from textnorm.normalization import Edit

ZWNJ = "\u200c"


@pytest.fixture(scope="module")
def persian():
    return Normalizer("fa")


def test_entity_spans_survive_in_both_directions(persian):
    source = "\ufeff  علي  از ﺗﻬﺮﺍﻥ به دفتر هاي شيـــراز مي رود"
    aligned = persian.align(source)
    for typed, normal in [
        ("علي", "علی"),
        ("ﺗﻬﺮﺍﻥ", "تهران"),
        ("شيـــراز", "شیراز"),
        ("دفتر", "دفتر"),
    ]:
        span = source.index(typed), source.index(typed) + len(typed)
        start, end = aligned.to_output(*span)
        assert aligned.text[start:end] == normal
        assert aligned.to_source(start, end) == span


def test_a_span_inside_an_expansion_covers_the_whole_source_character():
    aligned = Normalizer("bn").align("স ম\u09df")
    assert aligned.to_source(3, 4) == aligned.to_source(4, 5) == (3, 4)
    assert aligned.to_output(3, 4) == (3, 5)


def test_a_removed_span_maps_to_an_empty_one(persian):
    assert persian.align("a\ufeffb").to_output(1, 2) == (1, 1)


@pytest.mark.parametrize("span", [(-1, 1), (2, 1), (0, 4)])
def test_a_span_outside_the_text_is_refused(persian, span):
    with pytest.raises(IndexError, match="not a span"):
        persian.align("abc").to_source(*span)


def test_explain_gives_source_offsets_after_earlier_edits(persian):
    assert persian.explain("  گل ها") == [
        Edit("spaces", 0, 2, "  ", ""),
        Edit("plural-suffix", 4, 5, " ", ZWNJ),
    ]


def test_stream_yields_a_line_before_reading_on(persian):
    def chunks():
        yield "يك\nدو"
        pytest.fail("read past the first line")

    assert next(persian.stream(chunks())) == "یک\n"


def test_stream_refuses_an_endless_line(persian):
    with pytest.raises(InputError, match="without a line end"):
        list(persian.stream(repeat("a" * (1 << 22))))


def test_bytes_that_are_not_utf8_raise(persian):
    with pytest.raises(UnicodeDecodeError):
        persian.normalize_utf8(b"ok \xff")


@pytest.mark.parametrize("value", [None, float("nan"), b"text", ["text"]])
def test_a_value_that_is_not_text_is_named(persian, value):
    for call in (persian, persian.align, persian.explain):
        with pytest.raises(TypeError, match=type(value).__name__):
            call(value)


def test_rules_are_switched_by_name():
    normalize = Normalizer("fa", enable=["digits-ascii"], disable="plural-suffix")
    assert normalize("٤ گل ها") == "4 گل ها"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"lang": "en"}, "unknown language 'en': choose from bn, fa"),
        ({"lang": "bn", "profile": "fa42"}, "unknown profile 'fa42'"),
        ({"lang": "fa", "enable": ["mask-url"]}, "did you mean 'mask-urls'"),
        ({"lang": "fa", "enable": ["nfc"], "disable": ["nfc"]}, "both enabled and disabled"),
        ({"lang": "fa", "enable": ["digits-ascii", "digits-persian"]}, "choose one of"),
        ({"lang": "fa", "charmaps": ["missing.yaml"]}, "missing.yaml"),
    ],
)
def test_a_wrong_setting_is_explained(arguments, message):
    with pytest.raises(ConfigError, match=message):
        Normalizer(**arguments)


def test_a_pickle_needs_none_of_the_users_files(write):
    pairs = write("pairs.txt", "کلان داده\n")
    charmap = write(
        "mine.yaml", "version: 1\nrules: [{name: mine, join: {pairs: {file: pairs.txt}}}]"
    )
    saved = pickle.dumps(Normalizer("fa", charmaps=[charmap], enable=["digits-ascii"]))
    pairs.unlink()
    charmap.unlink()
    assert pickle.loads(saved)("كلان داده ۲") == f"کلان{ZWNJ}داده 2"


def test_a_pickle_of_format_1_opens():
    restored = Normalizer.__new__(Normalizer)
    charmap = {"path": "x.yaml", "body": {"map": {"a": "b"}}, "is_custom": True, "lists": {}}
    switches = [("arabic-letters", True, "enable")]
    restored.__setstate__(
        {
            "version": 1,
            "lang": "fa",
            "profile": "standard",
            "switches": switches,
            "charmaps": [charmap],
        }
    )
    assert restored("a ك") == "b ک"


@pytest.mark.parametrize("lazy", [False, True])
def test_threads_can_share_one_normalizer(persian, lazy):
    lines = [f"{number} كتاب ها را  مي خوانم\u200f " * 20 for number in range(400)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Normalizer("fa", lazy=lazy), lines)) == list(map(persian, lines))
