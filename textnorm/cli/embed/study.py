"""`textnorm embed study`."""

from pathlib import Path
from typing import Any

import click

from textnorm.cli.embed.options import FILE, layout_options
from textnorm.cli.options import folder_option, jobs_option
from textnorm.cli.printing import show
from textnorm.cli.progress import notify


@click.command("study")
@click.argument("plan", metavar="STUDY.yaml", type=FILE)
@folder_option("The folder for the results.  [default: the YAML file's name, in this folder]")
@layout_options
@jobs_option
def command(plan: Path, output: Path | None, jobs: int, **layout: Any) -> None:
    """Train and score a grid of models, and test what normalization buys.

    STUDY.yaml names the corpus, the benchmarks and the models: start from examples/study.yaml.
    Writes DIR/results.json and DIR/report.html. Run it again to resume, or after adding to the
    grid: a finished run is kept for as long as its text and settings are the same.

    \b
    Example:
      textnorm embed study study.yaml -o results --jobs 0
    """
    from textnorm.embeddings.preparation import Layout
    from textnorm.studies.grid import run_study

    folder = output or Path(plan.stem)
    show(str(run_study(plan, folder, Layout(**layout), jobs=jobs, notify=notify)))
