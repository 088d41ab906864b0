"""The array type of word vectors, and the operations on it that several modules share."""

from textnorm.errors import needs_extra

with needs_extra("embeddings"):
    import numpy as np
    from numpy.typing import NDArray

Matrix = NDArray[np.float32]


def unit_rows(matrix: Matrix) -> Matrix:
    """Scale each row to length 1, so that a dot product is a cosine. A zero row stays zero."""
    lengths = np.sqrt(np.einsum("ij,ij->i", matrix, matrix, dtype=np.float64))
    lengths[lengths < np.finfo(np.float32).tiny] = 1
    scaled: Matrix = matrix * (1 / lengths).astype(np.float32)[:, None]
    return scaled


def first_broken_row(matrix: Matrix) -> int | None:
    """The first row that holds NaN or infinity, if there is one."""
    finite = np.isfinite(matrix).all(axis=1)
    return None if finite.all() else int(finite.argmin())
