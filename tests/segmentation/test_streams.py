"""What holds for any text, in any chunking."""

import pickle
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, pairwise, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm.errors import ConfigError, InputError
from textnorm.segmentation import SentenceSplitter, Tokenizer
from textnorm.segmentation.orthography import BLANKS

WORDS = "کتاب است و ه ش بی گفت: ام আমি ড এ বলে হয় ১ ২ ۱ 25 a Dr www http:// .com 👍 :) [3]"
PARTS = [
    *WORDS.split(),
    *".!؟।|…«»“”\"'()/@#-,:\u200c\u200d\u200f\t\xa0",
    *[" "] * 12,
    *[". ", "। ", "\n", "\r\n", "\n\n", "کتاب خوب " * 20],
]
TEXTS = st.lists(st.sampled_from(PARTS) | st.characters(), max_size=120).map("".join)
SEGMENTERS = [
    segmenter
    for lang in ("fa", "bn")
    for segmenter in (
        Tokenizer(lang),
        SentenceSplitter(lang),
        SentenceSplitter(lang, join_lines=True),
    )
]
each_segmenter = pytest.mark.parametrize("segmenter", SEGMENTERS, ids=repr)


def visible(text):
    return re.sub(f"[{BLANKS}]", "", text)


@each_segmenter
@given(text=TEXTS, copies=st.sampled_from([1, 8]), size=st.integers(1, 60))
def test_any_chunking_gives_the_same_pieces(segmenter, text, copies, size):
    text *= copies
    chunks = (text[start : start + size] for start in range(0, len(text), size))
    pieces = list(segmenter.stream(chunks))
    assert pieces == list(segmenter.stream(text))
    assert pieces == list(segmenter.stream(text.splitlines(keepends=True)))
    assert [piece.text for piece in pieces] == segmenter(text)


@each_segmenter
@given(text=TEXTS)
def test_pieces_are_slices_that_leave_out_nothing_visible(segmenter, text):
    pieces = list(segmenter.stream(text))
    assert visible("".join(piece.text for piece in pieces)) == visible(text)
    assert all(first.end <= second.start for first, second in pairwise(pieces))
    for piece in pieces:
        assert piece.text.split() == text[piece.start : piece.end].split()
        assert piece.text == piece.text.strip() != ""


@each_segmenter
@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_text_of_many_blocks_streams_like_the_whole(segmenter, separator):
    text = separator.join(["گفت: «برو.» ড. হাসান ۲.۵ এলেন।"] * 3000)
    pieces = list(segmenter.stream(text))
    assert [piece.text for piece in pieces] == segmenter(text)
    assert pieces[-1].end == len(text)


@each_segmenter
def test_an_open_file_streams_from_where_it_stands(segmenter, tmp_path):
    text = "گفت: «برو.» ড. হাসান এলেন।\n" * 2000
    (tmp_path / "in.txt").write_text(f"header\n{text}", "utf-8")
    with (tmp_path / "in.txt").open(encoding="utf-8") as file:
        next(file)
        assert list(segmenter.stream(file)) == list(segmenter.stream(text))


@each_segmenter
def test_an_endless_line_streams(segmenter):
    assert len(list(islice(segmenter.stream(repeat("خوب است! ")), 500))) == 500


@given(text=TEXTS, lang=st.sampled_from(["fa", "bn"]))
def test_spaced_text_holds_the_tokens(text, lang):
    assert Tokenizer(lang).spaced(text) == " ".join(Tokenizer(lang)(text))


@given(text=TEXTS, lang=st.sampled_from(["fa", "bn"]))
def test_rows_hold_the_fields_of_the_tokens(text, lang):
    assert list(Tokenizer(lang).rows(text)) == list(map(tuple, Tokenizer(lang).stream(text)))


@pytest.mark.parametrize(
    ("last", "tokens"),
    [("ه.ش.", ["ه.ش."]), ("یک\u200fدو", ["یک\u200fدو"]), ("\u200cیک", ["یک"]), (" ۲", ["۲"])],
)
@pytest.mark.parametrize("count", [1, 31, 32, 33, 100])
def test_a_run_of_plain_words_stops_before_any_other_token(count, last, tokens):
    words = ["می\u200cرود", "خوب"] * count
    text = " ".join([*words, last])
    assert Tokenizer("fa")(text) == words + tokens
    assert [text[start:end] for _, start, end, _ in Tokenizer("fa").stream(text)] == words + tokens


def test_a_finished_line_does_not_wait_for_the_next():
    chunks = iter(["یک. د", "و\n", "سه"])
    assert len(list(islice(SentenceSplitter("fa").stream(chunks), 2))) == 2
    assert next(chunks) == "سه"


@pytest.mark.parametrize(
    ("segmenter", "chunk"), [(Tokenizer("fa"), "ب"), (SentenceSplitter("fa"), "ب ")]
)
def test_an_endless_piece_is_refused(segmenter, chunk, monkeypatch):
    monkeypatch.setattr("textnorm.chunks.MAX_HELD_CHARACTERS", 1000)
    with pytest.raises(InputError, match="more than 1,000 characters"):
        list(segmenter.stream(repeat(chunk)))


@each_segmenter
def test_a_copy_shared_between_threads_gives_the_same_pieces(segmenter):
    texts = [f"شماره {number}\nاست. নম্বর {number}।" for number in range(200)]
    copy = pickle.loads(pickle.dumps(segmenter))
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda text: list(copy.stream(text)), texts))
    assert found == [list(segmenter.stream(text)) for text in texts]


@pytest.mark.parametrize("build", [Tokenizer, SentenceSplitter])
def test_an_unknown_language_is_refused(build):
    with pytest.raises(ConfigError, match="choose from bn, fa"):
        build("en")
