import numpy as np
import pytest
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from textnorm.studies.comparison.results import Comparison, Result
from textnorm.studies.comparison.scores import difference, score


def scores_of(percentages):
    return score([np.array([[correct, 100 - correct], [0, 0]]) for correct in percentages])


@pytest.mark.parametrize("seed", range(10))
def test_scores_agree_with_scikit_learn(seed):
    actual, predicted = np.random.default_rng(seed).integers(0, 5, (2, 9))
    scores = score([confusion_matrix(actual, predicted, labels=range(6))])
    expected = precision_recall_fscore_support(actual, predicted, average="macro", zero_division=0)
    assert (scores.precision, scores.recall, scores.f1) == pytest.approx(expected[:3])
    assert scores.accuracy == pytest.approx((actual == predicted).mean())


def test_the_interval_is_the_corrected_one():
    scores = {"a": scores_of([90, 91, 92, 93, 94]), "b": scores_of([90] * 5)}
    gap = difference("a", "b", scores)
    # The gaps' variance is 2.5, and t is 2.776 at 4 degrees of freedom: 2.776 √(2.5 (1/5 + 1/4)).
    assert str(gap) == "+2.00 points, 95% interval -0.94 to +4.94"
    assert not gap.is_clear


def test_an_interval_stays_within_a_hundred_points():
    gap = difference("a", "b", {"a": scores_of([100, 60]), "b": scores_of([25, 25])})
    assert str(gap) == "+55.00 points, 95% interval -100.00 to +100.00"


def test_one_document_more_in_every_split_is_no_clear_lead():
    gap = difference("a", "b", {"a": scores_of([91] * 5), "b": scores_of([90] * 5)})
    # Drawing one document in 100 has the variance 0.99: 2.776 √(0.99 (1/5 + 1/4)).
    assert str(gap) == "+1.00 points, 95% interval -0.85 to +2.85"


HIGH, NEAR, LOW, CHANCE = [90, 92, 91], [91, 89, 91], [70, 73, 70], [50, 50, 50]
ERRATIC = [92, 75, 88]


@pytest.mark.parametrize(
    ("local", "pretrained", "tfidf", "baseline", "method", "words"),
    [
        (HIGH, LOW, LOW, CHANCE, "local", "Train your own vectors. local scored highest"),
        (LOW, HIGH, ERRATIC, CHANCE, "pretrained", "Probably use pretrained vectors."),
        (LOW, HIGH, LOW, CHANCE, "pretrained", "is clear"),
        (LOW, NEAR, HIGH, CHANCE, "tfidf", "could be noise"),
        (HIGH, NEAR, LOW, CHANCE, "pretrained", "takes less effort"),
        (HIGH, NEAR, NEAR, CHANCE, "tfidf", "takes less effort"),
        (HIGH, HIGH, HIGH, CHANCE, "tfidf", "tfidf scored highest"),
        (HIGH, LOW, LOW, NEAR, None, "Run more splits"),
        (HIGH * 2, LOW * 2, LOW * 2, NEAR * 2, None, "better than guessing"),
        ([90], [70], [70], [50], None, "one split"),
    ],
)
def test_the_advice_is_the_best_method_or_an_easier_one_as_good(
    local, pretrained, tfidf, baseline, method, words
):
    accuracies = {"local": local, "pretrained": pretrained, "tfidf": tfidf}
    results = [Result(kind, kind, {}, scores_of(a), None, None) for kind, a in accuracies.items()]
    comparison = Comparison("", "bn", 1, "", None, [100] * len(local), results, scores_of(baseline))
    assert comparison.verdict.method == method
    assert words in f"{comparison.verdict.advice} {comparison.verdict.reason}"


def test_an_easier_method_that_neglects_a_small_label_is_not_advised():
    even, neglectful = np.array([[85, 5], [4, 6]]), np.array([[90, 0], [9, 1]])
    scores = {"local": score([np.array([[86, 4], [4, 6]]), even]), "tfidf": score([neglectful] * 2)}
    results = [Result(kind, kind, {}, scores[kind], None, None) for kind in scores]
    comparison = Comparison("", "bn", 1, "", None, [100] * 2, results, scores_of([5, 5]))
    assert comparison.verdict.advice == "Probably train your own vectors."


def test_the_advice_names_a_less_accurate_method_with_a_better_f1_score():
    even, neglectful = np.array([[80, 10], [4, 6]]), np.array([[90, 0], [10, 0]])
    scores = {"local": score([neglectful] * 2), "tfidf": score([even] * 2)}
    results = [Result(kind, kind, {}, scores[kind], None, None) for kind in scores]
    verdict = Comparison("", "bn", 1, "", None, [100] * 2, results, scores_of([5, 5])).verdict
    assert verdict.method == "local"
    assert verdict.reason.endswith("consider tfidf: its F1 score is 69.05% against 47.37%.")
