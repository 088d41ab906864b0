import json
import os
import re
import subprocess
import sys
from base64 import b64decode
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from xml.etree import ElementTree

import pytest

from textnorm import Tokenizer
from textnorm.datafiles import languages
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.training import train
from textnorm.studies.comparison.documents import Dataset
from textnorm.studies.comparison.experiment import Experiment, Plan
from textnorm.studies.comparison.protocol import language_defaults

QUICK = ("--settings", "F1", "--splits", "1", "--epochs", "2")


@pytest.fixture(scope="module")
def demo(cli, example, tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    options = ["--pretrained", example / "bn_wikipedia.vec.xz", "--settings", "f2,F1", "-o", folder]
    table = cli("compare", example / "bn_topics.jsonl", "--lang", "bn", *options).stdout
    results = json.loads((folder / "results.json").read_bytes())
    return table, results, (folder / "report.html").read_text("utf-8")


def chart_words(page):
    charts = (b64decode(data) for data in re.findall(r'base64,([^"]+)"', page))
    return {t.text for svg in charts for t in ElementTree.fromstring(svg).iterfind(".//{*}text")}


def test_each_setting_has_a_result_and_the_others_appear_once(demo):
    table, document, _ = demo
    results = document["results"]
    assert [(result["method"], result["setting"]) for result in results] == [
        ("local", "F1"),
        ("local", "F2"),
        ("pretrained", None),
        ("tfidf", None),
    ]
    assert [(result["window"], result["negative"]) for result in results[:2]] == [(5, 10), (10, 15)]
    assert document["baseline"]["accuracy"] == 0.25
    for result in results:
        assert 0.6 < result["accuracy"] <= 1
        assert [sum(row) for row in result["confusion"]] == [25] * 4
        assert f"{100 * result['accuracy']:.2f}" in table
    assert len(document["differences"]) == 5
    assert all(gap["low"] <= gap["mean"] <= gap["high"] for gap in document["differences"])


def test_the_report_has_the_papers_tables_and_maps(demo):
    _, document, page = demo
    assert document["verdict"]["advice"] in page
    assert f"{document['statistics']['words_before']:,}" in page
    assert page.count('class="confusion"') == 4
    for result in document["results"][:3]:
        answers = [answer["word"] for answer in result["answers"]]
        assert len(answers) == 5
        assert {"বাবা", "বাবার", "মেয়ে", "ছেলে"}.isdisjoint(answers)
        assert all(f">{word}</bdi>" in page for word in answers)
    assert {"স্বামী", "স্ত্রী", "ব্যাংক"} <= chart_words(page)
    assert not re.search(r'(src|href)="(?!data:)', page)


def test_jobs_do_not_change_the_results(example):
    plan = Plan(pretrained=[], settings=["F1"], splits=2, epochs=3)
    experiment = Experiment(Dataset(example / "bn_topics.jsonl", "bn"), plan, print)
    assert experiment.run(jobs=2).to_json() == experiment.run(jobs=1).to_json()


def test_persian_with_a_transformer_and_awkward_names(cli, jsonl, make_transformer, tmp_path):
    label = "<script>$\\x$</script>"
    things = ["کتاب", "گوشی", "کفش", "کیف", "ساعت", "لباس"]
    records = [
        {"body": f"{thing} {opinion} پدر مادر پسر دختر $", "stars": stars}
        for thing in things
        for opinion, stars in [("عالی", label), ("خراب", 1)]
    ]
    source = make_transformer([*things, "عالی", "خراب", "پدر", "مادر", "پسر", "دختر"])
    source = source.rename(tmp_path / "<i>$\\x$")
    options = ["--field", "body", "--label-field", "stars", "--pretrained", source, *QUICK]
    cli("compare", jsonl(records), "--lang", "fa", "-o", tmp_path, *options)
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "<i>" not in page
    assert {"پدر", "مادر"} <= chart_words(page)


@pytest.fixture
def hub(rows, tmp_path):
    """A hub on this machine, which serves a real fastText model in place of the published one."""
    sentences = [Tokenizer("bn")(row["text"]) for row in rows]
    train(sentences, Settings("fasttext-sg", dim=50, min_count=2)).save(tmp_path / "model.bin")
    model = (tmp_path / "model.bin").read_bytes()
    listing = [{"type": "file", "path": "model.bin", "size": len(model), "oid": "1" * 40}]
    pages = {
        "/api/models/facebook/fasttext-bn-vectors/tree/main": json.dumps(listing).encode(),
        "/facebook/fasttext-bn-vectors/resolve/main/model.bin": model,
    }

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            body = pages.get(self.path.partition("?")[0], b"")
            self.send_response(200 if body else 404)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("ETag", "1" * 40)
            self.send_header("X-Repo-Commit", "2" * 40)
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", len(model)
        server.shutdown()


def compare_with_default(address, data, lang, folder):
    command = [sys.executable, "-m", "textnorm", "compare", data, "--lang", lang, "-o", folder]
    hub_settings = {"HF_ENDPOINT": address, "HF_HUB_OFFLINE": "0", "NO_PROXY": "127.0.0.1"}
    environment = os.environ | hub_settings | {"HF_HOME": str(folder / "home")}
    environment.pop("HF_HUB_CACHE", None)
    return subprocess.run([*command, *QUICK], env=environment, capture_output=True)


def test_a_default_that_is_not_to_be_had_names_the_ways_out(hub, jsonl, tmp_path):
    records = [{"text": f"کتاب {number}", "label": number % 2} for number in range(10)]
    run = compare_with_default(hub[0], jsonl(records), "fa", tmp_path)
    assert run.returncode == 1
    assert re.search(b"Error: facebook/fasttext-fa-vectors.*--pretrained none", run.stderr)


def test_the_default_is_fasttext_and_its_size_is_stated(hub, example, tmp_path):
    address, size = hub
    run = compare_with_default(address, example / "bn_topics.jsonl", "bn", tmp_path)
    assert run.returncode == 0, run.stderr
    assert f"facebook/fasttext-bn-vectors ({size / 1e6:.1f} MB)".encode() in run.stderr
    coverage = json.loads((tmp_path / "results.json").read_bytes())["results"][1]["coverage"]
    assert coverage["whole_words"] < coverage["words"] == 1


@pytest.mark.parametrize(
    ("choose", "options", "message"),
    [
        (lambda rows: rows[:25], [], "every document has the label 'sports'"),
        (lambda rows: rows[:29], [], "too few documents.*'business'"),
        (lambda rows: rows[:25] + rows[25:27] * 9, [], "not duplicates.*'business'"),
        (lambda rows: [r | {"text": f"ক{n}"} for n, r in enumerate(rows)], [], "too little text"),
        (list, ["--lang", "fa"], "did you mean --lang bn"),
        (list, ["--label-field", "topic"], "no field 'topic'.*'label', 'text'"),
        (list, ["--settings", "F1,F9"], "unknown setting 'F9'"),
        (list, ["--arithmetic", "মা +"], "expected a word or a sum"),
        (list, ["--pretrained", "missing.vec"], "no such vectors file"),
        (list, ["--pretrained", "english.vec"], "none of the text's words"),
    ],
)
def test_a_mistake_gets_one_line_and_leaves_nothing(
    cli, jsonl, rows, tmp_path, monkeypatch, choose, options, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "english.vec").write_text("1 2\ncat 1 0\n")
    arguments = ["--lang", "bn", "--pretrained", "none", "-o", "out", *options]
    result = cli("compare", jsonl(choose(rows)), *arguments, status=1)
    assert re.fullmatch(f"(.* documents .*\n)?Error: .*{message}.*\n", result.stderr)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("lang", languages())
def test_every_language_has_defaults(lang):
    defaults = language_defaults(lang)
    assert lang in defaults.pretrained
    assert {len(pair) for pair in defaults.pairs} == {2}
