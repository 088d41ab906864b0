import gzip
import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from textnorm.records.files import atomic_output

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


def write(path, data=b"new", then=None):
    with atomic_output(path) as file:
        file.write(data)
        file.flush()
        if then:
            raise then


@pytest.mark.parametrize("name", ["out.txt", "out.gz", "out.bz2", "out.xz", "out.zst"])
def test_an_interrupted_write_leaves_things_as_they_were(tmp_path, name):
    path = tmp_path / name
    with pytest.raises(KeyboardInterrupt):
        write(path, then=KeyboardInterrupt)
    assert not list(tmp_path.iterdir())
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        write(path, then=KeyboardInterrupt)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {name: b"old"}


def test_a_missing_folder_is_reported_under_the_given_name(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        write(tmp_path / "missing" / "out.txt")
    assert caught.value.filename == str(tmp_path / "missing" / "out.txt")


@posix
def test_the_longest_name_works(tmp_path):
    path = tmp_path / ("ক" * 85)
    write(path)
    assert path.read_bytes() == b"new"


@posix
def test_a_link_stays_and_its_target_keeps_its_mode(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.write_bytes(b"old")
    target.chmod(0o640)
    link.symlink_to("target")
    write(link)
    assert link.is_symlink()
    assert target.read_bytes() == b"new"
    assert stat.S_IMODE(target.stat().st_mode) == 0o640


def test_a_new_file_has_the_usual_mode(tmp_path):
    (tmp_path / "usual").touch()
    write(tmp_path / "ours")
    assert (tmp_path / "ours").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "out.txt"
    path.write_bytes(b"old")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("root may write any file")
    with pytest.raises(PermissionError):
        write(path)
    assert path.read_bytes() == b"old"


@posix
def test_a_fifo_is_written_directly(tmp_path):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    with ThreadPoolExecutor() as pool:
        received = pool.submit(path.read_bytes)
        write(path)
    assert received.result() == b"new"
    assert path.is_fifo()


@posix
def test_an_interrupted_compressed_stream_does_not_look_whole(tmp_path):
    path = tmp_path / "pipe.gz"
    os.mkfifo(path)
    with ThreadPoolExecutor() as pool:
        received = pool.submit(path.read_bytes)
        with pytest.raises(KeyboardInterrupt):
            write(path, then=KeyboardInterrupt)
    with pytest.raises(EOFError):
        gzip.decompress(received.result())
