"""A header binds calls to `f_abi_XXXXXXXX`, so that name must be the proved f."""

import pytest

from tests.limbcheck.files import ADD, ENTRY, archive, build, check, in_scratch_folder, write  # noqa: F401

NAME = "f_abi_0123abcd"
SAME, ELSEWHERE = f".globl {NAME}\n.set {NAME}, f\n", f".text\n.globl {NAME}\n{NAME}: ret\n"


@pytest.mark.parametrize("path", [".", "f.S", "f.o", "lib.a"])
@pytest.mark.parametrize(("second", "status"), [(SAME, 0), (ELSEWHERE, 1)])
def test_second_name(second, status, path):
    archive(build("f", ADD + second))
    result = check(path, *([] if path == "." else ["--contract", "f.json"]))
    assert (result.exit_code, NAME in result.stderr, NAME in result.stdout) == (status, bool(status), False)


def test_second_name_in_another_member():
    result = check(archive(build("f", ADD), build("other", ELSEWHERE)), "--contract", "f.json")
    assert (result.exit_code, f"{NAME} in lib.a(other.o)" in result.stderr) == (1, True)


@pytest.mark.parametrize(("place", "status"), [("f", 0), ("body", 1)])
def test_second_name_of_a_windows_entry(place, status):
    write("f.S", f"{ENTRY}.globl {NAME}\n.set {NAME}, {place}\n")
    result = check(".")
    assert (result.exit_code, "Windows x64" in result.stdout, NAME in result.stderr) == (status, not status, status)
