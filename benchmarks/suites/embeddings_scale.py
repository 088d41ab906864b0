"""Memory at the Persian paper's scale, on made-up data of that size. It needs 6 GB of disk."""

import struct
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.harness import TEXTNORM, Row, run_command
from textnorm.embeddings.fasttext import SIGNATURE

TOKENS, TYPES, SENTENCE_WORDS = 56_400_000, 175_000, 20
PUBLISHED_WORDS, BUCKETS, DIM = 2_000_000, 2_000_000, 300
BATCH = 100_000


def run(data: Path) -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        corpus, model = Path(folder, "corpus.txt"), Path(folder, "model.bin")
        _write_corpus(corpus)
        options = ["--model=glove", "--dim=300", "--window=10", "--epochs=1", "--jobs=2"]
        usage = run_command(TEXTNORM, "embed", "train", corpus, *options, "-o", model)
        work = "GloVe on 56M words, window 10, 300 dimensions, 1 epoch"
        yield Row(work, usage.peak_megabytes, "MB", target="≤ 8,000")
        yield Row(work, usage.cpu_seconds, "CPU s")

        _write_fasttext(model)
        usage = run_command(TEXTNORM, "embed", "similar", model, "--lang=bn", "কখগ")
        work = f"`embed similar` on a fastText model of {model.stat().st_size / 1e9:.1f} GB"
        yield Row(work, usage.peak_megabytes, "MB, mapped pages included")
        yield Row(work, usage.cpu_seconds, "CPU s")


def _write_corpus(path: Path) -> None:
    """Zipf's law with no order among the words, which gives more distinct pairs than text does."""
    random = np.random.default_rng(0)
    weights = 1 / np.arange(1, TYPES + 1)
    with path.open("w") as file:
        for _ in range(TOKENS // BATCH):
            words = random.choice(TYPES, BATCH, p=weights / weights.sum())
            np.savetxt(file, words.reshape(-1, SENTENCE_WORDS), "%d")


def _write_fasttext(path: Path) -> None:
    """The shape of the published Common Crawl models, without the output layer."""
    random = np.random.default_rng(0)
    letters = random.integers(ord("ক"), ord("ন"), (PUBLISHED_WORDS, 8)).tolist()
    rows = PUBLISHED_WORDS + BUCKETS
    with path.open("wb") as file:
        file.write(
            SIGNATURE
            + struct.pack("<13id", 12, DIM, 5, 1, 5, 10, 1, 2, 1, BUCKETS, 5, 5, 100, 1e-5)
        )
        file.write(struct.pack("<3i2q", PUBLISHED_WORDS, PUBLISHED_WORDS, 0, TOKENS, -1))
        for word in letters:
            file.write("".join(map(chr, word)).encode() + struct.pack("<xqx", 5))
        file.write(struct.pack("<?qq", False, rows, DIM))
        for _ in range(rows // BATCH):
            file.write(random.random((BATCH, DIM), np.float32).data)
