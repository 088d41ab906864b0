"""What the paper did and found."""

from dataclasses import dataclass
from functools import cache

from textnorm.datafiles import RESOURCES, read_yaml


@dataclass(frozen=True)
class Paper:
    """Scores are stored as printed, which is times 100."""

    lang: str
    corpus_words: int
    form: str
    forms: list[str]
    dims: list[int]
    windows: list[int]
    baseline: dict[str, float]
    tables: dict[str, dict[str, dict[int, list[float]]]]

    def score(self, task: str, model: str, dim: int, window: int) -> float | None:
        """As a fraction, or None for a setting that the paper did not try."""
        if dim not in self.dims or window not in self.windows:
            return None
        return self.tables[task][model][dim][self.windows.index(window)] / 100


@cache
def load_paper() -> Paper:
    return Paper(**read_yaml(RESOURCES / "papers" / "persian-embeddings.yaml"))
