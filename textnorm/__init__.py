"""Fast, safe normalization and preparation of Persian and Bengali text."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from textnorm.analyzer import Analyzer as Analyzer
    from textnorm.errors import TextnormError as TextnormError
    from textnorm.language import normalize as normalize
    from textnorm.language import sentences as sentences
    from textnorm.language import stem as stem
    from textnorm.language import stopwords as stopwords
    from textnorm.language import tokenize as tokenize
    from textnorm.normalization import Normalizer as Normalizer
    from textnorm.segmentation import SentenceSplitter as SentenceSplitter
    from textnorm.segmentation import Tokenizer as Tokenizer
    from textnorm.stemming import Stemmer as Stemmer

# Each name is imported on first use, so that a command loads only what it runs.
_HOMES = {
    "Analyzer": "analyzer",
    "Normalizer": "normalization",
    "SentenceSplitter": "segmentation",
    "Stemmer": "stemming",
    "TextnormError": "errors",
    "Tokenizer": "segmentation",
    "normalize": "language",
    "sentences": "language",
    "stem": "language",
    "stopwords": "language",
    "tokenize": "language",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'textnorm' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"textnorm.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
