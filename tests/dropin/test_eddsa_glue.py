"""The glue that libsodium's and OpenSSL's Ed25519 share, against integers."""

import ctypes

import pytest

from limbsmith.specs.lookup import load_spec
from limbsmith.targets import maa
from tests.dropin.recipes import generate, planted
from tests.support import run, selftest

pytestmark = pytest.mark.slow

ED25519_CALLS = """\
#define libsodium_edwards25519_HOLDS_DISPATCHER
#include "libsodium_edwards25519_glue.h"
int takes(const unsigned char *point) { return libsodium_edwards25519_takes(point); }
int commits(unsigned char *out, const unsigned char *k) { return libsodium_edwards25519_commits(out, k); }
int recovers(unsigned char *out, const unsigned char *h, const unsigned char *key, const unsigned char *s)
{ return libsodium_edwards25519_recovers(out, h, key, s); }
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return generate(tmp_path_factory.mktemp("recipe"), "ed25519", "libsodium", [maa])


def test_the_dispatcher_needs_no_scalarmult(folder, tmp_path):
    assert " 0 failed" in selftest(folder, tmp_path)
    header = (folder / f"{folder.name}.h").read_text()
    assert f"{folder.name}_scalarmult_double(" in header and "scalarmult_batch" not in header


@pytest.fixture
def ed25519_glue(folder, tmp_path):
    def build(*macros):
        source = planted(tmp_path, {"calls.c": ED25519_CALLS}) / "calls.c"
        flags = "-O", "-Wall", "-Werror", "-shared", "-fPIC", "-DLIMBSMITH_BY_INCLUDE", *macros, "-I", folder
        run("cc", *flags, source, *folder.glob("*.S"), "-o", tmp_path / "glue.so")
        return ctypes.CDLL(str(tmp_path / "glue.so"))

    return build


def test_the_glue_for_ed25519_is_exact_outside_the_subgroup(ed25519_glue):
    glue, curve, out = ed25519_glue("-DHAVE_AVX_ASM"), load_spec("ed25519").group, ctypes.create_string_buffer(32)
    group, p, h, s = curve.points, curve.field.prime, 2**250 + 3, 2**251 + 5
    key = group.add(group.times(7, group.base), (pow(2, p // 4, p), 0))  # with a part of order 4
    expected = group.add(group.times(s, group.base), group.times(h, (p - key[0], key[1])))
    h, s = (number.to_bytes(32, "little") for number in (h, s))
    assert glue.takes(curve.encoded(key)) and glue.recovers(out, h, curve.encoded(key), s)
    assert out.raw == curve.encoded(expected)
    assert not glue.recovers(out, h, (2).to_bytes(32, "little"), s)
    assert glue.commits(out, (1).to_bytes(32, "little")) and out.raw == curve.encoded(group.base)
    for y in (1, *range(p - 1, 2**255)):
        assert not any(glue.takes((y | sign << 255).to_bytes(32, "little")) for sign in (0, 1))


@pytest.mark.parametrize("macros", [[], ["-DHAVE_AVX_ASM", "-DLIMBSMITH_NO_MAA"]])
def test_the_glue_for_ed25519_leaves_other_builds_to_the_library(ed25519_glue, macros):
    glue, point = ed25519_glue(*macros), b"\x58" + b"\x66" * 31
    assert not glue.takes(point) and not glue.commits(ctypes.create_string_buffer(32), point)
