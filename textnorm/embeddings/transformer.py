"""Static word vectors from a transformer's input embeddings, without running the model."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from textnorm.embeddings import hub
from textnorm.embeddings.matrices import Matrix, first_broken_row
from textnorm.embeddings.vectors import Vectors
from textnorm.errors import InputError, needs_extra

_TOKENIZER = "tokenizer.json"
_WEIGHTS = "model.safetensors"
_SHARD_INDEX = "model.safetensors.index.json"
# What the families call their input embeddings: BERT, Llama, GPT-2, T5, ModernBERT and GPT-NeoX.
_INPUT_EMBEDDINGS = re.compile(
    r"(^|\.)(word_embeddings|embed_tokens|wte|shared|tok_embeddings|embed_in)\.weight$"
)


class Embedded(NamedTuple):
    vectors: Vectors
    whole_words: frozenset[str]
    """The words that are a single piece, and so have a row of their own in the model."""


@dataclass(frozen=True)
class Transformer:
    tokenizer: Path
    weights: Path

    def embed(self, words: Sequence[str]) -> Embedded:
        """Give each word the mean of its pieces. A word with an unknown piece is left out."""
        pieces = self._split(words)
        ids = sorted({piece for word in pieces.values() for piece in word})
        table = self._read_rows(ids)
        rows = {piece: row for row, piece in enumerate(ids)}
        matrix = np.empty((len(pieces), table.shape[1]), np.float32)
        for vector, word in zip(matrix, pieces.values(), strict=True):
            vector[:] = table[[rows[piece] for piece in word]].mean(axis=0)
        whole_words = frozenset(word for word in pieces if len(pieces[word]) == 1)
        return Embedded(Vectors(list(pieces), matrix), whole_words)

    def _split(self, words: Sequence[str]) -> dict[str, list[int]]:
        with needs_extra("embeddings"):
            from tokenizers import Tokenizer
        try:
            specification = Tokenizer.from_file(self.tokenizer)
            specification.padding = specification.truncation = None
            tokenizer = specification.compile()
        except ValueError as error:
            raise InputError(f"{self.tokenizer}: can't be read as a tokenizer: {error}") from error
        encode = partial(tokenizer.encode, add_special_tokens=False)
        # Byte-level tokenizers know the start of a word by the space before it.
        space = " " if len(encode(" a")) <= len(encode("a")) else ""
        special = {piece for piece, token in tokenizer.added_tokens.items() if token.special}
        pieces = ((word, encode(space + word).ids) for word in words)
        return {word: ids for word, ids in pieces if ids and special.isdisjoint(ids)}

    def _read_rows(self, ids: Sequence[int]) -> Matrix:
        """Read only these rows, since the whole table can take gigabytes."""
        with needs_extra("embeddings"):
            import ml_dtypes  # noqa: F401  (teaches numpy bfloat16, which recent models use)
            from safetensors import SafetensorError, safe_open
        try:
            with safe_open(self.weights, "numpy") as tensors:
                table = tensors.get_slice(_embeddings_name(tensors.keys(), self.weights))
                shape = table.get_shape()
                if len(shape) != 2 or max(ids, default=0) >= shape[0]:
                    raise InputError(f"{self.weights}: does not match the tokenizer beside it")
                rows = np.empty((len(ids), shape[1]), np.float32)
                for row, piece in zip(rows, ids, strict=True):
                    row[:] = table[piece : piece + 1][0]
        except SafetensorError as error:
            raise InputError(f"{self.weights}: cut short or damaged ({error})") from error
        if first_broken_row(rows) is not None:
            raise InputError(f"{self.weights}: the input embeddings hold NaN or infinity")
        return rows


def find_transformer(source: str, notify: Callable[[str], object]) -> Transformer | None:
    """The transformer in a folder or a Hugging Face repository, or None for any other source.

    Of a repository, only the tokenizer and the file that has the input embeddings are downloaded.
    """
    repository = source.removeprefix(hub.PREFIX)
    fetch: Callable[[str], Path]
    if Path(source).is_dir():
        names, fetch = {path.name for path in Path(source).iterdir()}, Path(source).joinpath
    elif hub.is_repository(source) and repository.count("/") == 1:
        names = set(hub.list_files(repository))
        fetch = partial(hub.download, repository, notify=notify)
        if not any(name.startswith((_TOKENIZER, _WEIGHTS, "pytorch_model")) for name in names):
            return None
    else:
        return None
    if _TOKENIZER not in names or names.isdisjoint((_WEIGHTS, _SHARD_INDEX)):
        raise InputError(
            f"{source}: a transformer needs {_TOKENIZER} and {_WEIGHTS}; "
            "for word vectors, name their file"
        )
    weights = _WEIGHTS if _WEIGHTS in names else _shard(fetch(_SHARD_INDEX), names)
    return Transformer(fetch(_TOKENIZER), fetch(weights))


def _shard(index: Path, names: set[str]) -> str:
    try:
        shards = dict(orjson.loads(index.read_bytes())["weight_map"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{index}: not an index of weights") from error
    shard = str(shards[_embeddings_name(list(shards), index)])
    if shard not in names:
        raise InputError(f"{index}: the input embeddings are in {shard}, which is missing")
    return shard


def _embeddings_name(tensors: Sequence[str], path: Path) -> str:
    names = sorted(filter(_INPUT_EMBEDDINGS.search, tensors), key=lambda name: "decoder" in name)
    if not names:
        raise InputError(f"{path}: has no input embeddings under a name that textnorm knows")
    return names[0]
