"""A comparison as a self-contained page."""

from textnorm.reports import render
from textnorm.reports.charts import PALETTE
from textnorm.studies.comparison import figures
from textnorm.studies.comparison.results import BASELINE, Comparison
from textnorm.studies.comparison.scores import CONFIDENCE


def render_report(comparison: Comparison) -> str:
    differences = list(comparison.differences(comparison.results))
    examined = {result.name: result.findings for result in comparison.finalists if result.findings}
    return render(
        "comparison.html",
        comparison=comparison,
        baseline_name=BASELINE,
        confidence=CONFIDENCE,
        differences=differences,
        palette=PALETTE,
        metric_chart=figures.metric_chart(comparison.results),
        difference_chart=figures.difference_chart(differences),
        pair_maps={
            name: figures.word_map(findings.pairs, joined=True)
            for name, findings in examined.items()
            if findings.pairs
        },
        label_maps={
            name: (
                list(findings.label_words),
                figures.word_map(list(findings.label_words.values()), joined=False),
            )
            for name, findings in examined.items()
            if findings.label_words
        },
    )
