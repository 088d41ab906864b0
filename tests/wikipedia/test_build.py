"""`wiki build`, on small dumps that are written here."""

import bz2
import gzip
import json
import lzma
import random
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from click.testing import CliRunner

from textnorm.cli import main

HEAD = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="fa"><siteinfo/>\n'
TAIL = "</mediawiki>\n"
GARDEN = """'''باغ''' سبز است.<ref>کتاب</ref> او به [[باغ]] مي رود!
== منابع ==
* کتاب
[[رده:باغ‌ها|ب]]"""


def page(number, text, title="باغ سبز", namespace=0, extra=""):
    return (
        f"<page><title>{title}</title><ns>{namespace}</ns><id>{number}</id>{extra}"
        f"<revision><id>99</id><text>{escape(text)}</text></revision></page>\n"
    )


def many_pages(count):
    choices = random.Random(0).choices
    words = ["باغ", "سبز", "رود", "کوه", "دشت", "است."]
    return [page(number, " ".join(choices(words, k=300))) for number in range(count)]


def write_dump(*pages, name="dump.xml", head=HEAD):
    Path(name).write_text(head + "".join(pages) + TAIL, "utf-8")


def multistream(pages):
    return [bz2.compress(part.encode()) for part in (HEAD, *pages, TAIL)]


def build(arguments="dump.xml", output="out", input=None):
    command = f"wiki build --lang fa -o {output} {arguments}".split()
    return CliRunner().invoke(main, command, input, catch_exceptions=False)


def articles(folder="out"):
    shards = sorted(Path(folder).glob("articles/*.jsonl.gz"))
    lines = b"".join(gzip.decompress(shard.read_bytes()) for shard in shards).splitlines()
    return list(map(json.loads, lines))


def read(name):
    return Path("out", name).read_text("utf-8")


def contents(folder):
    files = filter(Path.is_file, Path(folder).rglob("*"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def error_of(result):
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    return line


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_corpus_has_articles_sentences_vocabulary_and_figures():
    write_dump(page(7, GARDEN))
    assert build("dump.xml --min-count 2").exit_code == 0
    assert articles() == [
        {
            "id": 7,
            "title": "باغ سبز",
            "url": "https://fa.wikipedia.org/wiki/%D8%A8%D8%A7%D8%BA_%D8%B3%D8%A8%D8%B2",
            "categories": ["باغ‌ها"],
            "text": "باغ سبز است. او به باغ می‌رود!",
        }
    ]
    assert read("sentences.txt") == "باغ سبز است .\nاو به باغ می‌رود !\n"
    assert read("vocab.tsv") == "باغ\t2\n"
    figures = {"version": 1, "sentences": 2, "tokens": 9, "types": 8, "types_after_cut": 1}
    assert json.loads(read("stats.json")).items() >= figures.items()


def test_sentences_are_split_before_the_profile_removes_punctuation():
    write_dump(page(1, GARDEN + "\n== Notes on it ==\nOnly Latin."))
    build("dump.xml --profile fa42")
    assert read("sentences.txt") == "باغ سبز است\nاو به باغ میرود\n"
    assert "است." in articles()[0]["text"]


def test_skipped_pages_are_counted_by_reason():
    write_dump(
        page(1, "متن", extra='<redirect title="x"/>'),
        page(2, "#REDIRECT [[x]]"),
        page(3, "متن", namespace=10),
        page(4, "متن {{ابهام‌زدایی}}"),
        page(5, "متن", title="شیر (ابهام‌زدایی)"),
        page(6, "{{a|" * 5000 + "}}" * 5000),
        page("seven", "متن"),
        page(8, "{{جعبه}}"),
        "<page><title>a</title><ns>0</ns><id>9</id></page>",
        page(10, "a" * (5 << 20)),
        page(11, "متن"),
    )
    build("dump.xml --only articles")
    assert [article["id"] for article in articles()] == [11]
    assert sorted(contents("out")) == ["articles/articles-00000.jsonl.gz", "stats.json"]
    assert json.loads(read("stats.json"))["skipped"] == {
        "redirect": 2,
        "other_namespace": 1,
        "disambiguation": 2,
        "malformed": 2,
        "no_text": 2,
        "too_large": 1,
    }


@pytest.mark.parametrize(
    ("sections", "expected"),
    [
        ("== پیوند به بیرون ==\n=== فارسی ===\n* الف\n== تاریخ ==\nب", "\nتاریخ\nب"),
        ("== منابع ==\nنفت دارد.\n== تاریخ ==\nب", "\nمنابع\nنفت دارد.\nتاریخ\nب"),
        ("== تاریخ ==\nب\n== منابع ==\nکتاب اول، ۱۳۹۰", "\nتاریخ\nب"),
        ("== آمار ==\n{|\n|۱\n|}\n== تاریخ ==\n=== کهن ===\nب", "\nتاریخ\nکهن\nب"),
    ],
)
def test_closing_and_empty_sections_go(sections, expected):
    write_dump(page(1, f"سر\n{sections}"))
    build()
    assert articles()[0]["text"] == f"سر{expected}"


def test_every_form_of_a_dump_gives_the_same_corpus():
    pages = many_pages(4)
    write_dump(*pages)
    write_dump(*pages[:2], name="1.xml")
    write_dump(*pages[2:], name="2.xml", head=HEAD.replace("0.11", "0.10"))
    xml = Path("dump.xml").read_bytes()
    forms = {
        "a.xml.bz2": bz2.compress(xml),
        "b.xml.bz2": b"".join(multistream(pages)),
        "c.xml.gz": gzip.compress(xml),
        "d.xml.xz": lzma.compress(xml),
        "windows.xml": b"\xef\xbb\xbf" + xml.replace(b"\n", b"\r\n"),
    }
    for name, data in forms.items():
        Path(name).write_bytes(data)
    build(output="plain")
    assert len(articles("plain")) == 4
    for arguments in (*forms, "1.xml 2.xml", "-"):
        assert build(arguments, input=xml).exit_code == 0
        assert articles() == articles("plain")


def test_output_is_the_same_for_any_number_of_jobs(monkeypatch):
    monkeypatch.setattr("textnorm.wikipedia.corpus.ARTICLES_PER_SHARD", 120)
    write_dump(*many_pages(300))
    build(output="one")
    build("dump.xml --jobs 3", output="three")
    assert contents("one") == contents("three")
    assert len(list(Path("one/articles").iterdir())) == 3
    assert [article["id"] for article in articles("one")] == list(range(300))


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("damage", ["cut", "cut between streams", "cut xml", "checksum"])
def test_damaged_dump_keeps_its_good_articles_and_looks_unfinished(damage, jobs):
    pages = many_pages(60)
    streams = multistream(["".join(pages[:30]), "".join(pages[30:])])
    name, data = {
        "cut": ("a.bz2", b"".join(streams[:3])[:-500]),
        "cut between streams": ("a.bz2", b"".join(streams[:2])),
        "cut xml": ("a.xml", (HEAD + "".join(pages[:31]))[:-99].encode()),
        # Bytes 10 to 13 of a stream are its first block's checksum.
        "checksum": ("a.bz2", b"".join(streams).replace(streams[2][10:14], b"oops")),
    }[damage]
    Path(name).write_bytes(data)
    message = error_of(build(f"{name} --jobs {jobs}"))
    assert f"{name}: cut short, damaged" in message
    assert str(Path("out/articles")) in message
    kept = [article["id"] for article in articles()]
    assert kept == list(range(len(kept)))
    assert 25 <= len(kept) <= 30
    assert sorted(contents("out")) == ["UNFINISHED", "articles/articles-00000.jsonl.gz"]


def test_finished_corpus_gives_way_only_to_a_finished_one():
    write_dump(*many_pages(3))
    Path("cut.xml").write_text(HEAD + page(1, "متن"), "utf-8")
    build()
    Path("out/notes.txt").write_text("mine")
    before = contents("out")
    assert "unfinished-build-" in error_of(build("cut.xml"))
    assert contents("out").items() > before.items()
    build("dump.xml --only articles")
    assert sorted(contents("out")) == [
        "articles/articles-00000.jsonl.gz",
        "notes.txt",
        "stats.json",
    ]


def test_run_after_a_failure_finishes_the_corpus():
    write_dump(*many_pages(3))
    Path("cut.xml").write_text(HEAD + page(1, "متن"), "utf-8")
    build("cut.xml")
    build()
    build(output="fresh")
    assert contents("out") == contents("fresh")


@pytest.mark.parametrize("name", ["sentences.txt", "stats.json", "articles"])
def test_files_of_others_are_not_replaced(name):
    write_dump(page(1, "متن"))
    Path("out").mkdir()
    Path("out", name).write_text("mine")
    assert "not part of a corpus" in error_of(build())
    assert contents("out") == {name: b"mine"}


@pytest.mark.parametrize(
    ("xml", "problem"),
    [
        ("", "not an XML dump"),
        ("615:10:باغ\n", "not an XML dump"),
        ("<html><body/></html>", "not a MediaWiki export"),
        (HEAD.replace('"fa"', '"bn"') + TAIL, "language is bn, not fa"),
        (
            '<!DOCTYPE mediawiki [<!ENTITY e SYSTEM "private.txt">]>'
            + HEAD
            + page(1, "ENTITY").replace("ENTITY", "&e;")
            + TAIL,
            "entities are not expanded",
        ),
    ],
)
def test_wrong_file_is_refused_before_any_work(xml, problem):
    write_dump(page(1, "متن"))
    Path("private.txt").write_text("private")
    Path("wrong.xml").write_text(xml, "utf-8")
    assert problem in error_of(build("dump.xml wrong.xml"))
    assert not Path("out").exists()


def test_dump_without_articles_is_an_error():
    write_dump(page(1, "متن", namespace=1))
    assert "other_namespace 1" in error_of(build())
    assert not contents("out")


def test_dump_given_twice_is_refused():
    write_dump(page(1, "متن"))
    assert "given twice" in error_of(build("dump.xml ./dump.xml"))
