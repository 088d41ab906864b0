"""From a Wikipedia dump to a training corpus. Needs the `wiki` extra."""

from textnorm.wikipedia.wikitext import plain_text

__all__ = ["plain_text"]
