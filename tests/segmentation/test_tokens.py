import pytest

import textnorm
from textnorm.segmentation import KINDS, Tokenizer


@pytest.mark.cases("tokenize")
def test_case(case):
    assert textnorm.tokenize(case["input"], lang=case["lang"]) == case["expected"]


WHOLE = {
    ("fa", "word"): "کتاب\u200cها مُحَمَّد ســلام خانهٔ بین\u200eالمللی ﻛﺘﺎﺏ ه.ش. هـ.ق بی.بی.سی"
    " e-mail don't COVID-19 C++ U.S.A. Ph.D v1.2 report.pdf 4G RFLPها café cafe\u0301-bar हिन्दी",
    ("bn", "word"): "র\u200d্যাব উদ্\u200cযাপন দুঃখ হঠাৎ চাঁদ দু’টি কি.মি. এম.এ. বৰ্ণ",
    ("fa", "number"): "۳٫۱۴ ۲/۵ ١٢٣ ۱٬۲۵۰٬۰۰۰ 12,500.75 ۱۴۰۲/۰۵/۱۲ 2024-03-12 ۱۸:۳۰:۰۵ -5 1e-9"
    " ۲\u200cنفره ۲۰ام 192.168.1.1 +98-21-5555",
    ("bn", "number"): "২.৭৫ ১২,৩৪,৫৬৭ ১২/০৩/২০২৪ ১২.০৩.২০২৪ ১০ঃ৪৫ ২১শে ১০টি ৪র্থ ১৯৬০’র ২০২০ইং",
    ("fa", "url"): "https://fa.example.org/wiki/ایران_(کشور) www.example.ir example.com/a?b=1&c=2"
    " HTTP://EXAMPLE.COM:8080/#top t.me/name",
    ("bn", "email"): "a.b+c@mail.example.com.bd",
    ("fa", "hashtag"): "#روز_معلم #می\u200cروم #tag2",
    ("bn", "hashtag"): "#বাংলা_ভাষা",
    ("fa", "mention"): "@user_1",
    ("bn", "emoji"): "👍🏽 ❤\ufe0f 🇮🇷 1\ufe0f\u20e3 👩🏽\u200d💻 🏳\ufe0f\u200d🌈 :) :-D <3",
    ("fa", "punctuation"): "... … ؟ « ٪ -- $",
}


@pytest.mark.parametrize(
    ("lang", "kind", "token"),
    [(*key, token) for key, tokens in WHOLE.items() for token in tokens.split(" ")],
)
def test_a_token_stays_whole_and_has_its_kind(lang, kind, token):
    found = list(Tokenizer(lang).stream(f"a {token} b"))
    assert found[1:-1] == [(token, 2, 2 + len(token), kind)]


def test_every_kind_has_examples():
    assert {kind for _, kind in WHOLE} == set(KINDS)


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("fa", "رفت.سپس آمد", "رفت . سپس آمد"),
        ("fa", "«سلام»،(خوبی؟!)", "« سلام » ، ( خوبی ؟ ! )"),
        ("fa", "۲۰درصد یا ۲۰٪", "۲۰ درصد یا ۲۰ ٪"),
        ("fa", "سال ۱۴۰۲.", "سال ۱۴۰۲ ."),
        ("fa", "۱،۲،۳", "۱ ، ۲ ، ۳"),
        ("fa", "(https://example.org/a).", "( https://example.org/a ) ."),
        ("fa", "«example.com»را", "« example.com » را"),
        ("fa", "عالی😍😍بود", "عالی 😍 😍 بود"),
        ("fa", "\ufeffیک\xa0دو\u200f \u200c سه\r\n", "یک دو سه"),
        ("bn", "🇧🇩🇮🇳", "🇧🇩 🇮🇳"),
        ("bn", "বাবা-মা", "বাবা - মা"),
        ("bn", "১৯৭১-৭২", "১৯৭১ - ৭২"),
        ("bn", "০১৭১১-১২৩৪৫৬, ০৯-১০", "০১৭১১-১২৩৪৫৬ , ০৯ - ১০"),
        ("fa", "۰۲۱-۸۸۱۲۳۴۵۶.", "۰۲۱-۸۸۱۲۳۴۵۶ ."),
        ("bn", "৪/৫ জন", "৪ / ৫ জন"),
        ("bn", "৳৫০০", "৳ ৫০০"),
        ("bn", "‘গোরা’ পড়ো৷শেষ॥", "‘ গোরা ’ পড়ো ৷ শেষ ॥"),
        ("bn", "#খেলা।@user,", "#খেলা । @user ,"),
        ("bn", " \t\n", ""),
    ],
)
def test_boundaries(lang, text, expected):
    assert Tokenizer(lang)(text) == expected.split()
