"""The argument and options that name a set of documents, for `tfidf` and `compare`."""

from pathlib import Path

import click

from textnorm.cli.options import encoding_options, field_option, format_option, together

# Gives the fields of `Dataset`.
dataset_options = together(
    click.argument(
        "path", metavar="DATA", type=click.Path(exists=True, allow_dash=True, path_type=Path)
    ),
    field_option("--field", "--text-field", "text_field"),
    field_option("--label-field", holds="label"),
    format_option,
    encoding_options,
)
