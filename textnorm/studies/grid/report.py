"""A study's HTML report and its charts."""

import math
from typing import Any

from textnorm.embeddings.settings import MODELS
from textnorm.reports import render
from textnorm.reports.charts import MUTED, PALETTE, inline, new_chart
from textnorm.studies.grid.paper import load_paper
from textnorm.studies.grid.tables import TASKS, Cell, FormTable, GridTable, form_tables, grid_tables

_MARKERS = "osD^v"


def render_report(results: dict[str, Any]) -> str:
    paper = load_paper() if results["lang"] == load_paper().lang else None
    return render(
        "embeddings.html",
        results=results,
        paper=paper,
        tasks=TASKS,
        grids=[
            (table, [(dim, _grid_chart(table, dim)) for dim in table.dims])
            for table in grid_tables(results["grid"], paper)
        ],
        comparisons=[
            (table, _form_chart(table)) for table in form_tables(results["normalization"])
        ],
    )


def _grid_chart(table: GridTable, dim: int) -> str:
    return _window_chart(table, dim) if len(table.windows) > 1 else _model_chart(table, dim)


def _model_chart(table: GridTable, dim: int) -> str:
    figure, axes = new_chart(5.4, 0.9 + 0.35 * len(table.models))
    points = [_points(table.cells[model, dim, table.windows[0]]) for model in table.models]
    colours = [PALETTE[MODELS.index(model)] for model in table.models]
    axes.barh(table.models, points, height=0.6, color=colours)
    axes.invert_yaxis()
    axes.set(xlabel=table.task.title)
    return inline(figure)


def _window_chart(table: GridTable, dim: int) -> str:
    """Each model's score against the window. The charts of one task share their scale."""
    figure, axes = new_chart(5.4, 3.3)
    for model in table.models:
        points = [_points(table.cells[model, dim, window]) for window in table.windows]
        style = MODELS.index(model)
        axes.plot(table.windows, points, color=PALETTE[style], marker=_MARKERS[style], label=model)
    every = [100 * cell.covered for cell in table.cells.values() if cell.covered is not None]
    if every:
        margin = max(0.08 * (max(every) - min(every)), 0.5)
        axes.set_ylim(min(every) - margin, max(every) + margin)
    axes.set(xticks=table.windows, xlabel="Window", ylabel=table.task.title)
    figure.legend(loc="outside right center", frameon=False, fontsize=8)
    return inline(figure)


def _points(cell: Cell) -> float:
    return math.nan if cell.covered is None else 100 * cell.covered


def _form_chart(table: FormTable) -> str:
    """A dot for each seed and a bar for their mean, so that the noise can be seen."""
    figure, axes = new_chart(5.4, 0.9 + 0.42 * len(table.rows))
    for place, row in enumerate(table.rows):
        points = [100 * score for score in row.shared]
        axes.scatter(points, [place] * len(points), color=PALETTE[0], alpha=0.6)
        if row.mean is not None:
            axes.scatter([100 * row.mean], [place], color=MUTED, marker="|", s=260)
    axes.set_yticks(range(len(table.rows)), [row.form for row in table.rows], parse_math=False)
    axes.set(ylim=(len(table.rows) - 0.5, -0.5), xlabel=table.task.title)
    return inline(figure)
