"""`wiki download`, against a server on the loopback interface that has both layouts."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner

from textnorm.cli import main

EXPORTS = "/other/mediawiki_content_current/bnwiki"
DATA = bytes(range(256)) * 1024
NAME = "bnwiki-20260101-pages-articles.xml.bz2"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append((self.path, self.headers))
        fault = site.faults.pop(0) if site.faults and self.path.endswith(".bz2") else None
        body = site.content(self.path)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if site.honours_ranges else 0
        if isinstance(fault, dict):
            self.answer(**fault)
        elif body is None:
            self.answer(404)
        elif start >= len(body):
            self.answer(416)
        else:
            self.answer(206 if start else 200, body[start:], cut=fault)

    def answer(self, status, body=b"", cut=None, retry_after=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if retry_after:
            self.send_header("Retry-After", retry_after)
        self.end_headers()
        self.wfile.write(body[:cut])

    def log_message(self, *arguments):
        pass


class Site(HTTPServer):
    """`faults` befall the next requests for dumps: an answer, or where to cut the body."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.requests, self.faults = {}, [], []
        self.honours_ranges = True

    def content(self, path):
        if not path.endswith("/"):
            return self.files.get(path)
        names = {file[len(path) :].split("/")[0] for file in self.files if file.startswith(path)}
        return "".join(f'<a href="{name}/">{name}/</a>' for name in names).encode() or None

    def add_classic(self, day, status="done", name=None):
        name = name or f"bnwiki-{day}-pages-articles.xml.bz2"
        job = {"status": status, "files": {name: {"sha1": hashlib.sha1(DATA).hexdigest()}}}
        report = json.dumps({"jobs": {"articlesdump": job}}).encode()
        self.files |= {f"/bnwiki/{day}/{name}": DATA, f"/bnwiki/{day}/dumpstatus.json": report}

    def add_export(self, day, complete=True):
        folder = f"{EXPORTS}/{day}/xml/bzip2"
        names = [f"bnwiki-{day}-{pages}.xml.bz2" for pages in ("p100p200", "p2p99")]
        self.files |= {f"{folder}/{name}": name.encode() for name in names}
        if complete:
            lines = (f"{hashlib.sha256(name.encode()).hexdigest()}  {name}\n" for name in names)
            self.files[f"{folder}/SHA256SUMS"] = "".join(lines).encode()

    def ranges(self):
        return [headers["Range"] for path, headers in self.requests if path.endswith(".bz2")]


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Site() as site:
        site.add_classic("20260101")
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture
def waits(monkeypatch):
    waits = []
    monkeypatch.setattr("time.sleep", waits.append)
    return waits


@pytest.fixture
def download(site, waits, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = f"wiki download --lang bn --mirror http://127.0.0.1:{site.server_port}".split()
    return lambda *more: CliRunner().invoke(main, [*command, *more], catch_exceptions=False)


def test_newest_complete_dump_is_chosen(site, download, tmp_path):
    site.add_export("2025-12-01")
    site.add_classic("20260120", status="in-progress")
    site.add_export("2026-02-01", complete=False)
    assert download().stdout == f"{NAME}\n"
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {NAME: DATA}


def test_parts_of_an_export_come_in_page_order(site, download, tmp_path):
    site.add_export("2026-02-01")
    names = download().stdout.split()
    assert names == ["bnwiki-2026-02-01-p2p99.xml.bz2", "bnwiki-2026-02-01-p100p200.xml.bz2"]
    assert [(tmp_path / name).read_text() for name in names] == names


def test_date_picks_a_dump(site, download):
    site.add_export("2026-02-01")
    assert download("--date", "20260101").stdout == f"{NAME}\n"
    assert "no complete dump of bnwiki dated 2020-01-01" in download("--date", "2020-01-01").stderr


def test_every_request_says_who_asks(site, download):
    download("--contact", "me@example.org")
    (agent,) = {headers["User-Agent"] for _, headers in site.requests}
    assert agent.startswith("textnorm/")
    assert "me@example.org" in agent


def test_broken_connection_resumes(site, download, tmp_path):
    site.faults = [1 << 16, 1 << 16]
    download()
    assert site.ranges() == [None, "bytes=65536-", "bytes=131072-"]
    assert (tmp_path / NAME).read_bytes() == DATA


@pytest.mark.parametrize("honours_ranges", [True, False])
@pytest.mark.parametrize("left", [DATA[:999], DATA, b"wrong"], ids=["start", "whole", "wrong"])
def test_earlier_run_is_finished(site, download, tmp_path, left, honours_ranges):
    site.honours_ranges = honours_ranges
    (tmp_path / f"{NAME}.part").write_bytes(left)
    download()
    assert site.ranges()[0] == f"bytes={len(left)}-"
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {NAME: DATA}


def test_finished_file_is_not_fetched_again(site, download):
    assert download().stdout == download().stdout
    assert site.ranges() == [None]


def test_other_file_of_the_same_name_stays(download, tmp_path):
    (tmp_path / NAME).write_text("mine")
    assert "is not the published file" in download().stderr
    assert (tmp_path / NAME).read_text() == "mine"


def test_wrong_checksum_leaves_nothing(site, download, tmp_path):
    site.files[f"/bnwiki/20260101/{NAME}"] = DATA[::-1]
    result = download()
    assert result.exit_code == 1
    assert "does not match its checksum" in result.stderr
    assert not list(tmp_path.iterdir())


def test_backs_off_for_as_long_as_asked(site, download, waits):
    site.faults = [{"status": 429}, {"status": 503}, {"status": 429, "retry_after": "30"}]
    assert download().exit_code == 0
    assert waits == [2, 4, 30]


@pytest.mark.parametrize(("status", "attempts"), [(429, 7), (403, 1)])
def test_gives_up_with_the_reason(site, download, status, attempts):
    site.faults = [{"status": status}] * 20
    result = download()
    assert result.exit_code == 1
    assert f"the server answered {status}" in result.stderr.splitlines()[-1]
    assert len(site.ranges()) == attempts


def test_name_that_leaves_the_folder_is_not_fetched(site, download):
    site.add_classic("20260101", name="../outside.xml.bz2")
    assert download("-o", "dumps").exit_code == 1
    assert not site.ranges()


@pytest.mark.parametrize(
    "path", ["/bnwiki/20260201/dumpstatus.json", f"{EXPORTS}/2026-02-01/xml/bzip2/SHA256SUMS"]
)
def test_unreadable_manifest_is_named(site, download, path):
    site.files[path] = b"<html>"
    assert f"{path} can't be read" in download().stderr
