"""Scoring predictions, and telling a real difference between two methods from noise."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from textnorm.errors import needs_extra
from textnorm.studies.comparison.splits import FOLDS

with needs_extra("embeddings"):
    from scipy.stats import t as student_t

CONFIDENCE = 0.95
Confusion = NDArray[np.int64]


@dataclass(frozen=True)
class Scores:
    """Means over the splits. Precision, recall and F1 give each label the same weight."""

    accuracy: float
    precision: float
    recall: float
    f1: float
    accuracy_sd: float | None
    accuracy_by_split: list[float]
    confusion: list[list[int]]
    """Summed over the splits: a row for each true label, and a column for each predicted one."""


@dataclass(frozen=True)
class Difference:
    """The accuracy of `first` less that of `second`. One split gives no interval."""

    first: str
    second: str
    mean: float
    low: float | None
    high: float | None

    @property
    def is_clear(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high

    def __str__(self) -> str:
        points = f"{100 * self.mean:+.2f} points"
        if self.low is None or self.high is None:
            return points
        return (
            f"{points}, {CONFIDENCE:.0%} interval {100 * self.low:+.2f} to {100 * self.high:+.2f}"
        )


def score(confusions: Sequence[Confusion]) -> Scores:
    """Score a method from the confusion matrix of each split."""
    stack = np.stack(confusions)
    correct = np.diagonal(stack, axis1=1, axis2=2)
    actual, predicted = stack.sum(axis=2), stack.sum(axis=1)
    accuracies = correct.sum(axis=1) / actual.sum(axis=1)

    def macro(totals: NDArray[np.number]) -> float:
        ratios = np.divide(correct, totals, out=np.zeros(correct.shape), where=totals > 0)
        return float(ratios.mean(axis=1, where=actual + predicted > 0).mean())

    return Scores(
        accuracy=float(accuracies.mean()),
        precision=macro(predicted),
        recall=macro(actual),
        f1=macro((actual + predicted) / 2),
        accuracy_sd=float(accuracies.std(ddof=1)) if len(stack) > 1 else None,
        accuracy_by_split=accuracies.tolist(),
        confusion=stack.sum(axis=0).tolist(),
    )


def difference(first: str, second: str, scores: dict[str, Scores]) -> Difference:
    """Compare two methods split by split, with Nadeau and Bengio's corrected t interval.

    The splits share most of their training text, so a plain t interval would be too narrow.
    """
    gaps = np.subtract(scores[first].accuracy_by_split, scores[second].accuracy_by_split)
    mean = float(gaps.mean())
    if len(gaps) == 1:
        return Difference(first, second, mean, None, None)
    # A few small splits can agree by luck, so the variance is never taken to be less than that of
    # drawing the documents that make up the gap.
    test_size = np.sum(scores[first].confusion) / len(gaps)
    variance = max(gaps.var(ddof=1), abs(mean) * (1 - abs(mean)) / test_size)
    test_to_train = 1 / (FOLDS - 1)
    error = np.sqrt(variance * (1 / len(gaps) + test_to_train))
    margin = float(student_t.ppf((1 + CONFIDENCE) / 2, len(gaps) - 1) * error)
    # With two or three splits, the t interval can reach past what two accuracies can differ by.
    return Difference(first, second, mean, max(mean - margin, -1.0), min(mean + margin, 1.0))
