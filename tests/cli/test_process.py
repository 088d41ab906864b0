"""The command as a real process, among pipes, signals and limits."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from textnorm.cli.progress import FIRST_DRAW_SECONDS

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and files")

MESSY = "علي\n".encode()
CLEAN = "علی\n".encode()
PATIENCE = 60
SPAWN = "import multiprocessing; multiprocessing.set_start_method('spawn')"
# Makes the command write its workers' process ids on stderr, once they have started.
REPORT_WORKERS = """
import multiprocessing, sys, threading, time
def report():
    while len(multiprocessing.active_children()) < 2:
        time.sleep(0.01)
    print(*(child.pid for child in multiprocessing.active_children()), file=sys.stderr, flush=True)
threading.Thread(target=report, daemon=True).start()
"""


def send(process, data):
    process.stdin.write(data)
    process.stdin.flush()


def next_line(stream):
    pool = ThreadPoolExecutor()
    try:
        return pool.submit(stream.readline).result(PATIENCE)
    finally:
        pool.shutdown(wait=False)


def wait_for_draft(folder):
    deadline = time.monotonic() + PATIENCE
    while not any(path.stat().st_size for path in folder.glob(".*.partial")):
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("arguments", "line"),
    [("", b"%b\n"), ("-j 2", b"%b\n"), ("--format jsonl", b'{"text":"%b"}\n')],
)
def test_a_line_from_a_slow_pipe_comes_out_at_once(start, arguments, line):
    process = start(f"normalize --lang fa {arguments}")
    send(process, line % MESSY.strip() + b"{unfinished")
    assert next_line(process.stdout) == line % CLEAN.strip()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_closed_pipe_ends_the_run_quietly(start, jobs):
    process = start(f"normalize --lang fa -j {jobs}")
    process.stdout.close()
    send(process, MESSY)
    assert process.wait(PATIENCE) == 141
    assert process.stderr.read() == b""


def test_spawned_workers_give_the_same_bytes(start, folder):
    (folder / "in.txt").write_bytes(MESSY * 100_000)
    process = start("normalize --lang fa in.txt -j 2", SPAWN)
    assert process.communicate(timeout=PATIENCE) == (CLEAN * 100_000, b"")


@pytest.mark.parametrize("command", ["normalize", "explain"])
def test_output_is_utf8_in_any_locale(start, command):
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    process = start(f"{command} --lang fa", env=environment)
    assert CLEAN.strip() in process.communicate(MESSY, PATIENCE)[0]


def test_a_short_run_imports_nothing_heavy(start):
    process = start(
        "normalize --lang fa", "import atexit, sys; atexit.register(print, sys.modules)"
    )
    modules = process.communicate(MESSY, PATIENCE)[0].decode()
    assert "'click'" in modules
    for heavy in ("rich", "xopen", "orjson", "multiprocessing", "numpy"):
        assert f"'{heavy}'" not in modules


@posix
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_keeps_the_old_output(start, folder, number, jobs):
    (folder / "out.txt").write_bytes(b"old")
    setup = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    process = start(f"normalize --lang fa -o out.txt -j {jobs}", setup, process_group=0)
    send(process, MESSY)
    wait_for_draft(folder)
    os.killpg(process.pid, number)
    assert process.wait(PATIENCE) == 128 + number
    assert process.stderr.read() == b""
    assert [path.read_bytes() for path in folder.iterdir()] == [b"old"]


@posix
@pytest.mark.parametrize("method", ["spawn", "forkserver"])
def test_ctrl_c_while_a_worker_starts_prints_nothing(folder, method):
    """A new worker imports the main script, which here presses Ctrl-C."""
    (folder / "script.py").write_text(f"""
import multiprocessing, os, signal
from textnorm.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
if __name__ == "__main__":
    multiprocessing.set_start_method("{method}")
    main()
else:
    os.kill(os.getpid(), signal.SIGINT)
    os.killpg(0, signal.SIGINT)
""")
    command = [sys.executable, "script.py", "normalize", "--lang", "fa", "-j", "2", "-o", "out"]
    done = subprocess.run(
        command, input=MESSY, capture_output=True, process_group=0, timeout=PATIENCE, check=False
    )
    assert (done.returncode, done.stderr) == (130, b"")
    assert [path.name for path in folder.iterdir()] == ["script.py"]


@posix
def test_a_killed_worker_fails_the_run(start, folder):
    process = start("normalize --lang fa -o out.txt -j 2", SPAWN + REPORT_WORKERS)
    os.kill(int(next_line(process.stderr).split()[0]), signal.SIGKILL)
    _, errors = process.communicate(MESSY * 100_000, PATIENCE)
    assert (process.returncode, errors.count(b"\n")) == (1, 1)
    assert b"a worker process died (signal 9)" in errors
    assert not list(folder.iterdir())


@posix
@pytest.mark.parametrize("setup", ["", SPAWN], ids=["default", "spawn"])
def test_workers_end_with_a_killed_parent(start, setup):
    process = start("normalize --lang fa -j 2", setup)
    send(process, MESSY)
    assert next_line(process.stdout) == CLEAN
    process.kill()
    # The workers share the parent's stdout, which ends only when the last of them has.
    assert next_line(process.stdout) == b""


@posix
@pytest.mark.parametrize("name", ["in.txt", "out.gz"])
def test_a_disk_that_fills_loses_nothing(start, folder, name):
    data = b"".join(b"%d %b" % (number, MESSY) for number in range(20_000))
    (folder / "in.txt").write_bytes(data)
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))"
    process = start(
        f"normalize --lang fa in.txt -o {name}",
        limit,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert process.communicate(timeout=PATIENCE)[1] == f"Error: {name}: File too large\n".encode()
    assert [path.read_bytes() for path in folder.iterdir()] == [data]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["normalize", "explain", "rules"])
def test_a_full_standard_output_gets_one_line(start, command):
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("wb") as full:
        process = start(f"{command} --lang fa", stdout=full, env=buffered)
    [line] = process.communicate(MESSY, PATIENCE)[1].splitlines()
    assert (process.returncode, line.endswith(b"No space left on device")) == (1, True)


def test_appending_to_an_input_is_refused(start, folder):
    (folder / "in.txt").write_bytes(MESSY)
    with (folder / "in.txt").open("ab") as file:
        assert start("normalize --lang fa in.txt", stdout=file).wait(PATIENCE) == 2
    assert (folder / "in.txt").read_bytes() == MESSY


@posix
def test_dev_stdout_is_added_to_and_not_replaced(start, folder):
    (folder / "log").write_bytes(b"old\n")
    with (folder / "log").open("ab") as file:
        start("normalize --lang fa -o /dev/stdout", stdout=file).communicate(MESSY, PATIENCE)
    assert (folder / "log").read_bytes() == b"old\n" + CLEAN


@posix
def test_progress_is_drawn_on_a_terminal(start):
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    process = start("normalize --lang fa", stderr=terminal, env=environment)
    os.close(terminal)
    send(process, MESSY)
    assert next_line(process.stdout) == CLEAN
    time.sleep(FIRST_DRAW_SECONDS + 0.1)
    assert process.communicate(MESSY, PATIENCE)[0] == CLEAN
    drawn = b""
    with os.fdopen(screen, "rb", buffering=0) as file, suppress(OSError):
        while chunk := file.read(4096):
            drawn += chunk
    assert b"Normalizing" in drawn
