"""The charts of the comparison's report. Each function returns a data URI."""

import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from textnorm.reports.charts import INK, MUTED, PALETTE, RULE, inline, new_chart, new_panels
from textnorm.studies.comparison.probes import Point
from textnorm.studies.comparison.results import Result
from textnorm.studies.comparison.scores import Difference

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_COLOURS = dict(zip(("local", "pretrained", "tfidf"), PALETTE, strict=False))
_METRICS = {"accuracy": "Accuracy", "precision": "Precision", "recall": "Recall", "f1": "F1 score"}
_LONGEST_NAME = 40
# The room that a word takes on a map, as shares of the map's width and height.
_LETTER_WIDTH = 0.024
_LINE_HEIGHT = 0.052


def metric_chart(results: Sequence[Result]) -> str:
    """A panel for each metric. Accuracy also shows the single splits."""
    figure, panels = new_panels(len(_METRICS), 11, 0.8 + 0.32 * len(results))
    for axes, (metric, title) in zip(panels, _METRICS.items(), strict=True):
        for row, result in enumerate(results):
            colour = _COLOURS[result.method]
            if metric == "accuracy":
                splits = 100 * np.array(result.scores.accuracy_by_split)
                axes.plot(splits, [row] * len(splits), "|", color=colour, alpha=0.6)
            axes.plot(100 * getattr(result.scores, metric), row, "o", color=colour)
        axes.set_title(f"{title}, %", color=INK, fontsize=10)
    _name_rows(panels[0], [_shorten(result.name) for result in results])
    return inline(figure)


def difference_chart(differences: Sequence[Difference]) -> str:
    figure, axes = new_chart(11, 0.8 + 0.32 * len(differences))
    axes.axvline(0, color=INK, linewidth=0.8)
    for row, gap in enumerate(differences):
        colour = PALETTE[0] if gap.is_clear else MUTED
        if gap.low is not None and gap.high is not None:
            axes.plot([100 * gap.low, 100 * gap.high], [row, row], color=colour)
        axes.plot(100 * gap.mean, row, "o", color=colour)
    _name_rows(axes, [f"{_shorten(gap.first)} − {_shorten(gap.second)}" for gap in differences])
    axes.set_xlabel("Difference in accuracy, points", color=MUTED, fontsize=9)
    return inline(figure)


def word_map(groups: Sequence[Sequence[Point]], *, joined: bool) -> str:
    """Groups of words in a colour each, or pairs `joined` by a line and coloured by side."""
    figure, axes = new_chart(5.6, 4.6)
    words = [point.word for group in groups for point in group]
    places = np.array([(point.x, point.y) for group in groups for point in group])
    places = (places - places.min(axis=0)) / np.maximum(np.ptp(places, axis=0), 1e-9)
    colours = [
        PALETTE[side if joined else number]
        for number, group in enumerate(groups)
        for side in range(len(group))
    ]
    if joined:
        axes.plot(places[:, 0].reshape(-1, 2).T, places[:, 1].reshape(-1, 2).T, color=RULE)
    axes.scatter(places[:, 0], places[:, 1], s=16, c=colours, zorder=3)
    labels = _label_places(words, places.tolist())
    for word, (x, y), (left, height), colour in zip(words, places, labels, colours, strict=True):
        axes.plot([x, left], [y, height], color=colour, linewidth=0.4, alpha=0.6)
        axes.text(
            left, height, _shorten(word), color=colour, fontsize=11, va="center", parse_math=False
        )
    axes.set(xticks=[], yticks=[], xlim=(-0.05, 1.25))
    axes.spines[:].set(visible=True, color=RULE)
    return inline(figure)


def _label_places(words: Sequence[str], points: list[list[float]]) -> list[tuple[float, float]]:
    """Put each word to the right of its point, on the nearest line where it covers no other."""
    taken = [(x, x, y) for x, y in points]
    places = []
    steps = sorted(np.arange(-len(words), len(words) + 1, 0.25) * _LINE_HEIGHT, key=abs)
    for word, (x, y) in zip(words, points, strict=True):
        letters = sum(unicodedata.category(character) not in ("Mn", "Cf") for character in word)
        left, right = x + 0.02, x + 0.02 + letters * _LETTER_WIDTH
        in_the_way = [line for start, end, line in taken if start < right and left < end]
        free = (
            y + step
            for step in steps
            if all(abs(y + step - line) >= _LINE_HEIGHT for line in in_the_way)
        )
        height = next(free, y)
        taken.append((left, right, height))
        places.append((left, height))
    return places


def _name_rows(axes: "Axes", names: Sequence[str]) -> None:
    axes.set_yticks(range(len(names)), names, parse_math=False)
    axes.set_ylim(len(names) - 0.5, -0.5)


def _shorten(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 9]}…{name[-half - 8 :]}"
