"""Parquet rows as lines of JSON, so that everything after this reads one format."""

import base64
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO, cast

import orjson

from textnorm.cleaning.inputs.sources import MaskBinary, Source
from textnorm.errors import InputError, needs_extra
from textnorm.records.blocks import MAX_RECORD_BYTES, TOO_LONG
from textnorm.records.compression import compression_of
from textnorm.records.fields import describe_missing
from textnorm.records.files import open_input

with needs_extra("clean"):
    import pyarrow
    import pyarrow.parquet

_BATCH_ROWS = 128
_BUFFER_BYTES = 1 << 20


def read_as_jsonl(source: Source, text_field: str, mask: MaskBinary) -> Iterator[tuple[bytes, int]]:
    """Yield batches of rows, each with the number of its first row."""
    row = 1
    with _open_seekable(source) as file:
        try:
            table = pyarrow.parquet.ParquetFile(file, buffer_size=_BUFFER_BYTES, pre_buffer=False)
            if text_field not in (names := table.schema_arrow.names):
                raise InputError(f"{source.name}: {describe_missing(text_field, names)}")
            for batch in table.iter_batches(_BATCH_ROWS, use_threads=False):
                lines = _dump_rows(batch, text_field, mask)
                if max(map(len, lines), default=0) > MAX_RECORD_BYTES:
                    raise InputError(f"{source.name}: a row from row {row} on is {TOO_LONG}")
                yield b"".join(lines), row
                row += len(lines)
        except (pyarrow.ArrowException, OSError, UnicodeError) as error:
            raise InputError(f"{source.name}: damaged, or not a Parquet file ({error})") from error


@contextmanager
def _open_seekable(source: Source) -> Iterator[BinaryIO]:
    with source.path.open("rb") as stored:
        # A name such as data.parquet.gz often tells how the columns are compressed, not the file.
        if not compression_of(source.path) or stored.read(4) == b"PAR1":
            yield stored
            return
    with open_input(source.path) as stream, tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        yield cast(BinaryIO, copy)


def _dump_rows(batch: Any, text_field: str, mask: MaskBinary) -> list[bytes]:
    # Python's times can't hold nanoseconds, and some writers store text as bytes.
    columns = [
        column.cast(pyarrow.large_string())
        if pyarrow.types.is_temporal(column.type) or name == text_field
        else column
        for name, column in zip(batch.schema.names, batch.columns, strict=True)
    ]
    rows = pyarrow.record_batch(columns, names=batch.schema.names).to_pylist()
    encoders = {name: partial(_as_text, name, mask) for name in batch.schema.names}
    return [
        orjson.dumps(
            {name: orjson.Fragment(orjson.dumps(row[name], encoders[name])) for name in row},
            option=orjson.OPT_APPEND_NEWLINE,
        )
        for row in rows
    ]


def _as_text(column: str, mask: MaskBinary, value: object) -> str:
    if isinstance(value, bytes):
        return base64.b64encode(mask(column, value)).decode()
    return str(value)
