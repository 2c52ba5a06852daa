"""What the tests of `gen --for` share."""

import subprocess

from limbsmith import pipeline
from limbsmith.specs.libraries import for_library
from limbsmith.specs.lookup import load_spec
from tests.support import contents


def generate(tmp_path, spec, library, targets=()):
    return pipeline.generate(for_library(load_spec(spec), str(library), targets, False), [], tmp_path / "out").folder


def refusal(folder, path):
    """The one line with which apply.sh refuses a file or a tree. Nothing in it or beside it may change."""
    before = contents(path.parent)
    done = subprocess.run(["sh", folder / "apply.sh", path], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert "Nothing was changed" in done.stderr and contents(path.parent) == before
    return done.stderr
