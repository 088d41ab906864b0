"""Counting how often words occur near each other.

The count goes word by word through an index of each word's positions, so it needs no hash table
and no sort: memory is 8 bytes a token and 12 bytes a distinct pair.
"""

from array import array
from concurrent.futures import Executor
from itertools import repeat

import numpy as np
from numba import njit
from numpy.typing import NDArray

from textnorm.embeddings.corpus import Corpus
from textnorm.errors import InputError

PAIR = np.dtype([("word", np.int32), ("context", np.int32), ("weight", np.float32)])
_BOUNDARY = -1
_MAX_TOKENS = 2**32 - 1
# Words are dealt out in turn, so that each stripe has its share of the frequent ones.
_STRIPES = 64

Pairs = NDArray[np.void]


def count_pairs(corpus: Corpus, words: list[str], window: int, pool: Executor) -> Pairs:
    """The upper triangle of the symmetric matrix, where a distance of d counts as 1/d.

    As in the original GloVe, other words are removed before distances are measured.
    """
    tokens = _encode(corpus, words)
    if len(tokens) > _MAX_TOKENS:
        raise InputError(f"GloVe can count at most {_MAX_TOKENS:,} words and line ends")
    starts, positions = _index(tokens, len(words))

    def scan(stripe: int, out: Pairs) -> int:
        return int(_scan(tokens, starts, positions, window, stripe, out))

    # The first pass only sizes the result, which saves holding it twice.
    sizes = list(pool.map(scan, range(_STRIPES), repeat(np.empty(0, PAIR))))
    pairs = np.empty(sum(sizes), PAIR)
    list(pool.map(scan, range(_STRIPES), np.split(pairs, np.cumsum(sizes)[:-1])))
    return pairs


def _encode(corpus: Corpus, words: list[str]) -> NDArray[np.int32]:
    """Each word's number, with a boundary at both ends of every sentence."""
    numbers = {word.encode(): number for number, word in enumerate(words, 1)} | {b"\0": _BOUNDARY}
    tokens = array("i", [_BOUNDARY])
    with corpus.path.open("rb") as file:
        while lines := file.readlines(1 << 20):
            block = b"".join(lines).replace(b"\n", b" \0 ")
            tokens.fromlist(list(filter(None, map(numbers.get, block.split()))))
    encoded = np.frombuffer(tokens, np.int32)
    encoded -= encoded > 0
    return encoded


@njit(cache=True)
def _index(tokens: NDArray[np.int32], size: int) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
    """Word w occurs at `positions[starts[w]:starts[w + 1]]`."""
    starts = np.zeros(size + 1, np.int64)
    for word in tokens:
        if word != _BOUNDARY:
            starts[word + 1] += 1
    starts = np.cumsum(starts)
    ends = starts.copy()
    positions = np.empty(starts[-1], np.uint32)
    for position, word in enumerate(tokens):
        if word != _BOUNDARY:
            positions[ends[word]] = position
            ends[word] += 1
    return starts, positions


@njit(cache=True, nogil=True)
def _scan(
    tokens: NDArray[np.int32],
    starts: NDArray[np.int64],
    positions: NDArray[np.uint32],
    window: int,
    stripe: int,
    out: Pairs,
) -> int:
    """Count the pairs of one stripe of words, and store them in `out` unless it is empty."""
    size = len(starts) - 1
    weights = np.zeros(size, np.float64)
    seen = np.empty(size + 1, np.int32)
    total = 0
    for word in range(stripe, size, _STRIPES):
        found = 0
        for position in positions[starts[word] : starts[word + 1]]:
            for side in (-1, 1):
                for distance in range(1, window + 1):
                    context = tokens[position + side * distance]
                    if context == _BOUNDARY:
                        break
                    # Stored without a branch, and kept only if it is new and in the triangle.
                    seen[found] = context
                    found += (weights[context] == 0) & (context >= word)
                    weights[context] += (context >= word) / distance
        for context in seen[:found]:
            if len(out):
                pair = out[total]
                pair["word"], pair["context"], pair["weight"] = word, context, weights[context]
            weights[context] = 0
            total += 1
    return total
