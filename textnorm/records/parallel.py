"""Running a function over a stream of items in several processes, with the order kept."""

from collections.abc import Callable, Generator, Iterable
from typing import TypeVar

from textnorm.records.memory import keep_freed_memory

Item = TypeVar("Item")
Result = TypeVar("Result")


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Generator[Result, None, None]:
    """Like `map`, in `jobs` processes. One job runs in this process.

    The function, the items and the results must be picklable; the function is sent once a worker.
    A thread reads a few items ahead, so a result never waits for a later item to arrive. An
    exception, from the function or from `items`, is raised in its turn. The workers end when the
    generator is closed, and when this process dies.
    """
    keep_freed_memory()
    if jobs <= 1:
        yield from map(function, items)
        return
    # multiprocessing takes longer to import than a short run takes in all.
    from textnorm.records.workers import Pool

    pool = Pool()
    try:
        pool.start(function, jobs)
        yield from pool.map(items)
    finally:
        pool.stop()
