import pytest

import textnorm
from textnorm.segmentation import SentenceSplitter


@pytest.mark.cases("sentences")
def test_case(case):
    assert textnorm.sentences(case["input"], lang=case["lang"]) == case["expected"]


# A pilcrow marks each boundary.
PERSIAN = [
    "واقعا؟!¶ باور نمی\u200cکنم!!!¶ بله",
    "رفتم.¶برگشتم؟¶نه",
    "خوب است .¶ولی گران است .¶ نخرید",
    "در سال ۴۵۰ ق.م. ساخته شد.¶ در ۶۰۰ ه\u200d. ق. ویران شد.",
    "خبر را بي. بي. سي. و سي .ان .ان دادند.¶ درست بود.",
    "نامه را خوانده ام.¶ او آمد در ماه دی.¶ سرد بود.",
    "ر.ک. ص. ۱۲.¶ آنجا آمده است.",
    "بازی شد ۲ بر ۱.¶ همه رفتند.",
    "نمره\u200cاش شد ۵.¶ دوباره امتحان داد.",
    "او آمد.¶۱۳۹۱ رفت و برگشت در ۱۳۹۵.¶او ماند.",
    "۱. نان بخر.¶ ۲. برگرد.",
    "۲٫۱. روش کار",
    "سه چیز بیاور: ۱. نان ۲. پنیر ۳. گردو.¶ زود بیا.",
    "به https://example.org/a.b?x=1!y برو.¶ به a.b@example.com بنویس.¶ example.ir را ببین.",
    "نشانی www.example.com.¶ بعد ثبت کن.",
    "سیب، انار و... خریدم.¶ خوب بود…¶ فردا می\u200cروم.",
    "خوب بود... اما گران بود.",
    "گفت: «کجا؟»¶ گفتم: «خانه.»¶ رفتیم.",
    "«کجا می\u200cروی؟» مادر پرسید.¶ ماندم.",
    "فیلم «خانه دوست کجاست؟» دیدنی است.",
    'گفت: "برو."¶ "نه" نگفتم.',
    "گفت: «برو.» و در را بست.",
    "او آمد (چه دیر!) و نشست.¶ (کسی نبود.)¶ رفت.",
    "پرسید: «چرا؟».¶ کسی نگفت.",
    "عالی بود! 😍¶ بخرید.[۲]¶ تمام.",
    "پر از ویتامین C.¶ هر روز بخورید.",
    "Dr. J. R. Smith wrote No. 5, e.g. this one.¶ It sold.",
]
BENGALI = [
    "লিখুন নাম,২. বয়স,৩. পেশা।¶ রায় অ্যান্ড কোং. লি. বন্ধ।",
    "এলাম।¶দেখলাম৷¶জয় করলাম|¶ শেষ॥¶ আবার ।¶ হ্যাঁ",
    "লে. কর্নেল (অব.) মো. আলী ও ডা.রহমান এলেন।¶ বসলেন।",
    "তিনি এম. এ. পাস করেন ১৯৭১ খ্রি. সালে।¶ পৃ. ১৪।¶ দেখুন।",
    "জন্ম ১৯৭১।¶ বয়স ৫।¶ পৃষ্ঠা\xa0৫৯।¶ শেষ।",
    "সে এল।,¶তারপর গেল। ,¶ ‘যাই।’, বলল সে।",
    "১। আম ২। জাম",
    "১। তার বয়স ২০।¶ ২। সে ছাত্র।",
    "খুব ভালো লাগলো.¶ আবার দেখব.",
    "তিনি বলেন, ‘কাজ চলছে।’¶ এ সময় সচিব ছিলেন।",
    "তিনি বলেন, ‘কাজ চলছে।’¶ এর আগে সভা হয়।",
    "“তুমি কে?” সে জিজ্ঞেস করল।¶ আমি চুপ।",
    "সে বলল, “যাবে?”¶ আমি কাজ শুরু করলাম।",
    "“আসছি।” বলে সে চলে গেল।",
    "‘কে?’-এর উত্তর নেই।",
    "চোর! চোর! বলে সবাই ছুটল।¶ কী কাণ্ড!¶ ধরা গেল না।",
    "ভাবছি... কী করব।¶ দেখুন https://example.org/bn।¶ভালো।",
    "a | b |title= ঠিক করুন |url= দিন।",
]


@pytest.mark.parametrize(
    ("lang", "marked"), [("fa", text) for text in PERSIAN] + [("bn", text) for text in BENGALI]
)
def test_boundaries(lang, marked):
    expected = [sentence.strip() for sentence in marked.split("¶")]
    assert SentenceSplitter(lang)(marked.replace("¶", "")) == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", " \n\n ", "\u2028"])
def test_a_line_end_closes_a_sentence(line_end):
    assert SentenceSplitter("bn")(f"শিরোনাম{line_end}ড.{line_end}") == ["শিরোনাম", "ড."]


def test_blank_text_has_no_sentences():
    assert SentenceSplitter("fa")(" \u200c\n\ufeff\t") == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_joined_lines_end_at_blank_lines_and_list_items(line_end):
    text = "عنوان\n\nاین جمله \n  دو خط است. این\nهم:\n- یک\n۲. دو\n".replace("\n", line_end)
    splitter = SentenceSplitter("fa", join_lines=True)
    assert splitter(text) == ["عنوان", "این جمله دو خط است.", "این هم:", "- یک", "۲. دو"]
    _, second, *_ = splitter.stream(text)
    assert text[second.start : second.end] == f"این جمله {line_end}  دو خط است."
