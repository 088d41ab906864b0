"""`textnorm tfidf`: the top terms of a corpus, of each label or of each document."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from textnorm.cli.dataset import dataset_options
from textnorm.cli.options import folder_option, lang_option
from textnorm.cli.printing import format_json, show
from textnorm.cli.progress import notify
from textnorm.errors import needs_extra


@click.command("tfidf")
@lang_option
@click.option(
    "--by",
    type=click.Choice(["corpus", "label", "document"]),
    default="corpus",
    show_default=True,
    help="What to list the top terms of.",
)
@click.option(
    "--top", type=click.IntRange(1), default=10, metavar="N", help="Terms to list.  [default: 10]"
)
@click.option("--counts", is_flag=True, help="Use plain counts instead of TF-IDF weights.")
@click.option("--no-stem", is_flag=True, help="Keep words as they are written.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@folder_option("Also save matrix.npz, vocabulary.txt and rows.json here.")
@dataset_options
def command(
    lang: str,
    by: str,
    top: int,
    counts: bool,
    no_stem: bool,
    as_json: bool,
    output: Path | None,
    **reading: Any,
) -> None:
    """List the terms that weigh most in a set of documents.

    DATA is a JSONL or CSV file, a folder of text files, or text with one document a line. For a
    corpus or a label, a term's weight is its mean over the documents, and its count is the sum.

    \b
    Example:
      textnorm tfidf examples/topics/bn_topics.jsonl --lang bn --by label --top 5
    """
    with needs_extra("embeddings"):
        from textnorm.analyzer import Analyzer
        from textnorm.studies.comparison.documents import Dataset
        from textnorm.studies.comparison.tfidf import TermMatrix

    dataset = Dataset(lang=lang, **reading)
    documents = dataset.read(labelled=by == "label", notify=notify)
    analyze = Analyzer(lang, stem=not no_stem)
    terms = TermMatrix.count([analyze(document.text) for document in documents])
    if not counts:
        terms = terms.weighted()
    if output:
        terms.save(output, documents, dataset)

    if by == "document":
        names, rows = [document.name for document in documents], terms
    else:
        groups = [document.label if by == "label" else by for document in documents]
        names, rows = terms.merged(groups, mean=not counts)
    summary = {
        "documents": len(documents),
        "vocabulary_size": len(terms.vocabulary),
        "highest": terms.matrix.data.max().item(),
        "lowest": terms.matrix.data.min().item(),
        "top": dict(zip(names, map(dict, rows.top_terms(top)), strict=True)),
    }
    show(format_json(summary) if as_json else "\n".join(_listing(summary, by, counts)))


def _listing(summary: dict[str, Any], by: str, counts: bool) -> Iterator[str]:
    measure, style = ("count", ",") if counts else ("weight", ".5f")
    yield f"Documents: {summary['documents']:,}"
    yield f"Vocabulary size: {summary['vocabulary_size']:,}"
    yield f"Highest {measure} in a document: {summary['highest']:{style}}"
    yield f"Lowest {measure} in a document: {summary['lowest']:{style}}"
    for name, terms in summary["top"].items():
        yield "\nTop terms" if by == "corpus" else f"\nTop terms of {by} {name}"
        # The term comes last, where its script can't disturb the column.
        yield from (f"{weight:>9{style}}  {term}" for term, weight in terms.items())
