"""Text as NumPy arrays, which keeps loops over characters and n-grams out of Python."""

import sys
from functools import cache

import numpy as np
import regex
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]

_MULTIPLIER = 0x9E3779B97F4A7C15
_BASIC_PLANE = 0x10000


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


@cache
def character_table(character_class: str) -> NDArray[np.bool_]:
    """For each code point, whether it is in a class. Only the basic plane is looked at."""
    table = np.zeros(sys.maxunicode + 1, np.bool_)
    characters = "".join(map(chr, range(_BASIC_PLANE)))
    for run in regex.finditer(f"(?V1){character_class}+", characters):
        table[run.start() : run.end()] = True
    return table


def window_hashes(values: Hashes, width: int) -> Hashes:
    """A polynomial hash of each run of `width` values, in log(width) passes.

    >>> first, second, third = window_hashes(np.array([7, 8, 7, 8], np.uint64), 2).tolist()
    >>> first == third != second
    True
    """
    hashes, covered = values, 1
    for bit in f"{width:b}"[1:]:
        hashes = _concatenate(hashes, covered, hashes, covered)
        covered *= 2
        if bit == "1":
            hashes = _concatenate(hashes, covered, values, 1)
            covered += 1
    return hashes


def _concatenate(left: Hashes, left_width: int, right: Hashes, right_width: int) -> Hashes:
    following = right[left_width:]
    joined = left[: len(following)] * _shift(right_width)
    joined += following
    return joined


@cache
def _shift(width: int) -> np.uint64:
    return np.uint64(pow(_MULTIPLIER, width, 1 << 64))


def scramble(hashes: Hashes) -> Hashes:
    """Make every bit depend on the whole hash, as the finalizer of SplitMix64 does."""
    mixed: Hashes = (hashes ^ (hashes >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed ^= mixed >> 27
    mixed *= np.uint64(0x94D049BB133111EB)
    mixed ^= mixed >> 31
    return mixed
