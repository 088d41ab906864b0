"""Everything that decides a job's output, fixed before any work starts."""

import unicodedata
from dataclasses import astuple, dataclass
from functools import cached_property
from importlib.metadata import version
from math import ceil
from pathlib import Path

import xxhash

from textnorm.cleaning.inputs.records import Schema
from textnorm.cleaning.inputs.sources import Source
from textnorm.cleaning.settings import PLACEMENT, Settings
from textnorm.datafiles import RESOURCES
from textnorm.normalization import Normalizer
from textnorm.records.compression import compression_of

# The format of the files that an unfinished job leaves.
_WORK_VERSION = 1
_TYPICAL_COMPRESSION_RATIO = 4
# Shards stay small until there are enough for the cores of a large machine, and then grow.
_SMALL_SHARD_BYTES = 4 << 20
_LARGE_SHARD_BYTES = 256 << 20
_SHARDS_FOR_ONE_MACHINE = 128
_MOST_SHARDS = 1000


@dataclass(frozen=True)
class Plan:
    lang: str
    sources: list[Source]
    settings: Settings
    encoding: str
    errors: str
    # Built once, so that every task sees the same version of a user's rule files.
    normalizer: Normalizer | None

    @property
    def schema(self) -> Schema:
        return Schema(self.settings["input"]["text_field"], self.settings["input"]["id_field"])

    @cached_property
    def shards(self) -> int:
        """Depends on the input alone, so any number of cores gives the same files."""
        size = sum(map(_estimated_text_bytes, self.sources))
        small = min(ceil(size / _SMALL_SHARD_BYTES), _SHARDS_FOR_ONE_MACHINE)
        large = min(ceil(size / _LARGE_SHARD_BYTES), _MOST_SHARDS)
        return self.settings["execution"]["tasks"] or max(small, large, 1)

    @property
    def splitters(self) -> int:
        return min(len(self.sources), self.shards)

    def fingerprint(self) -> str:
        """JOB-RELEASE, which differs between any two jobs whose output can differ."""
        facts = (
            _WORK_VERSION,
            self.lang,
            [astuple(source) for source in self.sources],
            {name: step for name, step in self.settings.items() if name not in PLACEMENT},
            (self.encoding, self.errors),
            self.normalizer and self.normalizer.__getstate__(),
        )
        # These decide what a letter is.
        release = xxhash.xxh3_64(f"{unicodedata.unidata_version} {version('regex')}".encode())
        # An installation from git changes without a new version number.
        for path in _own_files():
            release.update(path.read_bytes())
        return f"{xxhash.xxh3_128_hexdigest(ascii(facts).encode())}-{release.hexdigest()}"


def _estimated_text_bytes(source: Source) -> int:
    is_compressed = source.format == "parquet" or compression_of(source.path)
    return source.size * (_TYPICAL_COMPRESSION_RATIO if is_compressed else 1)


def _own_files() -> list[Path]:
    return sorted({*RESOURCES.parent.rglob("*.py"), *filter(Path.is_file, RESOURCES.rglob("*"))})
