import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm.cleaning import LanguageCheck, QualityCheck, RepetitionCheck
from textnorm.errors import ConfigError

# All model-written.
PERSIAN = "دیروز با برادرم به کتابخانه رفتیم و چند کتاب تاریخی را که برای درس لازم بود گرفتیم."
ARABIC = "ذهبت أمس مع أخي إلى المكتبة العامة في وسط المدينة، واستعرنا بعض الكتب التي نحتاجها."
URDU = "کل میں اپنے بھائی کے ساتھ کتب خانے گیا اور ہم نے تاریخ کی چند کتابیں لیں جو ضروری تھیں۔"
PASHTO = "پرون زه له خپل ورور سره کتابتون ته لاړم او د تاریخ څو کتابونه مې واخیستل چې پکار وو."
KURDISH = "دوێنێ لەگەڵ براکەم چووم بۆ کتێبخانە و چەند کتێبێکی مێژووییمان وەرگرت."
BENGALI = "গতকাল আমি ভাইয়ের সঙ্গে গ্রন্থাগারে গিয়েছিলাম এবং পড়ার জন্য কয়েকটি বই নিয়েছি।"
ASSAMESE = "কালি মই ভাইটিৰ লগত পুথিভঁৰাললৈ গৈছিলোঁ আৰু পঢ়িবৰ বাবে কেইখনমান কিতাপ আনিলোঁ।"


def with_arabic_letters(text):
    return text.replace("ی", "ي").replace("ک", "ك")


def as_presentation_forms(text):
    forms = map(chr, [*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEF5)])
    form_of = {unicodedata.normalize("NFKC", form): form for form in forms}
    return "".join(form_of.get(letter, letter) for letter in text)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fa", PERSIAN),
        ("fa", with_arabic_letters(PERSIAN)),
        ("fa", as_presentation_forms(PERSIAN)),
        ("fa", PERSIAN.replace("ه", "ھ")),
        ("fa", f"{PERSIAN} {PERSIAN} {PERSIAN} «{ARABIC}»"),
        ("fa", f"{PERSIAN} https://example.com/{'a-long-latin-path/' * 20}"),
        ("fa", "الگوریتم التهاب را البته کم کرد"),
        ("fa", "گوشی خوبیه ولی باتریش زود تموم میشه"),
        ("fa", "سرعت بالا، مصرف بالا، الان الکی گران"),
        ("fa", "والیبال المپیک: علی برابر علی"),
        ("bn", BENGALI),
        ("bn", BENGALI.replace("র", "ৱ")),
        ("bn", f"{BENGALI} অসমীয়া ভাষায় এর নাম ব্ৰহ্মপুত্ৰ।"),
    ],
)
def test_the_language_itself_passes_however_it_is_typed(lang, text):
    assert LanguageCheck(lang)(text) is None


@pytest.mark.parametrize(
    ("lang", "text", "neighbour"),
    [
        ("fa", ARABIC, "Arabic"),
        ("fa", ARABIC.replace("ي", "ی").replace("ك", "ک").replace("ة", "ه"), "Arabic"),
        ("fa", as_presentation_forms(ARABIC), "Arabic"),
        ("fa", "ذَهَبَ الْوَلَدُ مَعَ أَبِيهِ فِي الصَّبَاحِ", "Arabic"),
        ("fa", URDU, "Urdu"),
        ("fa", PASHTO, "Pashto"),
        ("fa", KURDISH, "Kurdish"),
        ("bn", ASSAMESE, "Assamese"),
        ("bn", ASSAMESE.replace("ৰ", "র"), "Assamese"),
    ],
)
def test_a_neighbour_is_dropped_and_named(lang, text, neighbour):
    drop = LanguageCheck(lang)(text)
    assert (drop.reason, drop.detail.split(":")[0]) == ("other_language", neighbour)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("fa", "An English page."),
        ("fa", BENGALI),
        ("bn", PERSIAN),
        ("bn", "यह हिंदी है।"),
        ("bn", "১২"),
    ],
)
def test_other_scripts_are_dropped(lang, text):
    assert LanguageCheck(lang)(text).reason == "other_script"


@pytest.mark.parametrize("lang", ["fa", "bn"])
def test_prose_passes_every_check(lang, prose):
    checks = [LanguageCheck(lang), QualityCheck(lang), RepetitionCheck(lang)]
    assert not any(check(prose(seed, lang)) for check in checks for seed in range(20))


@pytest.mark.parametrize(
    ("reason", "spoil"),
    [
        ("too_short", lambda text: text[:100]),
        ("word_length", lambda text: " ".join(text)),
        ("word_length", lambda text: " ".join([text.replace(" ", "")] * 5)),
        ("few_alphabetic_words", lambda text: text.replace(" ", " ۱۲۳ ")),
        ("hashes_or_ellipses", lambda text: text.replace(" ", " #")),
        ("hashes_or_ellipses", lambda text: text.replace(" ", "... ")),
        ("few_stopwords", lambda text: "خرید فروش گوشی ارزان تهران قیمت " * 20),
        ("bullet_lines", lambda text: "• " + text.replace("\n", "\n• ")),
        ("ellipsis_lines", lambda text: text.replace(".", "…")),
        ("fragments", lambda text: text.replace(" ", "\n")),
    ],
)
def test_each_kind_of_poor_text_has_its_reason(reason, spoil, prose):
    assert QualityCheck("fa")(spoil(prose(0))).reason == reason


def test_an_interview_is_not_a_list(prose):
    answers = [prose(seed, sentences=4).replace("\n", " ") for seed in range(5)]
    assert QualityCheck("fa")("\n".join(f"- {answer}" for answer in answers)) is None


def test_verse_without_punctuation_is_kept(prose):
    words = prose(0).replace(".", "").split()
    verse = "\n".join(" ".join(words[start : start + 6]) for start in range(0, len(words), 6))
    assert QualityCheck("fa")(verse) is None


@pytest.mark.parametrize(
    ("reason", "spoil"),
    [
        ("duplicate_lines", lambda text: f"{text}\n{text}"),
        ("top_phrase", lambda text: text.replace("\n", " فروش ویژه" * 3 + "\n")),
        ("repeated_passages", lambda text: f"{text} {text}".replace("\n", " ")),
    ],
)
def test_each_kind_of_repetition_has_its_reason(reason, spoil, prose):
    assert RepetitionCheck("fa")(spoil(prose(0))).reason == reason


def test_a_passage_said_twice_is_half_of_the_text(prose):
    line = prose(0).replace("\n", " ")
    assert RepetitionCheck("fa")(f"{line} {line}").detail.startswith("0.5 is above")


def test_a_limit_can_be_moved_or_lifted():
    assert QualityCheck("fa")(PERSIAN).detail == "17 is below min_words (50)"
    assert QualityCheck("fa", min_words=17)(PERSIAN) is None
    assert QualityCheck("fa", min_words=None)(PERSIAN) is None
    with pytest.raises(ConfigError, match="min_words"):
        QualityCheck("fa", min_word=3)


@given(st.text(st.sampled_from("ابپکیিকর্ \n\u200c.#…1😀\U00020000\0"), max_size=60))
def test_with_no_limits_nothing_is_dropped(text):
    for kind in (LanguageCheck, QualityCheck, RepetitionCheck):
        assert kind("fa", **dict.fromkeys(kind("fa").limits))(text) is None
