"""The self-test and the build fragments that every output folder has."""

import shutil
import subprocess

import pytest

from tests.support import ROOT, STRICT, gen_command, require_program, run, selftest

MAIN = '#include "p25519.h"\nint main(void) { uint8_t k[32] = {1}; return p25519_scalarmult_base(k, k); }\n'


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(ROOT / "out/p25519", tmp_path / "p25519")


def test_the_selftest_passes_and_then_names_each_broken_function(folder, tmp_path):
    assert " 0 failed" in selftest(folder, tmp_path, STRICT)
    source = folder / "p25519_maa.S"
    symbols = [line[12:-1] for line in source.read_text().splitlines() if line.startswith("LS_FUNCTION(")]
    for symbol in symbols:
        start = f"\nLS_FUNCTION({symbol})\n"
        source.write_text(source.read_text().replace(start, f"{start}\txorl %eax, %eax\n\tret\n"))
    done = subprocess.run(["make", "-sf", folder / "p25519.mk", "p25519_check"], cwd=tmp_path, capture_output=True)
    wrong = [line.split()[0] for line in done.stdout.decode().splitlines() if line.endswith("is WRONG")]
    assert done.returncode and len(symbols) > 10 and [name for name in wrong if "_maa_" in name] == symbols


@pytest.mark.slow
def test_a_makefile_keeps_its_own_first_goal(folder, tmp_path):
    (tmp_path / "main.c").write_text(MAIN)
    rule = "main: main.c $(p25519_LIBRARY)\n\t$(CC) $(p25519_CPPFLAGS) $^ -o $@\n"
    (tmp_path / "Makefile").write_text(f"include p25519/p25519.mk\n{rule}")
    run(require_program("make"), cwd=tmp_path)
    assert run(tmp_path / "main") == ""


@pytest.mark.slow
def test_cmake(folder, tmp_path):
    (tmp_path / "main.c").write_text(MAIN)
    lines = "cmake_minimum_required(VERSION 3.13)", "project(mine C)", "include(p25519/p25519.cmake)"
    program = "add_executable(main main.c)", "target_link_libraries(main p25519)"
    (tmp_path / "CMakeLists.txt").write_text("\n".join([*lines, *program, ""]))
    run(require_program("cmake"), "-B", "build", cwd=tmp_path)
    assert " 0 failed" in run("cmake", "--build", "build", "--target", "main", "p25519_check", cwd=tmp_path)
    assert run(tmp_path / "build/main") == ""


@pytest.mark.slow
def test_the_selftest_skips_what_the_cpu_lacks(folder, tmp_path):
    selftest(folder, tmp_path, "CC=clang" if shutil.which("clang") else "CC=cc", STRICT)
    text = run(require_program("qemu-x86_64"), "-cpu", "Nehalem", tmp_path / "p25519_selftest")
    assert "44 passed, 0 failed" in text and " 0 skipped" not in text


@pytest.mark.slow
@pytest.mark.parametrize(("spec", "target"), [("p256", "maax"), ("p521_1", "mxaa"), ("2^64 - 59", "maa")])
def test_the_selftest_of_other_specs(tmp_path, spec, target):
    assert " 0 failed" in selftest(gen_command(spec, [target], tmp_path), tmp_path, STRICT)


@pytest.mark.slow
def test_the_cmake_target_can_be_installed_and_exported(folder, tmp_path):
    start = "cmake_minimum_required(VERSION 3.14)\nproject(mine C)\n"
    installs = "install(TARGETS p25519 EXPORT mine)\ninstall(EXPORT mine FILE mineConfig.cmake DESTINATION cmake)\n"
    (tmp_path / "CMakeLists.txt").write_text(f"{start}include(p25519/p25519.cmake)\n{installs}")
    run(require_program("cmake"), "-Werror=dev", "-B", "build", f"-DCMAKE_INSTALL_PREFIX={tmp_path}/usr", cwd=tmp_path)
    run("cmake", "--build", "build", "--target", "install", cwd=tmp_path)
    shutil.rmtree(folder)
    (tmp_path / "main.c").write_text(MAIN)
    uses = "find_package(mine REQUIRED)\nadd_executable(main main.c)\ntarget_link_libraries(main p25519)\n"
    (tmp_path / "CMakeLists.txt").write_text(start + uses)
    run("cmake", "-B", "consumer", f"-DCMAKE_PREFIX_PATH={tmp_path}/usr", cwd=tmp_path)
    run("cmake", "--build", "consumer", cwd=tmp_path)
    assert run(tmp_path / "consumer/main") == ""
