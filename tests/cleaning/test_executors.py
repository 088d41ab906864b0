import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
from datatrove.executor import LocalPipelineExecutor
from datatrove.pipeline.filters import GopherQualityFilter
from datatrove.pipeline.readers import JsonlReader
from datatrove.pipeline.writers import JsonlWriter

from textnorm import Normalizer, cleaning, stopwords
from textnorm.errors import ConfigError, TextnormError

ODD_NAME = "a b'c\"$(touch hacked)`touch hacked`;%j::[*]\n#SBATCH --x\ntouch hacked"
# Stand-ins that record what is submitted. The test runs the scripts itself.
SLURM = {
    "sbatch": 'n=$(($(ls "$QUEUE" | wc -l) / 2 + 1)); cp "${@: -1}" "$QUEUE/$n.sh"\n'
    'echo "$@" > "$QUEUE/$n.arguments"; echo "Submitted batch job $n"',
    "squeue": 'ls "$QUEUE" | cut -d. -f1',
    "srun": 'shift; exec "$@"',
    "scontrol": "echo localhost",
}
# Runs a command in a network namespace of its own, where loopback is the only interface.
ISOLATED = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
TRACED = ["strace", "-f", "--seccomp-bpf", "-e", "trace=bind,connect,sendto", "-o", "calls"]


@pytest.fixture
def queue(tmp_path, monkeypatch):
    for folder in ("bin", "queue"):
        Path(folder).mkdir()
    for name, script in SLURM.items():
        Path("bin", name).write_text(f"#!/bin/bash\n{script}\n")
        Path("bin", name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("QUEUE", str(tmp_path / "queue"))
    return tmp_path / "queue"


def test_slurm_scripts_give_the_same_bytes_and_keep_paths_as_text(queue, corpus, run, results):
    config = {"slurm": {"partition": "cpu", "account": "lab", "setup": "export READY=1"}}
    outcome = cleaning.clean(corpus, "fa", ODD_NAME, config, executor="slurm")
    assert (outcome.stats, outcome.slurm_jobs) == (None, list("123456"))
    with pytest.raises(TextnormError, match="scancel 1 2 3 4 5 6"):
        cleaning.clean(corpus, "fa", ODD_NAME, executor="slurm")
    for job in range(1, 7):
        directives, commands = (queue / f"{job}.sh").read_text().split("\nset -e\n")
        assert {"#SBATCH --partition=cpu", "#SBATCH --array=0-0"} <= set(directives.split("\n"))
        assert "hacked" not in directives
        assert commands.startswith("export READY=1\n")
        arguments = (queue / f"{job}.arguments").read_text()
        assert (f"--dependency=afterok:{job - 1}" in arguments) == (job > 1)
        task = os.environ | {"SLURM_ARRAY_TASK_ID": "0", "SLURM_NODELIST": "localhost"}
        subprocess.run(["bash", queue / f"{job}.sh"], env=task, check=True, capture_output=True)
    assert results(ODD_NAME).files == run(corpus).files
    assert not list(Path().rglob("hacked"))


def test_a_slurm_setting_cannot_add_to_the_script(queue, corpus):
    with pytest.raises(ConfigError, match=r"slurm\.qos"):
        cleaning.clean(corpus, "fa", "out", {"slurm": {"qos": "a\nrm x"}}, executor="slurm")


def can_run(*command):
    return shutil.which(command[0]) and not subprocess.run(command, capture_output=True).returncode


def test_ray_gives_the_same_bytes_and_addresses_only_loopback(corpus, run, results, monkeypatch):
    if not (find_spec("ray") and can_run(*ISOLATED, *TRACED, "true")):
        pytest.skip("needs Ray, strace, ip, and the right to make a network namespace")
    monkeypatch.setenv("HOME", str(Path.cwd()))  # Ray saves a token there.
    monkeypatch.setenv("RAY_worker_niceness", "0")  # Or a busy machine starves the workers.
    Path("job.yaml").write_text("version: 1\nexecution: {tasks: 2}")
    job = f"-m textnorm clean {corpus} --lang fa -o cluster --config job.yaml --executor ray -j 2"
    subprocess.run([*ISOLATED, *TRACED, sys.executable, *job.split()], check=True, timeout=600)
    assert results("cluster").files == run(corpus, "job.yaml").files
    addresses = re.findall(r'(?:inet_addr\(|AF_INET6, )"([^"]+)"', Path("calls").read_text())
    assert {address.removeprefix("::ffff:") for address in addresses} - {"::1"} == {"127.0.0.1"}


def test_the_steps_work_in_a_users_own_pipeline(jsonl, prose, results):
    typed = prose(1).replace("ی", "ي")
    jsonl(["An English page.", f"{typed} a@example.com", "کوتاه"], "in/1.jsonl")
    jsonl([{"id": "copy", "text": prose(1)}, {"id": "other", "text": prose(2)}], "in/2.jsonl")
    gopher = GopherQualityFilter(
        language=cleaning.DatatroveTokenizer("fa"), stop_words=list(stopwords("fa"))
    )
    first = [
        JsonlReader("in"),
        cleaning.MaskContacts("fa"),
        cleaning.LanguageFilter("fa", JsonlWriter("early/dropped")),
        cleaning.NormalizeText(Normalizer("fa")),
        gopher,
        cleaning.SignDocuments("signatures", "fa"),
        JsonlWriter("filtered"),
    ]
    last = [
        JsonlReader("filtered"),
        cleaning.DuplicateFilter("signatures", JsonlWriter("out/dropped")),
        JsonlWriter("out/kept"),
    ]
    stages = [
        (first, 2),
        ([cleaning.PairCandidates("signatures")], 2),
        ([cleaning.ChooseDuplicates("signatures")], 1),
        (last, 2),
    ]
    for number, (pipeline, tasks) in enumerate(stages):
        LocalPipelineExecutor(pipeline, tasks, workers=1, logging_dir=f"logs/{number}").run()
    assert results("early").dropped[0]["metadata"]["filter_reason"] == "other_script"
    assert [record["id"] for record in results().kept] == [1, "other"]
    assert not {"ي", "@"} & set(results().kept[0]["text"])
    (copy,) = results().dropped
    assert (copy["id"], copy["metadata"]["duplicate_of"]) == ("copy", 1)
