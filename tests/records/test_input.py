import bz2
import gzip
import lzma
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from textnorm.errors import ConfigError, InputError
from textnorm.records.blocks import BLOCK_BYTES, MAX_RECORD_BYTES, split_stream, transcode
from textnorm.records.files import atomic_output, open_input, read_lines

EXTENSIONS = ["gz", "bz2", "xz", "zst"]
LINE = "سلام بر همه বাংলা"
# Enough for several blocks. A plain file this large is read by ranges, and any other as a stream.
MANY = 3 * BLOCK_BYTES // len(LINE.encode())


def write(path, data):
    with atomic_output(path) as file:
        file.write(data)
    return path


@pytest.mark.parametrize(
    ("data", "lines"),
    [
        ("", []),
        ("\ufeff", []),
        ("\n", [""]),
        ("a\n\nb", ["a", "", "b"]),
        ("\ufeffa\r\nb\r\n", ["a", "b"]),
        ("a\rb\x0bc\x0cd\x85e\u2028f\n", ["a\rb\x0bc\x0cd\x85e\u2028f"]),
        ("a\nb\rc", ["a", "b\rc"]),
        ("a\r\rb\r", ["a", "", "b"]),
        pytest.param("\ufeff" + "a\r" * BLOCK_BYTES, ["a"] * BLOCK_BYTES, id="large-cr"),
        pytest.param("a" * BLOCK_BYTES + "\nb\rc", ["a" * BLOCK_BYTES, "b\rc"], id="late-cr"),
    ],
)
def test_what_ends_a_line(tmp_path, data, lines):
    assert list(read_lines(write(tmp_path / "in.txt", data.encode()))) == lines


@pytest.mark.parametrize("name", ["in.txt", "IN.TXT.GZ", *(f"in.{end}" for end in EXTENSIONS)])
def test_large_files_read_back(tmp_path, name):
    lines = [f"{LINE} {number}" for number in range(MANY)]
    lines[1000] = LINE * MANY
    data = ("\ufeff" + "\r\n".join(lines)).encode()
    path = write(tmp_path / name, data)
    assert list(read_lines(path)) == lines
    with open_input(path) as file:
        assert file.read() == data


@pytest.mark.parametrize("extension", EXTENSIONS)
def test_an_empty_compressed_output_reads_back(tmp_path, extension):
    assert list(read_lines(write(tmp_path / f"out.{extension}", b""))) == []


@pytest.mark.parametrize(("extension", "library"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files_are_standard_ones(tmp_path, extension, library):
    path = write(tmp_path / f"out.{extension}", b"a\n")
    assert library.decompress(path.read_bytes()) == b"a\n"
    path.write_bytes(library.compress(b"a\n") + library.compress(b"b\n"))
    assert list(read_lines(path)) == ["a", "b"]


@pytest.mark.parametrize("extension", EXTENSIONS)
@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[: len(data) // 2], id="half"),
        pytest.param(lambda data: data[:-2], id="no-end"),
        pytest.param(lambda data: b"plain text\n" * 9, id="not-compressed"),
        pytest.param(lambda data: data[:10] + b"\xff" * 50 + data[60:], id="overwritten"),
        pytest.param(lambda data: data + b"??" + data[2:], id="second-stream"),
    ],
)
def test_damaged_compressed_input_is_refused(tmp_path, extension, damage):
    path = write(tmp_path / f"in.{extension}", random.Random(0).randbytes(200_000).hex().encode())
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(InputError, match=f"in.{extension}: cut short, damaged or not a"):
        list(read_lines(path))


@pytest.mark.parametrize("name", ["in.txt", "in.gz"])
@pytest.mark.parametrize("good_lines", [0, 2, MANY])
def test_bad_bytes_are_located(tmp_path, name, good_lines):
    path = write(tmp_path / name, f"{LINE}\n".encode() * good_lines + b"a\xffb\nc\n")
    with pytest.raises(InputError, match=f"{name}, line {good_lines + 1}: .*--encoding"):
        list(read_lines(path))
    assert list(read_lines(path, errors="replace"))[-2:] == ["a\ufffdb", "c"]


def test_bad_bytes_are_located_in_another_encoding(tmp_path):
    text = "\ufeff" + "\u0a0a\n" * MANY * 4 + "\ud800x\n"
    path = write(tmp_path / "in.txt", text.encode("utf-16-be", "surrogatepass"))
    with pytest.raises(InputError, match=f"line {MANY * 4 + 1}: not valid UTF-16"):
        list(read_lines(path, "utf-16"))


@pytest.mark.parametrize(
    "settings",
    [{"encoding": "klingon"}, {"encoding": "hex"}, {"errors": "x"}, {"errors": "namereplace"}],
)
def test_unknown_codec_settings_are_refused(tmp_path, settings):
    with pytest.raises(ConfigError, match="unknown"):
        list(read_lines(write(tmp_path / "in.txt", b"a"), **settings))


@given(st.text("aس\n\r\U0001f600"), st.integers(1, 9), st.sampled_from(["utf-8-sig", "utf-16"]))
def test_any_chunking_gives_the_same_lines(text, size, encoding):
    data = text.encode(encoding)
    chunks = [data[start : start + size] for start in range(0, len(data), size)]
    if encoding == "utf-16":
        chunks = transcode(chunks, "in", encoding, "strict")
    seen = ""
    for block in split_stream(chunks, "in", keep_bom=False):
        assert seen[-1:] in ("", "\n")
        assert block.first_line == seen.count("\n") + 1
        seen += block.text()
    assert seen == text


@pytest.mark.parametrize("name", ["in.txt", "in.zst"])
def test_the_limit_on_a_line_is_exact(tmp_path, name):
    path = write(tmp_path / name, b"a\n" + b"x" * MAX_RECORD_BYTES + b"\nb")
    assert list(map(len, read_lines(path))) == [1, MAX_RECORD_BYTES, 1]
    write(path, b"a\n" + b"x" * (MAX_RECORD_BYTES + 1) + b"\nb")
    with pytest.raises(InputError, match=r"line 2: .* 64 MiB"):
        list(read_lines(path))
    path.unlink()
