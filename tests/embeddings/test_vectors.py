import gzip
import pickle
import random
import struct

import numpy as np
import pytest
from gensim.models import FastText, KeyedVectors
from gensim.models.fasttext import save_facebook_model

from textnorm.embeddings.arithmetic import parse_sum
from textnorm.embeddings.vectors import Vectors, load_vectors
from textnorm.errors import InputError

TEXT = "3 2\nسیب 1 0.5\nانار -2 0\nهلو 0 2.5e-1\n"
WORDS = ["سیب", "انار", "هلو"]
ROWS = [[1, 0.5], [-2, 0], [0, 0.25]]


def binary(row_end=b"\n"):
    rows = zip(WORDS, ROWS, strict=True)
    return b"3 2\n" + b"".join(
        w.encode() + b" " + struct.pack("<2f", *r) + row_end for w, r in rows
    )


@pytest.fixture(scope="module")
def fasttext(sentences, tmp_path_factory):
    model = FastText(sentences[:50], vector_size=6, bucket=50, epochs=1, workers=1)
    path = tmp_path_factory.mktemp("fasttext") / "model.bin"
    save_facebook_model(model, str(path))
    return model.wv, path


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.vec", TEXT),
        ("glove.txt", TEXT.partition("\n")[2]),
        ("windows.vec", "\ufeff" + TEXT.replace("\n", " \r\n") + "\r\n"),
        ("tabs.tsv", TEXT.replace(" ", "\t")),
        ("text.bin", TEXT),
        ("packed.vec.gz", gzip.compress(TEXT.encode())),
        ("original.bin", binary()),
        ("no-line-ends.w2v", binary(b"")),
        ("packed.bin.gz", gzip.compress(binary())),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
@pytest.mark.parametrize("limit", [None, 2, 3, 10])
def test_every_format_gives_the_same_vectors(write, name, content, limit):
    vectors = load_vectors(write(name, content), "fa", limit=limit)
    assert vectors.words == WORDS[:limit]
    assert vectors.matrix.tolist() == ROWS[:limit]


@pytest.mark.parametrize("is_binary", [False, True])
def test_reads_what_gensim_writes_past_one_batch(tmp_path, is_binary):
    theirs = KeyedVectors(100)
    matrix = np.random.default_rng(0).normal(size=(3000, 100)).astype(np.float32)
    theirs.add_vectors([f"w{number}" for number in range(3000)], matrix)
    theirs.save_word2vec_format(str(tmp_path / "v"), binary=is_binary)
    vectors = load_vectors(tmp_path / "v", None)
    assert vectors.words == theirs.index_to_key
    assert np.array_equal(vectors.matrix, matrix)


@pytest.mark.parametrize("key", ["a\xa0b", "\xa0", "#\u2028", ". . .", "کتاب ها", "12", "nan"])
@pytest.mark.parametrize("header", ["2 2\n", ""])
def test_keys_that_published_vectors_have(write, header, key):
    vectors = load_vectors(write("v.vec", f"{header}{key} -.5 1\nx 2 3\n"), None)
    assert (vectors.words, vectors.matrix.tolist()) == ([key, "x"], [[-0.5, 1], [2, 3]])


def test_a_word_cut_inside_a_letter_does_not_spoil_the_file(write):
    content = TEXT.encode().replace("سیب".encode(), "سیب".encode()[:-1])
    assert load_vectors(write("v.vec", content), "fa").embed(WORDS[1:])[0].tolist() == ROWS[1:]


def test_the_most_frequent_spelling_wins(write):
    path = write("v.vec", "3 1\n\u0643تاب 1\n\u06a9تاب 2\nقلم 3\n")
    vectors = load_vectors(path, "fa")
    assert vectors.words == ["\u06a9تاب", "قلم"]
    assert vectors.embed(["\u0643تاب", "\u06a9تاب", "قلم"])[0].tolist() == [[1], [1], [3]]
    kept = load_vectors(path, "fa", profile=None)
    assert kept.embed(["\u0643تاب", "\u06a9تاب"])[0].tolist() == [[1], [2]]


def test_both_encodings_of_a_bengali_letter_are_found(write):
    vectors = load_vectors(write("v.vec", "1 1\nমে\u09dfে 1\n"), "bn")
    assert "মে\u09dfে" in vectors
    assert "মে\u09af\u09bcে" in vectors


def test_words_that_normalize_to_nothing_are_not_one_word(write):
    vectors = load_vectors(write("v.vec", "2 1\nOK 1\nقلم 2\n"), "fa", profile="fa42")
    assert vectors.words == ["قلم"]
    assert vectors.get("NO") is None


@pytest.mark.parametrize("compressed", [False, True])
def test_fasttext_matches_gensim_inside_and_outside_the_vocabulary(fasttext, write, compressed):
    theirs, path = fasttext
    if compressed:
        path = write("model.bin.gz", gzip.compress(path.read_bytes()))
    vectors = load_vectors(path, "fa", limit=5)
    assert vectors.words == theirs.index_to_key[:5]
    for word in [*vectors.words, "انارستان"]:
        assert vectors.get(word) == pytest.approx(theirs[word], abs=1e-6)
    assert "انارستان" not in vectors
    assert load_vectors(path, "fa", subwords=False).get("انارستان") is None


def test_a_pickle_is_never_run(write, tmp_path):
    class Trap:
        def __reduce__(self):
            return open, (str(tmp_path / "ran"), "w")

    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        with pytest.raises(InputError, match="pickle" if protocol >= 2 else None):
            load_vectors(write("v.bin", pickle.dumps(Trap(), protocol)), "fa")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("0 5\n", "holds no vectors"),
        ("3 2\na 1 2\n", "promises 3 words but 1"),
        ("1 2\na 1 2\nb 1 2\n", "promises 1 words but 2"),
        ("2 2\na 1 2\nb 1\n", "line 3: expected a word and 2 numbers"),
        ("2 2\na 1 2\nb\n", "line 3"),
        ("a 1 2\n\nb 1,5 2\n", "line 3"),
        ("1 2\na 1 nan\n", "'a' holds NaN"),
        ("1 99999999999\n", "dimensions"),
        ("a,1,2\n", "line 1: expected word2vec"),
        ("2 2\na 1 2\nb 1 2 3\n", "line 3"),
        ("آب 1 2\nنان 2 1\n".encode("cp1256"), "not valid UTF-8"),
        (TEXT.encode("utf-16"), "is UTF-16"),
        (gzip.compress(TEXT.encode(), mtime=0), "is compressed"),
        (b"PK\x03\x04", "zip archive"),
        ("version https://git-lfs.github.com/spec/v1\n", "Git LFS"),
        (binary().replace(b"3 2", b"2 2"), "promises 2 words but 3"),
        (binary()[:-3], "promises 3 words but 2"),
    ],
)
def test_damage_is_named(write, content, message):
    with pytest.raises(InputError, match=message):
        load_vectors(write("v.vec", content), "fa")


def test_a_cut_fasttext_model_is_refused(fasttext, write):
    data = fasttext[1].read_bytes()
    for length in (4, 60, 100, len(data) // 2):
        with pytest.raises(InputError, match="cut short"):
            load_vectors(write(f"{length}.bin", data[:length]), "fa")


def test_a_damaged_subword_is_refused_when_it_is_used(write):
    model = FastText([["a", "b"]], vector_size=2, bucket=1, min_count=1, min_n=4)
    model.wv.vectors_ngrams[:] = np.nan
    save_facebook_model(model, str(path := write("v.bin", "")))
    with pytest.raises(InputError, match="subword holds NaN"):
        load_vectors(path, None).get("ab")


def test_mutated_files_load_or_are_refused_in_one_line(fasttext, write, mutate):
    originals = [TEXT.encode(), binary(), fasttext[1].read_bytes()]
    choose = random.Random(1)
    messages = []
    for number in range(900):
        try:
            vectors = load_vectors(write(f"{number}", mutate(originals[number % 3], choose)), None)
        except InputError as error:
            messages.append(str(error))
        else:
            assert vectors.matrix.shape == (len(vectors), vectors.dim)
            assert np.isfinite(vectors.matrix).all()
    assert 100 < len(messages) < 900
    assert not any("\n" in message for message in messages)


def test_arithmetic_leaves_out_its_own_words():
    words = ["ছেলে", "মেয়ে", "বাবা", "মা", "গাছ"]
    vectors = Vectors(words, np.array([[1, 0, 0], [0, 2, 0], [3, 0, 4], [0, 3, 4], [5, 0, 0]]))
    # (.6, 0, .8) + (0, 1, 0) − (1, 0, 0) = (−.4, 1, .8), of length √1.8
    assert vectors.similar(*parse_sum("বাবা + মেয়ে − ছেলে")) == [
        ("মা", pytest.approx(1.24 / 1.8**0.5)),
        ("গাছ", pytest.approx(-0.4 / 1.8**0.5)),
    ]
    with pytest.raises(InputError, match=r"not in the vocabulary.*নদী"):
        vectors.similar(["নদী"])
    with pytest.raises(InputError, match="zero"):
        vectors.similar(["মা"], ["মা"])


@pytest.mark.parametrize(
    ("expression", "terms"),
    [
        ("a+b−c", (["a", "b"], ["c"])),
        ("a b -c", (["a", "b"], ["c"])),
        ("- a + e-mail", (["e-mail"], ["a"])),
    ],
)
def test_sums(expression, terms):
    assert parse_sum(expression) == terms


@pytest.mark.parametrize("expression", ["", "+", "a +", "a + - b"])
def test_broken_sums(expression):
    with pytest.raises(InputError, match="expected a word"):
        parse_sum(expression)
