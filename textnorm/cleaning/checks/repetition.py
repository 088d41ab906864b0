"""Finding documents that repeat themselves. Every measure is a share of characters."""

import numpy as np
from numpy.typing import NDArray

from textnorm.cleaning.arrays import Hashes, window_hashes
from textnorm.cleaning.checks.quality import filled_lines
from textnorm.cleaning.checks.words import words_of
from textnorm.cleaning.settings import section
from textnorm.cleaning.verdicts import Drop, check

_PHRASE_WIDTHS = (2, 3, 4)
_PASSAGE_WIDTHS = (5, 10)
# A short article may well name its subject three times.
_MIN_PHRASE_REPEATS = 5


class RepetitionCheck:
    """Judges normalized text.

    >>> RepetitionCheck("fa")("خرید ارزان " * 40).reason
    'top_phrase'
    """

    def __init__(self, lang: str, **limits: float | None) -> None:
        self.lang = lang
        self.limits = section(lang, "repetition", limits)

    def __call__(self, text: str) -> Drop | None:
        share = _duplicate_line_share(text)
        if drop := check(self.limits, "duplicate_line_share", share, "duplicate_lines"):
            return drop
        words = words_of(text, self.lang)
        # Python's hashes differ between processes, but only their equality matters here.
        hashes = np.fromiter(map(hash, words.texts), np.int64, len(words.texts)).view(np.uint64)
        return self._check_phrases(hashes, words.lengths) or self._check_passages(
            hashes, words.lengths
        )

    def _check_phrases(self, hashes: Hashes, lengths: NDArray[np.intp]) -> Drop | None:
        for width in _PHRASE_WIDTHS:
            starts = _most_frequent(window_hashes(hashes, width))
            if len(starts) < _MIN_PHRASE_REPEATS:
                break
            share = _covered_share(starts, width, lengths)
            if drop := check(self.limits, f"top_{width}gram_share", share, "top_phrase"):
                return drop
        return None

    def _check_passages(self, hashes: Hashes, lengths: NDArray[np.intp]) -> Drop | None:
        for width in _PASSAGE_WIDTHS:
            starts = _repeats(window_hashes(hashes, width))
            if not len(starts):
                break
            share = _covered_share(starts, width, lengths)
            if drop := check(
                self.limits, f"repeated_{width}gram_share", share, "repeated_passages"
            ):
                return drop
        return None


def _duplicate_line_share(text: str) -> float:
    lines = filled_lines(text)
    return 1 - sum(map(len, set(lines))) / sum(map(len, lines)) if lines else 0


def _most_frequent(ngrams: Hashes) -> NDArray[np.intp]:
    """Where the most frequent n-gram starts. Of several, it is the one that comes first."""
    ordered = np.sort(ngrams)
    lag = _MIN_PHRASE_REPEATS - 1
    if not (ordered[lag:] == ordered[:-lag]).any():
        return np.empty(0, np.intp)
    counts = ordered.searchsorted(ngrams, "right") - ordered.searchsorted(ngrams)
    return np.flatnonzero(ngrams == ngrams[counts.argmax()])


def _repeats(ngrams: Hashes) -> NDArray[np.intp]:
    """Where an n-gram starts that has occurred before."""
    order = ngrams.argsort(kind="stable")
    ordered = ngrams[order]
    repeats: NDArray[np.intp] = order[1:][ordered[1:] == ordered[:-1]]
    return repeats


def _covered_share(starts: NDArray[np.intp], width: int, lengths: NDArray[np.intp]) -> float:
    covered = np.zeros(len(lengths), np.bool_)
    covered[starts[:, None] + np.arange(width)] = True
    return int(lengths[covered].sum()) / int(lengths.sum())
