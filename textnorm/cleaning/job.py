"""The job as a series of stages, each a datatrove pipeline that any executor can run."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from math import ceil
from pathlib import Path
from typing import BinaryIO

import orjson

from textnorm.cleaning.duplicates.steps import ChooseDuplicates, PairCandidates, duplicate_verdicts
from textnorm.cleaning.executors.stage import Stage
from textnorm.cleaning.folder import REPORT, STATS, OutputFolder, shard_name
from textnorm.cleaning.inputs.shards import Shards
from textnorm.cleaning.judging import judge, read_verdicts
from textnorm.cleaning.plan import Plan
from textnorm.cleaning.report import render_report, summarize
from textnorm.cleaning.tally import Tally
from textnorm.cleaning.verdicts import Drop
from textnorm.errors import InputError
from textnorm.records.files import atomic_output

# Pairing is so quick that a task for each band would mostly be spent starting.
_SHARDS_PER_PAIRING_TASK = 32


@dataclass(frozen=True)
class Job:
    """Each stage is a method that does the share of one task, and can safely be done twice."""

    plan: Plan
    folder: OutputFolder
    fingerprint: str

    def stages(self) -> list[Stage]:
        plan = self.plan
        rows: list[tuple[Callable[[int, int], None], int]] = [
            (self.split, plan.splitters),
            (self.filter, plan.shards),
        ]
        if settings := plan.settings["deduplicate"]:
            tables = 1 + settings["bands"] * settings["near"]
            rows += [(self.pair, min(tables, ceil(plan.shards / _SHARDS_PER_PAIRING_TASK)))]
            rows += [(self.choose, 1)]
        rows += [(self.write, plan.shards), (self.publish, 1)]
        logs = self.folder.logs(self.fingerprint)
        return [Stage(work, tasks, logs / work.__name__) for work, tasks in rows]

    def split(self, rank: int, tasks: int) -> None:
        self._shards().split(rank)

    def filter(self, rank: int, tasks: int) -> None:
        with _create(self._verdicts(rank)) as file:
            records = self._shards().read(rank)
            edits = judge(self.plan, records, file, self._signatures, rank)
        with _create(self._edits(rank)) as file:
            file.write(Tally(edits=edits).dump())

    def pair(self, rank: int, tasks: int) -> None:
        PairCandidates(self._signatures).run(None, rank, tasks)

    def choose(self, rank: int, tasks: int) -> None:
        ChooseDuplicates(self._signatures).run()

    def write(self, rank: int, tasks: int) -> None:
        schema, tally = self.plan.schema, Tally()
        tally.add_dump(self._edits(rank).read_bytes())
        duplicates: Iterator[Drop | None] = repeat(None)
        if self.plan.settings["deduplicate"]:
            duplicates = duplicate_verdicts(self._signatures, rank)
        verdicts = read_verdicts(self._verdicts(rank))
        with ExitStack() as stack:
            # Made on first use, since some loaders fail on a file without records.
            @cache
            def output(side: str) -> BinaryIO:
                return stack.enter_context(_create(self._staging / shard_name(side, rank)))

            for record, verdict in zip(self._shards().read(rank), verdicts, strict=True):
                drop = verdict if isinstance(verdict, Drop) else next(duplicates)
                text = original = schema.text(record)
                if drop:
                    output("dropped").write(schema.dump_dropped(record, drop))
                else:
                    text = str(verdict)
                    output("kept").write(schema.dump_kept(record, text))
                tally.count(record.place, schema.id(record), text, len(original), drop)
                tally.edits.update(record.masked)
        with _create(self._tally(rank)) as file:
            file.write(tally.dump())

    def publish(self, rank: int, tasks: int) -> None:
        if not self.folder.has_results(self.fingerprint):
            tally = Tally()
            for shard in range(self.plan.shards):
                tally.add_dump(self._tally(shard).read_bytes())
            _refuse_if_nothing_was_read(tally)
            stats = summarize(self.plan, tally)
            with _create(self._staging / REPORT) as file:
                file.write(render_report(stats).encode())
            with _create(self._staging / STATS) as file:
                file.write(orjson.dumps(stats, option=orjson.OPT_INDENT_2) + b"\n")
            self.folder.replace_results(self.fingerprint)
        self.folder.publish(self.fingerprint)

    @property
    def _work(self) -> Path:
        return self.folder.work(self.fingerprint)

    @property
    def _staging(self) -> Path:
        return self.folder.staging(self.fingerprint)

    @property
    def _signatures(self) -> Path:
        return self._work / "signatures"

    def _shards(self) -> Shards:
        return Shards(self.plan, self._work / "chunks")

    def _verdicts(self, rank: int) -> Path:
        return self._work / "verdicts" / f"{rank:05d}.jsonl.gz"

    def _edits(self, rank: int) -> Path:
        return self._work / "edits" / f"{rank:05d}.json"

    def _tally(self, rank: int) -> Path:
        return self._work / "tallies" / f"{rank:05d}.json"


def _refuse_if_nothing_was_read(tally: Tally) -> None:
    """The cause is then a wrong option, and no reason to replace earlier results."""
    if set(tally.documents) == {"unreadable"}:
        sample = tally.samples["unreadable"][0]
        raise InputError(f"no record could be read; {sample['source']}: {sample['detail']}")


def _create(path: Path) -> AbstractContextManager[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    return atomic_output(path, durable=True)
