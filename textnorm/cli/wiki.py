"""`textnorm wiki`: download a Wikipedia dump, and build a corpus from it."""

from datetime import datetime
from pathlib import Path

import click

from textnorm.cli.options import folder_option, jobs_option, lang_option
from textnorm.cli.progress import notify, progress

WIKIMEDIA = "https://dumps.wikimedia.org"


@click.group("wiki")
def command() -> None:
    """Build a training corpus from Wikipedia.

    \b
    Example:
      textnorm wiki download --lang bn -o dumps
      textnorm wiki build dumps/*.bz2 --lang bn -o corpus
    """


@command.command()
@click.argument(
    "dumps",
    metavar="DUMP...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path),
)
@lang_option
@folder_option("The corpus's folder.", required=True)
@click.option(
    "--profile",
    default="standard",
    show_default=True,
    metavar="NAME|FILE",
    help="The profile of sentences.txt and vocab.tsv.",
)
@click.option(
    "--min-count",
    type=click.IntRange(min=1),
    default=5,
    show_default=True,
    metavar="N",
    help="Leave rarer words out of vocab.tsv.",
)
@click.option("--only", type=click.Choice(["articles"]), help="Write no sentences or vocabulary.")
@jobs_option
def build(
    dumps: tuple[Path, ...],
    lang: str,
    output: Path,
    profile: str,
    min_count: int,
    only: str | None,
    jobs: int,
) -> None:
    """Turn a dump into articles, sentences and a vocabulary.

    Give every part of a dump that has several. A corpus that is already in the folder is replaced
    once the new one is whole.

    \b
    Example:
      textnorm wiki build fawiki-*.xml.bz2 --lang fa --profile fa42 -o corpus --jobs 4
    """
    from textnorm.wikipedia.corpus import build_corpus
    from textnorm.wikipedia.dump import progress_total

    with progress("Building", progress_total(dumps)) as advance:
        stats = build_corpus(
            dumps,
            lang,
            output,
            profile=profile,
            min_count=min_count,
            only_articles=bool(only),
            jobs=jobs,
            advance=advance,
        )
    counts = (
        f"{name} {stats[name]:,}" for name in ("articles", "sentences", "tokens") if name in stats
    )
    skipped = sum(stats["skipped"].values())
    notify(f"{output}: {', '.join(counts)}, pages skipped {skipped:,}")


@command.command()
@lang_option
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d", "%Y%m%d"]),
    metavar="YYYY-MM-DD",
    help="The dump's date.  [default: the newest complete dump]",
)
@folder_option("The folder.  [default: this one]")
@click.option("--mirror", default=WIKIMEDIA, show_default=True, metavar="URL", help="The server.")
@click.option(
    "--contact",
    default="",
    metavar="ADDRESS",
    help="Your e-mail address or URL, which Wikimedia asks for in the User-Agent.",
)
def download(
    lang: str, date: datetime | None, output: Path | None, mirror: str, contact: str
) -> None:
    """Download and verify a dump, and print the paths of its files.

    Run it again to resume.

    \b
    Example:
      textnorm wiki download --lang bn -o dumps --contact you@example.org
    """
    from textnorm.wikipedia.download import download_dump

    paths = download_dump(
        lang,
        output or Path(),
        mirror,
        day=date.date() if date else None,
        contact=contact,
        notify=notify,
        progress=progress,
    )
    click.echo("\n".join(map(str, paths)))
