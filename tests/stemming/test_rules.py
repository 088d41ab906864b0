"""The contract of every folder in resources/stemmers."""

import unicodedata
from collections import Counter

import pytest

from textnorm import Stemmer
from textnorm.datafiles import RESOURCES, read_words
from textnorm.stemming.grammar import read_grammar

FOLDER = RESOURCES / "stemmers"
GRAMMARS = {folder.name: read_grammar(folder) for folder in sorted(FOLDER.iterdir())}
RULES = [
    pytest.param(lang, rule, id=f"{lang}-{rule.name}")
    for lang, grammar in GRAMMARS.items()
    for rule in grammar.rules
]
LISTS = [
    pytest.param(path, id=f"{path.parent.name}-{path.stem}")
    for path in sorted(FOLDER.glob("*/*.txt"))
]


@pytest.mark.parametrize(("lang", "rule"), RULES)
def test_a_rule_is_what_gives_its_examples_their_stems(lang, rule):
    assert rule.reason
    assert rule.examples
    for word, stem in rule.examples.items():
        found, applied = GRAMMARS[lang].parse(word)
        assert (found, applied and applied.name) == (stem, rule.name)
        assert Stemmer(lang)(word) == stem


@pytest.mark.parametrize("lang", GRAMMARS)
def test_the_rules_are_in_nfc_like_the_words_that_they_match(lang):
    assert unicodedata.is_normalized("NFC", (FOLDER / lang / "rules.yaml").read_text("utf-8"))


@pytest.mark.parametrize("path", LISTS)
def test_a_list_is_spelled_as_words_are_looked_up(path):
    respell = GRAMMARS[path.parent.name].respell
    assert [w for line in read_words(path) for w in line.split() if respell(w) != w] == []


@pytest.mark.parametrize("path", LISTS)
def test_a_list_gives_no_line_twice(path):
    assert [line for line, count in Counter(read_words(path)).items() if count > 1] == []


@pytest.mark.parametrize("name", ["irregular.txt", "protected.txt"])
@pytest.mark.parametrize("lang", GRAMMARS)
def test_listed_forms_give_their_stem(lang, name):
    rows = map(str.split, read_words(FOLDER / lang / name))
    stem = Stemmer(lang)
    assert [form for row in rows for form in row[1:] or row if stem(form) != row[0]] == []
