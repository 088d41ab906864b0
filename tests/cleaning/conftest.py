import gzip
import json
import random
from dataclasses import dataclass
from pathlib import Path

import pytest

from textnorm.cleaning import clean

# Model-written. Random sentences of these words pass for prose, and never resemble each other.
FUNCTION_WORDS = {"fa": "و در به از که را این با برای است", "bn": "এবং ও এই থেকে জন্য তিনি একটি না"}
CONTENT_WORDS = {
    "fa": "کتاب شهر باران کوه دریا مدرسه کودک بازار درخت پنجره خیابان نامه سفر دانش تاریخ باغ "
    "کشاورز گندم رودخانه زمستان بهار پرنده آسمان خورشید کارگر روستا موسیقی نقاش قطار پزشک "
    "کتاب\u200cها می\u200cرود",
    "bn": "বাজার নদী আকাশ বৃষ্টি পাহাড় বিদ্যালয় শিশু জানালা রাস্তা চিঠি ভ্রমণ ইতিহাস বাগান কৃষক "
    "ধান শীতকাল বসন্ত পাখি সূর্য শ্রমিক গ্রাম সংগীত ছবি নৌকা ডাক্তার লোক মাটি কবিতা",
}


def write_prose(seed, lang="fa", sentences=12):
    chance = random.Random(seed)
    words = FUNCTION_WORDS[lang].split() + CONTENT_WORDS[lang].split()
    stop = {"fa": ".", "bn": "।"}[lang]
    return "\n".join(" ".join(chance.choices(words, k=12)) + stop for _ in range(sentences))


@dataclass
class Results:
    folder: Path

    def side(self, name):
        shards = sorted((self.folder / name).glob("[0-9]*.jsonl.gz"))
        lines = [
            line for path in shards for line in gzip.decompress(path.read_bytes()).splitlines()
        ]
        return [json.loads(line) for line in lines]

    @property
    def kept(self):
        return self.side("kept")

    @property
    def dropped(self):
        return self.side("dropped")

    @property
    def reasons(self):
        return {record["id"]: record["drop_reason"] for record in self.dropped}

    @property
    def stats(self):
        return json.loads((self.folder / "stats.json").read_bytes())

    @property
    def files(self):
        paths = [*self.folder.glob("[kd]*/*"), *self.folder.glob("[sr]*.*")]
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in paths}


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def prose():
    return write_prose


@pytest.fixture
def results():
    return lambda folder="out": Results(Path(folder))


@pytest.fixture
def jsonl():
    """Write texts, numbered from 0, or whole records."""

    def write(items, name="in.jsonl"):
        records = (
            {"id": number, "text": item} if isinstance(item, str) else item
            for number, item in enumerate(items)
        )
        data = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode()
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(data) if path.suffix == ".gz" else data)
        return path

    return write


@pytest.fixture
def run():
    def run_job(inputs, config=None, lang="fa", output="out", **options):
        clean(inputs, lang, output, config, **options)
        return Results(Path(output))

    return run_job


@pytest.fixture
def corpus(jsonl):
    """A file with good documents, copies of them, and scraps."""
    texts = [write_prose(seed % 50) if seed % 7 else "کوتاه" for seed in range(70)]
    return jsonl(texts, "corpus.jsonl")
