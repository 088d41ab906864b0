"""Dividing the input into shards of equal size, whatever its files.

datatrove gives each task whole files. Here a first pass lists the chunks of each file, and a shard
is a run of chunks. Plain files are read in place; the chunks of other files are copied to a spool.
"""

import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import orjson

from textnorm.cleaning.inputs.chunks import Chunk, read_chunks
from textnorm.cleaning.inputs.records import Record, parse_json
from textnorm.cleaning.inputs.sources import Source
from textnorm.cleaning.masking import Masker
from textnorm.cleaning.plan import Plan
from textnorm.records.compression import open_compressed
from textnorm.records.files import atomic_output

_IN_PLACE = -1
_ENTRY = np.dtype(
    [(name, "<i8") for name in ("source", "line", "spool", "offset", "stored_size", "size")]
)


class Shards:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self._plan = plan
        self._folder = folder
        mask = plan.settings["mask"]
        is_masked = mask["emails"] or mask["phones"]
        self._masker = Masker(plan.lang, mask["emails"], mask["phones"]) if is_masked else None

    def split(self, rank: int) -> None:
        """List the chunks of this task's share of the files."""
        plan = self._plan
        self._folder.mkdir(parents=True, exist_ok=True)
        with (
            atomic_output(self._path(rank, "index"), durable=True) as index,
            atomic_output(self._path(rank, "spool"), durable=True) as spool,
        ):
            for number in range(rank, len(plan.sources), plan.splitters):
                source = plan.sources[number]
                source.check_unchanged()
                for chunk in read_chunks(
                    source, plan.encoding, plan.errors, plan.schema.text_field, self._mask_binary
                ):
                    if chunk.offset is None:
                        place = (rank, spool.tell(), self._spool(spool, source, chunk))
                    else:
                        place = (_IN_PLACE, chunk.offset, len(chunk.data))
                    entry = (number, chunk.first_line, *place, len(chunk.data))
                    index.write(np.array(entry, _ENTRY).tobytes())

    def read(self, rank: int) -> Iterator[Record]:
        """The records of a shard, in the order of the input, and masked if the job masks."""
        for number, line, spool, offset, stored_size, _ in self._entries(rank):
            source = self._plan.sources[number]
            path = source.path if spool == _IN_PLACE else self._path(spool, "spool")
            with path.open("rb") as file:
                file.seek(offset)
                stored = file.read(stored_size)
            if spool == _IN_PLACE:
                source.check_unchanged()
                yield from self._parse(source, stored, line)
                continue
            with open_compressed(io.BytesIO(stored), "rb", "gz") as stream:
                data = stream.read()
            if self._masker:
                yield from (Record(*parse_json(row.decode())) for row in data.splitlines())
            else:
                yield from self._parse(source, data, line)

    def _spool(self, spool: BinaryIO, source: Source, chunk: Chunk) -> int:
        data = chunk.data
        if self._masker:
            # A killed job leaves its spool behind, so nothing unmasked may be in it.
            records = self._parse(source, data, chunk.first_line)
            data = b"\n".join(map(_dump_record, records))
        start = spool.tell()
        with open_compressed(spool, "wb", "gz") as stream:
            stream.write(data)
        return spool.tell() - start

    def _mask_binary(self, column: str, data: bytes) -> bytes:
        is_kept = column in self._plan.settings["mask"]["keep_fields"]
        return self._masker.mask_binary(data) if self._masker and not is_kept else data

    def _parse(self, source: Source, data: bytes, line: int) -> Iterator[Record]:
        schema, keep = self._plan.schema, self._plan.settings["mask"]["keep_fields"]
        for record in schema.parse(data, source.format, source.name, line):
            yield self._masker.mask_record(record, schema, keep) if self._masker else record

    def _entries(self, rank: int) -> list[tuple[int, ...]]:
        paths = (self._path(splitter, "index") for splitter in range(self._plan.splitters))
        entries = np.concatenate([np.fromfile(path, _ENTRY) for path in paths])
        entries = entries[entries["source"].argsort(kind="stable")]
        starts = entries["size"].cumsum() - entries["size"]
        shard_size = int(entries["size"].sum()) // self._plan.shards + 1
        return list(entries[starts // shard_size == rank].tolist())

    def _path(self, rank: int, kind: str) -> Path:
        return self._folder / f"{rank:05d}.{kind}"


def _dump_record(record: Record) -> bytes:
    return orjson.dumps([record.place, record.fields, record.problem, record.masked])
