import gzip

import pytest
from gensim.models import Word2Vec

from textnorm import Analyzer
from textnorm.errors import ConfigError, InputError
from textnorm.integrations import SentenceCorpus


def test_every_format_gives_the_same_sentences_on_every_pass(tmp_path):
    text = "كتاب را خواندم. خوب بود!"
    files = {
        "a.txt.gz": gzip.compress(f"\ufeff{text}\r\n\r\n".encode()),
        "b.jsonl": f'{{"body": "{text}"}}\n{{"body": null}}\n'.encode(),
        "c.csv": f"id;Body\n1;{text}\n".encode(),
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    corpus = SentenceCorpus((tmp_path / name for name in files), "fa", field="body")
    assert list(corpus) == list(corpus) == [["کتاب", "را", "خواندم"], ["خوب", "بود"]] * 3


def test_word2vec_trains_on_every_word_of_a_long_sentence(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_text("ছেলেরা মাঠে " * 6000, "utf-8")
    corpus = SentenceCorpus(str(path), "bn", analyzer=Analyzer("bn"))
    model = Word2Vec(vector_size=4, sample=0, workers=1)
    model.build_vocab(corpus)
    assert set(model.wv.key_to_index) == {"ছেলে", "মাঠ"}
    assert model.train(corpus, total_examples=model.corpus_count, epochs=2) == (24000, 24000)


def test_input_that_can_be_read_only_once_is_refused():
    with pytest.raises(ConfigError, match="save the input to a file"):
        SentenceCorpus("-", "fa")


def test_a_field_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": [1]}')
    with pytest.raises(InputError, match="not text"):
        list(SentenceCorpus(tmp_path / "a.jsonl", "fa"))
