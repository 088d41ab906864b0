import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from gensim.models import KeyedVectors
from gensim.models.fasttext import load_facebook_vectors

from textnorm.embeddings.cooccurrence import count_pairs
from textnorm.embeddings.corpus import spooled
from textnorm.embeddings.settings import MODELS, Settings
from textnorm.embeddings.training import train
from textnorm.embeddings.vectors import load_vectors
from textnorm.errors import ConfigError, InputError
from textnorm.records.files import open_input


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("model", MODELS)
def test_each_model_learns_the_topics(sentences, topics, model, jobs):
    epochs = []
    settings = Settings(model, dim=10, epochs=30)
    vectors = train(sentences, settings, jobs=jobs, advance=epochs.append).vectors()
    assert sum(epochs) == pytest.approx(30)
    for first, *others in topics:
        assert {word for word, _ in vectors.similar([first], top=5)} == set(others)


@pytest.mark.parametrize("model", MODELS)
def test_the_seed_decides_the_vectors(sentences, model):
    first, again, other = (
        train(sentences[:200], Settings(model, dim=4, seed=seed)).matrix for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


@pytest.mark.parametrize("name", ["v.vec", "v.vec.gz", "v.bin", "v.bin.gz"])
@pytest.mark.parametrize("model", ["glove", "fasttext-sg"])
def test_saved_vectors_read_back_here_and_in_gensim(sentences, tmp_path, model, name):
    trained = train(sentences[:200], Settings(model, dim=4))
    trained.save(path := tmp_path / name)
    has_subwords = model == "fasttext-sg" and ".bin" in name
    if has_subwords:
        with open_input(path) as stream:  # gensim misreads a compressed fastText model
            (tmp_path / "plain").write_bytes(stream.read())
        theirs = load_facebook_vectors(str(tmp_path / "plain"))
    else:
        theirs = KeyedVectors.load_word2vec_format(str(path), binary=".bin" in name)
    ours = load_vectors(path, None)
    assert ours.words == theirs.index_to_key == trained.words
    assert ours.matrix == pytest.approx(trained.matrix, abs=1e-6)
    assert theirs.vectors == pytest.approx(trained.matrix, abs=1e-6)
    assert (ours.subwords is not None) == has_subwords


@pytest.mark.parametrize("window", [1, 3, 50])
def test_cooccurrence_matches_a_plain_count(window):
    choose = random.Random(window)
    sentences = [
        [str(int(choose.expovariate(0.03))) for _ in range(choose.randrange(20))]
        for _ in range(200)
    ]
    with spooled(sentences) as corpus, ThreadPoolExecutor(2) as pool:
        words = list(corpus.vocabulary(min_count=3))
        pairs = count_pairs(corpus, words, window, pool)
    expected = Counter()
    for sentence in sentences:
        known = [words.index(word) for word in sentence if word in words]
        for here, word in enumerate(known):
            for there, context in enumerate(known):
                if 0 < abs(here - there) <= window and word <= context:
                    expected[word, context] += 1 / abs(here - there)
    assert len(pairs) == len(expected)
    assert {(word, context): n for word, context, n in pairs.tolist()} == pytest.approx(expected)


def test_the_end_of_a_very_long_line_is_trained(sentences, topics):
    line = [f"filler{number % 3000}" for number in range(30_000)]
    line += [word for topic in topics for each in sentences if each[0] in topic for word in each]
    vectors = train([line], Settings(dim=10)).vectors()
    assert {word for word, _ in vectors.similar([topics[2][0]], top=5)} == set(topics[2][1:])


def test_threads_skip_no_part_of_a_corpus_whose_parts_differ(sentences, topics):
    short_words = [["a", "b"] * 10] * 5000
    long_words = [["x" * 500, "y" * 500]] * 1000
    vectors = train(short_words + sentences + long_words, Settings(dim=10), jobs=2).vectors()
    assert {word for word, _ in vectors.similar([topics[2][0]], top=5)} == set(topics[2][1:])


def test_an_endless_word_gets_no_vector(sentences, tmp_path):
    text = sentences[:50] + [["x" * 100_000, "y"]] * 5
    train(text, Settings("fasttext-sg", dim=4)).save(tmp_path / "v.bin")
    assert max(map(len, load_vectors(tmp_path / "v.bin", None).words)) == 5


@pytest.mark.parametrize(
    ("model", "rate", "default"),
    [
        ("word2vec-sg", "learning_rate", 0.025),
        ("word2vec-sg", "subsample", 0.001),
        ("fasttext-sg", "learning_rate", 0.05),
        ("fasttext-sg", "subsample", 0.0001),
        ("glove", "learning_rate", 0.15),
    ],
)
def test_the_default_rates(sentences, model, rate, default):
    unset, same, other = (
        train(sentences[:200], Settings(model, dim=4, **{rate: value})).matrix
        for value in (None, default, 0.2)
    )
    assert np.array_equal(unset, same)
    assert not np.array_equal(unset, other)


@pytest.mark.parametrize("model", ["glove", "word2vec-sg"])
def test_too_little_text(model):
    with pytest.raises(InputError, match="too little text"):
        train([["a", "b"]], Settings(model))
    with pytest.raises(InputError, match="one sentence on each line"):
        train([["a"], ["b"]] * 10, Settings(model))


@pytest.mark.parametrize(
    "wrong",
    [
        {"model": "bert"},
        {"dim": 0},
        {"epochs": 0},
        {"window": "5"},
        {"learning_rate": 0},
        {"learning_rate": 0.5, "model": "fasttext-cbow"},
        {"subsample": 2},
    ],
)
def test_wrong_settings(wrong):
    with pytest.raises(ConfigError, match=next(iter(wrong))):
        Settings(**wrong)
