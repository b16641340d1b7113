import itertools
import math
import os
import re
import signal
import time

import psutil
import pytest

from ninefold_tools import workers
from ninefold_tools.errors import UserError
from ninefold_tools.workers import Workers


@pytest.fixture(autouse=True)
def nothing_is_left():
    before = psutil.Process().children(), signal.getsignal(signal.SIGTERM)
    yield
    assert set(psutil.Process().children()) <= set(before[0])
    assert signal.getsignal(signal.SIGTERM) == before[1]


def test_results_come_in_order_from_endless_items():
    with Workers(2) as pool:
        roots = pool.map(math.isqrt, itertools.count())
        assert list(itertools.islice(roots, 50)) == [math.isqrt(n) for n in range(50)]


def test_no_more_workers_start_than_there_are_items():
    before = len(psutil.Process().children())
    with Workers(1024) as pool:
        assert list(pool.map(print, ["what a worker prints is no reply"] * 2)) == [None, None]
        assert len(psutil.Process().children()) == before + 2


def test_an_error_reaches_the_caller_without_waiting_for_the_other_work():
    with pytest.raises(ValueError, match="non-negative"), Workers(2) as pool:
        list(pool.map(time.sleep, [-1, 3600, 3600]))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(UserError, match="stopped with status 7"), Workers(1) as pool:
        list(pool.map(os._exit, [7]))


def test_a_worker_that_cannot_listen_is_killed(monkeypatch):
    monkeypatch.setattr(workers, "STOP_SECONDS", 0.1)
    backtracking = re.compile("(a+)+b").match  # which lets no other thread run
    with Workers(1) as pool:
        assert next(pool.map(backtracking, ["", "a" * 99])) is None
        time.sleep(0.1)
