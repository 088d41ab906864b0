"""What a comparison found, and the advice that follows from it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any

import orjson

from textnorm.studies.comparison.corpus import Statistics
from textnorm.studies.comparison.features import Coverage
from textnorm.studies.comparison.probes import Findings
from textnorm.studies.comparison.scores import CONFIDENCE, Difference, Scores, difference
from textnorm.studies.comparison.splits import FOLDS

FORMAT_VERSION = 1
BASELINE = "Commonest label"
# A lead that is under one point, and could be noise, is not worth more effort.
SMALL_LEAD = 0.01
# From the least effort to the most.
_ADVICE = {
    "tfidf": "use TF-IDF.",
    "pretrained": "use pretrained vectors.",
    "local": "train your own vectors.",
}


@dataclass(frozen=True)
class Result:
    method: str
    name: str
    details: dict[str, Any]
    scores: Scores
    coverage: Coverage
    findings: Findings | None
    """From the first split's vectors. TF-IDF has none."""


@dataclass(frozen=True)
class Verdict:
    method: str | None
    advice: str
    reason: str


@dataclass(frozen=True)
class Comparison:
    data: str
    lang: str
    seed: int
    arithmetic: str
    statistics: Statistics
    test_sizes: list[int]
    results: list[Result]
    baseline: Scores
    """Always answering with the commonest label."""

    @cached_property
    def best(self) -> Result:
        """The most accurate result, and of equals the one that takes least effort."""
        return max(reversed(self.results), key=lambda result: result.scores.accuracy)

    @cached_property
    def finalists(self) -> list[Result]:
        """The most accurate local setting, and every result that is not local."""
        local = [result for result in self.results if result.method == "local"]
        others = [result for result in self.results if result.method != "local"]
        return [max(local, key=lambda result: result.scores.accuracy), *others]

    def differences(self, results: list[Result]) -> Iterator[Difference]:
        """Each pair of these results, except pairs of local settings."""
        for first, second in combinations(results, 2):
            if second.method != "local":
                yield self._difference(first.name, second.name)

    @cached_property
    def verdict(self) -> Verdict:
        """The most accurate method, unless one that takes less effort is about as good."""
        best = self.best
        if len(self.test_sizes) == 1:
            reason = f"{best.name} scored highest, but one split can't tell a lead from noise."
            return Verdict(None, "Run more splits.", reason)
        over_baseline = self._difference(best.name, BASELINE)
        if not (over_baseline.is_clear and over_baseline.mean > 0):
            reason = (
                f"{best.name} scored highest. Against always answering with the commonest label: "
                f"{over_baseline}."
            )
            if len(self.test_sizes) < FOLDS:
                return Verdict(None, "Run more splits.", reason)
            return Verdict(None, "None is clearly better than guessing.", reason)
        verdict = self._choose()
        return replace(verdict, reason=verdict.reason + self._caveat(verdict))

    def to_json(self) -> bytes:
        document = {
            "version": FORMAT_VERSION,
            "data": self.data,
            "lang": self.lang,
            "seed": self.seed,
            "test_sizes": self.test_sizes,
            "statistics": self.statistics,
            "verdict": self.verdict,
            "results": list(map(_flatten, self.results)),
            "baseline": self.baseline,
            "confidence": CONFIDENCE,
            "differences": list(self.differences(self.results)),
            "arithmetic": self.arithmetic,
        }
        return orjson.dumps(document, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

    def _choose(self) -> Verdict:
        best = self.best
        rivals = [result for result in self.finalists if result.name != best.name]
        leads = [(rival, self._difference(best.name, rival.name)) for rival in rivals]
        effort = list(_ADVICE).index
        for rival, lead in sorted(leads, key=lambda pair: effort(pair[0].method)):
            is_easier = effort(rival.method) < effort(best.method)
            # Accuracy alone hides a method that neglects the small labels.
            is_small = max(lead.mean, best.scores.f1 - rival.scores.f1) < SMALL_LEAD
            if is_easier and is_small and not lead.is_clear:
                reason = (
                    f"{best.name} scored highest, but its lead over {rival.name}, which takes "
                    f"less effort, is small and could be noise: {lead}."
                )
                return Verdict(rival.method, _sentence(_ADVICE[rival.method]), reason)
        # The lead that says least for the best, over a method of another kind.
        others = (lead for rival, lead in leads if rival.method != best.method)
        lead = min(others, key=lambda lead: (lead.is_clear, lead.mean))
        hedge, quality = ("", "is clear") if lead.is_clear else ("probably ", "could be noise")
        reason = f"{best.name} scored highest. Its lead over {lead.second} {quality}: {lead}."
        return Verdict(best.method, _sentence(hedge + _ADVICE[best.method]), reason)

    def _caveat(self, verdict: Verdict) -> str:
        """Where labels differ much in size, accuracy and F1 score can point different ways."""
        advised = max(each.scores.f1 for each in self.finalists if each.method == verdict.method)
        fairest = max(self.finalists, key=lambda result: result.scores.f1)
        if fairest.scores.f1 - advised < SMALL_LEAD:
            return ""
        return (
            f" If every label matters equally, consider {fairest.name}: its F1 score is "
            f"{fairest.scores.f1:.2%} against {advised:.2%}."
        )

    def _difference(self, first: str, second: str) -> Difference:
        scores = {result.name: result.scores for result in self.results}
        return difference(first, second, scores | {BASELINE: self.baseline})


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def _flatten(result: Result) -> dict[str, Any]:
    row = {"method": result.method, "name": result.name, **result.details, **asdict(result.scores)}
    answers = {"answers": result.findings.answers} if result.findings else {}
    return row | {"coverage": result.coverage} | answers
