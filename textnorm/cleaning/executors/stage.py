"""One stage of the job, as a datatrove step whose failures reveal no text."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any

from datatrove.executor import LocalPipelineExecutor
from datatrove.io import DataFolder
from datatrove.pipeline.base import PipelineStep
from fsspec.implementations.local import LocalFileSystem
from loguru import logger

from textnorm.errors import TextnormError

# Given a stage's name and its count of tasks, yields a function to call as tasks finish.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]


class Stage(PipelineStep):  # type: ignore[misc]
    type = "textnorm"

    def __init__(self, work: Callable[[int, int], None], tasks: int, logs: Path) -> None:
        self.name = work.__name__
        super().__init__()
        self.work = work
        self.tasks = tasks
        self.logs = logs

    def executor_arguments(self) -> dict[str, Any]:
        # Given a path alone, fsspec would take a `::` in it for a chain of URLs.
        logging_dir = DataFolder(str(self.logs), LocalFileSystem())
        return {"pipeline": [self], "tasks": self.tasks, "logging_dir": logging_dir}

    def is_finished(self) -> bool:
        return not LocalPipelineExecutor(**self.executor_arguments()).get_incomplete_ranks()

    def run(self, data: None = None, rank: int = 0, world_size: int = 1) -> None:
        try:
            with self.track_time():
                return self.work(rank, world_size)
        except Exception as error:
            kind = type(error) if isinstance(error, TextnormError) else TextnormError
            failure = _describe(error)
        # Ray's executor keeps errors to itself, so the job looks for them here.
        with suppress(OSError):
            self.failure_path.write_text(failure, "utf-8", "backslashreplace")
        # datatrove logs the variables of every frame in a traceback, so this one starts afresh.
        raise kind(failure)

    @property
    def failure_path(self) -> Path:
        return self.logs / "failure.txt"


@contextmanager
def quiet_datatrove() -> Iterator[None]:
    logger.disable("datatrove")
    try:
        yield
    finally:
        logger.enable("datatrove")


def _describe(error: Exception) -> str:
    if isinstance(error, TextnormError):
        return str(error)
    if isinstance(error, OSError):
        place = f"{error.filename}: " if error.filename else ""
        return f"{place}{error.strerror or error}; run the same command to resume"
    if isinstance(error, MemoryError):
        return "out of memory; run the same command with fewer --jobs to resume"
    frames = traceback.extract_tb(error.__traceback__)
    path = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"unexpected {type(error).__name__} at {path}; please report this"
