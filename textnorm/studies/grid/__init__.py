"""The Persian paper's study: a grid of embedding models, and what normalization buys them."""

from textnorm.studies.grid.study import run_study

__all__ = ["run_study"]
