"""The analogy task: is the fourth word among the nearest to second − first + third?"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from textnorm.embeddings.benchmarks import Question
from textnorm.embeddings.matrices import Matrix, unit_rows
from textnorm.embeddings.vectors import Vectors
from textnorm.errors import needs_extra

with needs_extra("embeddings"):
    import numpy as np
    from numpy.typing import NDArray

TOPS = (1, 5, 10)
# A block of scores fits the processor's cache.
_BLOCK_QUESTIONS = 512
_BLOCK_WORDS = 1024
_SAMPLE_STEP = 64
# A word that ties with the answer, up to rounding, counts as ahead of it.
_TIE = np.float32(1e-6)


def score_analogies(vectors: Vectors, questions: Sequence[Question]) -> dict[str, Any]:
    """Accuracy at each of `TOPS`, in all and for each category."""
    words = [word for question in questions for word in question.words]
    numbers = {word: number for number, word in enumerate(dict.fromkeys(words))}
    asked = np.fromiter(map(numbers.__getitem__, words), np.intp).reshape(-1, 4)
    matrix, found = vectors.embed(list(numbers))
    units, rows = unit_rows(matrix), vectors.rows(numbers)
    # Subwords can stand in for a word of the question, but an answer has to be a candidate.
    covered = found[asked].all(axis=1) & (rows[asked[:, 3]] >= 0)
    asked = asked[covered]
    queries = unit_rows(units[asked[:, 1]] - units[asked[:, 0]] + units[asked[:, 2]])
    ahead = np.full(len(questions), max(TOPS))
    ahead[covered] = _count_ahead(vectors.unit_matrix, queries, rows[asked])

    members = defaultdict(list)
    for number, question in enumerate(questions):
        members[question.category].append(number)
    categories = {name: _summarize(ahead[own], covered[own]) for name, own in members.items()}
    return _summarize(ahead, covered) | {"categories": categories}


def _count_ahead(candidates: Matrix, queries: Matrix, rows: NDArray[np.intp]) -> NDArray[np.intp]:
    """How many words beat each answer, the question's own words aside, counted up to `max(TOPS)`.

    A question drops out of the matrix products once that many have. Most wrong ones do so within
    the first blocks, because the likeliest words are tried first.
    """
    answers = rows[:, 3]
    to_beat = np.einsum("ij,ij->i", queries, candidates[answers]) - _TIE
    answer_is_excluded = (rows[:, :3] == answers[:, None]).any(axis=1)
    ahead = np.where(answer_is_excluded, max(TOPS), 0)
    order = _likeliest_first(candidates, queries)
    places = np.argsort(order)[rows]
    for start in range(0, len(candidates), _BLOCK_WORDS):
        block = candidates[order[start : start + _BLOCK_WORDS]]
        undecided = np.flatnonzero(ahead < max(TOPS))
        for first in range(0, len(undecided), _BLOCK_QUESTIONS):
            batch = undecided[first : first + _BLOCK_QUESTIONS]
            beats = queries[batch] @ block.T >= to_beat[batch, None]
            own = places[batch] - start
            question, place = np.nonzero((own >= 0) & (own < len(block)))
            beats[question, own[question, place]] = False
            ahead[batch] += np.bitwise_count(np.packbits(beats, axis=1)).sum(axis=1, dtype=np.intp)
    return ahead


def _likeliest_first(candidates: Matrix, queries: Matrix) -> NDArray[np.intp]:
    """The rows of the candidates, by how near they come to any of a sample of the queries."""
    sample = queries[:: max(_SAMPLE_STEP, len(queries) // _BLOCK_QUESTIONS)]
    blocks = np.split(candidates, range(_BLOCK_WORDS, len(candidates), _BLOCK_WORDS))
    nearness = [(sample @ block.T).max(axis=0, initial=-1) for block in blocks]
    return np.argsort(-np.concatenate(nearness))


def _summarize(ahead: NDArray[np.intp], covered: NDArray[np.bool_]) -> dict[str, Any]:
    known, total = int(covered.sum()), len(covered)
    correct = {f"top{top}": int((ahead < top).sum()) for top in TOPS}
    return {
        **{name: count / known if known else None for name, count in correct.items()},
        **{f"{name}_all": count / total for name, count in correct.items()},
        **coverage(known, total),
    }


def coverage(covered: int, total: int) -> dict[str, Any]:
    return {"coverage": covered / total, "covered": covered, "total": total}
