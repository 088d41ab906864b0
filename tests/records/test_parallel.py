import itertools
import multiprocessing
import operator
import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from functools import partial

import pytest

from textnorm.errors import InputError, TextnormError
from textnorm.records.parallel import ordered_map


def live_workers():
    """scikit-learn's pool, which other tests start, keeps its own processes alive."""
    return [child for child in multiprocessing.active_children() if "Loky" not in child.name]


@pytest.fixture(params=multiprocessing.get_all_start_methods())
def start_method(request):
    usual = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(usual, force=True)


@pytest.mark.usefixtures("start_method")
def test_items_of_any_size_come_back_in_order():
    sizes = [0, 10, 3_000_000, 1, 500_000, 600_000] * 5
    items = [bytes([97 + index % 26]) * size for index, size in enumerate(sizes)]
    assert list(ordered_map(bytes.upper, items, 3)) == [item.upper() for item in items]
    assert not live_workers()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_failure_of_the_function_comes_in_its_turn(jobs):
    results = ordered_map(int, ["1", "2", "three", "4"], jobs)
    assert [next(results), next(results)] == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(results)
    assert not live_workers()


def test_a_failure_of_the_reader_comes_in_its_turn():
    def items():
        yield -1
        raise InputError("cut short")

    results = ordered_map(abs, items(), 2)
    assert next(results) == 1
    with pytest.raises(InputError, match="cut short"):
        next(results)


def test_a_dead_worker_is_an_error():
    with pytest.raises(TextnormError, match=r"worker process died \(exit status 7\)"):
        list(ordered_map(os._exit, itertools.repeat(7), 2))


def test_a_death_is_noticed_while_an_earlier_item_is_still_at_work():
    calls = [partial(time.sleep, 60), partial(os._exit, 7)]
    with pytest.raises(TextnormError, match="exit status 7"):
        next(ordered_map(operator.call, calls, 2))
    assert not live_workers()


def test_a_worker_that_dies_before_it_has_a_large_function_is_an_error(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("""
import multiprocessing, os
from textnorm.records.parallel import ordered_map
if __name__ != "__main__":
    os._exit(7)
multiprocessing.set_start_method("spawn")
list(ordered_map(bytes(5_000_000).count, [0], 2))
""")
    done = subprocess.run([sys.executable, script], capture_output=True, timeout=60, check=False)
    assert b"a worker process died (exit status 7)" in done.stderr


def test_reading_ahead_is_bounded_and_closing_ends_the_workers():
    numbers = itertools.count()
    with closing(ordered_map(abs, numbers, 2)) as results:
        assert next(results) == 0
        time.sleep(0.1)
    assert next(numbers) < 20
    assert not live_workers()


def test_a_result_does_not_wait_for_the_next_item():
    received = threading.Event()

    def items():
        yield -1
        yield -2 if received.wait(20) else 0

    results = ordered_map(abs, items(), 2)
    assert next(results) == 1
    received.set()
    assert list(results) == [2]
