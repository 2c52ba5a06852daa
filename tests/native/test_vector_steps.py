"""Toeplitz products and the ladder step without a round of squares, on primes of several shapes."""

import json

import pytest

from tests.curves import toy_curve
from tests.native.whole import generate_and_run
from tests.support import cases, write_spec

# The prime, the limbs, the levels of Toeplitz products (0 leaves the choice open), the curve's A, and the step.
STEPS = {
    "halves": ("2^107 - 1", "[27, 27, 27, 26]", 1, 486662, "table"),
    "two_levels": ("2^107 - 1", "[27, 27, 27, 26]", 2, 486662, "merged"),
    "large_curve_constant": ("2^107 - 1", "[27, 27, 27, 26]", 1, 2**80 + 2, "table"),
    "even_and_odd": ("2^255 - 19", "[26, 25] * 5", 1, 1234, "thesis"),
    "uneven_halves": ("2^251 - 9", "[26, 25, 25, 25, 25, 26, 25, 25, 25, 24]", 1, 1234, "table"),
    "trinomial": ("2^216 - 2^108 - 1", "[27] * 8", 1, 156326, "table"),
    "three_levels": ("2^448 - 2^224 - 1", "[28] * 16", 3, 1234, "table"),
    "doubled_top_limb": ("2^521 - 1", "[29] * 17 + [28]", 1, 1234, "table"),
    "carried_rows": ("2^89 - 1", "[28, 28, 28, 5]", 0, 1234, "table"),
    "five_limbs": ("2^130 - 5", "[26] * 5", 0, 1234, "table"),
    "long_fold": ("2^256 - 2^32 - 977", "[26] * 9 + [22]", 0, 1234, "table"),
}


@pytest.mark.parametrize("case", cases([(case,) for case in STEPS], quick=["halves"]))
def test_step(case, tmp_path):
    prime, widths, levels, a, ladder = STEPS[case]
    multiply = f"multiply=toeplitz({levels}), " if levels else ""
    layout = f"f.layout(avx2, Unsaturated({widths}), {multiply}ladder={ladder!r})"
    spec = write_spec(tmp_path, prime, layout, toy_curve(prime, a, 9, 4))
    summary, _ = generate_and_run(spec, ["avx2"], tmp_path)
    steps = json.loads((summary.folder / "f_avx2.json").read_text())["functions"]["f_avx2_scalarmult"]["steps"]
    assert ("byrows" in str(steps)) == (ladder == "table" and a < 2**26)
