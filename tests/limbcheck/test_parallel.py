"""Jobs over several processes. The suite's own processes keep to one core each, so these pretend to have two."""

import multiprocessing
import os
import time
from functools import partial

import pytest

from limbcheck.parallel import in_parallel


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1})


def test_results_keep_their_order():
    counts = []
    assert in_parallel([partial(pow, 2, n) for n in range(5)], counts.append) == [1, 2, 4, 8, 16]
    assert counts == [1, 2, 3, 4, 5]


def test_jobs_that_cannot_be_pickled_run_in_other_processes():
    assert os.getpid() not in in_parallel([lambda: os.getpid()] * 2, lambda _: None, can_pickle=False)


def test_the_first_job_s_error_stands_and_no_worker_is_left():
    def fail(name, seconds):
        time.sleep(seconds)
        raise ValueError(name)

    jobs = [partial(fail, "first", 0.2), partial(fail, "second", 0), partial(time.sleep, 3600)]
    with pytest.raises(ValueError, match="first"):
        in_parallel(jobs, lambda _: None, can_pickle=False)
    assert multiprocessing.active_children() == []
