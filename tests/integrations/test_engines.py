import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm import Analyzer
from textnorm.errors import ConfigError, MissingExtraError
from textnorm.integrations import load_engine

needs_hazm = pytest.mark.skipif(sys.version_info < (3, 12), reason="hazm needs Python 3.12")
ENGINES = [pytest.param("hazm", marks=needs_hazm), "bnlp"]


def run_analyze(arguments, text="", setup=""):
    script = f"import sys\n{setup}\nfrom textnorm.cli import main\nmain()"
    command = [sys.executable, "-c", script, "analyze", *arguments.split()]
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False)


@needs_hazm
def test_hazm_gives_its_own_tokens_and_lemmas_of_our_normalized_text():
    import hazm

    analyze = Analyzer("fa", engine=load_engine("hazm"), stopwords=False, drop=())
    tokens = hazm.WordTokenizer().tokenize("کتاب\u200cها خوانده شده است، نیست.")
    assert "خوانده_شده_است" in tokens
    expected = list(map(hazm.Lemmatizer().lemmatize, tokens))
    assert pickle.loads(pickle.dumps(analyze))("كتاب ها خوانده شده است، نيست.") == expected


@needs_hazm
def test_a_compound_verb_spans_its_parts():
    text = "كتاب  خوانده  شده است"
    *_, verb = Analyzer("fa", engine=load_engine("hazm")).stream(text)
    assert text[verb.start : verb.end] == "خوانده  شده است"


@needs_hazm
def test_a_word_glued_to_a_mark_is_not_dropped_with_it():
    assert Analyzer("fa", engine=load_engine("hazm"))("*سلام 😀خوب !") == ["*سلام", "😀خوب"]


def test_bnlp_gives_its_own_tokens_and_stopwords():
    analyze = Analyzer("bn", engine=load_engine("bnlp"), stem=False)
    # Its list has "new" and "work", and "is" with a precomposed letter.
    text = "ড. হাসানের নতুন কাজ ১০:৪৫ হ\u09df।"
    assert pickle.loads(pickle.dumps(analyze))(text) == ["ড.", "হাসানের", "১০", "৪৫"]


@pytest.mark.parametrize("name", ENGINES)
@given(parts=st.lists(st.sampled_from(["خواهد ", "رفته ", "شد", "است", "আমি", *" _.،\t\n\r\xa01"])))
def test_spans_hold_their_tokens(name, parts):
    text = "".join(parts)
    tokenizer = load_engine(name).tokenizer
    tokens = list(tokenizer.stream(iter(text)))
    assert [token.text for token in tokens] == tokenizer(text)
    for token in tokens:
        source = text[token.start : token.end]
        assert token.text in (source, "_".join(source.split()))


@pytest.mark.parametrize(
    ("arguments", "text", "expected"),
    [
        pytest.param("--lang fa --engine hazm", "كتاب ها مي روند", "کتاب رفت#رو", marks=needs_hazm),
        ("--lang bn --engine bnlp", "নতুন বইগুলো", "বই"),
    ],
)
def test_the_command_runs_offline_in_several_processes(arguments, text, expected):
    offline = "sys.addaudithook(lambda event, _: event == 'urllib.Request' and sys.exit(9))"
    result = run_analyze(f"{arguments} --jobs 2", f"{text}\n" * 3, offline)
    assert (result.stdout, result.stderr) == (f"{expected}\n" * 3, "")


@pytest.mark.parametrize(("lang", "name"), [("fa", "hazm"), ("bn", "bnlp")])
def test_a_missing_library_says_how_to_install_it(lang, name):
    result = run_analyze(f"--lang {lang} --engine {name}", setup=f"sys.modules[{name!r}] = None")
    assert result.returncode == 1
    [message] = result.stderr.splitlines()
    assert f'pip install ".[{name}]"' in message


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="hazm runs here")
def test_hazm_says_which_python_it_needs():
    with pytest.raises(MissingExtraError, match=r"Python 3\.12"):
        load_engine("hazm")


def test_an_unknown_engine_and_another_languages_are_refused():
    with pytest.raises(ConfigError, match="choose from bnlp, hazm"):
        load_engine("nltk")
    with pytest.raises(ConfigError, match="for the language 'bn'"):
        Analyzer("fa", engine=load_engine("bnlp"))
