import json

import ml_dtypes
import numpy as np
import pytest

from textnorm.embeddings.transformer import find_transformer
from textnorm.errors import InputError

PIECES = ["মা", "ছেলে", "##রা"]


def embed(folder, words=("মা", "ছেলেরা", "পেঙ্গুইন")):
    return find_transformer(str(folder), print).embed(words)


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
def test_a_word_is_the_mean_of_its_pieces(make_transformer, dtype):
    vectors, whole_words = embed(make_transformer(PIECES, dtype=dtype))
    assert vectors.words == ["মা", "ছেলেরা"]
    assert vectors.matrix.tolist() == [[1, 1], [2.5, 1]]
    assert whole_words == {"মা"}


def test_only_the_shard_with_the_embeddings_is_needed(make_transformer):
    folder = make_transformer(PIECES, "model.embed_tokens.weight")
    (folder / "model.safetensors").rename(folder / "2.safetensors")
    shards = {"lm_head.weight": "1.safetensors", "model.embed_tokens.weight": "2.safetensors"}
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    assert embed(folder).vectors.get("মা").tolist() == [1, 1]


@pytest.mark.parametrize("name", ["tokenizer.json", "model.safetensors"])
def test_a_damaged_or_missing_file_is_named(make_transformer, name):
    path = make_transformer(PIECES) / name
    content = path.read_bytes()
    for end in range(0, len(content) - 1, 37):
        path.write_bytes(content[:end])
        with pytest.raises(InputError, match=name):
            embed(path.parent)
    path.unlink()
    with pytest.raises(InputError, match=name):
        embed(path.parent)


def test_a_model_without_word_embeddings_is_refused(make_transformer):
    with pytest.raises(InputError, match="no input embeddings"):
        embed(make_transformer(PIECES, "conv.weight"))


def test_a_vectors_file_is_not_a_transformer(tmp_path):
    assert find_transformer(str(tmp_path / "words.vec"), print) is None
