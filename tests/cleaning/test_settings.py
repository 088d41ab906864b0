from pathlib import Path

import pytest
from click.testing import CliRunner

from textnorm.cleaning.settings import read_settings, resolve
from textnorm.cli import main
from textnorm.datafiles import read_yaml

EXAMPLE = Path(__file__).parents[2] / "examples" / "clean.yaml"


def test_the_example_lists_every_setting_at_its_default():
    assert read_yaml(EXAMPLE) == resolve("fa", {}) == read_settings("fa", EXAMPLE)


def test_a_file_changes_the_steps(run, jsonl):
    Path("job.yaml").write_text(
        "version: 1\ninput: {text_field: body, id_field: url}\n"
        "normalize: {profile: fa42}\nquality: {min_words: 2, min_stopword_share: null}\n"
    )
    out = run(jsonl([{"url": "u", "body": "آب سرد!"}]), "job.yaml")
    assert out.kept == [{"url": "u", "body": "اب سرد"}]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("qualty: false", "unknown section 'qualty'"),
        ("quality: {min_word: 3}", "quality has no setting 'min_word'"),
        ("quality: {min_words: many}", "quality.min_words must be a whole number"),
        ("quality: {min_words: true}", "quality.min_words must be a whole number"),
        ("quality: {min_alphabetic_share: 80}", "a number from 0 to 1"),
        ("deduplicate: {bands: 0}", "from 1 to 128"),
        ("mask: true", "mask must be a mapping of settings (emails, phones"),
        ("slurm: {time: 12:00:00}", "text, in quotes"),
        ("normalize: {enable: [no-such-rule]}", "no-such-rule"),
    ],
)
def test_a_mistake_is_one_line_and_costs_no_earlier_results(line, message, corpus, run, results):
    earlier = run(corpus).files
    Path("job.yaml").write_text(f"version: 1\n{line}\n")
    result = CliRunner().invoke(main, f"clean {corpus} --lang fa -o out --config job.yaml")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
    assert results().files == earlier
