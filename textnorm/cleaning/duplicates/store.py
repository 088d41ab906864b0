"""Signatures on disk, laid out so that no step holds more than a few numbers a document."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from numpy.typing import NDArray

from textnorm.cleaning.duplicates.signatures import Signature, Signer
from textnorm.errors import InputError
from textnorm.records.files import atomic_output

_VERSION = 1
_KEY_BYTES = 8


class SignatureStore:
    """Documents are numbered through all the shards. Each band, and the digest, has a table."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        layout = orjson.loads((folder / "layout.json").read_bytes())
        if layout["version"] != _VERSION:
            raise InputError(f"{folder}: written by another release; sign the documents again")
        self.shards: int = layout["shards"]
        self.tables: int = layout["tables"]
        self.similarity: float | None = layout["similarity"]
        self._row = np.dtype(
            [("id_offset", "<u8"), ("digest", "V16"), ("minhash", "<u2", (layout["hashes"],))]
        )

    @classmethod
    def create(cls, folder: Path, signer: Signer, shards: int) -> "SignatureStore":
        folder.mkdir(parents=True, exist_ok=True)
        layout = {
            "version": _VERSION,
            "shards": shards,
            "tables": signer.bands + 1,
            "hashes": signer.hashes,
            "similarity": signer.settings["similarity"] if signer.bands else None,
        }
        with atomic_output(folder / "layout.json", durable=True) as file:
            file.write(orjson.dumps(layout))
        return cls(folder)

    @contextmanager
    def writer(self, shard: int) -> Iterator[Callable[[object, Signature], None]]:
        keys = bytearray()
        with (
            atomic_output(self._path(shard, "rows"), durable=True) as rows,
            atomic_output(self._path(shard, "ids"), durable=True) as ids,
            atomic_output(self._path(shard, "keys"), durable=True) as tables,
        ):

            def save(id: object, signature: Signature) -> None:
                rows.write(ids.tell().to_bytes(8, "little") + signature.digest)
                rows.write(signature.minhash.tobytes())
                ids.write(orjson.dumps(id, option=orjson.OPT_APPEND_NEWLINE))
                keys.extend(signature.keys.tobytes())

            yield save
            for table in np.frombuffer(keys, np.uint64).reshape(-1, self.tables).T:
                tables.write(table.tobytes())

    @cached_property
    def starts(self) -> list[int]:
        """The number of each shard's first document, and then the count of all."""
        sizes = (self._path(shard, "rows").stat().st_size for shard in range(self.shards))
        return list(accumulate((size // self._row.itemsize for size in sizes), initial=0))

    def keys(self, table: int) -> NDArray[np.uint64]:
        keys = np.empty(self.starts[-1], np.uint64)
        for shard in range(self.shards):
            start, end = self.starts[shard : shard + 2]
            offset = table * (end - start) * _KEY_BYTES
            path = self._path(shard, "keys")
            keys[start:end] = np.fromfile(path, np.uint64, end - start, offset=offset)
        return keys

    def pairs_path(self, table: int) -> Path:
        """Holds rows of a document and two earlier ones, sorted by the document."""
        return self._path(table, "pairs")

    def candidates(self, shard: int) -> Iterator[tuple[int, NDArray[np.int64]]]:
        """Each document of a shard that shares a key with earlier ones, and those."""
        parts = [np.empty((0, 3), np.int64)]
        for path in map(self.pairs_path, range(self.tables)):
            if path.stat().st_size:
                pairs = np.memmap(path, np.int64, "r").reshape(-1, 3)
                start, end = (bisect_left(pairs[:, 0], n) for n in self.starts[shard : shard + 2])
                parts.append(np.array(pairs[start:end]))
        rows = np.concatenate(parts)
        rows = rows[rows[:, 0].argsort()]
        documents, firsts = np.unique(rows[:, 0], return_index=True)
        for document, (start, end) in zip(
            documents.tolist(), pairwise([*firsts, len(rows)]), strict=True
        ):
            yield document, rows[start:end, 1:].ravel()

    def row(self, document: int) -> Any:
        shard = self._shard_of(document)
        with self._path(shard, "rows").open("rb", buffering=0) as file:
            file.seek((document - self.starts[shard]) * self._row.itemsize)
            return np.frombuffer(file.read(self._row.itemsize), self._row)[0]

    def id(self, document: int, row: Any) -> orjson.Fragment:
        """The id of a document whose row has been read."""
        with self._path(self._shard_of(document), "ids").open("rb") as file:
            file.seek(int(row["id_offset"]))
            return orjson.Fragment(file.readline().rstrip())

    def _shard_of(self, document: int) -> int:
        return bisect_right(self.starts, document) - 1

    def _path(self, number: int, kind: str) -> Path:
        return self._folder / f"{number:05d}.{kind}"
