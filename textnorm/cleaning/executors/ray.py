"""Running the stages on a Ray cluster, or on a private Ray that stays on the loopback address."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from datatrove.executor import RayPipelineExecutor

from textnorm.cleaning.executors.stage import Progress, Stage, quiet_datatrove
from textnorm.cleaning.settings import Section
from textnorm.errors import ConfigError, TextnormError, needs_extra

_QUIET: dict[str, Any] = {"log_to_driver": False, "logging_level": "ERROR"}
# Tasks exchange files, so next to nothing goes through Ray's store.
_OBJECT_STORE_BYTES = 100 << 20


def run_on_ray(stages: list[Stage], jobs: int, settings: Section, progress: Progress) -> None:
    with needs_extra("ray"):
        import ray
    with quiet_datatrove(), _session(ray, jobs, settings):
        workers = max(int(ray.cluster_resources().get("CPU", 0)), 1)
        for stage in stages:
            executor = RayPipelineExecutor(
                **stage.executor_arguments(), workers=workers, mem_per_cpu_gb=settings["memory_gb"]
            )
            stage.failure_path.unlink(missing_ok=True)
            with progress(stage.name, stage.tasks) as advance:
                executor.run()
                advance(stage.tasks)
            if stage.failure_path.exists():
                raise TextnormError(stage.failure_path.read_text("utf-8"))
            if unfinished := executor.get_incomplete_ranks():
                raise TextnormError(
                    f"{len(unfinished)} tasks of the {stage.name} stage did not finish on Ray; "
                    "run the same command to resume"
                )


@contextmanager
def _session(ray: Any, jobs: int, settings: Section) -> Iterator[None]:
    """Use the caller's Ray if there is one. Otherwise join the given cluster, or start one."""
    if ray.is_initialized():
        yield
        return
    try:
        _connect(ray, jobs, settings["address"])
        # A cluster may grow, but a private Ray would wait for ever for the memory to appear.
        free = ray.cluster_resources().get("memory", 0)
        if not settings["address"] and free < settings["memory_gb"] << 30:
            raise ConfigError("ray.memory_gb is more than this machine has free; lower it")
        yield
    finally:
        ray.shutdown()


def _connect(ray: Any, jobs: int, address: str) -> None:
    try:
        with patch.dict(os.environ, RAY_USAGE_STATS_ENABLED="0"):
            if address:
                ray.init(address, **_QUIET)
            else:
                _start_on_loopback(ray, jobs)
    except Exception as error:  # Ray raises the base class itself when it times out.
        advice = "check ray.address" if address else "try again, or use --executor local"
        raise TextnormError(f"could not connect to Ray; {advice} ({error})") from error


def _start_on_loopback(ray: Any, jobs: int) -> None:
    """Ray has no settings for this. If it renames what is patched here, it is not started."""
    with (
        # Despite its name, this keeps Ray to loopback on any system. Otherwise Ray finds its
        # address by opening a socket towards a public DNS server, and listens on every interface.
        patch.dict(os.environ, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # Even with the dashboard and usage reporting off, this server asks the clouds' metadata
        # addresses where it runs. The job has no use for it.
        patch("ray._private.node.Node.start_api_server"),
    ):
        ray.init(
            "local",
            num_cpus=jobs,
            num_gpus=0,
            resources={"TPU": 0},  # Ray asks the metadata service about any TPU that it finds.
            include_dashboard=False,
            object_store_memory=_OBJECT_STORE_BYTES,
            **_QUIET,
        )
