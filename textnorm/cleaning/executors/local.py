"""Running the stages on this machine."""

from collections.abc import Callable
from contextlib import closing

from datatrove.executor import LocalPipelineExecutor

from textnorm.cleaning.executors.stage import Progress, Stage, quiet_datatrove
from textnorm.records.parallel import ordered_map


class _LocalExecutor(LocalPipelineExecutor):  # type: ignore[misc]
    """datatrove's own pool waits for ever if a worker is killed, so this uses textnorm's."""

    def run(self, advance: Callable[[int], object] = lambda tasks: None) -> None:
        ranks = self.get_incomplete_ranks()
        advance(self.tasks - len(ranks))
        with closing(ordered_map(self._run_quietly, ranks, min(self.workers, len(ranks)))) as done:
            for _ in done:
                advance(1)

    def _run_quietly(self, rank: int) -> None:
        with quiet_datatrove():
            self._run_for_rank(rank)


def run_locally(stages: list[Stage], jobs: int, progress: Progress) -> None:
    for stage in stages:
        with progress(stage.name, stage.tasks) as advance:
            _LocalExecutor(**stage.executor_arguments(), workers=jobs).run(advance)
