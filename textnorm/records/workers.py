"""The worker processes behind `ordered_map`.

The standard pools pass every byte through a pipe, which takes about as long as normalizing it,
and their workers outlive a killed parent. Here items and results travel in shared memory.
"""

import gc
import mmap
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import cycle
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any

from textnorm.errors import TextnormError
from textnorm.records.blocks import BLOCK_BYTES
from textnorm.records.memory import keep_freed_memory

SLOT_BYTES = 2 * BLOCK_BYTES
SLOTS_PER_WORKER = 4
# A reader that waits on an idle pipe can't be woken, so it is left behind after this long.
READER_GRACE_SECONDS = 0.3
_QUICK_RESULT_SECONDS = 0.1
_INTERRUPTIONS = (signal.SIGINT, signal.SIGTERM)


class Pool:
    """Deals items to workers in turn, and collects the results in the same turn."""

    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        self._reader: threading.Thread | None = None
        self._free_slots = threading.Semaphore(0)
        # The worker that has each item in flight; at the end, None or the reader's exception.
        self._turns: SimpleQueue[_Worker | BaseException | None] = SimpleQueue()
        self._stopped = False

    def start(self, function: Callable[[Any], Any], jobs: int) -> None:
        forks = multiprocessing.get_start_method() == "fork"
        with _interruptions_held(forks):
            for _ in range(jobs):
                self._workers.append(_Worker(function, forks))
        # As an argument, a large function would hang the start of a worker that has died.
        for worker in () if forks else self._workers:
            with suppress(ConnectionError):  # `_collect` reports a dead worker.
                worker.connection.send(function)
        self._free_slots.release(jobs * SLOTS_PER_WORKER)

    def map(self, items: Iterable[Any]) -> Iterator[Any]:
        reader = threading.Thread(target=self._deal, args=(items,), daemon=True)
        reader.start()
        self._reader = reader
        while (turn := self._turns.get()) is not None:
            if isinstance(turn, BaseException):
                raise turn
            result = self._collect(turn)
            self._free_slots.release()
            yield result

    def stop(self) -> None:
        self._stopped = True
        self._free_slots.release()
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()
        if self._reader:
            self._reader.join(READER_GRACE_SECONDS)

    def _collect(self, turn: "_Worker") -> Any:
        try:
            if not turn.connection.poll(_QUICK_RESULT_SECONDS):
                self._watch_all_until_ready(turn)
            succeeded, value = turn.channel.receive()
        except (EOFError, OSError):
            raise turn.death() from None
        if not succeeded:
            raise value
        return value

    def _watch_all_until_ready(self, turn: "_Worker") -> None:
        """An item can take minutes, and news of another worker's death should not wait for it."""
        ends = {worker.process.sentinel: worker for worker in self._workers}
        ready = wait([turn.connection, *ends])
        if turn.connection not in ready:
            raise ends[ready[0]].death()

    def _deal(self, items: Iterable[Any]) -> None:
        try:
            for item, worker in zip(items, cycle(self._workers)):
                self._free_slots.acquire()
                if self._stopped:
                    break
                with suppress(ConnectionError):  # `_collect` reports a dead worker.
                    worker.channel.send(item)
                self._turns.put(worker)
        except BaseException as error:
            self._turns.put(error)
        else:
            self._turns.put(None)


class _Worker:
    def __init__(self, function: Callable[[Any], Any], forks: bool) -> None:
        # Not a fork server, which would keep our mask of signals for the rest of the program.
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        size = SLOT_BYTES * SLOTS_PER_WORKER
        # Only an array can be passed to a spawned process, but it takes longer to set up.
        memory = mmap.mmap(-1, size) if forks else context.RawArray("B", size)
        self.connection, theirs = context.Pipe()
        self.channel = _Channel(self.connection, memory)
        inherited = function if forks else None
        self.process = context.Process(target=_serve, args=(inherited, theirs, memory), daemon=True)
        self.process.start()
        theirs.close()

    def death(self) -> TextnormError:
        self.process.join()
        status = self.process.exitcode or 0
        cause = f"signal {-status}" if status < 0 else f"exit status {status}"
        return TextnormError(
            f"a worker process died ({cause}); if memory ran out, use fewer --jobs"
        )


class _Channel:
    """One end of a connection. An item and then its result use the same slot of shared memory."""

    def __init__(self, connection: Any, memory: Any) -> None:
        view = memoryview(memory).cast("B")
        slots = [view[start : start + SLOT_BYTES] for start in range(0, len(view), SLOT_BYTES)]
        self._connection = connection
        self._outgoing = cycle(slots)
        self._incoming = cycle(slots)

    def send(self, value: object) -> None:
        payload = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
        slot = next(self._outgoing)
        if len(payload) <= len(slot):
            slot[: len(payload)] = payload
            payload = b""
        self._connection.send_bytes(payload)

    def receive(self) -> Any:
        slot = next(self._incoming)
        return pickle.loads(self._connection.recv_bytes() or slot)


@contextmanager
def _interruptions_held(forks: bool) -> Iterator[None]:
    """Workers inherit the mask, so none prints a traceback before it has set its own handlers."""
    if sys.platform == "win32":
        yield
        return
    if not forks:
        from multiprocessing import resource_tracker

        # Left to start with the first worker, this would lift the mask.
        resource_tracker.ensure_running()
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTIONS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(function: Callable[[Any], Any] | None, connection: Any, memory: Any) -> None:
    # Ctrl-C reaches every process of the terminal's group, and the parent answers for them all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _INTERRUPTIONS)
    # Collecting among the parent's objects would copy every page that holds one.
    gc.freeze()
    keep_freed_memory()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    channel = _Channel(connection, memory)
    with suppress(EOFError, ConnectionError):
        function = function or connection.recv()
        while True:
            channel.send(_attempt(function, channel.receive()))


def _attempt(function: Callable[[Any], Any], item: object) -> tuple[bool, object]:
    try:
        return True, function(item)
    except Exception as error:
        import traceback

        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return False, error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
