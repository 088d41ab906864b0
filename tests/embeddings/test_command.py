import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from textnorm.cli import main
from textnorm.embeddings.vectors import load_vectors

VECTORS = "5 3\nمرد 1 0 0\nزن 0 1 0\nپدر 3 0 4\nمادر 0 3 4\n\u0643وه 5 0 -1\n"


def embed(*arguments):
    return CliRunner().invoke(main, ["embed", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ([], {"\u0643تاب", "آمد.", "«خوب»"}),
        (["--lang", "fa"], {"\u06a9تاب", "آمد", "خوب"}),
        (["--lang", "fa", "--profile", "fa42", "--jobs", "2"], {"\u06a9تاب", "امد", "خوب"}),
    ],
)
def test_train_prepares_text_when_given_a_language(write, tmp_path, options, words):
    corpus = write("corpus.txt", "\ufeff" + "\u0643تاب «خوب» آمد.\r\n" * 5)
    output = tmp_path / "out.vec"
    result = embed("train", corpus, "--model", "word2vec-cbow", "--dim", 7, "-o", output, *options)
    assert result.exit_code == 0
    vectors = load_vectors(output, None)
    assert (set(vectors.words), vectors.dim) == (words, 7)


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("c.jsonl", '{"id": 1, "text": "آب نان\\nنان \\ud83dآب"}\n', []),
        ("c.csv", 'id;Body\n1;"آب نان\nنان آب"\n', ["--field", "body"]),
        ("c.tsv", "آب\tنان\nنان\tآب\n", ["--format", "text"]),
        ("c.txt", "آب نان\nنان آب".encode("cp1256"), ["--encoding", "cp1256"]),
    ],
)
def test_train_reads_only_the_text_of_a_file(write, name, content, options):
    options = [*options, "--model=word2vec-sg", "--min-count=1", "--dim=2", "-o-"]
    plain = embed("train", write("plain.txt", "آب نان\nنان آب\n"), *options[-4:])
    assert plain.stdout.startswith("2 2\n")
    assert embed("train", write(name, content), *options).stdout == plain.stdout


@pytest.mark.parametrize("options", [["--jobs", 1], ["--jobs", 2, "--profile", "fa42"]])
def test_train_refuses_another_language(write, tmp_path, options):
    corpus, output = write("corpus.txt", "নদী চলে।\n" * 5), tmp_path / "out.vec"
    result = embed("train", corpus, "--lang", "fa", "--model", "glove", "-o", output, *options)
    assert (result.exit_code, output.exists()) == (1, False)
    assert result.stderr.endswith("did you mean --lang bn?\n")


def test_a_failed_training_loses_nothing(write, tmp_path):
    corpus, old = write("corpus.txt", "a b\n"), write("old.vec", VECTORS)
    assert "too little text" in embed("train", corpus, "--model", "glove", "-o", old).stderr
    assert "replace the corpus" in embed("train", corpus, "--model", "glove", "-o", corpus).stderr
    dump = write("dump.xml", "<a> </a>")
    assert "wiki build" in embed("train", dump, "--model", "glove", "-o", old).stderr
    dump.unlink()
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {
        "corpus.txt": "a b\n",
        "old.vec": VECTORS,
    }


@pytest.mark.parametrize(
    ("room", "message"), [(100, "set TMPDIR"), (10_000, "old.vec: File too large")]
)
def test_a_full_disk_is_named_and_leaves_nothing_behind(write, tmp_path, room, message):
    resource = pytest.importorskip("resource")
    corpus, old = write("corpus.txt", "a b\n" * 100), write("old.vec", VECTORS)
    command = ["embed", "train", corpus, "--model=word2vec-sg", "--dim=5000", "-o", old]
    result = subprocess.run(
        [sys.executable, "-B", "-m", "textnorm", *command],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert message in result.stderr.splitlines()[-1]
    assert set(tmp_path.iterdir()) == {corpus, old}
    assert old.read_text("utf-8") == VECTORS


def test_text_can_be_prepared_by_spawned_workers(write):
    script = "import multiprocessing as m, textnorm.cli as c; m.set_start_method('spawn'); c.main()"
    corpus = write("corpus.txt", "\u0643تاب آمد.\n" * 5)
    command = ["embed", "train", corpus, "--lang=fa", "--model=word2vec-sg", "--jobs=2", "-o-"]
    run = subprocess.run([sys.executable, "-c", script, *command], capture_output=True, check=True)
    words = {line.split()[0] for line in run.stdout.decode().splitlines()[1:]}
    assert words == {"\u06a9تاب", "آمد"}


def test_evaluate(write):
    command = ["evaluate", write("v.vec", VECTORS), "--lang", "fa"]
    assert "at least one of" in embed(*command).stderr
    command += ["--analogy", write("a.txt", "مرد زن پدر مادر\nمرد زن پسر دختر\n")]
    command += ["--categories", write("c.csv", "یک,پدر\nیک,مادر\nدو,\u06a9وه\n")]
    command += ["--relatedness", write("r.csv", "مرد,\u06a9وه,3\nپدر,مادر,2\nمرد,زن,1\n")]
    scores = json.loads(embed(*command, "--json").stdout)
    assert list(scores) == ["analogy", "categorization", "relatedness"]
    assert (scores["analogy"]["top1"], scores["analogy"]["top1_all"]) == (1, 0.5)
    assert scores["relatedness"]["spearman"] == pytest.approx(1)
    assert (
        json.loads(embed(*command, "--json", "--keep-keys").stdout)["relatedness"]["covered"] == 2
    )
    table = [line.split() for line in embed(*command).stdout.splitlines()]
    assert ["100.00", "50.00", "1/2", "50.0%", "Analogy,", "top", "5"] in table
    assert "first 2 words" in embed(*command, "--limit", 2).stderr
    assert "did you mean --lang fa?" in embed(*command, "--lang", "bn").stderr


@pytest.mark.parametrize(
    "words",
    [
        ["پدر + زن − مرد"],
        ["پدر", "+", "زن", "-", "مرد"],
        ["پدر", "زن", "-مرد"],
        ["پدر + زن − مرد".encode().decode("ascii", "surrogateescape")],
    ],
)
def test_similar(write, words):
    result = embed("similar", write("v.vec", VECTORS), "--lang", "fa", *words, "--top", 1)
    assert result.stdout == "0.924\tمادر\n"
