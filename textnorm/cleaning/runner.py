"""`clean`: plan the job, see what the output folder already holds, and run what is left."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson

from textnorm.cleaning.executors.local import run_locally
from textnorm.cleaning.executors.ray import run_on_ray
from textnorm.cleaning.executors.slurm import check_slurm, submit
from textnorm.cleaning.executors.stage import Progress
from textnorm.cleaning.folder import STATS, OutputFolder
from textnorm.cleaning.inputs.sources import find_sources
from textnorm.cleaning.job import Job
from textnorm.cleaning.plan import Plan
from textnorm.cleaning.settings import Settings, read_settings, resolve
from textnorm.errors import ConfigError
from textnorm.normalization import Normalizer
from textnorm.records.blocks import is_plain_utf8
from textnorm.records.files import AnyPath, as_paths

EXECUTORS = ("local", "ray", "slurm")


@dataclass(frozen=True)
class Outcome:
    # The content of stats.json, or None while the job waits in Slurm's queue.
    stats: dict[str, Any] | None
    # Files in the given folders that were not read, since their names show no known format.
    skipped: list[str]
    slurm_jobs: list[str] = field(default_factory=list)


def clean(
    inputs: AnyPath | Iterable[AnyPath],
    lang: str,
    output: str | Path,
    config: str | Path | Mapping[str, Any] | None = None,
    *,
    executor: str = "local",
    jobs: int = 1,
    format: str | None = None,
    field: str | None = None,
    mask: bool = False,
    encoding: str = "utf-8",
    errors: str = "strict",
    progress: Progress = lambda stage, tasks: nullcontext(lambda done: None),
) -> Outcome:
    """Run or resume a job. `config` is a YAML file, or a mapping of the same shape."""
    if executor not in EXECUTORS:
        raise ConfigError(f"unknown executor {executor!r}: choose from {', '.join(EXECUTORS)}")
    is_plain_utf8(encoding, errors)
    settings = _settings(lang, config, field, mask)
    folder = OutputFolder(Path(output))
    sources, skipped = find_sources(as_paths(inputs), format, folder.holds)
    options = settings["normalize"]
    normalizer = Normalizer(lang, **options, lazy=True) if options else None
    plan = Plan(lang, sources, settings, encoding, errors, normalizer)
    job = Job(plan, folder, plan.fingerprint())
    with folder.locked():
        if executor == "slurm":
            check_slurm(settings["slurm"], folder.root)
        if folder.has_results(job.fingerprint):
            folder.publish(job.fingerprint)
        else:
            folder.prepare(job.fingerprint, plan.shards)
            stages = [stage for stage in job.stages() if not stage.is_finished()]
            if executor == "slurm":
                return Outcome(None, skipped, submit(stages, settings["slurm"], folder.root))
            if executor == "ray":
                run_on_ray(stages, jobs, settings["ray"], progress)
            else:
                run_locally(stages, jobs, progress)
        return Outcome(orjson.loads((folder.root / STATS).read_bytes()), skipped)


def _settings(
    lang: str, config: str | Path | Mapping[str, Any] | None, field: str | None, mask: bool
) -> Settings:
    if isinstance(config, str | Path):
        settings = read_settings(lang, Path(config))
    else:
        settings = resolve(lang, config or {})
    if field is not None:
        settings["input"]["text_field"] = field
    if mask:
        settings["mask"] |= {"emails": True, "phones": True}
    text_field = settings["input"]["text_field"]
    if text_field in (settings["input"]["id_field"], *settings["mask"]["keep_fields"]):
        raise ConfigError(f"the text field {text_field!r} can't be the id, or be left unmasked")
    return settings
