"""Adapters to other libraries. The spaCy tokenizer is in `textnorm.integrations.spacy`."""

from textnorm.integrations.corpus import SentenceCorpus
from textnorm.integrations.engines import load_engine

__all__ = ["SentenceCorpus", "load_engine"]
