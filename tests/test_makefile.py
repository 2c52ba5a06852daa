"""The Makefile hands user text to limbsmith untouched. A stand-in prints the arguments that it gets."""

import os
import shutil
import subprocess

import pytest

from tests.support import ROOT, require_program


@pytest.fixture
def make(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    program = tmp_path / ".venv" / "bin" / "limbsmith"
    program.parent.mkdir(parents=True)
    program.write_text("#!/bin/sh\nprintf '%s\\n' \"$@\"\n")
    program.chmod(0o755)

    def call(*arguments, **environment):
        command = [require_program("make"), "PYTHON=true", *arguments]
        environment["PATH"] = os.environ["PATH"]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return call


@pytest.mark.parametrize(
    "text",
    [
        "2^255 - 19",
        "(1<<127)-1",
        "$2^{255}-19$",
        "2**255 − 19",
        "-19 + 2^255",
        r"2 \cdot 3'000 # x",
        "$(2^{127}",
    ]
    + ["$(shell touch ran)", '`touch ran`"; touch ran'],
)
def test_text_arrives_as_typed(make, tmp_path, text):
    done = make("gen", f"PRIME={text}", f"OUT={text}", f"NAME={text}")
    assert done.stdout.splitlines() == ["gen", "--out", text, "--name", text, "--", text], done.stderr
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("targets", ["maax avx2", "maax,avx2"])
def test_several_targets(make, targets):
    words = make("gen", "PRIME=p448", f"TARGET={targets}").stdout.split()
    assert words == ["gen", "--out", "out", "--target", "maax", "--target", "avx2", "--", "p448"]


def test_name_and_target_of_the_environment_are_ignored(make):
    words = make("gen", PRIME="p448", NAME="MY-LAPTOP", TARGET="x86_64-unknown-linux-gnu").stdout.split()
    assert words == ["gen", "--out", "out", "--", "p448"]


def test_check_visits_each_folder(make, tmp_path):
    for name in ("a", "b"):
        (tmp_path / "out" / name).mkdir(parents=True)
        (tmp_path / "out" / name / f"{name}_maa.S").touch()
    assert make("check").stdout.split() == ["check", "--", "out/a/", "check", "--", "out/b/", "lemmas"]
    assert make("check", "NAME=b").stdout == make("check", "OUT=out/b").stdout == "check\n--\nout/b\nlemmas\n"


@pytest.mark.parametrize("refused", ["a", "b", "c"])
def test_check_fails_if_any_folder_is_refused(make, tmp_path, refused):
    """The other folders are still checked, and no ledger follows to bury the refusal."""
    for name in "abc":
        (tmp_path / "out" / name).mkdir(parents=True)
        (tmp_path / "out" / name / f"{name}_maa.S").touch()
    program = tmp_path / ".venv" / "bin" / "limbsmith"
    program.write_text(f'{program.read_text()}test "$3" != out/{refused}/\n')
    done = make("check")
    assert done.returncode == 2 and "Error 1" in done.stderr
    assert done.stdout.split() == [word for name in "abc" for word in ("check", "--", f"out/{name}/")]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Say which prime"),
        (["PRIME=p448", "PYTHON=false"], "3.11 or newer"),
        (["PRIME=p448", "PYTHON=absent"], "not found"),
    ],
)
def test_refusals(make, arguments, message):
    done = make("gen", *arguments)
    assert done.returncode == 2 and message in done.stderr and not done.stdout


@pytest.mark.parametrize(
    ("files", "visited"),
    [
        (["a/a.json"], ["out/a/"]),
        (["a/a.S", "b/b.json"], ["out/a/", "out/b/"]),
        (["own.json", "a/a.S"], ["out", "out/a/"]),
        (["own.S", "a/a.s"], ["out", "out/a/"]),
    ],
)
def test_check_skips_no_contract(make, tmp_path, files, visited):
    for name in files:
        (tmp_path / "out" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "out" / name).write_text('{"functions": {}}')
    assert make("check").stdout.split()[2::3] == visited
