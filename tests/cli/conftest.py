import subprocess
import sys

import pytest
from click.testing import CliRunner

from textnorm.cli import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def textnorm(folder):
    """Run a command in this process, in an empty folder."""

    def run(command, *more, input=None):
        arguments = [*command.split(), *more]
        return CliRunner().invoke(
            main, arguments, input, catch_exceptions=False, prog_name="textnorm"
        )

    return run


@pytest.fixture
def start(folder):
    """Start a command as a process of its own, after some Python, with its streams piped."""
    processes = []

    def start(command, setup="", **settings):
        script = f"{setup}\nfrom textnorm.cli import main\nmain()"
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        arguments = [sys.executable, "-c", script, *command.split()]
        processes.append(subprocess.Popen(arguments, **pipes | settings))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.wait()
