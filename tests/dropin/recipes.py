"""What the tests of `gen --for` share."""

import subprocess

from limbsmith import pipeline
from limbsmith.specs.libraries import for_library
from limbsmith.specs.lookup import load_spec
from tests.support import contents


def generate(tmp_path, spec, library, targets=()):
    return pipeline.generate(for_library(load_spec(spec), str(library), targets, False), [], tmp_path / "out").folder


def drafted(tmp_path, spec, library, targets, name=None):
    """The folder that `generate` would write, for tests that do not need the time that its proof takes."""
    adapted = for_library(load_spec(spec, name), str(library), targets, bool(name))
    files, _ = pipeline.draft(adapted, [], tmp_path, lambda *_: None, frame_pointer=False)
    return planted(tmp_path / "out" / adapted.name, files)


def planted(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def refusal(folder, path):
    """The one line with which apply.sh refuses a file or a tree. Nothing in it or beside it may change."""
    before = contents(path.parent)
    done = subprocess.run(["sh", folder / "apply.sh", path], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert "Nothing was changed" in done.stderr and contents(path.parent) == before
    return done.stderr
