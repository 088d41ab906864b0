import pickle

from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from textnorm import Analyzer

TEXTS = ["ছেলেরা মাঠে খেলছে।", "বাজারে দাম বেশি।", "ছেলেটি মাঠের পাশে।", "বাজারের দামে আগুন।"]


def test_the_vocabulary_holds_whole_stems_and_survives_copying():
    vectorizer = TfidfVectorizer(analyzer=Analyzer("bn", add_stopwords=["আগুন"]))
    matrix = vectorizer.fit_transform(TEXTS)
    assert {"ছেলে", "মাঠ", "বাজার"} <= set(vectorizer.vocabulary_)
    assert "আগুন" not in vectorizer.vocabulary_
    assert clone(vectorizer).fit(TEXTS).vocabulary_ == vectorizer.vocabulary_
    assert (pickle.loads(pickle.dumps(vectorizer)).transform(TEXTS) != matrix).nnz == 0


def test_a_pipeline_runs_in_several_processes():
    model = make_pipeline(TfidfVectorizer(analyzer=Analyzer("bn")), MultinomialNB())
    scores = cross_val_score(model, TEXTS, [0, 1, 0, 1], cv=2, n_jobs=2, error_score="raise")
    assert list(scores) == [1, 1]


def test_as_the_tokenizer_it_gives_ngrams():
    vectorizer = TfidfVectorizer(tokenizer=Analyzer("bn"), token_pattern=None, ngram_range=(1, 2))
    assert "ছেলে মাঠ" in vectorizer.fit(TEXTS).vocabulary_
