import pickle
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm import Stemmer, TextnormError

# A stem, then forms that must give it. `_` stands for a half-space.
PARADIGMS = {
    "bn": [
        "কর করা করছি করছিলাম করছে করেছেন করবে করতাম করুন করেনি করিয়াছিল করিতেছে করার",
        "লেখ লেখা লিখি লেখে লিখছে লিখেছিলেন লিখবেন লিখিয়া লেখাগুলো",
        "কেনা কিনি কেনে কিনেছি",
        "কেন কেনো কেনই",
        "রাখ রাখা রাখে রেখে রেখেছি রাখিল",
        "খেল খেলা খেলছে খেলেছেন খেলার খেলায়",
        "যাওয়া যায় যাচ্ছি গেলাম গিয়েছে যাবে যাইতেছে যেতে",
        "রওয়া রয়েছে রইল রহিল রহিয়াছে",
        "জানানো জানায় জানাচ্ছে জানিয়েছেন জানাইলেন",
        "ছেলে ছেলেটি ছেলেরা ছেলেদের ছেলেকে ছেলেটার ছেলেগুলোকেও",
        "মাটি মাটির মাটিতে মাটিতেই",
        "বই বইটি বইয়ের বইগুলো বইসহ",
        "দেশ দেশের দেশে দেশকে দেশগুলোর দেশজুড়ে",
        "ঢাকা ঢাকার ঢাকায় ঢাকাসহ ঢাকা-র",
        "বিদ্যুৎ বিদ্যুত বিদ্যুতের",
        "বিএনপি বিএনপির বিএনপি’র বিএনপি'র বিএনপি-কে",
        "দুই দুটি দুইটি দু’টি দুটোর",
        "২০ ২০টি ২০-এর ২০জনের",
        "বাবা-মা বাবা-মায়ের বাবা-মাকে",
    ],
    "fa": [
        "کتاب کتاب_ها کتابها کتاب_های کتابهایشان کتابی کتابش کتب",
        "دختر دختران دخترها دخترش دخترم دختری",
        "خانه خانه_ها خانه_ای خانهای خانه_اش خانهٔ خانۀ خانه_ی",
        "نویسنده نویسندگان نویسنده_ها",
        "قانون قوانین قوانینی",
        "بزرگ بزرگتر بزرگ_تر بزرگ_ترین",
        "زیبا زیباست زیباتر",
        "زنده زنده_است زنده_اند",
        "شد می_شوید نمی_شوید نمیشویم",
        "معتقد معتقدند معتقدیم",
        "رفت رفتم رفته_اند می_روم میروم نمی_رود برو بروید نرفت می_رفتند می_ریم",
        "دید دیدم می_دید می_بینم ببین دیدمش",
        "آمد آمدند می_آید بیا نیامده امد",
        "رساند رسانید رسانیده می_رساند میرسونه رسوندم",
        "برگشت برگشتند برمی_گردد برنگشت",
    ],
}
ROOTS_AND_NAMES = {
    "bn": "মাটি ছেলে মেয়ে সরকার কমিটি সময় বাজার মন্দির শরীর পরিবার চেষ্টা ভিডিও দুঃসহ "
    "কলকাতা রংপুর হাসিনা হোসেন শাহরিয়ার আসাদ জিম্বাবুয়ে নরওয়ে",
    "fa": "ایران تهران آلمان دختر دفتر کبوتر باران زمستان تنها مردم زندگی ماهی آتش دانش "
    "انتخابات تند گرمایش میدان میلاد مریم کورش پرونده علی مهدی پایتون سیاست درخواست",
}
SCRIPTS = {
    "bn": st.characters(min_codepoint=0x980, max_codepoint=0x9FF),
    "fa": st.characters(min_codepoint=0x621, max_codepoint=0x6D5),
}


@pytest.fixture(params=PARADIGMS)
def lang(request):
    return request.param


def words_of(row):
    return unicodedata.normalize("NFC", row).replace("_", "\u200c").split()


@pytest.mark.parametrize(
    ("lang", "row"), [(lang, row) for lang, rows in PARADIGMS.items() for row in rows]
)
def test_the_forms_of_a_word_share_its_stem(lang, row):
    stem, *forms = words_of(row)
    assert {form: Stemmer(lang)(form) for form in forms} == dict.fromkeys(forms, stem)


def test_roots_and_names_survive(lang):
    words = words_of(ROOTS_AND_NAMES[lang])
    assert list(map(Stemmer(lang), words)) == words


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("bn", "ঢেকে", "ঢাকা"),
        ("bn", "মেতেছে", "মাতা"),
        ("bn", "নামছে", "নাম"),
        ("bn", "মৃৎ", "মৃত"),
        ("fa", "ایرانی", "ایران"),
        ("fa", "نام\u200cهای", "نامه\u200cای"),
    ],
)
def test_words_that_only_look_related_stay_apart(lang, one, other):
    assert Stemmer(lang)(one) != Stemmer(lang)(other)


@pytest.mark.parametrize(
    ("lang", "typed", "stem"),
    [
        pytest.param("fa", "\u0643تابها\u064a", "کتاب", id="Arabic kaf and yeh"),
        pytest.param("fa", "ک\u0650تاب\u0640ها", "کتاب", id="kasra and tatweel"),
        pytest.param("fa", "\u200cکتابها\u200c", "کتاب", id="stray half-spaces"),
        pytest.param("fa", "تا\u0654ثیرات", "ت\u0623ثیر", id="decomposed hamza"),
        pytest.param("bn", "বা\u09dcিতে", "বাড\u09bcি", id="precomposed nukta"),
        pytest.param("bn", "ল\u09c7\u09beকের", "ল\u09cbক", id="two-part vowel sign"),
        pytest.param("bn", "অ\u09beকাশে", "আকাশ", id="a and sign aa"),
        pytest.param("bn", "উত\u09cd\u200dসবে", "উৎসব", id="old khanda ta"),
        pytest.param("bn", "র\u200c্যাবের", "র\u200d্যাব", id="wrong joiner in ra-yaphala"),
    ],
)
def test_unnormalized_spellings_give_the_same_stem(lang, typed, stem):
    assert Stemmer(lang)(typed) == stem


@pytest.mark.parametrize(
    "word", ["", " ", "\u200c", "-", "cafe\u0301s", "3.14", "क्\u200cष", "👨\u200d👩\u200d👧"]
)
def test_text_in_other_scripts_is_returned_as_it_is(lang, word):
    assert Stemmer(lang)(word) == word


@pytest.mark.parametrize("word", ["ها" * 500_000, "ক" + "\u09cd\u09bc" * 500_000], ids=["fa", "bn"])
def test_a_string_too_long_for_a_word_is_returned_as_it_is(lang, word):
    assert Stemmer(lang)(word) == word


@given(data=st.data())
def test_any_word_has_a_stem_whatever_its_unicode_form(lang, data):
    word = data.draw(
        st.text(SCRIPTS[lang] | st.sampled_from("-’\u200c\u200d"), min_size=1, max_size=12)
    )
    stem = Stemmer(lang)
    assert stem(word)
    assert stem(unicodedata.normalize("NFD", word)) == stem(word)


def test_a_pickle_is_small_and_stems_alike(lang):
    stem, *forms = words_of(PARADIGMS[lang][0])
    pickled = pickle.dumps(Stemmer(lang))
    assert len(pickled) < 200
    assert set(map(pickle.loads(pickled), forms)) == {stem}


def test_threads_can_share_a_stemmer(lang):
    words = words_of(" ".join(PARADIGMS[lang])) * 20
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Stemmer(lang), words)) == list(map(Stemmer(lang), words))


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(TextnormError, match="'xx': choose from bn, fa"):
        Stemmer("xx")
