"""`--for fiat`, on stand-ins that state their terms in the ways that fiat-crypto's files have."""

import pytest

from tests.dropin.recipes import generate, refusal
from tests.support import run


def ranges(*limbs):
    return "[" + ", ".join(f"[0x0 ~> {limb:#x}]" for limb in limbs) + "]"


LOOSE, TIGHT, WORDS = ranges(3 << 44, 3 << 43, 3 << 43), ranges(1 << 44, 1 << 43, 1 << 43), ranges(*[2**64 - 1] * 4)
P224 = 2**224 - 2**96 + 1
SOLINAS = """\
/* machine_wordsize = 64 (from "64") */
/* s-c = 2^130 - [(1, 5)] (from "2^130 - 5") */
/*   eval z = z[0] + (z[1] << 44) + (z[2] << 87) */
#include <stdint.h>
"""
MONTGOMERY = f"""\
/* machine_wordsize = 64 (from "64") */
/* m = {P224:#x} (from "2^224 - 2^96 + 1") */
#include <stdint.h>
"""
MAIN = """\
int main(void) {
  uint64_t x[3] = {0, 0, 1};
  fiat_poly1305_carry_square(x, x);
  fiat_poly1305_carry_mul(x, x, x);
  return !(x[0] == 0 && x[1] == 0 && x[2] == 50);
}
"""


def stand_in(montgomery, typedefs):
    """The bounds stand above two types, or else above each function. The C gives zero."""
    text, prefix = (MONTGOMERY, "fiat_p224") if montgomery else (SOLINAS, "fiat_poly1305_carry")
    taken, given, limbs = (WORDS, WORDS, 4) if montgomery else (LOOSE, TIGHT, 3)
    for name, bounds in [("loose", taken), ("tight", given)] if typedefs else []:
        text += f"/* Bounds: {bounds} */\ntypedef uint64_t {name}[{limbs}];\n\n"
    value = "eval (from_montgomery {})".format if montgomery else "eval {}".format
    for operation, inputs in ("mul", ["arg1", "arg2"]), ("square", ["arg1"]):
        lines = [f"0 ≤ eval {name} < m" for name in inputs if montgomery]
        lines.append(f"{value('out1')} mod m = ({value('arg1')} * {value(inputs[-1])}) mod m")
        if typedefs:
            parameters = ["tight out1", *(f"const loose {name}" for name in inputs)]
        else:
            lines += ["Input Bounds:", *(f"{name}: {taken}" for name in inputs), "Output Bounds:", f"out1: {given}"]
            parameters = [f"uint64_t out1[{limbs}]", *(f"const uint64_t {name}[{limbs}]" for name in inputs)]
        text += "/*\n" + "".join(f" *   {line}\n" for line in lines) + " */\n"
        text += f"static void {prefix}_{operation}({', '.join(parameters)}) {{\n  out1[0] = 0;\n}}\n\n"
    return text


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return [generate(tmp_path_factory.mktemp("fiat"), prime, "fiat") for prime in ("2^130 - 5", str(P224))]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a=b 64.c"


both_styles = pytest.mark.parametrize("typedefs", [True, False])


@both_styles
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_products_come_from_the_assembly(folders, file, typedefs, newline):
    """x is 2^87, so x^4 is 2^348, which is 25 * 2^88."""
    file.write_text(stand_in(False, typedefs) + MAIN, newline=newline)
    neighbour = file.with_name(file.name + ".limbsmith")
    neighbour.write_text("mine")
    for _ in range(2):
        run("sh", folders[0] / "apply.sh", file.name, cwd=file.parent)
    assert file.read_text().count("#if") == 2 and sorted(file.parent.iterdir()) == [file, neighbour]
    run("cc", "-Wall", "-Werror", "-I", folders[0], file, *folders[0].glob("*.S"), "-o", file.parent / "main")
    run(file.parent / "main")


@both_styles
@pytest.mark.parametrize(
    ("montgomery", "old", "new"),
    [
        (False, LOOSE, TIGHT),
        (False, TIGHT, LOOSE),
        (True, "0xffffffffffffffff]]", "0xffffffff]]"),
    ],
)
def test_terms_that_the_proof_covers(folders, file, typedefs, montgomery, old, new):
    file.write_text(stand_in(montgomery, typedefs).replace(old, new))
    run("sh", folders[montgomery] / "apply.sh", file)
    assert file.read_text().count("#if") == 2


@both_styles
@pytest.mark.parametrize(
    ("montgomery", "old", "new", "cause"),
    [
        (False, LOOSE, ranges(*((33 << w) // 10 for w in (44, 43, 43))), "and the proof only 0x300000000000"),
        (False, "0x180000000000]]", "0x180000000001]]", "allows 0x180000000001"),
        (False, "0x180000000000]]", "0x1000000000000]]", "allows 0x1000000000000"),
        (False, "0x80000000000]]", "0x7ffffffffff]]", "needs 0x0 to 0x7ffffffffff"),
        (False, "[[0x0 ~> 0x100000000000]", "[[0x1 ~> 0x100000000000]", "needs 0x1 to"),
        (False, LOOSE, "None", "states no bounds for arg2"),
        (False, TIGHT, "", "states no bounds for out1"),
        (False, LOOSE, ranges(1, 1, 1, 1), "does not have 3 limbs"),
        (False, "[3]", "[4]", "does not have 3 limbs"),
        (False, "<< 87", "<< 88", "its limbs at bits 0, 44, 87"),
        (False, "(1, 5)", "(1, 55)", "does not state s-c = 2^130 - [(1, 5)]"),
        (False, "s-c", "", "does not state s-c"),
        (False, "eval out1", "eval (from_montgomery out1)", "a plain product"),
        (False, "= 64", "= 640", "64-bit"),
        (False, "_square", "_cube", "does not define fiat_poly1305_carry_square"),
        (True, f"{P224:#x}", f"{P224:#x}1", "does not state m = "),
        (True, "eval arg2 < m", "eval arg2 < 2 * m", "arg2 of fiat_p224_mul is below the prime"),
        (True, "(from_montgomery out1)", "out1", "in Montgomery form"),
        (True, "[[0x0 ~> 0xffffffffffffffff]", "[[0x0 ~> 0xfffffffffffffffe]", "needs 0x0 to 0xfffffffffffffffe"),
    ],
)
def test_terms_that_it_does_not(folders, file, typedefs, montgomery, old, new, cause):
    file.write_text(stand_in(montgomery, typedefs).replace(old, new))
    assert cause in refusal(folders[montgomery], file)


def test_each_function_has_its_own_bounds(folders, file):
    before, _, after = stand_in(False, False).rpartition(f" *   arg1: {LOOSE}\n")
    file.write_text(before + after)
    assert "no bounds for arg1 of fiat_poly1305_carry_square" in refusal(folders[0], file)


@pytest.mark.parametrize(("old", "new"), [("0x300000000000", "0x340000000000"), ("fiat_p130_5_", "other_")])
def test_a_file_that_was_patched_wrongly(folders, file, old, new):
    file.write_text(stand_in(False, True))
    run("sh", folders[0] / "apply.sh", file)
    file.write_text(file.read_text().replace(old, new))
    assert "restore the original" in refusal(folders[0], file)
