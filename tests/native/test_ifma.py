"""The ifma target on layouts of several shapes. Where the CPU lacks it, Bochs runs the code."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from limbsmith.arithmetic.lanes import Lanes
from limbsmith.arithmetic.madd import BITS, Half, MaddArithmetic
from limbsmith.build import design
from limbsmith.chains.room import Overflow
from limbsmith.errors import BadInput, NotProved
from limbsmith.ir import Block, Value
from limbsmith.specs.lookup import load_spec
from limbsmith.targets import ifma
from tests.native.whole import generate_and_run
from tests.support import write_spec

# The prime, and what the spec states beyond the target.
LAYOUTS = {
    "full_limbs": ("2^130 - 5", "Unsaturated([52, 52, 26])"),
    "one_spare_bit": ("2^102 - 33", "Unsaturated([51, 51])"),
    "mixed_radix": ("2^152 - 17", "Unsaturated([51, 51, 50])"),
    "room_to_fold_a_factor": ("2^255 - 19", "Unsaturated([43, 42] * 3)"),
    "narrow_limbs": ("2^130 - 5", "Unsaturated([26] * 5)"),
    "long_delta": ("2^224 - 2^96 + 1", "Unsaturated([45] * 4 + [44])"),
    "own_chain": ("2^130 - 5", "Unsaturated([44, 43, 43]), reduce=carry(0, to=3) + carry(0)"),
    "thesis_step": ("2^130 - 5", "Unsaturated([44, 43, 43]), ladder='thesis'"),
    "merged_step": ("2^102 - 33", "Unsaturated([51, 51]), ladder='merged'"),
    "hisil_step": ("2^255 - 19", "Unsaturated([51] * 5), ladder='hisil'"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", LAYOUTS)
def test_own_layout(case, tmp_path):
    prime, layout = LAYOUTS[case]
    curve = "curve = MontgomeryCurve(f, A=486662, base_u=9, cofactor=8)"
    generate_and_run(write_spec(tmp_path, prime, f"f.layout(ifma, {layout})", curve), ["ifma"], tmp_path)


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("Unsaturated([53, 53, 24])", "a limb's width must be a whole number from 1 to 52, not 53"),
        ("Unsaturated([44, 44, 42]), multiply=karatsuba(2, 1)", r"ifma multiplies by schoolbook\(\) only"),
        ("Saturated(3)", "ifma needs an Unsaturated layout"),
    ],
)
def test_bad_layout(layout, message, tmp_path):
    with pytest.raises(BadInput, match=f"mine.py:3: {message}"):
        load_spec(str(write_spec(tmp_path, "2^130 - 5", f"f.layout(ifma, {layout})")))


def test_chain_that_leaves_a_limb_too_wide_for_the_multiplier(tmp_path):
    spec = write_spec(tmp_path, "2^130 - 5", "f.layout(ifma, Unsaturated([52, 52, 26]), reduce=carry_all())")
    with pytest.raises(NotProved, match=r"(?s)mine.py:3: after the chain, limb 0 can reach 2\^52.*This would fit"):
        design(load_spec(str(spec)), ifma)


def number(low, high):
    return Lanes((low, high), Value("vector", lanes=ifma.lanes))


@given(st.integers(0, 2**BITS - 1), st.integers(0, 2**BITS - 1), st.data())
def test_bounds_of_halves(most_a, most_b, data):
    product = data.draw(st.integers(0, most_a)) * data.draw(st.integers(0, most_b))
    for high, half in enumerate(divmod(product, 2**BITS)[::-1]):
        least, most = Half(number(0, most_a), number(0, most_b), bool(high)).bounds
        assert least <= half <= most


@pytest.mark.parametrize("bounds", [(0, 2**BITS), (-1, 1)])
def test_factor_out_of_range(bounds):
    with pytest.raises(Overflow, match="the multiplier takes 52 bits"):
        MaddArithmetic(Block(), ifma).multiply(number(*bounds), number(0, 1))
