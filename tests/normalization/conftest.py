import textwrap

import pytest


@pytest.fixture
def write(tmp_path):
    """Write a file from indented text, and return its path."""

    def write(name, text):
        path = tmp_path / name
        path.write_text(textwrap.dedent(text), "utf-8")
        return path

    return write
