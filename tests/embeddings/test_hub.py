"""Downloads, by the real client, from a stand-in for the hub on this machine."""

import json
import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from textnorm.embeddings.hub import is_repository
from textnorm.embeddings.settings import Settings
from textnorm.embeddings.training import train


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        path, files = self.path.partition("?")[0], self.server.files
        if path == "/api/models/someone/vectors/tree/main":
            listing = [{"type": "file", "path": name, "size": 1, "oid": "0"} for name in files]
            body = json.dumps(listing).encode()
        else:
            body = files.get(path.removeprefix("/someone/vectors/resolve/main/"), b"")
        self.send_response(200 if body else 404)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{len(body)}"')
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        return body

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *message):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def similar(hub, tmp_path):
    def run(source, word, **settings):
        environment = {k: v for k, v in os.environ.items() if not k.startswith("HF_")} | settings
        environment |= {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "NO_PROXY": "*"}
        environment |= {"HF_HOME": str(tmp_path / "cache"), "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "textnorm", "embed", "similar", source, "--lang=fa", word]
        return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")

    return run


def test_a_fasttext_repository_is_announced_downloaded_and_kept(hub, similar, sentences, tmp_path):
    train(sentences[:100], Settings("fasttext-sg", dim=400)).save(tmp_path / "model.bin")
    model = (tmp_path / "model.bin").read_bytes()
    hub.files = {"README.md": b"#", "pytorch_model.bin": b"\x80\x02", "model.bin": model}
    first = similar("someone/vectors", "انارها")
    assert f"Downloading model.bin from someone/vectors ({len(model) / 1e6:.1f} MB)" in first.stderr
    assert len(first.stdout.splitlines()) == 10
    offline = similar("someone/vectors", "انارها", HF_HUB_OFFLINE="1")
    assert offline.stdout == first.stdout
    assert "Downloading" not in offline.stderr


def test_one_of_several_files_has_to_be_named(hub, similar):
    hub.files = {"a.vec": b"x 1\ny 2\n", "b.vec": b"x 1\nzz 2\n"}
    assert "name one, as in hf://someone/vectors/a.vec" in similar("someone/vectors", "x").stderr
    assert similar("hf://someone/vectors/b.vec", "x").stdout == "1.000\tzz\n"


def test_an_unknown_repository_is_one_line(hub, similar):
    hub.files = {}
    result = similar("someone/else", "x")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: someone/else: not a local file")
    assert result.stderr.count("\n") == 1


def test_a_mistyped_path_is_not_sent_to_the_hub(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "models").mkdir()
    assert is_repository("facebook/fasttext-bn-vectors")
    for source in ("models/missing", "data/cc.bn.300.vec.gz", "/a/b", "./a", "a/b/c", "missing"):
        assert not is_repository(source)
