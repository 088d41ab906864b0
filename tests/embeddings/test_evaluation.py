import numpy as np
import pytest
from gensim.models import KeyedVectors

from textnorm.embeddings.benchmarks import Benchmarks, Concept, Pair, Question
from textnorm.embeddings.evaluation import evaluate
from textnorm.embeddings.vectors import Vectors


def vectors_of(**rows):
    return Vectors(list(rows), np.array(list(rows.values())))


def at(degrees, length=1):
    return [length * np.cos(np.radians(degrees)), length * np.sin(np.radians(degrees))]


def ask(vectors, *questions):
    items = [Question(tuple(text.split()[:4]), *text.split()[4:]) for text in questions]
    return evaluate(vectors, Benchmarks(questions=items))["analogy"]


@pytest.fixture(scope="module")
def random_vectors():
    matrix = np.random.default_rng(0).normal(size=(2500, 8)).astype(np.float32)
    words = [f"w{number}" for number in range(len(matrix))]
    theirs = KeyedVectors(8)
    theirs.add_vectors(words, matrix)
    return Vectors(words, matrix), theirs


def test_analogy_worked_out_on_paper():
    # At unit length a and b cancel, which leaves c, at 0°. The word nK is then K-th nearest.
    fan = {f"n{place}": at(10 * place, length=place) for place in range(1, 12)}
    vectors = vectors_of(a=at(5), b=at(5, length=9), c=at(0), **fan)
    near = ["a b c n1 near", "a b c n5 near", "a b c unknown near"]
    scores = ask(vectors, *near, "a b c n6 far", "a b c n11 far")
    assert [scores[f"top{k}"] for k in (1, 5, 10)] == [1 / 4, 2 / 4, 3 / 4]
    assert [scores[f"top{k}_all"] for k in (1, 5, 10)] == [1 / 5, 2 / 5, 3 / 5]
    assert (scores["covered"], scores["total"], scores["coverage"]) == (4, 5, 0.8)
    assert {name: own["top5"] for name, own in scores["categories"].items()} == {
        "near": 1,
        "far": 0,
    }
    assert ask(vectors, "a b c c")["top10"] == 0


@pytest.mark.parametrize("value", [0, 1])
def test_vectors_that_are_all_alike_answer_nothing(value):
    vectors = vectors_of(**{f"w{number}": [value, value] for number in range(20)})
    assert ask(vectors, "w0 w1 w2 w3")["top10"] == 0


def test_analogy_agrees_with_gensim(random_vectors, write):
    ours, theirs = random_vectors
    random = np.random.default_rng(1)
    lines, places = [], random.integers(0, 15, size=700)
    for place in places:
        a, b, c = (ours.words[i] for i in random.choice(len(ours), 3, replace=False))
        lines.append(f"{a} {b} {c} {theirs.most_similar([b, c], [a], topn=15)[place][0]}")
    path = write("questions.txt", "\n".join([": all", *lines]))
    scores = evaluate(ours, Benchmarks.read(analogy=path))["analogy"]
    assert scores["top1"] == theirs.evaluate_word_analogies(str(path))[0]
    assert [scores["top5"], scores["top10"]] == [np.mean(places < 5), np.mean(places < 10)]


@pytest.mark.parametrize("scale", [1, 1e30])
def test_purity_worked_out_on_paper(scale):
    # The clusters are {a, b, c} and {d, e}; their majorities have two words each.
    vectors = vectors_of(a=[9, 0], b=[9, 1], c=[10, 0], d=[0, 9], e=[1, 9])
    vectors.matrix *= scale
    concepts = [Concept(*item) for item in ("ax", "bx", "cy", "dy", "ey", "fz")]
    scores = evaluate(vectors, Benchmarks(concepts=concepts))["categorization"]
    assert scores == pytest.approx(
        {"purity": 4 / 5, "purity_std": 0, "purity_all": 4 / 6, "clusters": 2}
        | {"coverage": 5 / 6, "covered": 5, "total": 6}
    )


def test_relatedness_worked_out_on_paper():
    # The cosines with o are a .89, b .80, c .71. The word big makes scaling all but remove the
    # first feature, and they become a .005, b 1, c −1. The given ranks are a 1, b 3, c 2.
    vectors = vectors_of(o=[2, 1], a=[1, 0], b=[1, 2], c=[3, -1], big=[1000, 0])
    pairs = [Pair(("o", "a"), 2), Pair(("o", "b"), 4), Pair(("o", "c"), 3), Pair(("o", "?"), 1)]
    scores = evaluate(vectors, Benchmarks(pairs=pairs))["relatedness"]
    assert scores == pytest.approx(
        {"spearman": 0.5, "spearman_unscaled": -0.5, "spearman_all": 0.4}
        | {"coverage": 3 / 4, "covered": 3, "total": 4}
    )


def test_relatedness_agrees_with_gensim(random_vectors, write):
    ours, _ = random_vectors
    random = np.random.default_rng(2)
    rows = [f"w{a}\tw{b}\t{random.integers(5)}" for a, b in random.integers(2800, size=(200, 2))]
    path = write("pairs.tsv", "\n".join(rows))
    stretched = ours.matrix * np.arange(1, 9, dtype=np.float32)
    scores = evaluate(Vectors(ours.words, stretched), Benchmarks.read(relatedness=path))

    def gensim_score(matrix, **options):
        theirs = KeyedVectors(8)
        theirs.add_vectors(ours.words, matrix)
        return pytest.approx(theirs.evaluate_word_pairs(str(path), **options)[1].statistic)

    scaled = stretched / np.linalg.norm(stretched, axis=0)
    assert scores["relatedness"]["spearman_unscaled"] == gensim_score(stretched)
    assert scores["relatedness"]["spearman"] == gensim_score(scaled)
    assert scores["relatedness"]["spearman_all"] == gensim_score(scaled, dummy4unknown=True)


def test_nothing_covered_is_no_score():
    benchmarks = Benchmarks([Question(tuple("abcd"))], [Concept("a", "x")], [Pair(("a", "b"), 1)])
    scores = evaluate(vectors_of(z=[1, 0]), benchmarks)
    assert [task["coverage"] for task in scores.values()] == [0, 0, 0]
    assert scores["analogy"]["top5"] is None
    assert scores["categorization"]["purity"] is None
    assert scores["relatedness"]["spearman"] is None
