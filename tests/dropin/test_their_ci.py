"""`gen --check`, and checking on a host whose own compiler is for another processor."""

import shutil

import pytest

from tests.support import contents, generate, limbsmith, require_program

PRIME = "2^89 - 1"


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    return generate(PRIME, ["maa"], tmp_path_factory.mktemp("generated"))


@pytest.fixture
def folder(generated, tmp_path):
    return shutil.copytree(generated, tmp_path / "out" / generated.name)


def gen_check(folder, *options):
    before = contents(folder.parent)
    done = limbsmith("gen", PRIME, "--target", "maa", "--out", folder.parent, "--check", *options)
    assert contents(folder.parent) == before
    return done


def test_current_output_passes_with_either_line_ending(folder):
    [source] = folder.glob("*.S")
    source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "notes.txt").write_text("The user's own file.")
    assert gen_check(folder).returncode == 0


def test_each_changed_or_missing_file_is_named(folder):
    [source], [header] = folder.glob("*.S"), folder.glob("*.h")
    source.write_text(source.read_text() + "nop\n")
    header.unlink()
    done = gen_check(folder)
    assert done.returncode == 1 and ".json" not in done.stderr
    assert f"{source} is not what the spec gives" in done.stderr and f"{header} is missing" in done.stderr


@pytest.fixture
def arm_host(tmp_path):
    """A PATH whose only program is a `cc` that compiles for AArch64, whatever it is told."""
    cc = tmp_path / "bin" / "cc"
    cc.parent.mkdir()
    cc.write_text(f'#!/bin/sh\nexec {shutil.which(require_program("clang"))} "$@" --target=aarch64-linux-gnu\n')
    cc.chmod(0o755)
    return cc.parent


def test_a_host_with_no_x86_assembler_is_told_what_to_install(folder, arm_host):
    done = limbsmith("check", folder, PATH=str(arm_host), CC="")
    assert done.returncode == 2 and "install clang" in done.stderr


def test_clang_serves_on_any_host(folder, arm_host):
    (arm_host / "clang").symlink_to(shutil.which("clang"))
    done = limbsmith("check", folder, PATH=str(arm_host), CC="")
    assert done.returncode == 0 and "Windows x64" in done.stdout, done.stderr
