"""GloVe (Pennington, Socher and Manning, 2014), fitted by AdaGrad from threads that don't lock."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numba import njit
from numpy.typing import NDArray

from textnorm.embeddings.cooccurrence import Pairs, count_pairs
from textnorm.embeddings.corpus import Corpus
from textnorm.embeddings.matrices import Matrix
from textnorm.embeddings.settings import Settings
from textnorm.errors import InputError

# The paper's 100 is for billions of words. On millions, 10 scores better.
_FULL_WEIGHT_COUNT = np.float32(10)
# Keeps one bad step from overflowing.
_MAX_ERROR = np.float32(10)
# Short enough that Ctrl-C is answered at once.
_CHUNK_PAIRS = 1 << 18
_BIAS_SWEEPS = 8
_AS_WORD, _AS_CONTEXT = 0, 1


def train_glove(
    corpus: Corpus, settings: Settings, jobs: int, advance: Callable[[float], object]
) -> tuple[list[str], Matrix]:
    """The vocabulary, and the sum of each word's two vectors."""
    words = list(corpus.vocabulary(settings.min_count))
    random = np.random.default_rng(settings.seed)
    # All that an update needs of a word lies together: [word, role, value or squared gradients].
    vectors = np.ones((len(words), 2, 2, settings.dim), np.float32)
    vectors[:, :, 0] = (random.random(vectors[:, :, 0].shape, np.float32) - 0.5) / settings.dim
    biases = np.ones((len(words), 2, 2), np.float32)

    with ThreadPoolExecutor(jobs) as pool:
        pairs = count_pairs(corpus, words, settings.window, pool)
        if not len(pairs):
            raise InputError("too little text: no sentence has two words that are frequent enough")
        biases[:, :, 0] = _fit_biases(pairs, len(words))[:, None]
        random.shuffle(pairs)
        chunks = np.array_split(pairs, max(jobs, len(pairs) // _CHUNK_PAIRS))
        rate = np.float32(settings.rate)
        for _ in range(settings.passes):
            for _ in pool.map(lambda chunk: _fit(chunk, vectors, biases, rate), chunks):
                advance(1 / len(chunks))
    return words, vectors[:, _AS_WORD, 0] + vectors[:, _AS_CONTEXT, 0]


def _fit_biases(pairs: Pairs, size: int) -> NDArray[np.float64]:
    """Starting values: about the biases that fit best alone.

    Started from zero, the vectors would spend their first epochs learning how frequent words are.
    """
    biases = np.zeros(size)
    for _ in range(_BIAS_SWEEPS):
        # Both words of a pair move at once, so each goes only part of the way.
        biases += 0.6 * _mean_residuals(pairs, biases)
    # A level that all words share is left to the vectors. Where a few words occur equally often
    # together and never with others, it is the only sign that they belong together.
    return biases - max(float(biases.mean()), 0)


@njit(cache=True, fastmath=True)
def _mean_residuals(pairs: Pairs, biases: NDArray[np.float64]) -> NDArray[np.float64]:
    sums, weights = np.zeros(len(biases)), np.full(len(biases), 1e-9)
    for pair in pairs:
        weight = _weight(pair["weight"])
        residual = np.log(pair["weight"]) - biases[pair["word"]] - biases[pair["context"]]
        for word in (pair["word"], pair["context"]):
            sums[word] += weight * residual
            weights[word] += weight
    sums /= weights
    return sums


@njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
def _fit(pairs: Pairs, vectors: Matrix, biases: Matrix, rate: np.float32) -> None:
    for pair in pairs:
        word, context = pair["word"], pair["context"]
        target, weight = np.log(pair["weight"]), _weight(pair["weight"])
        _update(vectors, biases, word, context, target, weight, rate)
        if word != context:
            _update(vectors, biases, context, word, target, weight, rate)


@njit(inline="always")
def _weight(count: np.float32) -> np.float32:
    root: np.float32 = np.sqrt(min(count / _FULL_WEIGHT_COUNT, np.float32(1)))
    return np.float32(root * np.sqrt(root))  # the power 3/4


@njit(inline="always")
def _update(
    vectors: Matrix,
    biases: Matrix,
    word: int,
    context: int,
    target: np.float32,
    weight: np.float32,
    rate: np.float32,
) -> None:
    """Move `word · context + biases` towards the log of their count."""
    left, right = vectors[word, _AS_WORD], vectors[context, _AS_CONTEXT]
    left_bias, right_bias = biases[word, _AS_WORD], biases[context, _AS_CONTEXT]
    error = left_bias[0] + right_bias[0] - target
    for i in range(left.shape[1]):
        error += left[0, i] * right[0, i]
    slope = weight * min(max(error, -_MAX_ERROR), _MAX_ERROR)
    for i in range(left.shape[1]):
        left_slope, right_slope = slope * right[0, i], slope * left[0, i]
        left[0, i] -= rate * left_slope / np.sqrt(left[1, i])
        right[0, i] -= rate * right_slope / np.sqrt(right[1, i])
        left[1, i] += left_slope * left_slope
        right[1, i] += right_slope * right_slope
    for bias in (left_bias, right_bias):
        bias[0] -= rate * slope / np.sqrt(bias[1])
        bias[1] += slope * slope
