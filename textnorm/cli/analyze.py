"""`textnorm analyze`."""

from pathlib import Path
from typing import Any

import click

from textnorm.cli import options, pieces
from textnorm.cli.pipeline import Files, run

_KINDS: dict[str, Any] = {"multiple": True, "metavar": "KIND"}
_WORD_LIST: dict[str, Any] = {"type": click.Path(dir_okay=False, path_type=Path)}


@click.command("analyze")
@options.lang_option
@options.normalizer_options
@click.option("--no-normalize", is_flag=True, help="Take the text as given.")
@click.option("--drop", **_KINDS, help="Also drop: number, url, email or mention. Can be repeated.")
@click.option("--keep", **_KINDS, help="Keep: punctuation, emoji or hashtag. Can be repeated.")
@click.option("--stopwords", **_WORD_LIST, help="Use these stopwords, one a line, instead of ours.")
@click.option("--no-stopwords", is_flag=True, help="Use no built-in list of stopwords.")
@click.option("--add-stopwords", **_WORD_LIST, help="Also drop these words.")
@click.option("--keep-words", **_WORD_LIST, help="Never take these words for stopwords.")
@click.option("--drop-negations", is_flag=True, help="Also drop words such as no and not.")
@click.option("--no-stem", is_flag=True, help="Leave words inflected.")
@pieces.offsets_option
@pieces.engine_option
@options.file_options
def command(
    lang: str,
    profile: str,
    enable: tuple[str, ...],
    disable: tuple[str, ...],
    charmaps: tuple[str, ...],
    no_normalize: bool,
    drop: tuple[str, ...],
    keep: tuple[str, ...],
    stopwords: Path | None,
    no_stopwords: bool,
    add_stopwords: Path | None,
    keep_words: Path | None,
    drop_negations: bool,
    no_stem: bool,
    offsets: bool,
    engine: str,
    **files: Any,
) -> None:
    """Normalize, tokenize, drop punctuation and stopwords, and stem.

    Each line comes out as its terms, with a space between them. A JSONL field becomes a list.
    Offsets point into the text as it was before normalization.

    \b
    Examples:
      textnorm analyze --lang bn news.txt -o terms.txt
      textnorm analyze --lang fa --no-stem --drop url --keep emoji posts.jsonl -o terms.jsonl
      textnorm analyze --lang fa --engine hazm --jobs 4 news.txt.gz -o lemmas.txt
    """
    from textnorm.analyzer import DROPPED_KINDS, Analyzer, check_kinds
    from textnorm.normalization import Normalizer
    from textnorm.stoplists import NEGATION, read_word_list, stopword_groups

    if no_normalize and (profile != "standard" or enable or disable or charmaps):
        raise click.UsageError("--no-normalize takes no profile, rule or charmap.")
    if no_stopwords and stopwords:
        raise click.UsageError("Give either --stopwords or --no-stopwords.")
    added = read_word_list(add_stopwords) if add_stopwords else []
    analyzer = Analyzer(
        lang,
        normalize=not no_normalize
        and Normalizer(lang, profile, enable=enable, disable=disable, charmaps=charmaps, lazy=True),
        drop=check_kinds(DROPPED_KINDS + drop) - check_kinds(keep),
        stopwords=stopwords or not no_stopwords,
        add_stopwords=[*added, *(stopword_groups(lang)[NEGATION] if drop_negations else ())],
        keep_words=keep_words or (),
        stem=not no_stem,
        engine=pieces.chosen_engine(engine, lang),
    )
    run(pieces.tokens_task(analyzer, offsets), Files(**files), "Analyzing")
