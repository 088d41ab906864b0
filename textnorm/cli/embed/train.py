"""`textnorm embed train`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from textnorm.cli.embed.options import layout_options
from textnorm.cli.options import jobs_option
from textnorm.cli.progress import notify, progress
from textnorm.datafiles import languages
from textnorm.embeddings.settings import MODELS, Settings
from textnorm.records.files import atomic_output

_CORPUS = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)


def _setting(flag: str, help: str, kind: type = int) -> Callable[[Any], Any]:
    default = getattr(Settings, flag.removeprefix("--").replace("-", "_"))
    return click.option(flag, type=kind, default=default, show_default=True, metavar="N", help=help)


@click.command("train")
@click.argument("inputs", metavar="CORPUS...", nargs=-1, required=True, type=_CORPUS)
@click.option("--model", type=click.Choice(MODELS), required=True, help="What to train.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    required=True,
    help="word2vec text; or binary if it ends in .bin, where fastText keeps its subwords.",
)
@click.option("--lang", type=click.Choice(languages()), help="Prepare running text first.")
@click.option("--profile", metavar="NAME|FILE", help="With --lang.  [default: standard]")
@_setting("--dim", "The length of a vector.")
@_setting("--window", "Context words on each side.")
@_setting("--negative", "Negative samples; GloVe has none.")
@_setting("--epochs", "Passes over the corpus.  [default: 5, and 25 for GloVe]")
@_setting("--min-count", "Leave out words that are rarer than this.")
@_setting("--seed", "With one job, the same seed gives the same vectors.")
@_setting("--learning-rate", "[default: word2vec 0.025, fastText 0.05, GloVe 0.15]", float)
@_setting("--subsample", "Thin out commoner words.  [default: 0.001; fastText 0.0001]", float)
@layout_options
@jobs_option
def command(
    inputs: tuple[Path, ...],
    output: Path,
    lang: str | None,
    profile: str | None,
    format: str | None,
    field: str,
    encoding: str,
    errors: str,
    jobs: int,
    **options: Any,
) -> None:
    """Train word vectors on text, JSONL or CSV files.

    With --lang, the text is split into sentences, normalized and tokenized, and punctuation is
    dropped. Without it, each line is a sentence with spaces between its words.

    \b
    Example:
      textnorm embed train news.txt.xz --lang bn --model fasttext-sg -o bn.bin
    """
    from textnorm.embeddings import training
    from textnorm.embeddings.corpus import spooled
    from textnorm.embeddings.preparation import Layout, Preparer, read_sentences
    from textnorm.embeddings.vectors import key_normalizer

    settings = Settings(**options)
    if profile and not lang:
        raise click.UsageError("--profile needs --lang")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise click.UsageError(f"the vectors would replace the corpus {output}; change -o")
    prepare = Preparer(lang, key_normalizer(lang, profile or "standard")) if lang else None
    layout = Layout(format, field, encoding, errors)
    size = sum(path.stat().st_size for path in inputs) if all(map(Path.is_file, inputs)) else None

    def sentences() -> Iterator[list[str]]:
        with progress("Reading", size) as advance:
            yield from read_sentences(
                inputs, prepare, layout, jobs=jobs, advance=advance, notify=notify
            )

    # Opened first, so that a path that can't be written is reported before the long part.
    with atomic_output(output) as stream, spooled(sentences()) as corpus:
        notify(f"Training {settings.model} on {corpus.counts.total():,} words")
        with progress("Training", settings.passes, "epochs") as advance:
            model = training.train(corpus, settings, jobs=jobs, advance=advance)
        model.write(stream, binary=training.names_binary(output))
    notify(f"{output}: {len(model.words):,} vectors of {settings.dim} dimensions")
