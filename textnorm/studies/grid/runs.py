"""Training and scoring, with each result kept in the study's folder so that none is redone."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import orjson

from textnorm.embeddings import word2vec
from textnorm.embeddings.benchmarks import Benchmarks
from textnorm.embeddings.corpus import Corpus
from textnorm.embeddings.evaluation import Scores, evaluate
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.training import train
from textnorm.embeddings.vectors import Vectors, load_vectors
from textnorm.records.files import atomic_output

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Form:
    """One form of the corpus, and the normalization through which its words are looked up."""

    name: str
    corpus: Corpus
    normalize: Callable[[str], str]

    @cached_property
    def digest(self) -> str:
        with self.corpus.path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


@dataclass(frozen=True)
class Runs:
    """A result is filed under a hash of all that it depends on, so a stale one is never found."""

    folder: Path
    jobs: int
    notify: Callable[[str], object]
    planned: int
    _reached: set[Path] = field(default_factory=set)

    def scores(self, form: Form, settings: Settings, benchmarks: Benchmarks) -> Scores:
        self._reached.add(vectors := self.vectors_path(form, settings))
        keys = [form.normalize(word) for word in benchmarks.words()]
        name = _hash(vectors.name, form.name, repr(benchmarks), keys)
        path = self.folder / "scores" / f"{name}.json"
        with suppress(FileNotFoundError, orjson.JSONDecodeError, KeyError, TypeError):
            kept: Scores = orjson.loads(path.read_bytes())["scores"]
            return kept
        scores = evaluate(self._vectors(form, settings), benchmarks)
        path.parent.mkdir(exist_ok=True)
        with atomic_output(path) as stream:
            stream.write(versioned_json({"scores": scores}))
        return scores

    def vectors_path(self, form: Form, settings: Settings) -> Path:
        name = f"{settings.model}-d{settings.dim}-w{settings.window}-s{settings.seed}"
        return self.folder / "vectors" / f"{name}-{_hash(form.digest, asdict(settings))}.bin"

    def _vectors(self, form: Form, settings: Settings) -> Vectors:
        path = self.vectors_path(form, settings)
        if not path.exists():
            self.notify(
                f"Training {len(self._reached)} of {self.planned}: {settings.model} on "
                f"{form.name}, {settings.dim} dimensions, window {settings.window}, "
                f"seed {settings.seed}"
            )
            path.parent.mkdir(exist_ok=True)
            with atomic_output(path) as stream:
                model = train(form.corpus, settings, jobs=self.jobs)
                # Without subwords, which no task uses and which would take ten times the space.
                word2vec.write(stream, model.words, model.matrix, binary=True)
        stored = load_vectors(path, None)
        return Vectors(stored.words, stored.matrix, form.normalize)


def versioned_json(content: dict[str, Any]) -> bytes:
    options = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    return orjson.dumps({"version": FORMAT_VERSION, **content}, option=options)


def _hash(*inputs: object) -> str:
    return hashlib.sha256(orjson.dumps([FORMAT_VERSION, *inputs])).hexdigest()[:16]
