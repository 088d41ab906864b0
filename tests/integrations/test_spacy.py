import pickle

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import textnorm
from textnorm.integrations.spacy import blank

TEXT = "  ড. হাসান ২.৫ কি.মি. হাঁটলেন।দেখুন  https://example.org/bn।\nশেষ "


@pytest.fixture(scope="module")
def nlp():
    return blank("bn")


def test_a_doc_has_our_tokens_and_sentences(nlp):
    doc = nlp(TEXT)
    assert [token.text for token in doc if not token.is_space] == textnorm.tokenize(TEXT, "bn")
    assert [sentence.text.strip() for sentence in doc.sents] == textnorm.sentences(TEXT, "bn")


@given(text=st.text("কা।. \n\t\u200c\u200f\xa0a1"))
def test_a_doc_keeps_its_text_exactly(nlp, text):
    assert nlp(text).text == text


def test_sentences_can_be_left_to_a_parser():
    assert not blank("fa", sentences=False)("رفتم. آمدم.").has_annotation("SENT_START")


def test_a_pipeline_survives_saving_pickling_and_processes(tmp_path):
    nlp = blank("bn")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "DISTANCE", "pattern": "২.৫ কি.মি."}])
    nlp.to_disk(tmp_path)
    docs = [spacy.load(tmp_path)(TEXT), pickle.loads(pickle.dumps(nlp))(TEXT)]
    for doc in [*docs, *nlp.pipe([TEXT] * 2, n_process=2)]:
        assert [entity.text for entity in doc.ents] == ["২.৫ কি.মি."]
        assert len(list(doc.sents)) == 3
