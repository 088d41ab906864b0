"""`wiki build` as a process of its own, stopped part-way while it reads from a pipe."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /proc")

TEXT = "নদী চলে। " * 500
PAGES = 100 * (
    f"<page><title>a</title><ns>0</ns><id>1</id><revision><text>{TEXT}</text></revision></page>"
)


@pytest.fixture
def start(tmp_path):
    processes = []

    def start(setup=""):
        script = f"{setup}\nfrom textnorm.cli import main\nmain()"
        arguments = ["wiki", "build", "-", "--lang", "bn", "--jobs", "2", "-o", tmp_path]
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen([sys.executable, "-c", script, *arguments], bufsize=0, **pipes)
        processes.append(process)
        with suppress(BrokenPipeError):
            process.stdin.write(f"<mediawiki>{PAGES}".encode())
        return process

    yield start
    for process in processes:
        process.kill()
        process.wait()


def finish(process):
    _, messages = process.communicate(f"{PAGES}</mediawiki>".encode(), timeout=60)
    return process.returncode, messages.decode()


def files(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_signal_leaves_no_partial_file(start, tmp_path, number):
    process = start("import signal; signal.signal(signal.SIGINT, signal.default_int_handler)")
    while not files(tmp_path):
        time.sleep(0.01)
    process.send_signal(number)
    assert process.wait(60) == 128 + number
    assert not process.stderr.read()
    assert not files(tmp_path)


def test_killed_worker_is_reported(start, tmp_path):
    process = start("import multiprocessing; multiprocessing.set_start_method('fork')")
    workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
    os.kill(int(workers[0]), signal.SIGKILL)
    status, messages = finish(process)
    assert status == 1
    assert messages.startswith("Error: a worker process died")
    assert not files(tmp_path)


def test_failed_write_is_reported(start, tmp_path):
    process = start("import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (2_200_000, 2_200_000))")
    status, messages = finish(process)
    assert status == 1
    assert messages.endswith("sentences.txt: File too large\n")
    assert not files(tmp_path)


def test_workers_can_be_spawned(start, tmp_path):
    status, _ = finish(start("import multiprocessing; multiprocessing.set_start_method('spawn')"))
    assert status == 0
    assert (tmp_path / "sentences.txt").read_text("utf-8") == "নদী চলে ।\n" * 100_000
