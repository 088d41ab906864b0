import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from textnorm.cli import main

EXAMPLE = Path(__file__).parents[3] / "examples" / "topics"


@pytest.fixture(scope="session")
def example():
    return EXAMPLE


@pytest.fixture
def rows():
    lines = (EXAMPLE / "bn_topics.jsonl").read_text("utf-8").splitlines()
    return list(map(json.loads, lines))


@pytest.fixture
def jsonl(tmp_path):
    def write(records, name="data.jsonl"):
        path = tmp_path / name
        path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
        return path

    return write


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def make_transformer(tmp_path):
    """A real tokenizer and safetensors file. Piece number n has the vector (n, 1)."""
    import numpy as np
    from safetensors.numpy import save_file
    from tokenizers import Tokenizer

    def make(pieces, tensor="bert.embeddings.word_embeddings.weight", dtype=np.float32):
        folder = tmp_path / "transformer"
        folder.mkdir()
        vocabulary = {piece: number for number, piece in enumerate(["[UNK]", *pieces])}
        flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
        specification = {
            "version": "1.0",
            "added_tokens": [{"id": 0, "content": "[UNK]", "special": True, **flags}],
            "pre_tokenizer": {"type": "WhitespaceSplit"},
            "model": {
                "type": "WordPiece",
                "unk_token": "[UNK]",
                "continuing_subword_prefix": "##",
                "max_input_chars_per_word": 100,
                "vocab": vocabulary,
            },
        }
        Tokenizer.from_str(json.dumps(specification)).save(str(folder / "tokenizer.json"))
        table = np.array([[number, 1] for number in vocabulary.values()]).astype(dtype)
        tensors = {tensor: table, "bert.embeddings.position_embeddings.weight": table * 0}
        save_file(tensors, folder / "model.safetensors")
        return folder

    return make
