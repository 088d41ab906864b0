"""The examples in the README and the manual run, and their links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PYTHON_BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
# A YAML block whose first line names a file is written out for the examples to use.
NAMED_YAML_BLOCK = re.compile(r"^```yaml\n(# (\S+\.yaml)\n.*?)^```", re.MULTILINE | re.DOTALL)
LOCAL_LINK = re.compile(r"\]\((?!https?:|#)([^)#]+)")


def pages(pattern):
    having = [page for page in PAGES if pattern.search(page.read_text("utf-8"))]
    return pytest.mark.parametrize("page", having, ids=lambda page: page.name)


@pages(PYTHON_BLOCK)
def test_examples_give_what_they_show(page, tmp_path, monkeypatch):
    text = page.read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    for content, name in NAMED_YAML_BLOCK.findall(text):
        Path(name).write_text(content, "utf-8")
    source = "\n".join(PYTHON_BLOCK.findall(text))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > 0
    assert failed == 0


@pages(LOCAL_LINK)
def test_links_lead_to_files(page):
    targets = LOCAL_LINK.findall(page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
