"""Runs jobs over the cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")
_MOST_WORKERS = 8
_STOPS = (signal.SIGINT, signal.SIGTERM)
_jobs: list[Callable[[], Any]] = []  # in a worker


def in_parallel(jobs: Sequence[Callable[[], T]], finished: Callable[[int], None], can_pickle: bool = True) -> list[T]:
    """The results in order, or the error of the first job that fails. `finished` is told how many have."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, len(jobs), _MOST_WORKERS) if can_pickle or sys.platform == "linux" else 1
    if workers <= 1:
        results = []
        for job in jobs:
            results.append(job())
            finished(len(results))
        return results
    context = multiprocessing.get_context("spawn" if can_pickle else "fork")
    with ProcessPoolExecutor(workers, context, _start_worker, (jobs,)) as pool:
        try:
            with _stops_held():
                futures = [pool.submit(_run, number) for number in range(len(jobs))]
            for count, future in enumerate(as_completed(futures), 1):
                if future.exception():
                    break
                finished(count)
            return [future.result() for future in futures]
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


@contextmanager
def _stops_held() -> Iterator[None]:
    """Python drops an exception that a signal raises during a fork, and the run would go on."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(number: int) -> Any:
    """In a worker: the result of the job with that number."""
    return _jobs[number]()


def _start_worker(jobs: Sequence[Callable[[], Any]]) -> None:
    """A worker ends quietly on Ctrl-C, and does not outlive its parent."""
    _jobs[:] = jobs
    for number in _STOPS:
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    gc.set_threshold(1_000_000)  # a proof makes millions of objects, and few cycles
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
