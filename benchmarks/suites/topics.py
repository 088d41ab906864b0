"""Topic accuracy of local skip-gram vectors, beside TF-IDF on the same five splits."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row
from textnorm.studies.comparison.documents import Dataset
from textnorm.studies.comparison.experiment import Experiment, Plan


def run(data: Path) -> Iterator[Row]:
    dataset = Dataset(data / "labelled" / "bn_news_5topics.jsonl.xz", "bn")
    experiment = Experiment(dataset, Plan(pretrained=[], settings=["F1"]), lambda message: None)
    local, tfidf = (100 * result.scores.accuracy for result in experiment.run(jobs=2).results)
    yield Row(
        "Accuracy on five news topics, local skip-gram F1", local, "%", "TF-IDF", tfidf, "≥ 91"
    )
