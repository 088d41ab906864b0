"""Tokens and sentences, of a whole text or of a stream of chunks."""

from textnorm.segmentation.sentences import Sentence, SentenceSplitter
from textnorm.segmentation.tokens import KINDS, Token, Tokenizer

__all__ = ["KINDS", "Sentence", "SentenceSplitter", "Token", "Tokenizer"]
