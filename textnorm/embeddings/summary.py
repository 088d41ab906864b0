"""Scores as a table for the terminal."""

from collections.abc import Iterator
from typing import Any

from textnorm.embeddings.analogy import TOPS
from textnorm.embeddings.evaluation import Scores

# The label comes last, where right-to-left text can't disturb the columns.
_ROW = "{:>9} {:>9} {:>23}  {}"


def format_scores(scores: Scores) -> str:
    header = _ROW.format("covered", "all", "coverage", "score")
    return "\n".join([header, *_rows(scores)])


def _rows(scores: Scores) -> Iterator[str]:
    if analogy := scores.get("analogy"):
        for top in TOPS:
            yield _row(analogy, f"top{top}", f"Analogy, top {top}")
    if clustering := scores.get("categorization"):
        spread = clustering["purity_std"]
        note = "" if spread is None else f" (± {100 * spread:.2f} over seeds)"
        yield _row(clustering, "purity", f"Categorization, purity{note}")
    if relatedness := scores.get("relatedness"):
        yield _row(relatedness, "spearman", "Relatedness, Spearman × 100")
    if analogy and len(analogy["categories"]) > 1:
        yield "\nAnalogy, top 5, by category"
        for name, category in analogy["categories"].items():
            yield _row(category, "top5", name)


def _row(task: dict[str, Any], score: str, label: str) -> str:
    figures = [
        "-" if task[key] is None else f"{100 * task[key]:.2f}" for key in (score, f"{score}_all")
    ]
    coverage = f"{task['covered']:,}/{task['total']:,} {task['coverage']:>6.1%}"
    return _ROW.format(*figures, coverage, label)
