"""A study's results, arranged as the tables of its report."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any, NamedTuple

from textnorm.embeddings.settings import MODELS
from textnorm.studies.grid.forms import RAW
from textnorm.studies.grid.paper import Paper

Run = dict[str, Any]


class Task(NamedTuple):
    name: str
    score: str
    title: str
    paper_table: str


TASKS = (
    Task("analogy", "top5", "Analogy, top-5 accuracy", "V"),
    Task("categorization", "purity", "Categorization, purity", "VI"),
    Task("relatedness", "spearman", "Relatedness, Spearman", "VII"),
)


class Cell(NamedTuple):
    covered: float | None
    all: float | None
    paper: float | None


@dataclass(frozen=True)
class GridTable:
    """One task over the grid. A cell's key is its model, dimensions and window."""

    task: Task
    models: list[str]
    dims: list[int]
    windows: list[int]
    cells: dict[tuple[str, int, int], Cell]
    best: Run

    def best_of(self, model: str, dim: int) -> float | None:
        """The score of the model's best window or, with only one window, of the best model."""
        models = [model] if len(self.windows) > 1 else self.models
        scores = [self.cells[m, dim, window].covered for m in models for window in self.windows]
        return max((score for score in scores if score is not None), default=None)


@dataclass(frozen=True)
class FormRow:
    """One form's scores on one task, over the seeds. `shared` are on the items all forms cover."""

    form: str
    shared: list[float]
    all: float | None
    coverage: float

    @property
    def mean(self) -> float | None:
        return fmean(self.shared) if self.shared else None

    @property
    def spread(self) -> float | None:
        return stdev(self.shared) if len(self.shared) > 1 else None


@dataclass(frozen=True)
class FormTable:
    task: Task
    shared_items: int
    total_items: int
    rows: list[FormRow]

    def gain(self, row: FormRow) -> float | None:
        """The mean score less that of the raw form."""
        raw = next((other for other in self.rows if other.form == RAW), None)
        if raw is None or raw is row or raw.mean is None or row.mean is None:
            return None
        return row.mean - raw.mean


def grid_tables(runs: list[Run], paper: Paper | None) -> list[GridTable]:
    return [_grid_table(task, runs, paper) for task in _tasks_of(runs)]


def form_tables(runs: list[Run]) -> list[FormTable]:
    by_form = defaultdict(list)
    for run in runs:
        by_form[run["form"]].append(run)
    return [
        FormTable(
            task,
            shared_items=runs[0]["shared"].get(task.name, {}).get("total", 0),
            total_items=runs[0]["scores"][task.name]["total"],
            rows=[_form_row(task, form, seeds) for form, seeds in by_form.items()],
        )
        for task in _tasks_of(runs)
    ]


def _tasks_of(runs: list[Run]) -> list[Task]:
    return [task for task in TASKS if runs and task.name in runs[0]["scores"]]


def _grid_table(task: Task, runs: list[Run], paper: Paper | None) -> GridTable:
    cells = {}
    for run in runs:
        setting, scores = (run["model"], run["dim"], run["window"]), run["scores"][task.name]
        published = paper.score(task.name, *setting) if paper else None
        cells[setting] = Cell(scores[task.score], scores[f"{task.score}_all"], published)
    return GridTable(
        task,
        models=sorted({run["model"] for run in runs}, key=MODELS.index),
        dims=sorted({run["dim"] for run in runs}),
        windows=sorted({run["window"] for run in runs}),
        cells=cells,
        best=max(runs, key=lambda run: run["scores"][task.name][task.score] or 0),
    )


def _form_row(task: Task, form: str, seeds: list[Run]) -> FormRow:
    def defined(part: str, score: str) -> list[float]:
        values = [run[part].get(task.name, {}).get(score) for run in seeds]
        return [value for value in values if value is not None]

    over_all = defined("scores", f"{task.score}_all")
    return FormRow(
        form,
        shared=defined("shared", task.score),
        all=fmean(over_all) if over_all else None,
        coverage=seeds[0]["scores"][task.name]["coverage"],
    )
