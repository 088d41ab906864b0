import subprocess
import sys
import warnings
from base64 import b64decode
from xml.etree import ElementTree

from textnorm.reports import charts, number, percent, render


def test_the_base_page_may_load_nothing():
    page = render("base.html")
    assert page.startswith("<!doctype html>")
    assert "default-src 'none'" in page
    assert "http" not in page.replace("http-equiv", "")


def test_rendering_does_not_import_matplotlib():
    code = "import sys, textnorm.reports as r; r.render('base.html'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"jinja2" in modules
    assert b"matplotlib" not in modules


def test_a_missing_figure_is_a_dash():
    assert percent(None) == number(None) == "\N{EN DASH}"


def draw(words):
    figure, axes = charts.new_chart()
    for word in words:
        axes.text(0.5, 0.5, word)
    return charts.inline(figure)


def test_a_chart_keeps_words_as_text_for_the_browser_to_shape():
    words = ["স্ত্রী", "می\u200cرود", "<script>"]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        prefix, _, content = draw(words).partition(",")
    assert prefix == "data:image/svg+xml;base64"
    texts = ElementTree.fromstring(b64decode(content)).iterfind(".//{*}text")
    assert set(words) <= {text.text for text in texts}


def test_the_same_chart_gives_the_same_bytes():
    assert draw(["মা"]) == draw(["মা"])
