"""A small generated folder, for tests of the commands that read one."""

import shutil

import pytest

from tests.dropin.files import SMALL_PRIME
from tests.support import gen_command


@pytest.fixture(scope="session")
def _small_original(tmp_path_factory):
    return gen_command(SMALL_PRIME, ["maa"], tmp_path_factory.mktemp("generated"))


@pytest.fixture
def small_folder(_small_original, tmp_path):
    """The test's own copy of the output for SMALL_PRIME and maa."""
    return shutil.copytree(_small_original, tmp_path / "out" / _small_original.name)
