"""Telling an inflected form from a derived word that is spelled the same way, by its company.

Persian کتابی is "a book" and ایرانی is "Iranian". The first kind ends its phrase and is rare beside
its base; the second goes on to take the ezafe and plurals. A regression learns this from labels.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping

from corpus import Counts
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

COMMON_NEIGHBOURS = 150
# Merging two words is worse than keeping two forms apart, so a doubtful word stays whole.
LEAST_CONFIDENCE = 0.7


def inflected_words(
    stems: Mapping[str, str], labels: Mapping[str, bool], counts: Counts
) -> set[str]:
    """Those words, each given with its supposed stem, that are mostly inflected forms."""
    neighbours = _neighbours(counts)

    def features(word: str) -> dict[str, float]:
        stem, count = stems[word], counts.words[word]
        ratio = math.log((count + 0.5) / (counts.words[stem] + 0.5))
        found = {"count": math.log1p(count) / 3, "ratio": ratio / 2, "above": max(ratio + 2, 0)}
        found |= {f"end {word[-length:]}": 1 for length in (2, 3, 4, 5)}
        found |= {f"start {word[:length]}": 0.5 for length in (1, 2, 3)}
        for role, source in (("word", word), ("stem", stem)):
            total = counts.words[source] + 1
            found |= {
                f"{role} {n}": 2 * math.sqrt(k / total) for n, k in neighbours[source].items()
            }
        return found

    vectorizer = DictVectorizer()
    known = [word for word in stems if word in labels]
    rest = [word for word in stems if word not in labels]
    model = LogisticRegression(max_iter=1000)
    model.fit(vectorizer.fit_transform(map(features, known)), [labels[word] for word in known])
    chances = model.predict_proba(vectorizer.transform(map(features, rest)))[:, 1]
    guessed = {word for word, p in zip(rest, chances, strict=True) if p >= LEAST_CONFIDENCE}
    return guessed | {word for word in known if labels[word]}


def _neighbours(counts: Counts) -> dict[str, Counter[str]]:
    """What stands before and after each word: a common token itself, or else its last letters."""
    common = {word for word, _ in counts.words.most_common(COMMON_NEIGHBOURS)}

    def kind(token: str) -> str:
        return token if token in common else "0" if token.isdigit() else f"-{token[-2:]}"

    neighbours: dict[str, Counter[str]] = defaultdict(Counter)
    for (first, second), count in counts.pairs.items():
        neighbours[first][f"before {kind(second)}"] += count
        neighbours[second][f"after {kind(first)}"] += count
    return neighbours
