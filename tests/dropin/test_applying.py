"""apply.sh, on stand-ins for the libraries' trees that hold only what it reads."""

import functools
import shutil

import pytest

from limbsmith.targets import maa, maax
from tests.dropin.recipes import generate, refusal
from tests.support import contents, run

CURVE = "src/libsodium/crypto_scalarmult/curve25519"
BITS = [(f"{name}[{i}]", 56 - 4 * (i == 4)) for name in "ab" for i in range(5)]
BITS += [(f"r[{i}]", 52 - 3 * (i == 4)) for i in range(5)]
BUILD_INFO = {"crypto/ec/build.info": "  $ECASM_x86_64=a.c x25519-x86_64.s\nSOURCE[../../libcrypto]=b.c\n"}
TREES = {
    ("secp256k1", "secp256k1"): {
        "src/CMakeLists.txt": "add_library(secp256k1_asm INTERFACE)\n",
        "src/field_5x52_impl.h": '#include "field_5x52_int128_impl.h"\n'
        + "secp256k1_fe_mul_inner(\n? 1 : 2 * a->magnitude\n"
        + "".join(f"d[{i}] <= 0x{'0' if i == 4 else 'F'}FFFFFFFFFFFFULL * m\n" for i in range(5)),
        "src/field_5x52_int128_impl.h": "R = 0x1000003D10ULL;\n"
        + "".join(
            f"secp256k1_fe_{operation}_inner(uint64_t *\n" + "".join(f"  VERIFY_BITS({x}, {n});\n" for x, n in BITS)
            for operation in ("mul", "sqr")
        ),
    },
    ("p25519", "openssl-field"): BUILD_INFO
    | {
        "crypto/ec/curve25519.c": "typedef uint64_t fe64[4];\ntypedef uint64_t fe51[5];\nMASK51 = 0x7ffffffffffff;\n{"
        + "".join(f"h[{i}] = f[{i}] + g[{i}];\n" for i in range(5))
        + "}{"
        + "".join(f"h[{i}] = (f[{i}] + {2**52 - (2 if i else 38):#x}) - g[{i}];\n" for i in range(5))
        + "}\n"
    },
    ("p448", "openssl-field"): BUILD_INFO
    | {
        "crypto/ec/curve448/field.h": "# define NLIMBS (64/sizeof(word_t))\ngf_mulw_unsigned(\n",
        "crypto/ec/curve448/arch_64/f_impl64.c": "gf_mulw_unsigned(\n",
        "crypto/ec/curve448/arch_64/f_impl.h": "# define LIMB_PLACE_VALUE(i) 56\n"
        "a->limb[i] + b->limb[i];\ngf_weak_reduce(out);\n"
        "co1 = ((1ULL << 56) - 1) * 2, co2 = co1 - 2;\n? co2 : co1);\ngf_weak_reduce(out);\n"
        "a->limb[i] = (a->limb[i] & mask) + (a->limb[i - 1] >> 56);\n",
    },
    ("p25519", "openssl"): BUILD_INFO
    | {
        "crypto/ec/curve25519.c": "#include <stdint.h>\n"
        "void ossl_x25519_public_from_private(uint8_t *out, const uint8_t *k) { *out = *k; }\n",
        "include/openssl/opensslconf.h": "",
        "include/crypto/ecx.h": "int ossl_x25519(uint8_t out_shared_key[32], const uint8_t private_key[32],\n"
        "const uint8_t u[32]);\n",
    },
    ("p25519", "libsodium"): {
        f"{CURVE}/ref10/x25519_ref10.h": """\
typedef struct {
    int (*mult)(unsigned char *, const unsigned char *, const unsigned char *);
    int (*mult_base)(unsigned char *, const unsigned char *);
} crypto_scalarmult_curve25519_implementation;
""",
        f"{CURVE}/scalarmult_curve25519.c": """\
#include "ref10/x25519_ref10.h"
int main(void) {
    unsigned char k[32] = {9};
    return crypto_scalarmult_curve25519_ref10_implementation.mult_base(k, k) || k[0] != 0x42 || k[1] != 0x2c;
}
""",
        f"{CURVE}/sandy2x/sandy2x.S": '#ifdef HAVE_AVX_ASM\n.section .note.GNU-stack, "", %progbits\n#endif\n',
        "src/libsodium/Makefile.in": "libsodium_la_CPPFLAGS = \\\n\t-DHAVE_AVX_ASM\nlisted:\n"
        "\tcc $(libsodium_la_CPPFLAGS) */*/scalarmult_curve25519.c */*/sandy2x/sandy2x.S -o $@\n",
    },
}
SECP256K1, FE51, GF448, OPENSSL, LIBSODIUM = TREES
HOME = "src/secp256k1_secp256k1"


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.fixture(scope="module")
def folder_for(tmp_path_factory):
    @functools.cache
    def folder(recipe, target=maa):
        return generate(tmp_path_factory.mktemp("recipe"), *recipe, [] if recipe == FE51 else [target])

    return folder


@pytest.fixture
def plant(tmp_path):
    def tree_for(recipe):
        for name, text in TREES[recipe].items():
            path = tmp_path / "a tree" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        return tmp_path / "a tree"

    return tree_for


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.mark.parametrize("recipe", [SECP256K1, *map(slow, (FE51, GF448, OPENSSL, LIBSODIUM))], ids=str)
def test_a_second_run_makes_only_what_is_missing(folder_for, plant, recipe):
    folder, tree = folder_for(recipe), plant(recipe)
    run("sh", folder / "apply.sh", tree)
    patched = contents(tree)
    home = next(tree.rglob(folder.name))
    for undo in (
        lambda: None,
        lambda: plant(recipe),
        lambda: shutil.rmtree(home),
        lambda: replace(next(home.glob("*.S")), "mulq", "divq"),
        lambda: replace(next(home.glob("*.json")), "format", "older"),
    ):
        undo()
        run("sh", folder / "apply.sh", tree)
        assert contents(tree) == patched


@pytest.mark.parametrize(
    ("recipe", "file", "old", "new"),
    [
        (SECP256K1, "src/field_5x52_int128_impl.h", "a[0], 56", "a[0], 57"),
        (SECP256K1, "src/field_5x52_int128_impl.h", "r[4], 49", "r[4], 48"),
        (SECP256K1, "src/field_5x52_int128_impl.h", "3D10", "3D20"),
        (SECP256K1, "src/field_5x52_impl.h", "2 * a", "a"),
        (SECP256K1, "src/field_5x52_impl.h", "#include", "//"),
        (SECP256K1, "src/CMakeLists.txt", "_asm", ""),
        slow(FE51, "crypto/ec/curve25519.c", "0xfffffffffffda", "0x3fffffffffff68"),
        slow(FE51, "crypto/ec/curve25519.c", "fe51[5]", "fe51[6]"),
        slow(FE51, "crypto/ec/build.info", "x25519-x86_64.s", ""),
        slow(GF448, "crypto/ec/curve448/arch_64/f_impl.h", "gf_weak_reduce(out);", ""),
        slow(GF448, "crypto/ec/curve448/arch_64/f_impl.h", "(i) 56", "(i) 28"),
        slow(OPENSSL, "include/crypto/ecx.h", "private_key", "peer"),
    ],
)
def test_a_tree_with_other_terms(folder_for, plant, recipe, file, old, new):
    tree = plant(recipe)
    replace(tree / file, old, new)
    assert "not a supported release" in refusal(folder_for(recipe), tree)


@pytest.mark.parametrize("ending", [".h", "_maa.S", "_maa.json"])
def test_a_users_file_in_the_way(folder_for, plant, ending):
    tree = plant(SECP256K1)
    (tree / HOME).mkdir()
    (tree / HOME / f"secp256k1_secp256k1{ending}").write_text("mine")
    assert f"{ending} is not limbsmith's" in refusal(folder_for(SECP256K1), tree)


def test_a_users_other_files_stay_where_they_are(folder_for, plant, tmp_path):
    folder, tree = shutil.copytree(folder_for(SECP256K1), tmp_path / "copy"), plant(SECP256K1)
    (tree / HOME).mkdir()
    mine = [folder / "notes.c", tree / HOME / "mine.S", tree / "src/CMakeLists.txt.limbsmith"]
    for path in mine:
        path.write_text("mine")
    (tree / "src/CMakeLists.txt").chmod(0o750)
    run("sh", folder / "apply.sh", tree)
    assert {path.read_text() for path in mine} == {"mine"} and not (tree / HOME / "notes.c").exists()
    assert (tree / "src/CMakeLists.txt").stat().st_mode & 0o777 == 0o750


@pytest.mark.slow
def test_a_tree_that_was_patched_for_another_target(folder_for, plant):
    tree = plant(SECP256K1)
    run("sh", folder_for(SECP256K1) / "apply.sh", tree)
    assert "git checkout src/CMakeLists.txt" in refusal(folder_for(SECP256K1, maax), tree)
    plant(SECP256K1)
    assert "_maa.S is for another target" in refusal(folder_for(SECP256K1, maax), tree)


@pytest.mark.slow
def test_libsodium_builds_from_a_list_and_from_every_file(folder_for, plant):
    tree = plant(LIBSODIUM)
    run("sh", folder_for(LIBSODIUM) / "apply.sh", tree)
    run("make", "-f", "Makefile.in", cwd=tree / "src/libsodium")
    run(tree / "src/libsodium/listed")
    run("cc", "-Wall", "-Werror", "-DHAVE_AVX_ASM", *tree.rglob("*.[cS]"), "-o", tree / "every")
    run(tree / "every")


@pytest.mark.slow
def test_libsodium_with_the_assembly_included_in_every_build(folder_for, plant):
    """The first release left it so."""
    tree = plant(LIBSODIUM)
    with (tree / CURVE / "sandy2x/sandy2x.S").open("a") as file:
        file.write('\n#ifdef HAVE_AVX_ASM\n#include "../libsodium_p25519/libsodium_p25519_maa.S"\n#endif\n')
    assert f"git checkout {CURVE}/sandy2x/sandy2x.S" in refusal(folder_for(LIBSODIUM), tree)


@pytest.mark.slow
def test_the_glue_for_openssl_defines_nothing_twice_and_draws_no_warning(folder_for, plant):
    tree = plant(OPENSSL)
    run("sh", folder_for(OPENSSL) / "apply.sh", tree)
    flags = "-O", "-Wall", "-Werror", "-shared", "-fPIC", "-I", tree / "include"
    run("cc", *flags, *tree.rglob("*.[cS]"), "-o", tree / "crypto.so")
    assert " T ossl_x25519_public_from_private\n" in run("nm", tree / "crypto.so")
