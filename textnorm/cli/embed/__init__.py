"""`textnorm embed`: train, score and explore word vectors."""

import click

from textnorm.cli.embed import evaluate, similar, study, train


@click.group("embed", commands=[train.command, evaluate.command, similar.command, study.command])
def command() -> None:
    """Train, score and explore word vectors.

    \b
    Example:
      textnorm embed train corpus.txt --lang fa --model word2vec-sg -o fa.vec
      textnorm embed similar fa.vec --lang fa تهران
    """
