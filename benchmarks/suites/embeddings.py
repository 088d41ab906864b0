"""Analogy evaluation beside gensim, GloVe beside bicleaner-ai-glove, and loading beside gensim."""

import gc
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import glove
import numpy as np
from gensim.models import KeyedVectors
from gensim.models.fasttext import load_facebook_vectors
from threadpoolctl import threadpool_limits

from benchmarks.harness import Row
from textnorm.embeddings.benchmarks import Benchmarks
from textnorm.embeddings.corpus import Corpus, spooled
from textnorm.embeddings.evaluation import evaluate
from textnorm.embeddings.preparation import Preparer, read_sentences
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.training import train
from textnorm.embeddings.vectors import Vectors, load_vectors
from textnorm.normalization import Normalizer

GLOVE = Settings("glove", dim=100, window=5, epochs=10)
RELATEDNESS = ("fa_relatedness_semeval2017", "fa_relatedness_ws353")

Result = TypeVar("Result")


def run(data: Path) -> Iterator[Row]:
    normalizer = Normalizer("fa")
    text = read_sentences([data / "text" / "fa_news_isna.txt.xz"], Preparer("fa", normalizer))
    with threadpool_limits(1), spooled(text) as corpus, TemporaryDirectory() as folder:
        yield from _glove(corpus, data, normalizer)
        model = train(corpus, Settings("fasttext-sg", epochs=1))
        for name in ("vectors.vec", "model.bin"):
            model.save(Path(folder, name))
        questions = _real_questions(data, normalizer)
        yield from _analogies("trained", model.vectors(), questions, Path(folder))
        yield from _analogies("made-up", *_perfect_vectors(), Path(folder))
        yield from _loading(Path(folder))


def timed(work: Callable[[], Result]) -> tuple[Result, float]:
    """The result, and the CPU time that it took."""
    gc.collect()  # so that neither side pays for what earlier work left behind
    start = time.process_time()
    return work(), time.process_time() - start


def _glove(corpus: Corpus, data: Path, normalizer: Normalizer) -> Iterator[Row]:
    """Both count and fit the same words with the same settings. numba has compiled by then."""
    train([["a", "b"]] * 5, GLOVE)
    ours, our_seconds = timed(lambda: train(corpus, GLOVE))
    numbers = {word: number for number, word in enumerate(ours.words)}
    sentences = [[word for word in sentence if word in numbers] for sentence in corpus]

    def train_peer() -> glove.Glove:
        counts = glove.Corpus(numbers)
        counts.fit(sentences, window=GLOVE.window)
        model = glove.Glove(GLOVE.dim, max_count=10, random_state=GLOVE.seed)
        model.fit(counts.matrix, epochs=GLOVE.passes, no_threads=1)
        return model

    theirs, their_seconds = timed(train_peer)
    peer, thousands = "bicleaner-ai-glove", corpus.counts.total() / 1000
    rates = thousands / our_seconds, thousands / their_seconds
    yield Row("GloVe, 10 epochs", rates[0], "k words/s", peer, rates[1], "≥ 2×")
    both = ours.vectors(normalizer), Vectors(ours.words, theirs.word_vectors, normalizer)
    for name in RELATEDNESS:
        pairs = Benchmarks.read(relatedness=data / "benchmarks" / f"{name}.csv")
        own, other = (evaluate(vectors, pairs)["relatedness"]["spearman"] for vectors in both)
        yield Row(f"GloVe on {name}", own, "Spearman", peer, other, "no worse")


def _real_questions(data: Path, normalizer: Normalizer) -> list[str]:
    questions = Benchmarks.read(analogy=data / "benchmarks" / "fa_analogy_sbu.csv").questions
    return [" ".join(map(normalizer, question.words)) for question in questions]


def _perfect_vectors() -> tuple[Vectors, list[str]]:
    """Our worst case: every answer is right, so no question leaves the search early."""
    matrix = np.random.default_rng(0).standard_normal((100_000, 300), np.float32)
    asked = np.arange(4000).reshape(-1, 4)
    first, second, third, answer = asked.T
    matrix[answer] = matrix[second] - matrix[first] + matrix[third]
    words = [f"w{number}" for number in range(len(matrix))]
    return Vectors(words, matrix), [" ".join(words[row] for row in rows) for rows in asked]


def _analogies(kind: str, ours: Vectors, questions: list[str], folder: Path) -> Iterator[Row]:
    """Both read one file of questions. gensim finds top-1; we find top-1, 5 and 10."""
    (file := folder / "questions.txt").write_text("\n".join([": all", *questions]), "utf-8")
    theirs = KeyedVectors(ours.dim)
    theirs.add_vectors(ours.words, ours.matrix)
    scores, our_seconds = timed(lambda: evaluate(ours, Benchmarks.read(analogy=file))["analogy"])
    (top1, _), their_seconds = timed(
        lambda: theirs.evaluate_word_analogies(str(file), case_insensitive=False)
    )
    work = f"Analogies, {kind} vectors, {len(ours):,} × {ours.dim}"
    rates = scores["covered"] / our_seconds, scores["covered"] / their_seconds
    yield Row(work, rates[0], "questions/s", "gensim", rates[1], "≥ 5×")
    yield Row(work, scores["top1"], "top-1", "gensim", top1, "the same")


def _loading(folder: Path) -> Iterator[Row]:
    peers = {"vectors.vec": KeyedVectors.load_word2vec_format, "model.bin": load_facebook_vectors}
    for name, peer in peers.items():
        path = folder / name
        megabytes = path.stat().st_size / 1e6
        _, ours = timed(lambda path=path: load_vectors(path, "fa"))
        _, theirs = timed(lambda path=path, peer=peer: peer(str(path)))
        yield Row(f"Loading {name}", megabytes / ours, "MB/s", "gensim", megabytes / theirs)
