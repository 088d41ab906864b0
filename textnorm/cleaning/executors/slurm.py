"""Submitting the stages to Slurm, as job arrays that each wait for the one before."""

import hashlib
import os
import re
import shlex
import subprocess
import sys
from contextlib import chdir
from math import ceil
from pathlib import Path
from typing import Any

from datatrove.executor import SlurmPipelineExecutor

from textnorm.cleaning.executors.stage import Stage, quiet_datatrove
from textnorm.cleaning.settings import Section
from textnorm.errors import ConfigError, TextnormError

_DIRECTIVES = ("partition", "time", "account", "qos")
_MAX_ARRAY_SIZE = 1000


class _SlurmExecutor(SlurmPipelineExecutor):  # type: ignore[misc]
    """datatrove puts paths into its script unquoted, so this writes the script itself.

    Directives have no quoting that is safe for every path. They name files relative to the
    stage's folder, from which the job is submitted.
    """

    def get_launch_file_contents(self, sbatch_args: dict[str, Any], run_script: str) -> str:
        if not sbatch_args["partition"]:
            del sbatch_args["partition"]
        launcher = [sys.executable, "-m", "datatrove.tools.launch_pickled_pipeline", "executor.pik"]
        lines = [
            "#!/bin/bash",
            *(f"#SBATCH --{name}={value}".removesuffix("=") for name, value in sbatch_args.items()),
            "set -e",
            self.env_command,
            f"cd {shlex.quote(self.logging_dir.path)}",
            f"srun --ntasks=1 {shlex.join(launcher)}",
        ]
        return "\n".join(filter(None, lines)) + "\n"

    def launch_merge_stats(self) -> None:
        """The job's last stage writes the statistics."""


def check_slurm(settings: Section, output: Path) -> None:
    """Refuse settings that are unfit for a script, and a folder that queued jobs still use."""
    for name in _DIRECTIVES:
        if not re.fullmatch(r"[\w.,:-]*", settings[name]):
            raise ConfigError(f"slurm.{name} may hold only letters, digits and . , : - _")
    command = ["squeue", "--noheader", "--format=%F", f"--name={_job_name(output)}"]
    try:
        queue = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise TextnormError(
            "squeue is missing or failed; run this on a Slurm login node"
        ) from error
    if queued := sorted(set(queue.split())):
        raise TextnormError(
            f"{output}: Slurm jobs are still writing there; "
            f"wait, or run `scancel {' '.join(queued)}`"
        )


def submit(stages: list[Stage], settings: Section, output: Path) -> list[str]:
    """Queue the stages, and return their job ids."""
    submitted: list[str] = []
    options = {"kill-on-invalid-dep": "yes"}
    if settings["account"]:
        options["account"] = settings["account"]
    for stage in stages:
        executor = _SlurmExecutor(
            **stage.executor_arguments(),
            job_name=_job_name(output),
            time=settings["time"],
            partition=settings["partition"],
            qos=settings["qos"],
            mem_per_cpu_gb=settings["memory_gb"],
            workers=settings["max_running_tasks"] or -1,
            env_command=settings["setup"],
            sbatch_args=options,
            slurm_logs_folder="slurm",
            # One array a stage, or the next stage could start after part of this one had failed.
            tasks_per_job=ceil(stage.tasks / _MAX_ARRAY_SIZE),
            depends_job_id=submitted[-1] if submitted else None,
        )
        stage.logs.mkdir(parents=True, exist_ok=True)
        try:
            with quiet_datatrove(), chdir(stage.logs):
                executor.launch_job()
        except subprocess.CalledProcessError as error:
            raise TextnormError(
                f"sbatch refused the {stage.name} stage; check the `slurm` settings"
            ) from error
        submitted.append(executor.job_id)
    return submitted


def _job_name(output: Path) -> str:
    return f"textnorm-{hashlib.sha256(os.fsencode(output)).hexdigest()[:12]}"
