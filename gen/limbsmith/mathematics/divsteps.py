"""How many half-delta divsteps an inversion takes."""

from fractions import Fraction
from math import floor

# For 0 <= g <= f <= M, Wuille's safegcd-bounds gives (45907 log2(M) + 26313) / 19929 divsteps.
_PER_BIT, _CONSTANT = Fraction(45907, 19929), Fraction(26313, 19929)
_MARGIN = Fraction(1, 1800)  # for each bit, since a proof by a simpler argument needs a little more
_PRECISION = 64  # the logarithm is rounded up to a multiple of one over this


def steps_needed(prime: int) -> int:
    bits = Fraction((prime**_PRECISION).bit_length(), _PRECISION)
    return floor((_PER_BIT + _MARGIN) * bits + _CONSTANT)
