"""Stratified, seeded 80/20 splits that keep duplicate documents on one side."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from textnorm.errors import InputError, needs_extra
from textnorm.records.fields import list_names

with needs_extra("embeddings"):
    from sklearn.model_selection import StratifiedGroupKFold

FOLDS = 5
Rows = NDArray[np.intp]


class Split(NamedTuple):
    train: Rows
    test: Rows


def make_splits(labels: Sequence[str], keys: Sequence[int], count: int, seed: int) -> list[Split]:
    """Each five splits test every document once. Documents that share a key stay together."""
    _check_labels(labels, keys)
    distinct, groups = np.unique(keys, return_inverse=True)
    random = np.random.default_rng(seed)
    splits: list[Split] = []
    while len(splits) < count:
        # Renumbering shuffles the groups. `shuffle=True` upsets the strata in older releases.
        shuffled = random.permutation(len(distinct))[groups]
        for train, test in StratifiedGroupKFold(FOLDS).split(groups, labels, shuffled):
            # Skip-gram learns most from what it reads first, and files are often sorted by label.
            splits.append(Split(random.permutation(train), test))
    return splits[:count]


def _check_labels(labels: Sequence[str], keys: Sequence[int]) -> None:
    distinct = Counter(label for label, _ in set(zip(labels, keys, strict=True)))
    if len(distinct) == 1:
        raise InputError(
            f"every document has the label {list_names(labels[:1])}; a comparison needs two or more"
        )
    if rare := sorted(label for label, count in distinct.items() if count < FOLDS):
        raise InputError(
            f"too few documents: each label needs {FOLDS} that are not duplicates of each other; "
            f"add to, merge or remove {list_names(rare)}"
        )
    if len(set(keys)) < FOLDS * 2:
        raise InputError(f"too few documents: a comparison needs {FOLDS * 2} with different text")
