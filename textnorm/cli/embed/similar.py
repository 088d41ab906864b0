"""`textnorm embed similar`."""

from typing import Any

import click

from textnorm.cli.embed.options import load, vectors_options
from textnorm.cli.printing import format_json, show
from textnorm.cli.progress import notify


@click.command("similar", context_settings={"ignore_unknown_options": True})
@vectors_options
@click.argument("words", metavar="WORD [+ WORD] [- WORD]...", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1), default=10, metavar="N", help="[default: 10]")
def command(words: tuple[str, ...], top: int, as_json: bool, **loading: Any) -> None:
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
    vectors = load(**loading, subwords=True)
    neighbours = vectors.similar(positive, negative, top)
    if built := [word for word in positive + negative if word not in vectors]:
        notify(f"Not in the vocabulary, so built from subwords: {', '.join(built)}")
    if as_json:
        show(format_json([neighbour._asdict() for neighbour in neighbours]))
    else:
        show("\n".join(f"{similarity:.3f}\t{word}" for word, similarity in neighbours))
