"""What holds for any text, under every profile and with each optional rule."""

import random
import re
import unicodedata
from functools import cache
from itertools import pairwise

import pytest
import yaml

from textnorm import Normalizer
from textnorm.datafiles import languages
from textnorm.normalization import available_rules, profiles

PIECES = [
    *[" "] * 12,
    *"\n\r\t\xa0\u2009\x85\x07\xad\u200b\u200f\u202b\ufeff\u200c\u200c\u200c\u200d\u200d",
    *'aAw1.,?|/#@()«»"¬\x10é\u0301ſİ😀\ufe0fไक्ᄀ\u1161\u11a8\u2028',
    *["http://a.ir/", "www.", "a@b.org", "09121234567", "\r\n", "👩\u200d💻"],
]
LETTERS = {
    "fa": [
        *"يكیهاآأءئؤةردوبمشۀەۂےھٹـــ\u064e\u0650\u0651\u0653\u0654\u0655\u0670٤۴،ﻣﯽﺭﻪﺍﻻﷺﷲ\ufe71",
        *["می", "می", "نمی", "رود", "شود", "خواهد", "بود", "ماه", "ها", "ها", "های", "هوی", "تر"],
        *["ترین", "سرد", "بزرگ", "کتاب", "خانه", "ای", "اند", "ی", "دانش", "آموز", "بی", "نظیر"],
        *["ام", "آر", "مسئله", "مسئول", "اء", "٫"],
    ],
    "bn": [*"অআএওকতবরযযড\u09df\u09dcৎাািেেোৌৗৃ়্্্ঁঁংঃ১৷৷৹।||", "আমি", "ভাত", "ত্", "্য"],
}
PROFILES = [(lang, profile, ()) for lang in languages() for profile in profiles(lang)]
OPTIONAL = [
    (lang, "standard", (rule.name,))
    for lang in languages()
    for rule in available_rules(lang)
    if rule not in Normalizer(lang, lazy=True).rules
]


def every(settings):
    return pytest.mark.parametrize("setting", settings, ids=lambda s: "-".join([*s[:2], *s[2]]))


@cache
def build(setting):
    lang, profile, enable = setting
    return Normalizer(lang, profile, enable=enable)


def texts(setting, count=1500, extra=()):
    generator = random.Random(repr(setting))
    pieces = [*PIECES, *LETTERS[setting[0]] * 2, *extra]
    for _ in range(count if not setting[2] else count // 5):
        # A small alphabet makes pieces meet each other again and again.
        few = [" ", *generator.sample(pieces, generator.randint(2, 12))]
        yield "".join(generator.choices(few, k=generator.randint(0, 16)))


@every(PROFILES + OPTIONAL)
def test_output_is_stable_and_keeps_its_lines(setting):
    normalize = build(setting)
    for text in texts(setting):
        output = normalize(text)
        assert normalize(output) == output, ascii(text)
        assert output.count("\n") == text.count("\n")


def assert_the_quick_ways_agree(samples, lang, profile, **switches):
    """A lazy normalizer that has seen little text tries every rule at every place."""
    quick = Normalizer(lang, profile, **switches)
    for index, text in enumerate(samples):
        if index % 25 == 0:
            plain = Normalizer(lang, profile, **switches, lazy=True)
        assert quick(text) == quick.align(text).text == plain(text), ascii(text)
        assert quick.explain(text) == plain.explain(text), ascii(text)


@every(PROFILES + OPTIONAL)
def test_scanners_and_bulk_maps_change_nothing(setting):
    lang, profile, enable = setting
    assert_the_quick_ways_agree(texts(setting, extra=["\ud800"]), lang, profile, enable=enable)


@pytest.mark.parametrize("seed", range(12))
def test_they_change_nothing_under_any_choice_of_rules(seed):
    generator = random.Random(seed)
    lang, profile, _ = setting = PROFILES[seed % len(PROFILES)]
    names = [rule.name for rule in Normalizer(lang, profile, lazy=True).rules]
    disable = generator.sample(names, generator.randint(1, len(names) - 1))
    assert_the_quick_ways_agree(texts(setting, 400), lang, profile, disable=disable)


@pytest.mark.parametrize("seed", range(12))
def test_they_change_nothing_beside_a_users_map(seed, tmp_path):
    generator = random.Random(seed)
    lang, profile, _ = setting = PROFILES[seed % len(PROFILES)]
    pieces = [piece for piece in PIECES + LETTERS[lang] if "\n" not in piece]
    sides = ["".join(generator.choices(pieces, k=generator.randint(1, 2))) for _ in range(16)]
    entries = dict(zip(sides[:8], sides[8:], strict=True))
    (tmp_path / "map.yaml").write_text(yaml.safe_dump({"version": 1, "map": entries}))
    samples = texts(setting, 300, extra=sides * 3)
    assert_the_quick_ways_agree(samples, lang, profile, charmaps=[tmp_path / "map.yaml"])


@pytest.mark.parametrize("lang", languages())
def test_the_end_of_a_text_is_scanned_whatever_its_length(lang):
    others = [rule.name for rule in available_rules(lang) if rule.name != "spaces"]
    normalize = Normalizer(lang, disable=others)
    for word in ("a" * length for length in range(1, 100)):
        assert normalize(f"{word} \n") == normalize.align(f"{word}\n ").text == f"{word}\n"
        assert len(normalize.explain(f"{word} \n")) == 1


@every(PROFILES)
def test_a_long_text_is_the_sum_of_its_lines(setting):
    normalize = build(setting)
    text = "\n".join(texts(setting, 3000))
    expected = "\n".join(map(normalize, text.split("\n")))
    assert normalize(text) == expected
    assert normalize.normalize_utf8(text.encode()) == expected.encode()
    assert Normalizer(*setting[:2], lazy=True)(text[:5000]) == normalize(text[:5000])


@every(PROFILES)
def test_any_chunking_gives_the_same_output(setting):
    normalize, generator = build(setting), random.Random(0)
    for text in texts(setting, 500):
        cuts = sorted(generator.choices(range(len(text) + 1), k=generator.randint(0, 6)))
        chunks = [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]
        assert "".join(normalize.stream(chunks)) == normalize(text)


@every(PROFILES)
def test_alignment_and_edits_agree_with_the_plain_call(setting):
    normalize = build(setting)
    for text in texts(setting, 500, extra=["\ud800", "\udfff"]):
        aligned, edits = normalize.align(text), normalize.explain(text)
        assert aligned.text == normalize(text)
        assert edits or aligned.text == text
        assert normalize.count_edits(text).total() == len(edits)
        assert all(0 <= edit.start <= edit.end <= len(text) for edit in edits)
        spans = [aligned.to_source(index, index + 1) for index in range(len(aligned.text))]
        assert spans == sorted(spans)
        for index, (start, end) in enumerate(spans):
            if aligned.text[index] in "\n\t":
                assert text[start:end] == aligned.text[index]
                assert aligned.to_output(start, end) == (index, index + 1)


@every(PROFILES)
def test_no_string_raises(setting):
    normalize, generator = build(setting), random.Random(1)
    for _ in range(300):
        top = generator.choice([0x100, 0xA00, 0x10000, 0x110000])
        text = "".join(chr(generator.randrange(top)) for _ in range(20))
        assert normalize.align(text).text == normalize(text) == normalize(normalize(text))


@pytest.mark.parametrize("lang", languages())
def test_standard_output_is_nfc(lang):
    setting = (lang, "standard", ())
    for text in texts(setting):
        output = build(setting)(text)
        assert unicodedata.is_normalized("NFC", output), ascii(text)
        assert build(setting)(unicodedata.normalize("NFD", output)) == output, ascii(text)


def test_fa42_holds_only_its_alphabet():
    word = "[ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی۰-۹]+"
    setting = ("fa", "fa42", ())
    for text in texts(setting, extra=["\ud800"]):
        for line in build(setting)(text).split("\n"):
            assert re.fullmatch(f"({word}( {word})*)?", line), ascii(text)
