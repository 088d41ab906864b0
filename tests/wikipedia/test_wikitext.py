import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnorm.errors import ConfigError, InputError
from textnorm.wikipedia import plain_text

LINKS = [
    ("[[رود (آب)|]] و [[#تاریخ|بالا]] و [[:en:River]]", "رود و بالا و River"),
    ("[[Star Wars: Andor]] و [[w:en:Sun|خورشید]]", "Star Wars: Andor و خورشید"),
    ("[[:رده:رودها|همه]] [[رسانه:a.ogg|بشنوید]] [[مدیا:b.pdf]]", "همه بشنوید"),
    ("باغ [[پرونده:a.jpg|بندانگشتی|[[در|دری]] و [http://x.ir راه]]] سبز", "باغ سبز"),
    ("باغ [[Datei:a.JPG|mini|شرح]] [[ رده : باغ ]] [[zh-min-nan:X]] سبز", "باغ سبز"),
    ("[http://x.ir وبگاه] رسمی [https://y.ir] در http://z.ir", "وبگاه رسمی در http://z.ir"),
    ("[[کوه|کوهی] و [[دشت|دشتی بزرگ", "کوهی و دشتی بزرگ"),
    ("باغ\n[[پرونده:a.jpg|بندانگشتی|شرح\n\nسبز", "باغ\nسبز"),
    ("[[باغ{{!}}باغی]] سبز", "باغی سبز"),
    ("#تغییر_مسیر [[باغ]]", ""),
    ("#redirect is a word", "redirect is a word"),
]
TAGS = [
    ('یک<REF name="a/b">x</REF> دو<ref name=a /> سه<!-- <ref> --> چهار', "یک دو سه چهار"),
    ("یک.<ref>{{یادکرد|a=b}} دو.<ref>x</ref> سه.", "یک. دو. سه."),
    ("<nowiki>[[a]] {{b}}</nowiki> و 3 < 5 > 2", "[[a]] {{b}} و 3 < 5 > 2"),
    ("<nowiki>''</nowiki>باغ<nowiki>''</nowiki>", "باغ"),
    ("a &lt;ref&gt; &amp;amp; &notable; &#x6A9;", "a <ref> &amp; &notable; ک"),
    ("H<sub>2</sub>O، km<sup>2</sup>، 10<sup>6</sup>", "H2O، km2، 10^6"),
    ('یک<br/>دو <span style="x">سه</span><gallery>\na.jpg|x\n</gallery>', "یک\nدو سه"),
    ("<poem>\nیک\nدو\n</poem>", "یک\nدو"),
    (r"عدد <math>\frac{a+b}{2\pi}</math> و <math>\sqrt{2}</math>", "عدد (a+b)/(2π) و √2"),
    (r"در <math>\mathbb N = \{1, 2\}</math> و <math>\oint_C f</math>.", "در N = {1, 2} و."),
    ("داریم:\n:<math>x^2</math>.\nپس", "داریم:\nپس"),
]
LAYOUT = [
    ("یک\nدو\n\nسه", "یک دو\nسه"),
    ("== سر ==\n* یک\n*# دو\n: سه\n----\n__TOC__ __بی‌فهرست__", "سر\nیک\nدو\nسه"),
    ("یک\n:{| class=x\n|a\n|} دو <table><tr><td>x</td></tr></table>", "یک\nدو"),
    ("یک\n{| class=x\n|a\n|-\n|b\n\n== سر ==\nدو", "یک\nسر\nدو"),
    ("{{nowrap|یک دو.\n\n{{جعبه|a=1|b=2\nسه", "یک دو.\nسه"),
    ("{{جعبه\n|a=1\n|b=2\n\nیک", "یک"),
    ("{{جعبه\n|a={{b|c}}\n|t=\n{|\n|x\n|}\n|}}\nیک", "یک"),
    ("\ufeffیک\r\n\r\n== سر ==\r\nhttps://x.ir/a", "یک\nسر"),
]
TEMPLATES = [
    ("{{تاریخ تولد|۱۳۳۰|۲|۱}}", "۱۳۳۰/۲/۱"),
    ("{{آوانویسی|ar|kitab}}{{wrap}}{{€|5}} {{#formatdate:2020-01-02}}", "kitab €5 2020-01-02"),
    ("نیلاب {{به انگلیسی|Nilab}}", "نیلاب (به انگلیسی: Nilab)"),
    ("نیلاب ({{آلمانی|Nilab}}؛ روستا)", "نیلاب (به آلمانی: Nilab؛ روستا)"),
    ("نیلاب {{به زولویی|Nilab}}", "نیلاب (Nilab)"),
    ("{{lang-ru|Река|Reka}} {{IPA|en|/a/}}", "روسی: Река, Reka /a/"),
    ("کتاب{{فم}}ها و می{{ الگو:نیم_فاصله }}رود", "کتاب‌ها و می‌رود"),
    ("{{formatnum:۱۲۰۰}} {{nowrap|1=a = b}} {{Lang|en|Hi|italic=no}}", "۱۲۰۰ a = b Hi"),
    ("{{nowrap|{{small|[[a|b]]}} [[c|d]]}} {{lang|en|e{{!}}f}}", "b d e|f"),
    ("{{convert|5|to|8|km|mi}}، {{تبدیل|6|ft|2|in|m}}", "5 تا 8 کیلومتر، 6 فوت 2 اینچ"),
    ("{{convert|3|e6km2|abbr=on}}", "3×10^6 کیلومتر مربع"),
    ("{{birth date|1990|05|03|df=y}}، {{تاریخ آغاز|سال=۲۰۰۰|ماه=۱}}", "3 مه 1990، ژانویه ۲۰۰۰"),
    ("{{death year and age|2000|1910}}", "2000"),
    ("{{coord|35|41|N|51|25|E}}{{coord|1|2|display=title}}", "35°41′N 51°25′E"),
    ("گفت: {{نقل قول|سخن نیک|سعدی}}", "گفت:\nسخن نیک\nسعدی"),
    ("{{شعر|نستعلیق}}{{ب|یک دو|سه چهار}}{{پایان شعر}}", "یک دو\nسه چهار"),
    ("او {{ناشناس|بسیار}} دوید{{مدرک|۱۳۹۹}} و {{ناشناس|a.png}} رفت", "او بسیار دوید و رفت"),
    ("{{ناشناس|سرنویس}}\n{{DEFAULTSORT:a}}{{#tag:ref|x}}باغ", "باغ"),
]
GAPS = [
    ("یک (<ref>a</ref>.) دو (\u200c{{x}}\u200f) سه (&lrm;) چهار", "یک دو سه چهار"),
    ("کتاب\u200c<ref>a</ref>ها و کتاب<!-- -->\u200cها", "کتاب\u200cها و کتاب\u200cها"),
    ("یک – {{x}} – دو — {{x}}. سه – <ref>a</ref> چهار", "یک – دو. سه – چهار"),
    ("یک (<ref>a</ref>، {{x}}) دو «{{x}}» سه [<!-- -->] ( ) (<br>) چهار", "یک دو سه چهار"),
    ("یک ({{IPA-fa|x}}؛ دو، {{x}}) سه {{مدرک}}.", "یک (دو) سه."),
    ("یک (({{x}})) (تلفظ: {{صدا|a.ogg}}) (دو - {{x}})", "یک (دو)"),
    ("یک.<ref>a</ref>,<ref>b</ref> دو<ref>c</ref>، سه", "یک. دو، سه"),
    ("۱۰<ref>a</ref>:۳۰ و ۳.<!-- -->۱۴", "۱۰:۳۰ و ۳.۱۴"),
    ("f() و a[] و (؟) و یک ، دو", "f() و a[] و (؟) و یک ، دو"),
]
BENGALI = [
    ("(বাক্\u200c<ref>a</ref>)", "(বাক্\u200c)"),
    ("{{৳|৫০০}} (<ref>a</ref>।) দাম", "৳৫০০ দাম"),
    ("{{রূপান্তর|১০|km2|sqmi}} জমি", "১০ বর্গকিলোমিটার জমি"),
    ("নীল ({{ভাষা-en|Blue}}; {{অডিও|a.ogg|শুনুন}})", "নীল (ইংরেজি: Blue)"),
    ("জন্ম {{জন্ম তারিখ|১৯৫০|৩|৭}}।", "জন্ম ৭ মার্চ ১৯৫০।"),
    ("নদী।{{তথ্যসূত্র প্রয়োজন}}। [[চিত্র:a.jpg|থাম্ব|ঘাট]]", "নদী।"),
]
MARKUP = [
    *("{{", "}}", "{{{", "}}}", "[[", "]]", "[", "]", "|", "=", "=="),
    *("'", "''", "(", ")", ":", ",", ".", "²", "\x01", "\x03", "\x08", "&#1;", "&amp;", "\\frac{"),
    *("<ref>", "</ref>", "<ref/>", "<!--", "-->", "<math>", "</math>"),
    *("<nowiki>", "</nowiki>", "<poem>", "</poem>", "<br>"),
    *("{{convert|", "{{coord|", "{{dts|", "{{quote|", "{{lang|en|"),
    *("{{!}}", "[[File:", "[[رده:", "[http://a"),
    *(" ", "\n", "\n*", "\n{|", "\n|}", "باغ", "1"),
]
WRAPPERS = ["'''%s'''", "[[x|%s]]", "{{nowrap|%s}}", "{{lang|en|%s}}", "<small>%s</small>"]
NOISE = ["", "<ref>{{a|b}}</ref>", "<!-- x -->", "{{مدرک}}", " ({{x}})", "[[File:a.png|[[b]]]]"]


@pytest.mark.cases("wikitext")
def test_case(case):
    text = unicodedata.normalize("NFC", " ".join(plain_text(case["input"], case["lang"]).split()))
    for part in case.get("must_contain", []):
        assert unicodedata.normalize("NFC", part) in text
    if "expected" in case:
        assert text == unicodedata.normalize("NFC", case["expected"])


@pytest.mark.parametrize(("wikitext", "expected"), LINKS + TAGS + LAYOUT + TEMPLATES + GAPS)
def test_persian(wikitext, expected):
    assert plain_text(wikitext, "fa") == expected


@pytest.mark.parametrize(("wikitext", "expected"), BENGALI)
def test_bengali(wikitext, expected):
    assert plain_text(wikitext, "bn") == expected


def test_text_is_not_normalized():
    assert plain_text("كتاب  ها ١٢", "fa") == "كتاب ها ١٢"


def test_unknown_language_is_refused():
    with pytest.raises(ConfigError, match="choose from"):
        plain_text("text", "xx")


@pytest.mark.parametrize(("opener", "closer"), [("{{nowrap|", "}}"), ("[[a|", "]]")])
def test_nesting_is_read_up_to_the_limit(opener, closer):
    assert plain_text(opener * 40 + "باغ" + closer * 40, "fa") == "باغ"
    with pytest.raises(InputError, match="more than 40 levels"):
        plain_text(opener * 5000 + "باغ" + closer * 5000, "fa")


@settings(max_examples=1500)
@given(st.lists(st.sampled_from(MARKUP), max_size=25).map("".join))
def test_any_markup_gives_tidy_lines(wikitext):
    assert not re.search(r"[\x00-\x09]|\n\n|\A\s|\s\Z", plain_text(wikitext, "fa"))


@given(
    st.lists(
        st.tuples(
            st.text("ابپ‌تনদীabc12", min_size=1).map("ک{}ک".format),
            st.lists(st.sampled_from(WRAPPERS), max_size=3),
            st.sampled_from(NOISE),
        ),
        max_size=10,
    )
)
def test_words_survive_any_wrapping_and_noise(parts):
    pieces = []
    for piece, wrappers, noise in parts:
        for wrapper in wrappers:
            piece = wrapper % piece
        pieces.append(piece + noise)
    assert plain_text(" ".join(pieces), "fa") == " ".join(word for word, _, _ in parts)
