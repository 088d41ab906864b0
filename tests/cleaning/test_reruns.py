import json
import os
import resource
import signal
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from textnorm.cleaning import clean
from textnorm.cleaning.folder import OutputFolder
from textnorm.errors import InputError, TextnormError

# Runs the command, and sends a signal at the Nth time that a file is moved into place.
SABOTAGED = """
import multiprocessing, os, sys
from textnorm.cli import main

victim, number, countdown = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])

def sabotage(event, arguments):
    global countdown
    if event == "os.rename" and (victim != "worker" or multiprocessing.parent_process()):
        countdown -= 1
        if countdown == 0:
            os.kill(0 if victim == "all" else os.getpid(), number)

multiprocessing.set_start_method("fork")
sys.addaudithook(sabotage)
main(sys.argv[4:])
"""
TASKS = {"execution": {"tasks": 3}}


@pytest.fixture
def inputs(jsonl, prose):
    Path("tasks.yaml").write_text("version: 1\nexecution: {tasks: 3}")
    for part in range(3):
        texts = [prose(part * 5 + seed) for seed in range(8)]
        jsonl([*texts, "کوتاه"], f"in/{part}.jsonl")
    return "in"


def command(*launcher, jobs=1, **options):
    arguments = f"clean in --lang fa -o out --config tasks.yaml -j {jobs}".split()
    return subprocess.run(
        [sys.executable, *map(str, launcher), *arguments],
        capture_output=True,
        text=True,
        timeout=120,
        start_new_session=True,
        **options,
    )


class Stop(BaseException):
    pass


def test_a_job_stopped_before_any_file_lands_resumes_to_the_same_bytes(inputs, run, monkeypatch):
    config = {"execution": {"tasks": 2}, "deduplicate": {"bands": 2}}
    moves, stop_at = 0, None

    def counted(move):
        def move_or_stop(*arguments, **options):
            nonlocal moves
            moves += 1
            if moves == stop_at:
                raise Stop
            return move(*arguments, **options)

        return move_or_stop

    monkeypatch.setattr(os, "replace", counted(os.replace))
    monkeypatch.setattr(os, "rename", counted(os.rename))
    expected = run(inputs, config).files
    assert moves > 25
    for stop_at in range(1, moves + 1):
        moves = 0
        with pytest.raises(Stop):
            run(inputs, config, output=f"out{stop_at}")
        assert not Path(f"out{stop_at}/stats.json").exists()
        assert run(inputs, config, output=f"out{stop_at}").files == expected


@pytest.mark.parametrize(
    ("victim", "number", "moves", "jobs", "status", "message"),
    [
        ("all", signal.SIGKILL, 15, 1, -signal.SIGKILL, ""),
        ("all", signal.SIGINT, 6, 2, 130, ""),
        ("worker", signal.SIGKILL, 6, 2, 1, "Error: a worker process died (signal 9)"),
    ],
)
def test_a_killed_job_resumes_to_the_same_bytes(
    victim, number, moves, jobs, status, message, inputs, run
):
    killed = command("-c", SABOTAGED, victim, int(number), moves, jobs=jobs)
    assert (killed.returncode, killed.stderr.split(";")[0]) == (status, message)
    assert [path.name for path in Path("out").iterdir()] == [".textnorm"]
    finished = {path: path.stat().st_mtime_ns for path in Path("out").rglob("completions/*")}
    assert finished
    assert run(inputs, TASKS).files == run(inputs, TASKS, output="whole").files
    assert finished == {path: path.stat().st_mtime_ns for path in finished}
    assert not list(Path("out").rglob("*.partial"))


def test_a_job_that_another_release_left_unfinished_is_resumed(inputs, run, monkeypatch):
    def marks():
        return {(p.parts[-3:], p.stat().st_mtime_ns) for p in Path("out").rglob("completions/*")}

    assert command("-c", SABOTAGED, "all", int(signal.SIGKILL), 15).returncode
    finished, expected = marks(), run(inputs, TASKS, output="whole").files
    monkeypatch.setattr(unicodedata, "unidata_version", "later")
    assert run(inputs, TASKS).files == expected
    assert finished
    assert finished <= marks()
    # Finished results are another matter: a new release makes them afresh.
    monkeypatch.setattr(unicodedata, "unidata_version", "later still")
    assert run(inputs, TASKS).files == expected
    assert finished.isdisjoint(marks())


def test_a_write_that_fails_is_one_line_and_can_be_resumed(inputs, run):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    failed = command("-B", "-m", "textnorm", preexec_fn=limit_files)
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert "File too large" in failed.stderr
    assert run(inputs, TASKS).files == run(inputs, TASKS, output="whole").files


def test_spawned_workers_give_the_same_bytes(inputs, run, results):
    launcher = (
        "import multiprocessing as m, textnorm.cli as c; m.set_start_method('spawn'); c.main()"
    )
    assert command("-c", launcher, jobs=2).stderr.startswith("Kept 18 of 27 records.")
    assert results().files == run(inputs, TASKS, output="alone").files


def test_a_finished_job_is_not_run_again_unless_a_result_is_gone(inputs, run):
    expected = run(inputs).files
    shard = Path("out/kept/00000.jsonl.gz")
    written = shard.stat().st_mtime_ns
    run(inputs)
    assert shard.stat().st_mtime_ns == written
    shard.unlink()
    assert run(inputs).files == expected


def test_other_settings_leave_nothing_of_the_earlier_job(inputs, run):
    run(inputs, TASKS)
    config = {"quality": {"min_words": 1000}}
    assert run(inputs, config).files == run(inputs, config, output="fresh").files
    assert len(list(Path("out/.textnorm").glob("jobs/*"))) == 1


@pytest.mark.parametrize("data", [b'{"body": "x"}', b"\0"])
def test_a_job_that_fails_leaves_the_earlier_results(data, inputs, run, results):
    earlier = run(inputs).files
    Path("bad.jsonl").write_bytes(data)
    with pytest.raises(InputError):
        run("bad.jsonl")
    assert results().files == earlier
    assert run(inputs).files == earlier
    assert not list(Path("out").rglob("work"))


def test_an_edited_charmap_is_noticed(run, jsonl):
    path = jsonl(["کتاب x"])
    for letter, entry in [
        ("y", "U+0079 LATIN SMALL LETTER Y"),
        ("z", "U+007A LATIN SMALL LETTER Z"),
    ]:
        rule = {"name": "mine", "reason": "A test.", "map": {"U+0078 LATIN SMALL LETTER X": entry}}
        Path("mine.yaml").write_text(json.dumps({"version": 1, "rules": [rule]}))
        out = run(path, {"normalize": {"charmaps": ["mine.yaml"]}, "quality": False})
        assert out.kept[0]["text"] == f"کتاب {letter}"


def test_changed_input_is_noticed_even_with_its_size_and_time_kept(run, jsonl, prose):
    path = jsonl([{"id": "a", "text": prose(1)}])
    before = path.stat()
    run(path)
    jsonl([{"id": "b", "text": prose(1)}])
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run(path).kept[0]["id"] == "b"


def test_a_rerun_spares_the_users_files(inputs, run):
    run(inputs, TASKS)
    mine = [
        Path("out", name) for name in ("notes.txt", "kept/mine.jsonl.gz", "kept/00007.jsonl.gz")
    ]
    for path in mine:
        path.write_text("mine")
    clean(inputs, "fa", "out")
    assert [path.read_text() for path in mine] == ["mine"] * 3


@pytest.mark.parametrize("name", ["report.html", "stats.json", "kept/00000.jsonl.gz"])
@pytest.mark.parametrize("after_a_job", [False, True])
def test_a_users_file_in_the_way_stops_the_job(name, after_a_job, inputs, run, results):
    if after_a_job:
        run(inputs, TASKS)
    path = Path("out", name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("mine")
    before = results().files
    with pytest.raises(InputError, match="is in the way"):
        run(inputs)
    assert results().files == before


def test_results_are_never_read_as_the_same_jobs_input(inputs, run):
    first = run(inputs, output="in/out").files
    assert run(inputs, output="in/out").files == first
    for given in ("in/out/kept", "in/out/kept/*.gz", "in/out"):
        with pytest.raises(InputError):
            run(given, output="in/out")


def test_two_jobs_cannot_share_a_folder(inputs):
    with OutputFolder(Path("out")).locked(), pytest.raises(TextnormError, match="another job"):
        clean(inputs, "fa", "out")
