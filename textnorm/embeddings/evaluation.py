"""Scoring vectors on the three tasks of Zahedi et al., "Persian Word Embedding Evaluation
Benchmarks".

Each task is scored over the items that the vectors cover and, under names that end in `_all`, over
every item. A score that is undefined, as when nothing is covered, is None.
"""

import warnings
from collections.abc import Sequence
from typing import Any

from textnorm.embeddings.analogy import coverage, score_analogies
from textnorm.embeddings.benchmarks import Benchmarks, Concept, Pair
from textnorm.embeddings.matrices import Matrix, unit_rows
from textnorm.embeddings.vectors import Vectors
from textnorm.errors import needs_extra

with needs_extra("embeddings"):
    import numpy as np
    from numpy.typing import NDArray

KMEANS_SEEDS = 10

Scores = dict[str, dict[str, Any]]


def evaluate(vectors: Vectors, benchmarks: Benchmarks, *, seeds: int = KMEANS_SEEDS) -> Scores:
    """The scores of each task that has items."""
    scores = {}
    if benchmarks.questions:
        scores["analogy"] = score_analogies(vectors, benchmarks.questions)
    if benchmarks.concepts:
        scores["categorization"] = score_categories(vectors, benchmarks.concepts, seeds)
    if benchmarks.pairs:
        scores["relatedness"] = score_relatedness(vectors, benchmarks.pairs)
    return scores


def score_categories(vectors: Vectors, concepts: Sequence[Concept], seeds: int) -> dict[str, Any]:
    """The purity of k-means clusters, one for each covered category, over several seeds."""
    matrix, found = vectors.embed([concept.word for concept in concepts])
    numbers: dict[str, int] = {}
    categories = np.array([numbers.setdefault(name, len(numbers)) for _, name in concepts])[found]
    clusters = len(set(categories))
    scores = dict.fromkeys(("purity", "purity_std", "purity_all"))
    if clusters >= 2:  # one cluster is pure whatever the vectors are
        purities = [_purity(matrix[found], categories, clusters, seed) for seed in range(seeds)]
        scores = {
            "purity": float(np.mean(purities)),
            "purity_std": float(np.std(purities, ddof=1)) if seeds > 1 else None,
            "purity_all": float(np.mean(purities) * found.mean()),
        }
    return scores | {"clusters": clusters} | coverage(len(categories), len(concepts))


def score_relatedness(vectors: Vectors, pairs: Sequence[Pair]) -> dict[str, Any]:
    """Spearman's correlation of the given scores with the cosines.

    Each feature is first scaled to unit length across the vocabulary; `spearman_unscaled` skips
    that, as most other tools do. Over all pairs, one that is not covered has a cosine of 0.
    """
    first, found_first = vectors.embed([pair.words[0] for pair in pairs])
    second, found_second = vectors.embed([pair.words[1] for pair in pairs])
    found = found_first & found_second
    given = np.array([pair.score for pair in pairs])
    lengths = np.sqrt(np.einsum("ij,ij->j", vectors.matrix, vectors.matrix, dtype=np.float64))
    lengths[lengths == 0] = 1
    scaled = _cosines(first / lengths, second / lengths)
    return {
        "spearman": _spearman(given[found], scaled[found]),
        "spearman_all": _spearman(given, scaled),
        "spearman_unscaled": _spearman(given[found], _cosines(first, second)[found]),
        **coverage(int(found.sum()), len(pairs)),
    }


def _purity(matrix: Matrix, categories: NDArray[np.intp], clusters: int, seed: int) -> float:
    with needs_extra("embeddings"):
        from sklearn.cluster import KMeans
        from sklearn.exceptions import ConvergenceWarning
        from sklearn.metrics.cluster import contingency_matrix
    with warnings.catch_warnings():
        # Words that share a vector can leave a cluster empty, which purity allows for.
        warnings.simplefilter("ignore", ConvergenceWarning)
        assigned = KMeans(clusters, n_init=1, random_state=seed).fit_predict(matrix.astype(float))
    return float(contingency_matrix(categories, assigned).max(axis=0).sum() / len(categories))


def _cosines(first: Matrix, second: Matrix) -> Matrix:
    cosines: Matrix = np.einsum("ij,ij->i", unit_rows(first), unit_rows(second))
    return cosines


def _spearman(given: NDArray[np.float64], cosines: Matrix) -> float | None:
    with needs_extra("embeddings"):
        from scipy.stats import spearmanr
    if len(set(given)) < 2 or len(set(cosines)) < 2:
        return None
    return float(spearmanr(given, cosines).statistic)
