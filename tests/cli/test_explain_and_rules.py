import pytest

from textnorm import Normalizer
from textnorm.cli import COMMANDS
from textnorm.normalization import available_rules


def test_explain_names_rules_and_shows_what_is_hidden(textnorm):
    text = "\u200fعلي می\u200cرود"
    output = textnorm("explain --lang fa", text).stdout
    assert output.startswith("Input:  <RLM>علي می<ZWNJ>رود\nOutput: علی می<ZWNJ>رود\n")
    assert "U+064A ARABIC LETTER YEH -> U+06CC ARABIC LETTER FARSI YEH" in output
    assert "U+200F RIGHT-TO-LEFT MARK -> nothing" in output
    normalizer = Normalizer("fa")
    named = {rule.name for rule in normalizer.rules if f"\n{rule.name}: " in output}
    assert named == {edit.rule for edit in normalizer.explain(text)}


def test_explain_reads_lines_and_says_when_nothing_changes(textnorm):
    output = textnorm("explain --lang bn", input="বাংলা\nক  খ\n").stdout
    assert output.count("No rule changes this text.") == 1
    assert "Output: ক খ\n" in output


def test_explain_sends_no_control_characters_to_the_terminal(textnorm):
    output = textnorm("explain --lang fa", "a\x1b[2J\udcff").stdout
    assert output.startswith("Input:  a<U+001B>[2J<U+DCFF>\n")
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize("lang", ["fa", "bn"])
def test_rules_lists_the_active_ones_in_order_and_then_the_rest(textnorm, lang):
    output = textnorm(f"rules --lang {lang} --enable mask-urls").stdout
    on, off = ([line.split()[0] for line in part.splitlines()[1:]] for part in output.split("\n\n"))
    assert on == [rule.name for rule in Normalizer(lang, enable=["mask-urls"]).rules]
    assert sorted(on + off) == sorted(rule.name for rule in available_rules(lang))


@pytest.mark.parametrize("lang", ["fa", "bn"])
def test_rules_shows_every_example(textnorm, lang):
    examples = sum(len(rule.examples) for rule in available_rules(lang))
    assert textnorm(f"rules --lang {lang} --examples").stdout.count('\n      "') == examples


def test_the_reference_has_every_rule_and_example(textnorm):
    rules = [*available_rules("bn"), *available_rules("fa")]
    examples = sum(len(rule.examples) for rule in rules)
    lines = textnorm("rules --markdown").stdout.split("\n")
    assert [line.split("`")[1] for line in lines if line[:4] == "### "] == [r.name for r in rules]
    rows = [line for line in lines if line.startswith("| ") and line != "| Before | After |"]
    assert [row.replace(r"\|", "").count("|") for row in rows] == [3] * examples


def test_the_manual_has_the_current_reference(textnorm, request):
    page = (request.config.rootpath / "docs" / "rules.md").read_text("utf-8")
    assert page == textnorm("rules --markdown").stdout, "textnorm rules --markdown > docs/rules.md"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(textnorm, command):
    result = textnorm(f"{command} --help")
    assert result.exit_code == 0
    assert f"  textnorm {command}" in result.stdout
