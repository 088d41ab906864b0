from functools import partial

import pytest

from textnorm.records.blocks import split_stream
from textnorm.records.formats import split_records
from textnorm.records.tasks import Task, convert_records


@pytest.fixture(scope="session")
def convert():
    """Run a task, by default upper-casing, over files that arrive in chunks of some size."""

    def convert(format, *files, task=None, fields=("text",), size=1 << 18):
        def blocks(data):
            chunks = (data[start : start + size] for start in range(0, len(data), size))
            return split_stream(chunks, "in", keep_bom=False)

        task = task or Task(str.upper, on_utf8=lambda data: data.decode().upper().encode())
        inputs = (blocks(file if isinstance(file, bytes) else file.encode()) for file in files)
        work = partial(convert_records, task, False, fields, format == "jsonl")
        parts = split_records(inputs, format, fields)
        return b"".join(work(part).output for part in parts).decode()

    return convert
