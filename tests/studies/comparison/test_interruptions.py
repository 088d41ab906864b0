import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /dev/full")
OPTIONS = ("--lang", "bn", "--pretrained", "none", "--settings", "F1")


@pytest.mark.parametrize(("number", "jobs"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
def test_a_run_stopped_in_training_keeps_the_old_results(example, tmp_path, number, jobs):
    output, scratch = tmp_path / "out", tmp_path / "scratch"
    output.mkdir()
    scratch.mkdir()
    (output / "results.json").write_text("old")
    command = [sys.executable, "-m", "textnorm", "compare", example / "bn_topics.jsonl", *OPTIONS]
    command += ["--epochs", "100000", "--jobs", str(jobs), "-o", output]
    environment = os.environ | {"TMPDIR": str(scratch)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as run:
        try:
            while run.poll() is None and len(list(scratch.rglob("corpus.txt"))) < jobs:
                time.sleep(0.05)
            run.send_signal(number)
            _, messages = run.communicate(timeout=60)
        finally:
            run.kill()
    assert run.returncode == 128 + number
    assert b"Traceback" not in messages
    assert {path.name: path.read_text() for path in output.iterdir()} == {"results.json": "old"}
    assert not list(scratch.rglob("corpus.txt"))


def launch(start_method, *arguments):
    script = f"import multiprocessing as m, textnorm.cli as c; m.set_start_method('{start_method}')"
    command = [sys.executable, "-c", f"{script}; c.main()", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_killed_worker_is_reported_and_leaves_nothing(example, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    endless = ("--epochs", "100000", "--jobs", "2", "-o", tmp_path / "out")
    with launch("fork", "compare", example / "bn_topics.jsonl", *OPTIONS, *endless) as run:
        try:
            while run.poll() is None and len(list(tmp_path.rglob("corpus.txt"))) < 2:
                time.sleep(0.05)
            workers = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
            os.kill(int(workers[0]), signal.SIGKILL)
            _, messages = run.communicate(timeout=60)
        finally:
            run.kill()
    assert b"Error: a worker process died" in messages
    assert not list(tmp_path.iterdir())


def test_spawned_workers_finish_and_a_closed_pipe_costs_no_results(cli, example, tmp_path):
    command = ("compare", example / "bn_topics.jsonl", *OPTIONS, "--splits=1", "--epochs=1")
    with launch("spawn", *command, "--jobs=2", "-o", tmp_path / "spawned") as run:
        run.stdout.close()
        assert run.stderr.read().count(b"\n") == 1
    assert run.returncode == 141
    cli(*command, "-o", tmp_path / "alone")
    spawned, alone = (tmp_path / name / "results.json" for name in ("spawned", "alone"))
    assert spawned.read_bytes() == alone.read_bytes()


def test_a_full_disk_replaces_nothing_and_still_shows_the_table(cli, example, tmp_path):
    (tmp_path / "results.json").write_text("old")
    (tmp_path / "report.html").symlink_to(Path("/dev/full"))
    quick = ("--splits", 1, "--epochs", 1, "-o", tmp_path)
    result = cli("compare", example / "bn_topics.jsonl", *OPTIONS, *quick, status=1)
    assert "report.html: No space left" in result.stderr
    assert "TF-IDF" in result.stdout
    assert (tmp_path / "results.json").read_text() == "old"
