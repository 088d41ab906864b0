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


def test_a_full_disk_replaces_nothing_and_still_shows_the_table(cli, example, tmp_path):
    (tmp_path / "results.json").write_text("old")
    (tmp_path / "report.html").symlink_to(Path("/dev/full"))
    quick = ("--splits", 1, "--epochs", 1, "-o", tmp_path)
    result = cli("compare", example / "bn_topics.jsonl", *OPTIONS, *quick, status=1)
    assert "report.html: No space left" in result.stderr
    assert "TF-IDF" in result.stdout
    assert (tmp_path / "results.json").read_text() == "old"
