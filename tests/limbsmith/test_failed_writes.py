"""A write that fails ends any command with one line and status 2."""

import os
import resource
import subprocess

import pytest

from tests.support import LIMBSMITH, contents, limbsmith, run, write_spec

LIMBCHECK = LIMBSMITH.with_name("limbcheck")


@pytest.fixture(scope="module")
def gen(tmp_path_factory):
    out = tmp_path_factory.mktemp("out")
    command = [LIMBSMITH, "gen", write_spec(out, "2^89 - 1", 'export(f, "mul", target=maa)'), "--out", out]
    run(*command)
    return command


def error_of(command, **options):
    done = subprocess.run(command, **{"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE} | options, text=True)
    [line] = [line for line in done.stderr.splitlines() if not line.startswith("f: ")]
    assert done.returncode == 2 and line.startswith("error: ")
    return line


@pytest.mark.parametrize("command", [[LIMBSMITH, "--help"], [LIMBCHECK, "--version"]], ids=["help", "version"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_standard_output(command, unbuffered):
    environment, (reader, writer) = os.environ | {"PYTHONUNBUFFERED": unbuffered}, os.pipe()
    os.close(reader)
    with open("/dev/full", "w") as full, open(writer, "w") as pipe:
        assert "standard output: No space left" in error_of(command, stdout=full, env=environment)
        assert "standard output: Broken pipe" in error_of(command, stdout=pipe, env=environment)


def test_standard_error(gen):
    with open("/dev/full", "w") as full:
        assert subprocess.run(gen, stderr=full).returncode == 2


def test_limit_on_the_size_of_files(gen, monkeypatch):
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Python would cache its modules cut short

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (512, 512))

    before = contents(gen[-1])
    assert "File too large" in error_of(gen, preexec_fn=limit)
    assert "File" in error_of([LIMBCHECK, gen[-1] / "f"], preexec_fn=limit)
    assert contents(gen[-1]) == before


@pytest.mark.slow
def test_smtlib_files_replace_only_their_like(tmp_path):
    command = "lemmas", "p127_1", "--smtlib", tmp_path
    assert [limbsmith(*command).returncode for _ in range(2)] == [0, 0]
    (mine := max(tmp_path.iterdir())).write_text("mine")
    before, done = contents(tmp_path), limbsmith(*command)
    assert done.returncode == 2 and str(mine) in done.stderr and contents(tmp_path) == before
