"""Running every method on every split."""

import tempfile
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import astuple, dataclass
from functools import partial
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from textnorm.embeddings.scratch import scratch_folder
from textnorm.errors import InputError, needs_extra
from textnorm.records.parallel import ordered_map
from textnorm.studies.comparison.corpus import Corpus
from textnorm.studies.comparison.documents import Dataset
from textnorm.studies.comparison.features import Coverage
from textnorm.studies.comparison.methods import Local, Method, Pretrained, Tfidf, classify
from textnorm.studies.comparison.probes import Findings, Probe
from textnorm.studies.comparison.protocol import choose_settings, language_defaults, skip_gram
from textnorm.studies.comparison.results import Comparison, Result
from textnorm.studies.comparison.scores import Confusion, score
from textnorm.studies.comparison.splits import FOLDS, Split, make_splits

with needs_extra("embeddings"):
    from threadpoolctl import threadpool_limits


@dataclass(frozen=True)
class Plan:
    """What to compare. `pretrained=None` means the language's published fastText model."""

    pretrained: Sequence[str] | None = None
    settings: Sequence[str] = ()
    splits: int = FOLDS
    epochs: int | None = None
    seed: int = 1
    limit: int | None = None
    arithmetic: str | None = None


class _Outcome(NamedTuple):
    confusion: Confusion
    coverage: Coverage
    findings: Findings | None


class Experiment:
    """Building one checks the data and loads the pretrained vectors. `run` does the long part."""

    def __init__(self, dataset: Dataset, plan: Plan, notify: Callable[[str], object]) -> None:
        settings, defaults = choose_settings(plan.settings), language_defaults(dataset.lang)
        documents = dataset.read(labelled=True, notify=notify)
        try:
            self._corpus = corpus = Corpus(documents, dataset.lang)
            self._splits = make_splits(corpus.labels, corpus.keys, plan.splits, plan.seed)
        except InputError as error:
            raise InputError(f"{dataset}: {error}") from error
        notify(f"{dataset}: {corpus.statistics}")
        self._data, self._plan = str(dataset), plan
        self._arithmetic = plan.arithmetic or defaults.arithmetic
        probe = Probe(corpus, self._arithmetic, defaults.pairs)
        lengths = [len(corpus.terms[row]) for row in self._splits[0].train]
        self._methods: list[Method] = [
            *(
                Local(name, skip_gram(name, lengths, plan.epochs, plan.seed), probe)
                for name in settings
            ),
            *self._load_pretrained(defaults.pretrained, probe, notify),
            Tfidf(),
        ]

    def __len__(self) -> int:
        """The number of forests to fit."""
        return len(self._methods) * len(self._splits)

    def run(
        self, jobs: int = 1, advance: Callable[[int], object] = lambda done: None
    ) -> Comparison:
        """Each trial has one thread, so the results are the same for any number of jobs."""
        results = []
        with closing(self._try_all(jobs)) as stream:
            for method in self._methods:
                outcomes = []
                for outcome in islice(stream, len(self._splits)):
                    outcomes.append(outcome)
                    advance(1)
                results.append(_summarize(method, outcomes))
        return Comparison(
            data=self._data,
            lang=self._corpus.lang,
            seed=self._plan.seed,
            arithmetic=self._arithmetic,
            statistics=self._corpus.statistics,
            test_sizes=[len(split.test) for split in self._splits],
            results=results,
            baseline=score([_guess(self._corpus, split) for split in self._splits]),
        )

    def _load_pretrained(
        self, default: str, probe: Probe, notify: Callable[[str], object]
    ) -> list[Pretrained]:
        def load(source: str) -> Pretrained:
            return Pretrained.load(source, self._corpus, probe, self._plan.limit, notify)

        if self._plan.pretrained is not None:
            return list(map(load, dict.fromkeys(self._plan.pretrained)))
        try:
            return [load(default)]
        except InputError as error:
            advice = "Name other vectors with --pretrained, or give --pretrained none."
            raise InputError(f"{str(error).rstrip('.')}. {advice}") from error

    def _try_all(self, jobs: int) -> Generator[_Outcome, None, None]:
        trials = product(range(len(self._methods)), range(len(self._splits)))
        if jobs <= 1:
            yield from map(self._try, trials)
            return
        with scratch_folder() as scratch:
            attempt = partial(self._try_in_worker, scratch)
            yield from ordered_map(attempt, trials, min(jobs, len(self)))

    def _try_in_worker(self, scratch: Path, trial: tuple[int, int]) -> _Outcome:
        # A worker that is stopped can't remove its copy of the text, so its parent has to.
        tempfile.tempdir = str(scratch)
        return self._try(trial)

    def _try(self, trial: tuple[int, int]) -> _Outcome:
        method, split = self._methods[trial[0]], self._splits[trial[1]]
        with threadpool_limits(1):
            representation = method.represent(self._corpus, split, probed=split is self._splits[0])
            confusion = classify(representation.features, self._corpus, split, self._plan.seed)
        return _Outcome(confusion, representation.coverage, representation.findings)


def _summarize(method: Method, outcomes: Sequence[_Outcome]) -> Result:
    scores = score([outcome.confusion for outcome in outcomes])
    coverage = Coverage(*np.mean([astuple(outcome.coverage) for outcome in outcomes], 0).tolist())
    return Result(method.kind, method.name, method.details, scores, coverage, outcomes[0].findings)


def _guess(corpus: Corpus, split: Split) -> Confusion:
    """The confusion matrix of always answering with the training part's commonest label."""
    classes, size = corpus.classes, len(corpus.label_sizes)
    confusion = np.zeros((size, size), np.int64)
    commonest = np.bincount(classes[split.train]).argmax()
    confusion[:, commonest] = np.bincount(classes[split.test], minlength=size)
    return confusion
