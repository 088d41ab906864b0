import pytest

from textnorm import Analyzer


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("bn", "জোটেনি পরেনি পাকেনি চালাননি বানাননি সাজাইনি নেইনি নামেনা বাজিনা নেইতো"),
        ("fa", "نمیدانی نمیگین نمیشین نمی\u200cشوید نمی\u200cروید"),
    ],
)
def test_a_negated_verb_stays_although_its_affirmative_has_another_stem(lang, text):
    assert Analyzer(lang, normalize=False)(text) == text.split()
