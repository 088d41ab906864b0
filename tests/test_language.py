import subprocess
import sys

import pytest

import textnorm
from textnorm.errors import ConfigError

FUNCTIONS = ["normalize", "tokenize", "sentences", "stem"]


@pytest.mark.parametrize("lang", ["fa", "bn"])
def test_each_function_matches_its_object(lang):
    text = "كتابها  را خواندم. ছেলেরা  এল।"
    assert textnorm.normalize(text, lang, "search") == textnorm.Normalizer(lang, "search")(text)
    assert textnorm.tokenize(text, lang) == textnorm.Tokenizer(lang)(text)
    assert textnorm.sentences(text, lang) == textnorm.SentenceSplitter(lang)(text)
    for word in text.split():
        assert textnorm.stem(word, lang) == textnorm.Stemmer(lang)(word)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_an_unknown_language_is_refused(name):
    with pytest.raises(ConfigError, match="choose from bn, fa"):
        getattr(textnorm, name)("text", lang="persian")


def test_the_core_imports_no_extra():
    script = (
        "import sys, textnorm, textnorm.integrations; textnorm.Analyzer('fa')('x');"
        "print(*{'numpy', 'hazm', 'bnlp', 'spacy', 'gensim'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""
