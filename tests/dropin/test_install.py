"""Installs outside the checkout, and runs what docs/ci.md says. All but the wheel take the last commit."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.dropin.files import OUT
from tests.support import ROOT, code_blocks, require_program, run

pytestmark = pytest.mark.slow
PAGE = (ROOT / "docs" / "ci.md").read_text()


def blocks(language):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    text = PAGE.replace("URL", ROOT.as_uri()).replace("COMMIT", commit)
    return code_blocks(text, language)


def environment(folder, *packages, python=sys.executable):
    run(python, "-m", "venv", folder)
    run(folder / "bin" / "pip", "install", "--quiet", *packages)
    return folder / "bin"


def assert_committed_bytes(folder, target):
    for suffix in (".S", ".json"):
        name = f"{folder.name}_{target}{suffix}"
        assert (folder / name).read_bytes() == (OUT / folder.name / name).read_bytes()


def python_of(version):
    """A pyenv shim on the PATH fails unless its version is selected, so try each candidate."""
    root = os.environ.get("PYENV_ROOT")
    of_pyenv = sorted(Path(root).glob(f"versions/{version}.*/bin/python")) if root else []
    for python in (shutil.which(f"python{version}"), *of_pyenv):
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    pytest.skip(f"Python {version} is not installed")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize(
    ("version", "compiler", "target"), [("3.11", "clang", "maax"), ("3.12", "gcc", "ifma"), ("3.13", "clang", "avx2")]
)
def test_a_wheel_gives_the_committed_bytes(wheel, tmp_path, version, compiler, target):
    commands = environment(tmp_path / "venv", wheel, python=python_of(version))
    variables = os.environ | {"CC": require_program(compiler)}
    run(commands / "limbsmith", "gen", "p448", "--target", target, cwd=tmp_path, env=variables)
    assert_committed_bytes(tmp_path / "out" / "p448", target)
    for module in ("gen", "proofs", "templates", "tests", "tools"):
        assert subprocess.run([commands / "python", "-c", f"import {module}"], cwd="/", capture_output=True).returncode


def test_the_lowest_versions_that_are_allowed(wheel, tmp_path):
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = ["{}=={}".format(*requirement.split(">=")) for requirement in allowed]
    commands = environment(tmp_path / "venv", "--no-compile", wheel, *lowest)
    limbsmith, limbcheck = commands / "limbsmith", commands / "limbcheck"
    for command in [limbsmith], [limbsmith, "gen"], [limbsmith, "tune"], [limbcheck]:
        assert "Usage:" in run(*command, "--help")
    for mistake in ["gen"], ["gen", "--nonsense"], ["gen", "15"]:
        done = subprocess.run([limbsmith, *mistake], capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == 2 and "Traceback" not in done.stderr
    assert "p25519" in run(limbsmith, "list")
    run(limbsmith, "gen", "p25519", "--target", "maax", cwd=tmp_path)
    assert "proved" in run(limbsmith, "check", tmp_path / "out/p25519")


def test_the_page_with_pipx_the_workflow_and_the_hook(tmp_path):
    tools, home, project = environment(tmp_path / "tools", "pipx", "pre-commit"), tmp_path / "home", tmp_path / "theirs"
    path = os.pathsep.join([str(tmp_path / "bin"), str(tools), os.environ["PATH"]])
    variables = os.environ | {"PATH": path, "PIPX_HOME": str(tmp_path / "pipx"), "PIPX_BIN_DIR": str(tmp_path / "bin")}
    variables["PRE_COMMIT_HOME"] = str(tmp_path / "hooks")
    for folder in (home, project):
        folder.mkdir()

    def shell(command, **more):
        options = {"cwd": project, "env": variables | more, "capture_output": True, "text": True}
        return subprocess.run(["bash", "-c", f"{command}\nexit $?"], **options)

    workflow, hook = blocks("yaml")
    checks = re.findall(r"^\| `(.*?)`", PAGE, re.MULTILINE)
    for command in [*blocks("sh")[0].splitlines(), *checks, *re.findall(r"- run: (.*)", workflow)]:
        done = shell(command, **({"HOME": str(home)} if "completion" in command else {}))
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
    assert "limbsmith" in (home / ".bashrc").read_text()
    folder = project / shlex.split(checks[0])[1]
    assert_committed_bytes(folder, "maax")

    (project / ".pre-commit-config.yaml").write_text(hook)
    assert "Passed" in shell("git init -q && git add . && pre-commit run").stdout
    source = folder / "p25519_maax.S"
    source.write_text(source.read_text().replace("adcq", "addq", 1))
    done = shell("git add . && pre-commit run")
    assert done.returncode == 1 and "p25519_maax_" in done.stdout
