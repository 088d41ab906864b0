"""Users' own charmaps and profiles."""

import copy
import json
import random

import pytest
import yaml

from textnorm import Normalizer
from textnorm.errors import ConfigError

ZWNJ = "\u200c"
EVERY_FEATURE = """
    version: 1
    classes:
      dash: [U+2010-U+2015, U+2212 MINUS SIGN]
    guards:
      code: {find: "`[^`]*`"}
    rules:
      - name: dashes
        reason: One dash.
        find: "[{dash}]"
        after: "{digit}"
        replace: "-"
        protect: [url, code]
        examples: [["1–2", "1-2"], "a–b"]
      - name: tidy
        steps:
          - collapse: "!"
            at-least: 3
          - map: {U+2026 HORIZONTAL ELLIPSIS: "..."}
          - {find: '(?P<word>[a-z]+)', only: [colour], replace: color}
      - name: terms
        join: {left: [کلان], right: [داده], not-before: [داده شد]}
      - name: visible
        phase: last
        map: {U+200C: "_"}
"""


def test_a_charmap_can_use_every_feature(write):
    normalize = Normalizer("fa", charmaps=[write("mine.yaml", EVERY_FEATURE)])
    assert normalize("1–2 `1–2` a–b") == "1-2 `1–2` a–b"
    assert normalize("oh!! oh!!!! colour colours…") == "oh!! oh! color colours..."
    assert normalize("كلان داده ها و کلان داده شد") == "کلان_داده_ها و کلان داده شد"


def test_a_file_that_is_one_map_is_a_rule_named_after_it(write):
    path = write("house style.yaml", "version: 1\nmap: {U+066A ARABIC PERCENT SIGN: '%'}")
    normalize = Normalizer("fa", charmaps=path)
    assert [edit.rule for edit in normalize.explain("۵٪")] == ["house-style"]
    assert Normalizer("fa", charmaps=path, disable=["house-style"])("۵٪") == "۵٪"


@pytest.mark.parametrize(
    ("lang", "entries", "text", "expected"),
    [
        ("fa", "{ك: گ}", "كل يك", "گل یگ"),
        ("fa", "{ی: ي}", "یک يک", "يک يک"),
        ("fa", "{U+0664: '4'}", "٤٥", "4۵"),
        ("fa", "{U+00A0: _}", "a\xa0b", "a_b"),
        ("fa", "{'*': ''}", "* a * b", "a b"),
        ("fa", "{a: aa}", "a", "aa"),
        ("fa", "{a: b, b: a}", "ab http://a.org", "ba http://a.org"),
        ("bn", "{U+09DF: y}", "\u09df য\u09bc", "y y"),
    ],
)
def test_a_users_map_wins_over_the_builtin_rules(write, lang, entries, text, expected):
    normalize = Normalizer(lang, charmaps=[write("m.yaml", f"version: 1\nmap: {entries}")])
    assert normalize(text) == normalize.align(text).text == expected


@pytest.mark.parametrize(
    ("find", "expected"),
    [
        ("{digit}+", "_ a.org"),
        ("[{digit} ]+", "_a.org"),
        ("{url}", "۱2 _"),
        (r"\[?{digit}{2}", "_ a.org"),
    ],
)
def test_a_pattern_can_name_classes_and_shared_patterns(write, find, expected):
    path = write("m.yaml", f"version: 1\nrules: [{{name: m, find: '{find}', replace: _}}]")
    assert Normalizer("fa", charmaps=[path])("۱2 a.org") == expected


def test_a_pattern_never_joins_two_lines(write):
    path = write("m.yaml", r"{version: 1, rules: [{name: m, find: '\s+', replace: _}]}")
    assert Normalizer("bn", charmaps=[path])("a b\nc\n") == "a_b\nc\n"


def test_profiles_extend_each_other(write):
    write("m.yaml", "version: 1\nmap: {x: y}")
    write("base.yaml", "version: 1\nextends: standard\ncharmaps: [m.yaml]\nrules: [digits-ascii]")
    path = write("top.yaml", "version: 1\nextends: base.yaml\ndisable: [arabic-letters]")
    assert Normalizer("fa", path)("x  ۱ ك") == "y 1 ك"


@pytest.mark.parametrize("rules", ["[]", "[spaces]", "[plural-suffix]", "[mask-urls]"])
def test_a_profile_can_hold_as_few_rules_as_it_likes(write, rules):
    assert Normalizer("fa", write("p.yaml", f"version: 1\nrules: {rules}"))("ك\xa0") == "ك\xa0"


def test_a_file_with_a_bom_and_crlf_reads_like_a_clean_one(tmp_path):
    path = tmp_path / "m.yaml"
    path.write_bytes("\ufeffversion: 1\r\nmap:\r\n  ژ: ز\r\n".encode())
    assert Normalizer("fa", charmaps=[path])("ژ") == "ز"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("map: {U+064A ARABIC LETTER KAF: x}", "U\\+064A is ARABIC LETTER YEH, not"),
        ("map: {U+XYZ: x}", "entry 'U\\+XYZ'.*not a code point"),
        ("map: {U+D800: x}", "surrogate"),
        ("map: {1: x}", "entry 1.*put it in quotes"),
        ("map: {a: }", 'write "" for no text'),
        ("map: {a: b, a: c}", "line 2.*given twice"),
        ("map: {a: b, U+0061: c}", "same text"),
        ('map: {a: "\\n"}', "line end"),
        ("map:\n\ta: b", "line 3.*not tabs"),
        ("map:\xa0\n  a: b", "no-break space"),
        ("map: [a, b]", "expected `key: value`"),
        ("mapp: {a: b}", "did you mean 'map'"),
        ("classes: {}", "needs `map` or `rules`"),
        ("rules: [{map: {a: b}}]", "rule 1.*needs a `name`"),
        ("rules: [{name: nfc, map: {a: b}}]", "another rule has this name"),
        ("rules: [{name: r, find: '(', replace: ''}]", "rule 'r', find.*regular expression"),
        ("rules: [{name: r, find: a}]", "needs exactly one of replace"),
        ("rules: [{name: r, find: a, replace: '\\2'}]", "replace.*group"),
        ("rules: [{name: r, find: a, replace: '\\n'}]", "line end"),
        ("rules: [{name: r, find: '[{leter}]', replace: ''}]", "did you mean 'letter'"),
        ("rules: [{name: r, join: {pairs: [one]}}]", "two words"),
        ("a: &a [x]\nmap: *a", "aliases"),
        ("map: " + "[" * 50 + "]" * 50, "nested"),
        ("# " + "x" * (1 << 20), "larger than"),
    ],
    ids=lambda value: value[:40],
)
def test_a_mistake_names_the_file_and_the_entry(write, body, message):
    with pytest.raises(ConfigError, match=f"bad.yaml.*{message}"):
        Normalizer("fa", charmaps=[write("bad.yaml", f"version: 1\n{body}")])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rules: [nfc]", "version: 1"),
        ("version: 2", "format version 2"),
        ("version: 1\nrules: [nfd]", "rules: unknown rule 'nfd'"),
        ("version: 1\nextends: standart", "did you mean 'standard'"),
        ("version: 1\nextends: bad.yaml", "circle"),
    ],
)
def test_a_mistake_in_a_profile_names_the_file(write, text, message):
    with pytest.raises(ConfigError, match=f"bad.yaml.*{message}"):
        Normalizer("fa", write("bad.yaml", text))


def test_a_damaged_charmap_works_or_is_refused(tmp_path):
    generator = random.Random(0)
    junk = [
        None,
        True,
        0,
        -1,
        1.5,
        "",
        " ",
        "(",
        "\\",
        "{x}",
        "U+",
        "a b",
        "\0",
        [],
        [[]],
        {},
        {1: 2},
    ]
    original, path, outcomes = yaml.safe_load(EVERY_FEATURE), tmp_path / "m.yaml", set()
    for _ in range(300):
        node = document = copy.deepcopy(original)
        while True:
            key = generator.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not isinstance(node[key], dict | list) or generator.random() < 0.1:
                break
            node = node[key]
        node[key] = generator.choice(junk)
        path.write_text(yaml.safe_dump(document), "utf-8")
        try:
            output = Normalizer("fa", charmaps=[path], lazy=True)("1–2!!! colour\nکلان داده")
        except ConfigError:
            outcomes.add("refused")
        else:
            assert output.count("\n") == 1
            outcomes.add("works")
    assert outcomes == {"refused", "works"}


def test_a_key_may_hold_a_character_that_is_replaced_in_bulk(tmp_path):
    (tmp_path / "own.yaml").write_text('version: 1\nmap: {"a\\u00a0": b}')
    assert Normalizer("bn", charmaps=[tmp_path / "own.yaml"])("a\xa0 c\xa0 d") == "b c d"


def own_rule(tmp_path, **rule):
    document = {"version": 1, "rules": [{"name": "own", **rule}]}
    (tmp_path / "own.yaml").write_text(json.dumps(document))
    return Normalizer("fa", charmaps=[tmp_path / "own.yaml"])


def test_needs_may_take_in_the_line_end(tmp_path):
    normalize = own_rule(tmp_path, find="\t", needs="U+0000-U+001F", replace="_")
    assert normalize("a\nb\tc") == normalize.align("a\nb\tc").text == "a\nb_c"


def test_a_join_takes_very_long_words_and_many_endings(tmp_path):
    long = "\u0750" * 2000
    normalize = own_rule(tmp_path, join={"right": [long], "ending": list("بپتثجچ")})
    assert normalize(f"کتاب {long} دل {long}") == f"کتاب\u200c{long} دل {long}"


def test_a_hint_for_the_scanner_is_not_for_users(tmp_path):
    with pytest.raises(ConfigError, match="only-after"):
        own_rule(tmp_path, find="(?P<word>x)", only=["x"], replace="", **{"only-after": "y"})
