"""`textnorm normalize`."""

from collections import Counter
from typing import Any

import click

from textnorm.cli import FAILURE_STATUS, USAGE_STATUS, options
from textnorm.cli.pipeline import Files, Task, run
from textnorm.cli.progress import notify


@click.command("normalize")
@options.lang_option
@options.normalizer_options
@options.file_options
@click.option("--stats", is_flag=True, help="Count each rule's edits, on standard error.")
@click.option("--check", is_flag=True, help="Write nothing; exit with 1 if any text would change.")
@click.pass_context
def command(
    ctx: click.Context,
    /,
    lang: str,
    profile: str,
    enable: tuple[str, ...],
    disable: tuple[str, ...],
    charmaps: tuple[str, ...],
    stats: bool,
    check: bool,
    **files: Any,
) -> None:
    """Normalize plain text, or a field of JSONL or CSV records.

    Reads each FILE in turn, or standard input. Files may be .gz, .bz2, .xz or .zst.

    \b
    Examples:
      textnorm normalize --lang fa news.txt -o clean.txt
      textnorm normalize --lang bn posts.jsonl.gz --field body -j 4 -o out.jsonl.gz
      textnorm normalize --lang fa --check --stats corpus/*.txt
    """
    from textnorm.normalization import Normalizer

    if check:
        if files["output"]:
            raise click.UsageError("--check writes nothing, so leave out -o.")
        ctx.meta[FAILURE_STATUS] = USAGE_STATUS
    normalizer = Normalizer(
        lang, profile, enable=enable, disable=disable, charmaps=charmaps, lazy=True
    )
    task = Task(
        normalizer,
        on_utf8=normalizer.normalize_utf8,
        tally=normalizer.count_edits if stats else None,
    )
    summary = run(task, Files(**files), "Checking" if check else "Normalizing", dry_run=check)
    if stats:
        notify(_format_stats(summary.tally))
    for source, count in summary.changed.items():
        notify(f"{source}: {count:,} {'text' if count == 1 else 'texts'} would change")
    if summary.changed:
        ctx.exit(1)


def _format_stats(edits: Counter[str]) -> str:
    rows = sorted(edits.items(), key=lambda row: (-row[1], row[0]))
    rows.append(("edits in all", edits.total()))
    width = len(f"{edits.total():,}")
    return "\n".join(f"{count:>{width},}  {name}" for name, count in rows)
