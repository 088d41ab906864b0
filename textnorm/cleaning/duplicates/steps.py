"""Exact and near deduplication, as four datatrove steps that share a folder.

Run each in an executor of its own, in order. The first and the last must see the same documents
in the same tasks. Of each set of copies, the first is kept.
"""

from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path
from typing import Any

import numpy as np
import orjson
from datatrove.data import Document
from datatrove.pipeline.base import PipelineStep
from numpy.typing import NDArray

from textnorm.cleaning.duplicates.signatures import Signer, similarity
from textnorm.cleaning.duplicates.store import SignatureStore
from textnorm.cleaning.inputs.records import parse_json
from textnorm.cleaning.steps import CheckFilter
from textnorm.cleaning.verdicts import Drop
from textnorm.records.files import atomic_output


class _DeduplicationStep(PipelineStep):  # type: ignore[misc]
    type = "textnorm"

    def __init__(self, folder: str | Path) -> None:
        super().__init__()
        self.folder = Path(folder).absolute()


class SignDocuments(_DeduplicationStep):
    """Step 1. Saves each document's signature, and passes the document on."""

    name = "sign documents"

    def __init__(self, folder: str | Path, lang: str, **settings: float) -> None:
        super().__init__(folder)
        self.signer = Signer(lang, **settings)

    def run(
        self, data: Iterable[Document], rank: int = 0, world_size: int = 1
    ) -> Iterator[Document]:
        store = SignatureStore.create(self.folder, self.signer, world_size)
        with store.writer(rank) as save:
            for document in data:
                save(document.id, self.signer(document.text))
                yield document


class PairCandidates(_DeduplicationStep):
    """Step 2. Pairs the documents that share a key. Tasks beyond the bands, plus one, are idle."""

    name = "pair candidates"

    def run(self, data: None = None, rank: int = 0, world_size: int = 1) -> None:
        store = SignatureStore(self.folder)
        for table in range(rank, store.tables, world_size):
            with atomic_output(store.pairs_path(table), durable=True) as file:
                file.write(_pairs(store.keys(table)).tobytes())


class ChooseDuplicates(_DeduplicationStep):
    """Step 3, in one task. A document is a duplicate only if it resembles one that is kept.

    So a chance collision drops nothing, and neither does a chain of small differences.
    """

    name = "choose duplicates"

    def run(self, data: None = None, rank: int = 0, world_size: int = 1) -> None:
        if rank:
            return
        store = SignatureStore(self.folder)
        # For each document, itself or the kept document that it is a copy of.
        keepers = np.arange(store.starts[-1])
        for shard in range(store.shards):
            with atomic_output(_duplicates_path(self.folder, shard), durable=True) as file:
                for document, candidates in store.candidates(shard):
                    originals = sorted(set(keepers[candidates].tolist()))
                    if match := _first_match(store, document, originals):
                        keepers[document], drop = match
                        row = [document - store.starts[shard], *drop]
                        file.write(orjson.dumps(row, option=orjson.OPT_APPEND_NEWLINE))


class DuplicateFilter(CheckFilter):
    """Step 4. Drops the duplicates, each with the id of its original in `duplicate_of`."""

    name = "drop duplicates"

    def __init__(self, folder: str | Path, exclusion_writer: Any = None) -> None:
        super().__init__(exclusion_writer)
        self.folder = Path(folder).absolute()

    def run(
        self, data: Iterable[Document], rank: int = 0, world_size: int = 1
    ) -> Iterator[Document]:
        self._verdicts = duplicate_verdicts(self.folder, rank)
        yield from super().run(data, rank, world_size)
        del self._verdicts

    def check(self, document: Document) -> Drop | None:
        return next(self._verdicts)


def duplicate_verdicts(folder: Path, shard: int) -> Iterator[Drop | None]:
    """For each document that a task signed, in order, why it is dropped. Then None for ever."""
    position = 0
    with _duplicates_path(folder, shard).open("rb") as file:
        for line in file:
            duplicate, *drop = parse_json(line.decode())
            yield from repeat(None, duplicate - position)
            yield Drop(*drop)
            position = duplicate + 1
    yield from repeat(None)


def _duplicates_path(folder: Path, shard: int) -> Path:
    return folder / f"{shard:05d}.duplicates"


def _pairs(keys: NDArray[np.uint64]) -> NDArray[np.int64]:
    """Pair each document with the first and the latest before it that have its key."""
    order = keys.argsort(kind="stable")
    keys = keys[order]
    repeats = np.flatnonzero(keys[1:] == keys[:-1]) + 1
    firsts = keys.searchsorted(keys[repeats])
    rows = np.stack([order[repeats], order[firsts], order[repeats - 1]], axis=1)
    return np.asarray(rows[rows[:, 0].argsort()], np.int64)


def _first_match(
    store: SignatureStore, document: int, originals: list[int]
) -> tuple[int, Drop] | None:
    copy = store.row(document)
    for number in originals:
        original = store.row(number)
        if original["digest"] == copy["digest"]:
            return number, Drop("exact_duplicate", "", store.id(number, original))
        if store.similarity is not None:
            estimate = similarity(original["minhash"], copy["minhash"])
            if estimate >= store.similarity:
                detail = f"the similarity is about {estimate:.2f}"
                return number, Drop("near_duplicate", detail, store.id(number, original))
    return None
