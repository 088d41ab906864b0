import os
import subprocess
import sys

from datasets import Dataset
from datasets.fingerprint import Hasher

from textnorm import Analyzer, Normalizer, SentenceSplitter


def test_map_runs_in_several_processes():
    normalize, split, analyze = Normalizer("fa", lazy=True), SentenceSplitter("fa"), Analyzer("fa")

    def prepare(text):
        return {"sentences": split(normalize(text)), "terms": analyze(text)}

    dataset = Dataset.from_dict({"text": ["كتاب ها. دختران!"] * 4})
    prepared = dataset.map(prepare, input_columns="text", num_proc=2)
    assert prepared[3]["sentences"] == ["کتاب\u200cها.", "دختران!"]
    assert prepared[3]["terms"] == ["کتاب", "دختر"]


def test_the_cache_key_depends_on_the_settings_alone():
    script = (
        "from datasets.fingerprint import Hasher; from textnorm import Analyzer;"
        "print(Hasher.hash(Analyzer('fa')))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    elsewhere = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    used = Analyzer("fa")
    used("كتاب ها")
    assert Hasher.hash(used) == elsewhere.strip()
    assert Hasher.hash(used) != Hasher.hash(Analyzer("fa", "search"))
