"""`textnorm compare`: local vectors, pretrained vectors and TF-IDF on labelled text."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from textnorm.cli.dataset import dataset_options
from textnorm.cli.options import folder_option, jobs_option, lang_option
from textnorm.cli.printing import show
from textnorm.cli.progress import notify, progress
from textnorm.embeddings.settings import DEFAULT_LIMIT
from textnorm.errors import needs_extra

if TYPE_CHECKING:
    from textnorm.studies.comparison.results import Comparison
    from textnorm.studies.comparison.scores import Scores

NO_PRETRAINED = "none"
OUTPUTS = ("results.json", "report.html")
# The name comes last, where its length and script can't disturb the columns.
_ROW = "{:>8} {:>5} {:>9} {:>6} {:>8} {:>8}  {}"


@click.command("compare")
@lang_option
@click.option(
    "--pretrained",
    multiple=True,
    metavar="SOURCE",
    help="A vectors file, a Hugging Face repository, a transformer's folder, or `none`. Can be "
    "repeated.  [default: the language's fastText model, a download of several GB]",
)
@folder_option("The folder for results.json and report.html.", required=True)
@click.option(
    "--settings",
    multiple=True,
    metavar="F1,...",
    help="Skip-gram settings, from F1 (window 5, the fastest) to F5 (window 25).  [default: all]",
)
@click.option(
    "--splits",
    type=click.IntRange(1, 1000),
    default=5,
    metavar="N",
    help="80/20 splits. More give narrower intervals.  [default: 5]",
)
@click.option(
    "--epochs",
    type=click.IntRange(1),
    metavar="N",
    help="Skip-gram's passes.  [default: by the amount of text and the window]",
)
@click.option(
    "--seed",
    type=click.IntRange(0, 2**31 - 1),
    default=1,
    metavar="N",
    help="The same seed gives the same results, with any --jobs.  [default: 1]",
)
@click.option(
    "--limit",
    type=click.IntRange(0),
    default=DEFAULT_LIMIT,
    metavar="N",
    help=f"Load only the first N words of a vectors file; 0 loads all.  [default: {DEFAULT_LIMIT}]",
)
@click.option("--arithmetic", metavar="'A + B - C'", help="The sum of words for the report.")
@dataset_options
@jobs_option
def command(
    lang: str,
    pretrained: tuple[str, ...],
    output: Path,
    settings: tuple[str, ...],
    splits: int,
    epochs: int | None,
    seed: int,
    limit: int,
    arithmetic: str | None,
    jobs: int,
    **reading: Any,
) -> None:
    """Find out whether to train vectors, download them, or use TF-IDF.

    Scores a Random Forest on each, and says which differences are more than noise. DATA is a JSONL
    or CSV file with a text and a label in each record, or a folder that has a folder of text files
    for each label.

    \b
    Examples:
      textnorm compare examples/topics/bn_topics.jsonl --lang bn --pretrained none -o demo
      textnorm compare news.csv --lang bn --pretrained cc.bn.300.bin -o out
    """
    with needs_extra("embeddings"):
        from textnorm.studies.comparison.documents import Dataset
        from textnorm.studies.comparison.experiment import Experiment, Plan
        from textnorm.studies.comparison.report import render_report
        from textnorm.studies.outputs import output_files

    dataset = Dataset(lang=lang, **reading)
    plan = Plan(
        pretrained=[name for name in pretrained if name != NO_PRETRAINED] if pretrained else None,
        settings=",".join(settings).replace(",", " ").split(),
        splits=splits,
        epochs=epochs,
        seed=seed,
        limit=limit or None,
        arithmetic=arithmetic,
    )
    with ExitStack() as at_end, output_files(output, OUTPUTS, dataset.path) as (results, report):
        experiment = Experiment(dataset, plan, notify)
        with progress("Comparing", len(experiment), "trials") as advance:
            comparison = experiment.run(jobs, advance)
        # The table of a long run is shown even if the disk turns out to be full.
        at_end.callback(show, "\n".join(_table(comparison)))
        results.write(comparison.to_json())
        report.write(render_report(comparison).encode())
    notify(f"\nWrote {' and '.join(str(output / name) for name in OUTPUTS)}")


def _table(comparison: "Comparison") -> Iterator[str]:
    from textnorm.studies.comparison.results import BASELINE

    yield _ROW.format("Accuracy", "SD", "Precision", "Recall", "F1 score", "Coverage", "Method")
    for result in comparison.results:
        yield _row(result.scores, result.coverage.words, result.name)
    yield _row(comparison.baseline, None, BASELINE)
    yield ""
    for gap in comparison.differences(comparison.finalists):
        yield f"{gap.first} against {gap.second}: {gap}"
    yield f"\n{comparison.verdict.advice} {comparison.verdict.reason}"


def _row(scores: "Scores", coverage: float | None, name: str) -> str:
    shares = (scores.accuracy, scores.accuracy_sd, scores.precision, scores.recall, scores.f1)
    cells = ("-" if share is None else f"{100 * share:.2f}" for share in (*shares, coverage))
    return _ROW.format(*cells, name)
