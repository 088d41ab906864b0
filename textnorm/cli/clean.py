"""`textnorm clean`."""

from functools import partial
from pathlib import Path
from typing import Any

import click

from textnorm.cli import options
from textnorm.cli.progress import notify, progress

_SKIPPED_NAMES = 3


@click.command("clean")
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True)
@options.lang_option
@options.folder_option("Gets kept/, dropped/, stats.json and report.html.", required=True)
@click.option("--config", metavar="FILE", help="A YAML file that changes the steps.")
@click.option("--mask", is_flag=True, help="Mask e-mail addresses and phone numbers.")
@click.option(
    "--format",
    type=click.Choice(["text", "jsonl", "parquet"], case_sensitive=False),
    help="The input's format.  [default: by its extension, else text]",
)
@click.option("--field", metavar="NAME", help="The field that has the text.  [default: text]")
@options.encoding_options
@click.option(
    "--executor",
    type=click.Choice(["local", "ray", "slurm"]),
    default="local",
    show_default=True,
    help="Where the job runs.",
)
@click.option(
    "-j",
    "--jobs",
    type=click.IntRange(0, options.MAX_JOBS),
    default=0,
    metavar="N",
    callback=options.count_jobs,
    help="Processes to use.  [default: one a core]",
)
def command(inputs: tuple[str, ...], lang: str, output: Path, **choices: Any) -> None:
    """Normalize, filter and deduplicate a corpus, and report what was dropped and why.

    Each INPUT is a file, a folder or a glob of JSONL, Parquet or text, in which a blank line ends
    a document. Files may be .gz, .bz2, .xz or .zst. Run the same command again to resume a job.

    \b
    Examples:
      textnorm clean crawl/ --lang fa -o cleaned
      textnorm clean "news/*.jsonl.gz" --lang bn --mask --config clean.yaml -o cleaned
    """
    from textnorm.cleaning import clean

    outcome = clean(inputs, lang, output, progress=partial(progress, unit="tasks"), **choices)
    lines = []
    if skipped := outcome.skipped:
        names = ", ".join(skipped[:_SKIPPED_NAMES] + ["..."] * (len(skipped) > _SKIPPED_NAMES))
        lines.append(f"Skipped {len(skipped):,} of unknown format (see --format): {names}")
    if outcome.stats is None:
        lines.append(f"Submitted Slurm jobs {', '.join(outcome.slurm_jobs)}.")
        lines.append(f"The job is done when {output / 'stats.json'} appears.")
    else:
        lines += [*_summary(outcome.stats), f"See {output / 'report.html'}"]
    notify("\n".join(lines))


def _summary(stats: dict[str, Any]) -> list[str]:
    width = len(f"{stats['records']:,}")
    lines = [f"Kept {stats['kept']:,} of {stats['records']:,} records."]
    for reason, dropped in stats["reasons"].items():
        line = f"  {dropped['documents']:>{width},}  {reason}"
        if reason == "unreadable":
            sample = stats["samples"][reason][0]
            line += f", such as {sample['source']}: {sample['detail']}"
        lines.append(line)
    return lines
