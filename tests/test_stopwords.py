import pytest

import textnorm
from textnorm.normalization import profiles
from textnorm.stoplists import NEGATION, stopword_groups

LANGUAGES = ["fa", "bn"]


@pytest.mark.parametrize(
    ("lang", "function_words", "content_words"),
    [
        ("fa", "از که است آن\u200cها آنها می\u200cشود", "خوب بزرگ دو گفت سال"),
        ("bn", "এবং আমি থেকে তাহার হচ্ছে", "কাজ নতুন উত্তর হাজার ব্যবহার"),
    ],
)
def test_function_words_are_listed_and_content_words_are_not(lang, function_words, content_words):
    stopwords = textnorm.stopwords(lang)
    assert isinstance(stopwords, frozenset)
    assert stopwords >= set(function_words.split())
    assert stopwords.isdisjoint(content_words.split())


@pytest.mark.parametrize(
    ("lang", "profile"), [(lang, profile) for lang in LANGUAGES for profile in profiles(lang)]
)
def test_every_profile_spells_the_words_as_tokens_and_keeps_negations_apart(lang, profile):
    normalize = textnorm.Normalizer(lang, profile)
    negations = set(map(normalize, stopword_groups(lang)[NEGATION]))
    everything = textnorm.stopwords(lang, profile, negations=True)
    assert everything - textnorm.stopwords(lang, profile) == negations
    for word in everything:
        assert textnorm.tokenize(normalize(word), lang) == [word]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_word_has_one_group(lang):
    words = [word for group in stopword_groups(lang).values() for word in group]
    assert len(words) == len(set(words))
