import gc
import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.native")

settings.register_profile("repeatable", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("repeatable")

gc.set_threshold(1_000_000)  # as the commands do

# Where the test processes fill the cores, each keeps to one. Its proofs then start no further processes.
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) <= int(os.environ["PYTEST_XDIST_WORKER_COUNT"]):
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program, so there the only good reason to skip is one that names the CPU."""
    report = yield
    if os.environ.get("LIMBSMITH_REQUIRE_PROGRAMS") and report.skipped and not hasattr(report, "wasxfail"):
        reason = report.longrepr[2]
        if "CPU" not in reason:
            report.outcome = "failed"
            report.longrepr = f"CI allows no such skip. {reason}"
    return report
