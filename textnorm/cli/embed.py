"""`textnorm embed`: train, score and explore word vectors."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import orjson

from textnorm.cli.options import (
    encoding_options,
    field_option,
    folder_option,
    format_option,
    jobs_option,
    lang_option,
    together,
)
from textnorm.cli.progress import notify, progress
from textnorm.datafiles import languages
from textnorm.embeddings.settings import MODELS, Settings
from textnorm.records.files import atomic_output

if TYPE_CHECKING:
    from textnorm.embeddings.vectors import Vectors

DEFAULT_LIMIT = 500_000
_CORPUS = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group("embed")
def command() -> None:
    """Train, score and explore word vectors.

    \b
    Example:
      textnorm embed train corpus.txt --lang fa --model word2vec-sg -o fa.vec
      textnorm embed similar fa.vec --lang fa تهران
    """


def _setting(flag: str, help: str, kind: type = int) -> Callable[[Any], Any]:
    default = getattr(Settings, flag.removeprefix("--").replace("-", "_"))
    return click.option(flag, type=kind, default=default, show_default=True, metavar="N", help=help)


# Gives the fields of a corpus's `Layout`.
_layout_options = together(format_option, field_option("--field"), encoding_options)


@command.command()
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
@_layout_options
@jobs_option
def train(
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
            yield from read_sentences(inputs, prepare, layout, jobs=jobs, advance=advance)

    # Opened first, so that a path that can't be written is reported before the long part.
    with atomic_output(output) as stream, spooled(sentences()) as corpus:
        notify(f"Training {settings.model} on {corpus.counts.total():,} words")
        with progress("Training", settings.passes, "epochs") as advance:
            model = training.train(corpus, settings, jobs=jobs, advance=advance)
        model.write(stream, binary=training.names_binary(output))
    notify(f"{output}: {len(model.words):,} vectors of {settings.dim} dimensions")


# Gives the arguments of `_load`.
_vectors_options = together(
    click.argument("source", metavar="VECTORS"),
    lang_option,
    click.option(
        "--profile",
        default="standard",
        show_default=True,
        metavar="NAME|FILE",
        help="Normalizes the vocabulary and the words looked up. Give the one you trained on.",
    ),
    click.option("--keep-keys", is_flag=True, help="Normalize neither."),
    click.option(
        "--limit",
        type=click.IntRange(0),
        default=DEFAULT_LIMIT,
        show_default=True,
        metavar="N",
        help="Load only the N most frequent words; 0 loads all.",
    ),
    click.option("--json", "as_json", is_flag=True, help="Print JSON."),
)


@command.command()
@_vectors_options
@click.option("--analogy", type=_FILE, help="Four words a row.")
@click.option("--categories", type=_FILE, help="A category and a word on each row.")
@click.option("--relatedness", type=_FILE, help="Two words and a score on each row.")
@click.option("--subwords", is_flag=True, help="Build unknown words from a fastText .bin.")
def evaluate(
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
    benchmarks = Benchmarks.read(analogy, categories, relatedness)
    vectors = _load(**loading)
    if loading["subwords"] and vectors.subwords is None:
        raise click.UsageError("--subwords needs a fastText .bin, and these vectors are not one")
    scores = evaluation.evaluate(vectors, benchmarks)
    _print(_json(scores) if as_json else format_scores(scores))


@command.command(context_settings={"ignore_unknown_options": True})
@_vectors_options
@click.argument("words", metavar="WORD [+ WORD] [- WORD]...", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1), default=10, metavar="N", help="[default: 10]")
def similar(words: tuple[str, ...], top: int, as_json: bool, **loading: Any) -> None:
    """List the words nearest to a word, or to a sum of words.

    \b
    Example:
      textnorm embed similar bn.bin --lang bn "বাবা + মেয়ে - ছেলে"
    """
    from textnorm.embeddings.arithmetic import parse_sum

    if unknown := [word for word in words if word.startswith("--")]:
        raise click.NoSuchOption(unknown[0])
    # In an ASCII locale, Python hands over the UTF-8 bytes of an argument as surrogates.
    expression = " ".join(words).encode(errors="surrogateescape").decode(errors="replace")
    positive, negative = parse_sum(expression)
    vectors = _load(**loading, subwords=True)
    neighbours = vectors.similar(positive, negative, top)
    if built := [word for word in positive + negative if word not in vectors]:
        notify(f"Not in the vocabulary, so built from subwords: {', '.join(built)}")
    if as_json:
        _print(_json([neighbour._asdict() for neighbour in neighbours]))
    else:
        _print("\n".join(f"{similarity:.3f}\t{word}" for word, similarity in neighbours))


@command.command()
@click.argument("plan", metavar="STUDY.yaml", type=_FILE)
@folder_option("The folder for the results.  [default: the YAML file's name, in this folder]")
@_layout_options
@jobs_option
def study(plan: Path, output: Path | None, jobs: int, **layout: Any) -> None:
    """Train and score a grid of models, and test what normalization buys.

    Writes DIR/results.json and DIR/report.html. Run it again to resume, or after adding to the
    grid: a finished run is kept for as long as its text and settings are the same.

    \b
    Example:
      textnorm embed study examples/study.yaml -o results --jobs 0
    """
    from textnorm.embeddings.preparation import Layout
    from textnorm.studies.grid import run_study

    folder = output or Path(plan.stem)
    _print(str(run_study(plan, folder, Layout(**layout), jobs=jobs, notify=notify)))


def _load(
    source: str, lang: str, profile: str, keep_keys: bool, limit: int, subwords: bool
) -> "Vectors":
    from textnorm.embeddings.vectors import load_vectors

    keys = None if keep_keys else profile
    return load_vectors(
        source, lang, limit=limit or None, profile=keys, subwords=subwords, notify=notify
    )


def _json(value: object) -> str:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2).decode()


def _print(text: str) -> None:
    with atomic_output("-") as stdout:
        stdout.write(f"{text}\n".encode())
