from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from textnorm.embeddings.matrices import unit_rows
from textnorm.embeddings.training import train
from textnorm.studies.comparison.corpus import Corpus
from textnorm.studies.comparison.documents import Document
from textnorm.studies.comparison.duplicates import group_duplicates
from textnorm.studies.comparison.methods import Local, Pretrained, Tfidf
from textnorm.studies.comparison.probes import Probe
from textnorm.studies.comparison.protocol import skip_gram
from textnorm.studies.comparison.splits import make_splits


def corpus_of(texts, labels="ab", lang="bn"):
    return Corpus([Document("", t, labels[n % len(labels)]) for n, t in enumerate(texts)], lang)


def test_five_splits_are_stratified_and_test_each_document_once():
    labels = ["a"] * 80 + ["b"] * 15 + ["c"] * 5
    splits = make_splits(labels, range(100), 5, seed=1)
    assert sorted(row for split in splits for row in split.test) == list(range(100))
    for split in splits:
        assert Counter(labels[row] for row in split.test) == {"a": 16, "b": 3, "c": 1}
        assert sorted([*split.train, *split.test]) == list(range(100))
        assert list(split.train) != sorted(split.train)


def test_splits_follow_the_seed_and_do_not_repeat():
    def tests(seed):
        return [tuple(split.test) for split in make_splits(["a", "b"] * 50, range(100), 7, seed)]

    assert tests(1) == tests(1) != tests(2)
    assert len(set(tests(1))) == 7


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(0, 12)), max_size=80), st.integers(0))
def test_duplicates_never_straddle_a_split(extra, seed):
    labels, keys = zip(*zip("ab" * 5, range(10), strict=True), *extra, strict=True)
    for training, test in make_splits(labels, keys, 5, seed):
        assert len(test) > 0
        assert {keys[row] for row in training}.isdisjoint(keys[row] for row in test)


def test_duplicates_are_found_through_spelling_order_and_punctuation():
    texts = ["کتاب عالی", "كتاب  عالي!", "عالی، کِتاب", "کتاب بد", "😀", "😡", "😀"]
    corpus = corpus_of(texts, lang="fa")
    assert corpus.keys == [0, 0, 0, 1, 2, 3, 2]
    assert (corpus.statistics.duplicate_documents, corpus.statistics.emptied_documents) == (3, 3)


@pytest.mark.parametrize("seed", range(20))
def test_a_corrected_article_is_a_duplicate_and_a_shared_footer_is_not(seed):
    words = np.random.default_rng(seed).integers(0, 500, (30, 100)).astype(str).tolist()
    footer = words.pop()[:40]
    articles = [body + footer for body in words]
    corrected = ["update", *articles[0][:50], "not", *articles[0][52:]]
    assert group_duplicates([*articles, corrected]) == [*range(29), 0]


def test_short_texts_that_differ_by_a_word_are_not_duplicates():
    words = list("abcdefghijklmno")
    assert group_duplicates([words, [*words, "not"]]) == [0, 1]


def test_vectors_learn_the_topics_of_a_tiny_text(rows):
    corpus = corpus_of([row["text"] for row in rows])
    settings = skip_gram("F1", list(map(len, corpus.terms)), None, seed=1)
    vectors = train(corpus.terms, settings).vectors()
    match, team, bank = unit_rows(vectors.embed(["ম্যাচ", "দল", "ব্যাংক"])[0])
    assert match @ team > match @ bank + 0.2


@pytest.mark.parametrize("kind", ["local", "tfidf"])
def test_the_test_documents_teach_nothing(rows, kind):
    texts = [row["text"] for row in rows]
    [split] = make_splits(["a", "b"] * 50, range(100), 1, seed=1)
    changed = [f"{texts[0]} পেঙ্গুইন" if n in split.test else text for n, text in enumerate(texts)]

    def training_features(texts):
        corpus = corpus_of(texts)
        local = Local("F1", skip_gram("F1", [], 2, seed=1), Probe(corpus, "মা", []))
        method = local if kind == "local" else Tfidf()
        features = method.represent(corpus, split, probed=False).features
        return (features if kind == "local" else features.toarray())[split.train]

    assert training_features(texts).any()
    np.testing.assert_allclose(training_features(texts), training_features(changed), atol=1e-6)


def test_pretrained_vectors_are_looked_up_by_unstemmed_words(tmp_path):
    (tmp_path / "v.vec").write_text("3 2\nছেলেরা 2 0\nছেলে 0 1\nমাঠে 0 5\n", "utf-8")
    corpus = corpus_of(["ছেলেরা এবং পেঙ্গুইন", "মাঠে ছেলেরা"])
    method = Pretrained.load(str(tmp_path / "v.vec"), corpus, Probe(corpus, "মা", []), None, print)
    assert corpus.terms[1] == ["মাঠ", "ছেলে"]
    np.testing.assert_allclose(method.representation.features, [[1, 0], [0.5**0.5] * 2], atol=1e-6)
    coverage = method.representation.coverage
    assert (coverage.words, coverage.distinct_words) == pytest.approx((3 / 4, 2 / 3))


def test_a_transformer_answers_only_with_whole_words(make_transformer):
    source = make_transformer(["মা", "বাবা", "##মা"])
    corpus = corpus_of(["বাবামা", "মা"])
    method = Pretrained.load(str(source), corpus, Probe(corpus, "বাবা", []), None, print)
    assert [answer.word for answer in method.representation.findings.answers] == ["মা"]


def test_little_text_gets_more_epochs_and_a_wide_window_fewer():
    def epochs(setting, documents):
        return skip_gram(setting, [200] * documents, None, seed=1).epochs

    assert [epochs("F1", documents) for documents in (5, 500, 50_000)] == [100, 17, 3]
    assert [epochs(setting, 50_000) for setting in ("F2", "F3", "F5")] == [2, 1, 1]
