import bz2
import json
import random
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from textnorm.cli import main
from textnorm.errors import ConfigError, InputError
from textnorm.studies.grid import run_study
from textnorm.studies.grid.plan import read_plan

EXAMPLE = Path(__file__).parents[3] / "examples" / "study.yaml"
# The corpus spells کرمان with an Arabic kaf, and the benchmarks with a Persian one.
TOPICS = (("انار", "انگور", "هلو", "خرما"), ("تهران", "رشت", "اهواز", "\u0643رمان"))
FILES = {
    "analogy.csv": "<b>x</b>,انار,هلو,تهران,رشت\ny,انار,هلو,تهران,\u06a9رمان\ny,انار,هلو,رشت,رم\n",
    "categories.csv": "a,انار\na,هلو\nb,رشت\nb,تهران\nb,\u06a9رمان\n",
    "relatedness.csv": "انار,هلو,4\nانار,رشت,1\nهلو,تهران,0\nرشت,\u06a9رمان,3\n",
    "published.vec": "3 2\nانار 1 0\nرشت 0 1\n\u0643رمان 0 2\n",
}
PLAN = {
    "version": 1,
    "lang": "fa",
    "corpus": "fawiki.txt",
    "benchmarks": {task: f"{task}.csv" for task in ("analogy", "categories", "relatedness")},
    "grid": {"models": "word2vec-sg", "dims": 50, "windows": [2, 3]},
}


@pytest.fixture
def plan(tmp_path):
    choose = random.Random(0)
    lines = [" ".join(choose.choices(choose.choice(TOPICS), k=6)) + "." for _ in range(300)]
    for name, text in (FILES | {"fawiki.txt": "\n".join(lines)}).items():
        (tmp_path / name).write_text(text, "utf-8")

    def write(**changes):
        document = {key: value for key, value in (PLAN | changes).items() if value is not None}
        (tmp_path / "study.yaml").write_text(yaml.safe_dump(document))
        return tmp_path / "study.yaml"

    return write


def run(path):
    """The results, the report, and how many models were trained."""
    messages = []
    report = run_study(path, path.parent / "out", notify=messages.append)
    results = json.loads(report.with_name("results.json").read_bytes())
    return results, report.read_text("utf-8"), sum("Training" in line for line in messages)


def test_the_command_writes_results_and_a_self_contained_report(plan, tmp_path):
    path = plan(baseline={"vectors": "published.vec"})
    result = CliRunner().invoke(main, ["embed", "study", str(path), "-o", str(tmp_path / "out")])
    assert result.stdout == f"{tmp_path / 'out' / 'report.html'}\n"
    results, report, _ = run(path)
    assert [(each["form"], each["window"]) for each in results["grid"]] == [
        ("fa42", 2),
        ("fa42", 3),
    ]
    covered = {
        row["form"]: row["scores"]["categorization"]["covered"] for row in results["baseline"]
    }
    assert covered == {"raw": 2, "fa42": 3}
    for papers_figure in ("25.49", "69.71", "64.05", "35.08"):
        assert papers_figure in report
    assert "&lt;b&gt;x" in report
    assert set(re.findall(r'(?:src|href)="(.{5})', report)) == {"data:"}


def test_forms_are_scored_on_the_same_items(plan):
    results, report, _ = run(plan(grid=None, normalization={"dim": 8, "seeds": [1, 2]}))
    forms = ["raw", "standard", "fa42", *(["hazm"] if find_spec("hazm") else [])]
    runs = results["normalization"]
    assert [each["form"] for each in runs] == [*forms, "raw, standard look-up"] * 2
    for each in runs:
        assert each["scores"]["analogy"]["covered"] == (1 if each["form"] == "raw" else 2)
        assert [task["total"] for task in each["shared"].values()] == [1, 4, 3]
        assert [task["coverage"] for task in each["shared"].values()] == [1, 1, 1]
    assert "Every form covers 3 of the 4 items" in report


def test_only_what_is_new_or_stale_is_trained(plan, tmp_path):
    benchmarks = {"relatedness": "relatedness.csv"}
    first, _, trained = run(plan(benchmarks=benchmarks))
    assert trained == 2
    assert run(plan(benchmarks=benchmarks))[::2] == (first, 0)

    (tmp_path / "relatedness.csv").write_text("انار,هلو,4\n", "utf-8")
    results, _, trained = run(path := plan(benchmarks=benchmarks))
    assert (results["grid"][0]["scores"]["relatedness"]["total"], trained) == (1, 0)

    shutil.rmtree(tmp_path / "out" / "vectors")
    assert run(plan(benchmarks=benchmarks, grid=PLAN["grid"] | {"windows": [2, 3, 4]}))[2] == 1
    with (tmp_path / "fawiki.txt").open("a", encoding="utf-8") as corpus:
        corpus.write("\nانار هلو")
    assert run(path)[2] == 3


def test_a_dump_is_read_as_it_was_written(plan, tmp_path):
    benchmarks = {"relatedness": "relatedness.csv"}
    changes = {"benchmarks": benchmarks, "grid": None, "normalization": {"forms": "raw", "dim": 4}}
    from_text, _, _ = run(plan(**changes))
    lines = (tmp_path / "fawiki.txt").read_text("utf-8").replace("رشت", "[[رشت]]").split("\n")
    page = "<page><title>t</title><ns>0</ns><id>1</id><revision><text>{}</text></revision></page>"
    for name, part in {"a.xml.bz2": lines[:99], "b.xml.bz2": lines[99:]}.items():
        dump = f"<mediawiki>{''.join(map(page.format, part))}</mediawiki>"
        (tmp_path / name).write_bytes(bz2.compress(dump.encode()))
    from_dumps, _, trained = run(plan(corpus="*.xml.bz2", **changes))
    assert (from_dumps["normalization"], trained) == (from_text["normalization"], 0)


def test_an_interrupted_study_resumes(plan, tmp_path):
    def interrupt(message):
        if "window 3" in message:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_study(plan(), tmp_path / "out", notify=interrupt)
    assert not (tmp_path / "out" / "results.json").exists()
    assert run(plan())[2] == 1


def test_another_language_gets_its_own_forms_and_no_paper(plan, tmp_path):
    (tmp_path / "fawiki.txt").write_text("ছেলে মেয়ে বাবা মা\n" * 9, "utf-8")
    (tmp_path / "analogy.csv").write_text("ছেলে,মেয়ে,বাবা,মা\n", "utf-8")
    path = plan(lang="bn", benchmarks={"analogy": "analogy.csv"}, normalization={"seeds": 1})
    results, report, _ = run(path)
    assert list(results["forms"]) == ["standard", "raw"]
    assert "25.49" not in report


def test_a_wrong_language_is_refused_before_any_training(plan, tmp_path):
    with pytest.raises(InputError, match=r"the benchmarks: .* language is not bn"):
        run(plan(lang="bn"))
    (tmp_path / "fawiki.txt").write_text("ছেলে মেয়ে বাবা মা\n" * 9, "utf-8")
    with pytest.raises(InputError, match=r"the corpus: .* language is not fa"):
        run(plan())
    assert not list(tmp_path.rglob("*.bin"))


def test_results_and_report_are_replaced_together(plan, tmp_path):
    (tmp_path / "out" / "report.html").mkdir(parents=True)
    (tmp_path / "out" / "results.json").write_text("old")
    with pytest.raises(IsADirectoryError):
        run(plan(benchmarks={"relatedness": "relatedness.csv"}))
    assert (tmp_path / "out" / "results.json").read_text() == "old"


def test_the_example_is_the_papers_grid_and_states_the_defaults(plan, tmp_path):
    example = read_plan(Path(shutil.copy(EXAMPLE, tmp_path / "example.yaml")))
    defaults = read_plan(plan(grid={}, normalization={}))
    assert len(example.grid) == 75
    for part in ("grid", "grid_form", "forms", "comparison"):
        assert getattr(example, part) == getattr(defaults, part)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"grid": None}, "nothing to run"),
        ({"corpus": None}, "`corpus` is missing"),
        ({"corpus": ["absent.txt"]}, "no such file"),
        ({"lang": ["fa"]}, "unknown language"),
        ({"gird": {}}, "unknown key 'gird'"),
        ({"grid": [1]}, "must be a mapping"),
        ({"grid": {"models": ["bert"]}}, "unknown model"),
        ({"grid": {"dims": [50, "many"]}}, "dim must be"),
        ({"grid": {"windows": []}}, "at least one value"),
        ({"normalization": {"seeds": [1, 1]}}, "none twice"),
        ({"normalization": {"forms": ["nfkc"]}}, "unknown form"),
        ({"baseline": {"limit": 5}}, "needs `vectors`"),
    ],
)
def test_mistakes_in_the_plan_are_named(plan, changes, message):
    with pytest.raises(ConfigError, match=rf"study\.yaml: .*{message}"):
        read_plan(plan(**changes))


def test_a_rate_may_be_written_with_an_exponent(plan):
    path = plan()
    path.write_text(path.read_text() + "training: {subsample: 1e-4}\n")
    assert read_plan(path).grid[0].subsample == 0.0001


@pytest.mark.parametrize("value", [True, -1, float("nan"), "", "a\0b", [[]], [None], {1: 2}])
def test_a_value_of_the_wrong_kind_is_refused_wherever_it_is(plan, value):
    keys = {
        "benchmarks": ["analogy"],
        "training": ["epochs", "seed", "learning_rate", "subsample"],
        "grid": ["form", "models", "dims", "windows"],
        "normalization": ["forms", "seeds", "model", "dim"],
        "baseline": ["vectors"],
    }
    changes = [{name: value} for name in ("lang", "corpus", *keys)]
    changes += [{name: {key: value}} for name in keys for key in keys[name]]
    for change in changes:
        with pytest.raises(ConfigError, match=r"study\.yaml: [^\n]+\Z"):
            read_plan(plan(**change))
