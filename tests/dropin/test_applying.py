"""apply.sh, on stand-ins for the libraries' trees that hold only what it reads."""

import functools
import shutil
from pathlib import Path

import pytest

from limbsmith.targets import maa, maax
from tests.dropin.recipes import drafted, planted, refusal, replace
from tests.dropin.trees import (
    CURVE,
    ED448_OPENSSL,
    ED25519_LIBSODIUM,
    ED25519_OPENSSL,
    FE51,
    GF448,
    LIBSODIUM,
    OPENSSL,
    SECP256K1,
    SIGNING,
    TOY,
    TREES,
)
from tests.support import contents, run

HOME = "toy_library_p127_1"


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def title(recipe):
    return "-".join(Path(part).name for part in recipe)


@pytest.fixture(scope="module")
def folder_for(tmp_path_factory):
    @functools.cache
    def folder(recipe, target=maa, name=None):
        return drafted(tmp_path_factory.mktemp("recipe"), *recipe, [] if recipe == FE51 else [target], name)

    return folder


@pytest.fixture
def plant(tmp_path):
    return lambda recipe: planted(tmp_path / "a tree", TREES[recipe])


@pytest.mark.parametrize("recipe", [TOY, *(slow(recipe) for recipe in TREES if recipe != TOY)], ids=title)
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
        (TOY, "main.c", '#include "own.h"', ""),
        (TOY, "main.c", "make(&P, n);", "make(&P, -n);"),
        (TOY, "main.c", "make(&P, n);", "make(&P, n); n++;"),
        (TOY, "main.c", "make(&P, n);", "if (n) make(&P, n);"),
        (TOY, "main.c", "    return n;", "    return n + parity(&P);"),
        (TOY, "main.c", "work(", "renamed("),
        slow(SECP256K1, "src/ecmult_gen_impl.h", "COMB_BITS - 1", "COMB_BITS"),
        slow(SECP256K1, "src/ecmult_gen_impl.h", "ge_offset", "initial"),
        slow(SECP256K1, "src/secp256k1.c", '#include "ecmult_const_impl.h"', ""),
        slow(SECP256K1, "src/CMakeLists.txt", "_asm", ""),
        slow(ED25519_LIBSODIUM, f"{SIGNING}/open.c", "!= 0)", "!= 0 || has_small_order(&A))"),
        slow(ED25519_LIBSODIUM, f"{SIGNING}/open.c", "sc25519_reduce(h);", "sc25519_reduce(h); clear_cofactor(&A);"),
        slow(ED25519_OPENSSL, "crypto/ec/curve25519.c", "fe_neg(A.T, A.T);", ""),
        slow(ED448_OPENSSL, "crypto/ec/curve448/eddsa.c", "_scalar_sub", "_scalar_add"),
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


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_statements_are_rerouted_in_their_function_only(folder_for, plant, line_end):
    tree = plant(TOY)
    replace(tree / "main.c", "    return slow(n);", "    make(&P, n);\n    n = encode(&P);")
    before = (tree / "main.c").read_text()
    (tree / "main.c").write_text(before, newline=line_end)
    run("sh", folder_for(TOY) / "apply.sh", tree)
    expected = before.replace('"own.h"\n', f'"own.h"\n#include "{HOME}/{HOME}.h"\n').replace(
        "    make(&P, n);\n\n    n = encode(\n        &P);\n",
        "    if (!ours(n)) {\n        make(&P, n);\n\n        n = encode(\n            &P);\n    } else n = 0;\n",
    )
    assert (tree / "main.c").read_text() == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    "recipes", [(LIBSODIUM, ED25519_LIBSODIUM), (OPENSSL, ED25519_OPENSSL, ED448_OPENSSL)], ids=["libsodium", "openssl"]
)
def test_curves_share_a_tree_in_either_order(folder_for, tmp_path, recipes):
    found = []
    for order in (recipes, recipes[::-1]):
        tree = planted(tmp_path / str(len(found)), TREES[recipes[-1]])
        for recipe in order * 2:
            run("sh", folder_for(recipe) / "apply.sh", tree)
        found.append({path.relative_to(tree): sorted(path.read_text().split("\n")) for path in tree.rglob("*.*")})
    assert found[0] == found[1]


@pytest.mark.slow
@pytest.mark.parametrize("pair", [(LIBSODIUM, ED25519_LIBSODIUM), (OPENSSL, ED25519_OPENSSL)], ids=["sodium", "ssl"])
def test_two_curves_of_one_name(folder_for, tmp_path, pair):
    for number, (first, second) in enumerate((pair, pair[::-1])):
        tree = planted(tmp_path / str(number), TREES[pair[1]])
        run("sh", folder_for(first, name="fast") / "apply.sh", tree)
        assert "has this name for another curve" in refusal(folder_for(second, name="fast"), tree)


@pytest.mark.slow
def test_libsecp256k1_with_the_field_products_of_the_first_release(folder_for, plant):
    tree = planted(plant(SECP256K1), {"src/field_5x52_impl.h": "#if !secp256k1_secp256k1_AVAILABLE\n"})
    assert "git checkout src/field_5x52_impl.h src/CMakeLists.txt" in refusal(folder_for(SECP256K1), tree)


@pytest.mark.parametrize("ending", [".h", "_maa.S", "_maa.json"])
def test_a_users_file_in_the_way(folder_for, plant, ending):
    tree = plant(TOY)
    (tree / HOME).mkdir()
    (tree / HOME / f"{HOME}{ending}").write_text("mine")
    assert f"{ending} is not limbsmith's" in refusal(folder_for(TOY), tree)


def test_a_users_other_files_stay_where_they_are(folder_for, plant, tmp_path):
    folder, tree = shutil.copytree(folder_for(TOY), tmp_path / "copy"), plant(TOY)
    (tree / HOME).mkdir()
    mine = [folder / "notes.c", tree / HOME / "mine.S", tree / "list.txt.limbsmith"]
    for path in mine:
        path.write_text("mine")
    (tree / "list.txt").chmod(0o750)
    run("sh", folder / "apply.sh", tree)
    assert {path.read_text() for path in mine} == {"mine"} and not (tree / HOME / "notes.c").exists()
    assert (tree / "list.txt").stat().st_mode & 0o777 == 0o750


def test_a_tree_that_was_patched_for_another_target(folder_for, plant):
    tree = plant(TOY)
    run("sh", folder_for(TOY) / "apply.sh", tree)
    assert "git checkout list.txt" in refusal(folder_for(TOY, maax), tree)
    plant(TOY)
    assert "_maa.S is for another target" in refusal(folder_for(TOY, maax), tree)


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
