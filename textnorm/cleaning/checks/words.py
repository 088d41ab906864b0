"""A text's words, found once for all the filters that measure them."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from textnorm.cleaning.arrays import character_table, code_points
from textnorm.segmentation import Tokenizer


@dataclass(frozen=True)
class Words:
    """The tokens that are not punctuation, symbols or emoji. A hashtag counts as its word."""

    texts: list[str]
    lengths: NDArray[np.intp]
    alphabetic: int


_tokenizer = cache(Tokenizer)


@lru_cache(maxsize=1)
def words_of(text: str, lang: str) -> Words:
    tokens = _tokenizer(lang)(text)
    lengths = np.fromiter(map(len, tokens), np.intp, len(tokens))
    characters, starts = code_points("".join(tokens)), lengths.cumsum() - lengths
    is_hashtag = (characters.take(starts) == ord("#")) & (lengths > 1)
    initials = characters.take(starts + is_hashtag)
    is_alphabetic = character_table(r"\p{L}").take(initials)
    is_word = is_alphabetic | character_table(r"\p{N}").take(initials)
    texts = list(compress(tokens, is_word.tolist()))
    return Words(texts, lengths[is_word], int(np.count_nonzero(is_alphabetic)))
