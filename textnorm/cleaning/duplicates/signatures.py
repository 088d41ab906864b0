"""What deduplication remembers of a document: a digest and a MinHash of its `search` key."""

from functools import cache
from typing import NamedTuple

import numpy as np
import xxhash
from numpy.typing import NDArray

from textnorm.cleaning.arrays import (
    Hashes,
    character_table,
    code_points,
    scramble,
    window_hashes,
)
from textnorm.cleaning.settings import section
from textnorm.normalization import Normalizer

_EMPTY_BIN = np.iinfo(np.uint64).max


class Signature(NamedTuple):
    digest: bytes
    minhash: NDArray[np.uint16]
    # Documents that share the key at any one position are compared.
    keys: Hashes


class Signer:
    """Spaces are left out of the key, since writers differ most in where they put them.

    So shingles are runs of characters rather than of words.
    """

    def __init__(self, lang: str, **settings: float) -> None:
        self.settings = section(lang, "deduplicate", settings)
        self.bands = self.settings["bands"] if self.settings["near"] else 0
        self.hashes = self.bands * self.settings["hashes_per_band"]
        self.lang = lang

    def __call__(self, text: str) -> Signature:
        characters = code_points(_search_key(self.lang)(text))
        unspaced = characters[~character_table(r"\s").take(characters)]
        digest = xxhash.xxh3_128_digest(unspaced.tobytes())
        exact_key = np.frombuffer(digest, np.uint64, count=1)
        if not self.bands:
            return Signature(digest, np.empty(0, np.uint16), exact_key)
        letters = unspaced[character_table(r"[\p{L}\p{M}\p{N}]").take(unspaced)]
        width = self.settings["shingle_characters"]
        shingles = window_hashes(letters.astype(np.uint64), width)
        minima = _minhash(scramble(shingles if len(shingles) else exact_key), self.hashes)
        # Neighbouring bins of a short text hold the same minimum, so a band takes distant ones.
        band_keys = minima.reshape(-1, self.bands).sum(axis=0)
        return Signature(digest, minima.astype(np.uint16), np.concatenate([exact_key, band_keys]))


@cache
def _search_key(lang: str) -> Normalizer:
    return Normalizer(lang, "search", lazy=True)


def similarity(first: NDArray[np.uint16], second: NDArray[np.uint16]) -> float:
    """An estimate of the Jaccard similarity of two documents' shingles."""
    return int(np.count_nonzero(first == second)) / len(first)


def _minhash(shingles: Hashes, bins: int) -> Hashes:
    """One-permutation hashing: one pass, however many minima."""
    minima = np.full(bins, _EMPTY_BIN)
    np.minimum.at(minima, ((shingles >> 32) * bins >> 32).view(np.int64), shingles)
    filled = np.flatnonzero(minima != _EMPTY_BIN)
    if len(filled) == bins:
        return minima
    # An empty bin borrows from the next filled one.
    return minima[filled.take(filled.searchsorted(np.arange(bins)), mode="wrap")]
