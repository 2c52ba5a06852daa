"""The avx512 target on layouts of several shapes. Where the CPU lacks it, Bochs runs the code."""

import pytest

from limbsmith.design.prime import plan_of
from limbsmith.fields.code import is_paired
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import avx512
from tests.curves import toy_curve
from tests.native.whole import generate_and_run
from tests.support import write_spec

# The prime, and what the spec states beyond the target. Between them, they take every way through a product.
LAYOUTS = {
    "unequal_sides": ("2^85 - 19", "Unsaturated([22, 21, 21, 21]), multiply=schoolbook()"),
    "odd_count": ("2^130 - 5", "Unsaturated([26] * 5), multiply=schoolbook()"),
    "three_limbs": ("2^64 - 59", "Unsaturated([22, 22, 20])"),
    "karatsuba_trinomial": ("2^114 - 2^57 - 1", "Unsaturated([19] * 6), multiply=karatsuba(3, 3)"),
    "karatsuba_odd_count": ("2^130 - 5", "Unsaturated([26] * 5), multiply=karatsuba(3, 2), ladder='merged'"),
    "karatsuba_mixed_radix": (
        "2^255 - 19",
        "Unsaturated([26, 26, 25, 26, 25, 26, 26, 25, 26, 24]), multiply=karatsuba(5, 5)",
    ),
    "karatsuba_hisil_step": ("2^114 - 2^57 - 1", "Unsaturated([29, 28] * 2), multiply=karatsuba(2, 2), ladder='hisil'"),
    "expanded": ("2^128 - 159", "Unsaturated([26] * 4 + [24]), multiply=schoolbook(expand=True)"),
    "folded_columns": ("2^100 - 15", "Unsaturated([26] * 3 + [22]), multiply=schoolbook(), ladder='merged'"),
    "signed_sums": ("2^221 - 3", "Unsaturated([28] * 7 + [25])"),
    "thesis_step": ("2^130 - 5", "Unsaturated([22, 22, 21] * 2), ladder='thesis'"),
    "as_in_the_paper": ("2^255 - 19", "Unsaturated([26, 25] * 5), multiply=schoolbook(), ladder='hisil'"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", LAYOUTS)
def test_own_layout(case, tmp_path):
    prime, layout = LAYOUTS[case]
    spec = write_spec(tmp_path, prime, f"f.layout(avx512, {layout})", toy_curve(prime, 486662, 9, 4))
    assert is_paired(plan_of(load_spec(str(spec)), avx512))
    generate_and_run(spec, ["avx512"], tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(("prime", "paired"), [("2^256 - 2^32 - 977", True), ("2^224 - 2^96 + 1", False)])
def test_a_long_delta_keeps_its_ladder_on_four_lanes(prime, paired, tmp_path):
    spec = write_spec(tmp_path, prime, toy_curve(prime, 486662, 9, 4))
    assert is_paired(plan_of(load_spec(str(spec)), avx512)) == paired
    generate_and_run(spec, ["avx512"], tmp_path)
