"""Training the five models: word2vec and fastText on gensim, and GloVe on numba."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from textnorm.embeddings import word2vec
from textnorm.embeddings.corpus import Corpus, spooled
from textnorm.embeddings.matrices import Matrix
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.vectors import Vectors
from textnorm.errors import needs_extra
from textnorm.records.files import atomic_output
from textnorm.records.formats import extension_of

_MAX_BUCKETS = 2_000_000
# Enough to keep collisions rare, without an 800 MB model for a small corpus.
_BUCKETS_PER_WORD = 20


@dataclass(frozen=True)
class Model:
    """Trained vectors, most frequent word first."""

    words: list[str]
    matrix: Matrix
    _fasttext: Any = None

    def vectors(self, normalize: Callable[[str], str] = str) -> Vectors:
        return Vectors(self.words, self.matrix, normalize)

    def save(self, path: str | Path) -> None:
        """Write word2vec text, or binary to a `.bin`: fastText's own if there are subwords."""
        with atomic_output(path) as stream:
            self.write(stream, binary=names_binary(path))

    def write(self, stream: BinaryIO, *, binary: bool) -> None:
        if binary and self._fasttext is not None:
            from gensim.models.fasttext import save_facebook_model

            save_facebook_model(self._fasttext, stream)
        else:
            word2vec.write(stream, self.words, self.matrix, binary=binary)


def names_binary(path: str | Path) -> bool:
    return extension_of(path) == ".bin"


def train(
    sentences: Corpus | Iterable[Sequence[str]],
    settings: Settings,
    *,
    jobs: int = 1,
    advance: Callable[[float], object] = lambda epochs: None,
) -> Model:
    """Train on sentences, each a list of words. `advance` is told of each epoch, or part of one.

    The same seed gives the same vectors only with one job, since threads update them in any order.
    """
    if not isinstance(sentences, Corpus):
        with spooled(sentences) as corpus:
            return train(corpus, settings, jobs=jobs, advance=advance)
    if settings.model == "glove":
        with needs_extra("embeddings"):
            from textnorm.embeddings.glove import train_glove
        return Model(*train_glove(sentences, settings, jobs, advance))
    return _train_gensim(sentences, settings, jobs, advance)


def _train_gensim(
    corpus: Corpus, settings: Settings, jobs: int, advance: Callable[[float], object]
) -> Model:
    with needs_extra("embeddings"):
        from gensim.models import FastText, Word2Vec
        from gensim.models.callbacks import CallbackAny2Vec

    family, _, architecture = settings.model.partition("-")
    vocabulary = corpus.vocabulary(settings.min_count)
    options = {
        "sg": int(architecture == "sg"),
        "vector_size": settings.dim,
        "window": settings.window,
        "negative": settings.negative,
        "min_count": settings.min_count,
        "seed": settings.seed,
        "alpha": settings.rate,
        "sample": settings.thinning,
        "workers": jobs,
    }
    if family == "fasttext":
        buckets = min(_MAX_BUCKETS, _BUCKETS_PER_WORD * len(vocabulary))
        model = FastText(bucket=buckets, **options)
    else:
        model = Word2Vec(**options)
    model.build_vocab_from_freq(vocabulary)
    model.corpus_total_words = corpus.counts.total()
    reporter = CallbackAny2Vec()
    reporter.on_epoch_end = lambda model: advance(1)
    model.train(
        corpus_file=str(corpus.path),
        total_words=model.corpus_total_words,
        epochs=settings.passes,
        callbacks=[reporter],
    )
    return Model(model.wv.index_to_key, model.wv.vectors, model if family == "fasttext" else None)
