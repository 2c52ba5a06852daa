"""What tests of every package share: paths, and running other programs."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LIMBSMITH = Path(sys.executable).with_name("limbsmith")
STRICT = "CFLAGS=-O1 -std=c99 -Wall -Wextra -Werror"  # a variable for `selftest`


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


def limbsmith(*arguments, cwd=None, **environment):
    """Run the command, which may fail but not with a traceback, and return the finished process."""
    command = [LIMBSMITH, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=cwd, env=os.environ | environment)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def gen_command(spec_text, targets, tmp):
    """Run `limbsmith gen` into a new folder under tmp, and return the folder that holds the files."""
    out = Path(tempfile.mkdtemp(dir=tmp))
    run(LIMBSMITH, "gen", spec_text, *(word for t in targets for word in ("--target", t)), "--out", out)
    [folder] = out.iterdir()
    return folder


def selftest(folder, tmp, *variables):
    """Build a generated folder's self-test in tmp, by its make fragment, and return what it prints."""
    [fragment] = folder.glob("*.mk")
    return run(require_program("make"), "-sf", fragment, f"{fragment.stem}_check", *variables, cwd=tmp)


def write_spec(folder, prime, *lines):
    """A spec file whose field is `f`. The first of `lines` is its line 3."""
    path = folder / "mine.py"
    path.write_text("\n".join(["from limbsmith import *", f"f = Field({prime!r})", *lines, ""]))
    return path


def code_blocks(page, language):
    """The fenced blocks of one language in the text of a Markdown page."""
    return re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)


def first_block(page, language):
    return code_blocks(page, language)[0]


def cases(every, quick, name=lambda case: "-".join(map(str, case))):
    """Parameters for a test: all are marked slow but those whose ids are in `quick`."""
    named = {name(case): case for case in every}
    assert len(named) == len(every) and set(quick) <= set(named)
    return [pytest.param(*case, id=i, marks=() if i in quick else pytest.mark.slow) for i, case in named.items()]


def contents(folder):
    """Everything under a folder: the bytes of each file, and None for each folder."""
    return {path.relative_to(folder): path.read_bytes() if path.is_file() else None for path in folder.rglob("*")}
