"""Reducing the inflected forms of a word to one stem."""

from textnorm.stemming.stemmer import Stemmer

__all__ = ["Stemmer"]
