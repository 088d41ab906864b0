"""Choosing the pairs of words that are nearly always written joined."""

import re
from collections import Counter, defaultdict

from evidence import ZWNJ, Counts, Pair

# A pair is listed if the estimated share of its joined spellings reaches this. It was chosen on
# sentences held out from the edited corpus, to keep precision there near 99.7%.
MIN_SHARE = 0.85
# The lexicon also lists free phrases, so it counts for more where the parts often join.
LEXICON_WEIGHT = 8
INFLECTIONS = ["ان", "ی", "انی", "ها", "های", "هایی", "یی", "ات"]


def choose(counts: Counts, lexicon: dict[str, set[str]], free_words: set[str]) -> set[Pair]:
    """A pair's own counts are smoothed with how often its parts are joined to other words."""
    as_left, as_right = _joining_rates(counts, 0), _joining_rates(counts, 1)
    listed = {tuple(word.split(ZWNJ)) for word in lexicon if word.count(ZWNJ) == 1}
    candidates = {*counts.joined, *listed, *counts.spaced_anywhere}
    chosen = set()
    for pair in candidates:
        left, right = pair
        if left in free_words or right in free_words or not _can_join(left, right):
            continue
        prior = max(as_left.get(left, 0), as_right.get(right, 0))
        joined = counts.joined[pair] + prior
        if pair in listed:
            joined += 1 + LEXICON_WEIGHT * prior
        if joined / (joined + counts.spaced[pair] + 1 - prior) >= MIN_SHARE:
            chosen.add(pair)
    return chosen | _inflected(chosen, counts)


def _joining_rates(counts: Counts, side: int) -> dict[str, float]:
    """For each word, the share of its different partners that it is joined to."""
    joined: dict[str, float] = defaultdict(float)
    partners: Counter[str] = Counter()
    for pair in {*counts.joined, *counts.spaced}:
        if _can_join(*pair):
            joined[pair[side]] += counts.joined[pair] / (counts.joined[pair] + counts.spaced[pair])
            partners[pair[side]] += 1
    return {word: joined[word] / (count + 1) for word, count in partners.items()}


def _inflected(chosen: set[Pair], counts: Counts) -> set[Pair]:
    """Inflected forms follow their base, unless their own counts say otherwise."""
    forms = {(left, right + ending) for left, right in chosen for ending in INFLECTIONS}
    return {
        form
        for form in forms
        if (counts.joined[form] or counts.spaced_anywhere[form])
        and counts.joined[form] >= counts.spaced[form]
    }


def _can_join(left: str, right: str) -> bool:
    """After other letters there is no half-space, so the text holds no evidence of a join."""
    return bool(re.fullmatch(r"\w+[بپتثجچحخسشصضطظعغفقکگلمنهیئ] \w{2,}", f"{left} {right}"))
