"""Running a study, from its plan to its results and report."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, replace
from itertools import chain, product
from pathlib import Path
from typing import Any

from textnorm.embeddings.benchmarks import Benchmarks
from textnorm.embeddings.corpus import spooled
from textnorm.embeddings.evaluation import evaluate
from textnorm.embeddings.preparation import (
    DEFAULT_LAYOUT,
    Layout,
    Preparer,
    names_dump,
    read_sentences,
)
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.vectors import Vectors, load_vectors
from textnorm.studies.grid.forms import RAW, STANDARD, is_available, normalizer_for
from textnorm.studies.grid.plan import Plan, read_plan
from textnorm.studies.grid.report import render_report
from textnorm.studies.grid.runs import Form, Runs, versioned_json
from textnorm.studies.outputs import output_files

Notify = Callable[[str], object]
_RESULTS, _REPORT = "results.json", "report.html"


def run_study(
    plan_path: Path,
    folder: Path,
    layout: Layout = DEFAULT_LAYOUT,
    *,
    jobs: int = 1,
    notify: Notify = lambda message: None,
) -> Path:
    """Run what `folder` does not hold yet, write `results.json`, and return the report's path."""
    plan = read_plan(plan_path)
    benchmarks = Benchmarks.read(**plan.benchmarks, lang=plan.lang, notify=notify)
    for form in plan.forms:
        if not is_available(form):
            notify(f"Leaving out the form {form}, whose library is not installed")
    compared = list(filter(is_available, plan.forms))
    names = [*([plan.grid_form] if plan.grid else []), *compared]
    normalizers = {name: normalizer_for(name, plan.lang) for name in names}
    folder.mkdir(parents=True, exist_ok=True)
    models = {*product([plan.grid_form], plan.grid), *product(compared, plan.comparison)}
    runs = Runs(folder, jobs, notify, planned=len(models))
    # First, because a source that can't be had should not be found out after a day of training.
    baseline = _score_baseline(plan, benchmarks, notify)

    with _prepared(plan, normalizers, layout, jobs, notify) as forms:
        min_count = [*plan.grid, *plan.comparison][0].min_count
        results = {
            "lang": plan.lang,
            "corpus": [path.name for path in plan.corpus],
            "benchmarks": {task: path.name for task, path in plan.benchmarks.items()},
            "forms": {name: _describe(form, min_count) for name, form in forms.items()},
            "grid": [_run(runs, forms[plan.grid_form], each, benchmarks) for each in plan.grid],
            "baseline": baseline,
            "normalization": _compare(runs, [forms[name] for name in compared], plan, benchmarks),
        }

    with output_files(folder, (_RESULTS, _REPORT), plan_path) as (figures, report):
        figures.write(versioned_json(results))
        report.write(render_report(results).encode())
    return folder / _REPORT


@contextmanager
def _prepared(
    plan: Plan,
    normalizers: dict[str, Callable[[str], str]],
    layout: Layout,
    jobs: int,
    notify: Notify,
) -> Iterator[dict[str, Form]]:
    """Each form of the corpus, in temporary files."""
    with ExitStack() as files:
        sources = [([path for path in plan.corpus if not names_dump(path)], layout)]
        if dumps := list(filter(names_dump, plan.corpus)):
            from textnorm.studies.grid.dumps import extracted  # Only this needs the wiki extra.

            notify("Extracting the articles")
            text = files.enter_context(extracted(dumps, plan.lang, jobs))
            sources.append(([text], DEFAULT_LAYOUT))
        forms = {}
        for name, normalize in normalizers.items():
            notify(f"Preparing the corpus: {name}")
            prepare = Preparer(plan.lang, normalize)
            parts = (
                read_sentences(paths, prepare, own, jobs=jobs, notify=notify)
                for paths, own in sources
            )
            corpus = files.enter_context(spooled(chain.from_iterable(parts)))
            forms[name] = Form(name, corpus, normalize)
        yield forms


def _describe(form: Form, min_count: int) -> dict[str, int]:
    return {
        "words": form.corpus.counts.total(),
        "types": len(form.corpus.counts),
        "vocabulary": len(form.corpus.vocabulary(min_count)),
    }


def _run(runs: Runs, form: Form, settings: Settings, benchmarks: Benchmarks) -> dict[str, Any]:
    return {
        "form": form.name,
        **asdict(settings),
        "epochs": settings.passes,
        "learning_rate": settings.rate,
        "subsample": settings.thinning,
        "vectors": runs.vectors_path(form, settings).relative_to(runs.folder).as_posix(),
        "scores": runs.scores(form, settings, benchmarks),
    }


def _compare(
    runs: Runs, forms: list[Form], plan: Plan, benchmarks: Benchmarks
) -> list[dict[str, Any]]:
    """Train one model on each form, and score it also on the items that every form covers."""
    # A control that needs no training: how much comes from normalizing only at look-up?
    controls = [
        replace(
            form, name=f"{RAW}, {STANDARD} look-up", normalize=normalizer_for(STANDARD, plan.lang)
        )
        for form in forms
        if form.name == RAW
    ]
    shared = benchmarks
    for form in forms + controls:
        shared = _covered(shared, form, plan.comparison[0].min_count)
    return [
        _run(runs, form, settings, benchmarks) | {"shared": runs.scores(form, settings, shared)}
        for settings in plan.comparison
        for form in forms + controls
    ]


def _covered(benchmarks: Benchmarks, form: Form, min_count: int) -> Benchmarks:
    keys = set(map(form.normalize, form.corpus.vocabulary(min_count))) - {""}
    known = {word for word in benchmarks.words() if form.normalize(word) in keys}
    return benchmarks.restricted(known.__contains__)


def _score_baseline(plan: Plan, benchmarks: Benchmarks, notify: Notify) -> list[dict[str, Any]]:
    """Published vectors, looked up as they are and through the grid's normalization."""
    if plan.baseline is None:
        return []
    source, limit = plan.baseline.source, plan.baseline.limit
    published = load_vectors(source, None, limit=limit, subwords=False, notify=notify)
    rows = []
    for form in dict.fromkeys([RAW, plan.grid_form]):
        vectors = Vectors(published.words, published.matrix, normalizer_for(form, plan.lang))
        rows.append(
            {
                "source": source.name if isinstance(source, Path) else source,
                "form": form,
                "vocabulary": len(vectors),
                "dim": vectors.dim,
                "scores": evaluate(vectors, benchmarks),
            }
        )
    return rows
