"""`textnorm embed evaluate`."""

from pathlib import Path
from typing import Any

import click

from textnorm.cli.embed.options import FILE, load, vectors_options
from textnorm.cli.printing import format_json, show
from textnorm.cli.progress import notify


@click.command("evaluate")
@vectors_options
@click.option("--analogy", type=FILE, help="Four words a row.")
@click.option("--categories", type=FILE, help="A category and a word on each row.")
@click.option("--relatedness", type=FILE, help="Two words and a score on each row.")
@click.option("--subwords", is_flag=True, help="Build unknown words from a fastText .bin.")
def command(
    analogy: Path | None,
    categories: Path | None,
    relatedness: Path | None,
    as_json: bool,
    **loading: Any,
) -> None:
    """Score vectors on analogies, categorization and relatedness.

    VECTORS is a word2vec, GloVe or fastText file, or a Hugging Face repository.

    \b
    Example:
      textnorm embed evaluate fa.vec --lang fa --analogy questions.csv --json
    """
    from textnorm.embeddings import evaluation
    from textnorm.embeddings.benchmarks import Benchmarks
    from textnorm.embeddings.summary import format_scores

    if not (analogy or categories or relatedness):
        raise click.UsageError("give at least one of --analogy, --categories and --relatedness")
    lang = None if loading["keep_keys"] else loading["lang"]
    benchmarks = Benchmarks.read(analogy, categories, relatedness, lang=lang, notify=notify)
    vectors = load(**loading)
    if loading["subwords"] and vectors.subwords is None:
        raise click.UsageError("--subwords needs a fastText .bin, and these vectors are not one")
    scores = evaluation.evaluate(vectors, benchmarks)
    show(format_json(scores) if as_json else format_scores(scores))
