"""The generator's bounds for the 52-bit multiplier of the ifma target."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from limbsmith.arithmetic.lanes import Lanes
from limbsmith.arithmetic.madd import BITS, Half, MaddArithmetic
from limbsmith.chains.room import Overflow
from limbsmith.ir import Block, Value
from limbsmith.targets import ifma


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
