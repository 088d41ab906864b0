import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm.chunks import whole_lines, whole_words

CHUNKS = st.lists(st.text("ab \n", max_size=12), max_size=300)


@pytest.mark.parametrize("container", [list, tuple, iter, "".join])
@given(chunks=CHUNKS, size=st.integers(1, 20))
def test_blocks_hold_the_same_text_and_cut_no_line_or_word(container, chunks, size):
    lines = list(whole_lines(container(chunks), size))
    words = list(whole_words(container(chunks)))
    assert "".join(lines) == "".join(words) == "".join(chunks)
    assert all(block.endswith("\n") for block in lines[:-1])
    assert all(block[-1].isspace() for block in words[:-1])
    assert "" not in lines + words


@pytest.mark.parametrize(
    ("chunks", "found"),
    [(b"a\n", "bytes"), ([b"a\n"], "bytes"), (["a\n", None], "NoneType"), (iter([1.5]), "float")],
)
def test_what_is_not_text_is_named(chunks, found):
    with pytest.raises(TypeError, match=f"expected a str, and got {found}"):
        list(whole_lines(chunks))
