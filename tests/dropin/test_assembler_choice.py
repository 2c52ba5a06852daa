"""Checking on a host whose own compiler is for another processor."""

import shutil

import pytest

from tests.support import limbsmith, require_program


@pytest.fixture
def arm_host(tmp_path):
    """A PATH whose only program is a `cc` that compiles for AArch64, whatever it is told."""
    cc = tmp_path / "bin" / "cc"
    cc.parent.mkdir()
    cc.write_text(f'#!/bin/sh\nexec {shutil.which(require_program("clang"))} "$@" --target=aarch64-linux-gnu\n')
    cc.chmod(0o755)
    return cc.parent


def test_a_host_with_no_x86_assembler_is_told_what_to_install(small_folder, arm_host):
    done = limbsmith("check", small_folder, PATH=str(arm_host), CC="")
    assert done.returncode == 2 and "install clang" in done.stderr


def test_clang_serves_on_any_host(small_folder, arm_host):
    (arm_host / "clang").symlink_to(shutil.which("clang"))
    done = limbsmith("check", small_folder, PATH=str(arm_host), CC="")
    assert done.returncode == 0 and "Windows x64" in done.stdout, done.stderr
