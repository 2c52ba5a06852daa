"""What tests of every package share: paths, and running other programs."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LIMBSMITH = Path(sys.executable).with_name("limbsmith")


def require_program(name):
    if shutil.which(name) is None:
        pytest.skip(f"{name} is not installed")
    return name


def run(*command, **options):
    """Run a command that must succeed, and return its standard output."""
    command = [str(word) for word in command]
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, f"{' '.join(command)} exited {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def generate(spec_text, targets, tmp):
    """Run `limbsmith gen` into a new folder under tmp, and return the folder that holds the files."""
    out = Path(tempfile.mkdtemp(dir=tmp))
    run(LIMBSMITH, "gen", spec_text, *(word for t in targets for word in ("--target", t)), "--out", out)
    [folder] = out.iterdir()
    return folder
