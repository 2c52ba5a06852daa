"""Nath, section 8.6.1: which sums and differences the 64-bit ladders may leave unreduced."""

from collections.abc import Iterator
from functools import partial

from limbsmith.chains import library
from limbsmith.chains.shape import Shape, is_trinomial
from limbsmith.chains.trace import WORD

from ..claims import Claim, bound_claims
from ..derivation import Derivation
from ..limbs import add, bits, folded_columns, nearly_widths, reduces, require_multiplier_inputs, subtract
from ..primes import layout, saturated
from .nath_saturated import product

THREE_SPARE_BITS = saturated("p251_9", "p444_17", "p506_45", "p521_1")
TWO_SPARE_BITS = saturated("p510_75")
UNSATURATED = [layout("p251_9", 51), layout("p444_17", 56), layout("p448", 56)]  # Table 8.3


def sum_fits(d: Derivation, shape: Shape, extra_bits: int) -> None:
    a, b = (d.input(name, bits(shape.bits + extra_bits)) for name in "ab")
    d.require(d.sum([(a, 1), (b, 1)]), bits(WORD * shape.count), "a + b")


def difference_fits(d: Derivation, shape: Shape) -> None:
    a, b = (d.input(name, bits(shape.bits + 1)) for name in "ab")
    difference = d.sum([(a, 1), (b, -1)], 4 * shape.prime)
    d.require(difference, bits(shape.bits + 3), "4p + a - b")
    d.require(difference, bits(WORD * shape.count), "4p + a - b")


def lazy_product(d: Derivation, shape: Shape, extra_bits: int) -> None:
    reduces(d, shape, library.reduceSLPMP().expand, [product(d, shape.bits + extra_bits)], [bits(shape.bits + 1)])


def lazy_limbs(d: Derivation, shape: Shape) -> None:
    chain, loose = (library.trinomial_carries(), [0, 4]) if is_trinomial(shape.prime) else (library.reduceUSL(), [1])
    reduced, d.room = nearly_widths(shape, loose), 128
    a, b, c, e = (d.limbs(name, reduced) for name in "abcd")
    first, second = ([add(d, x, y), subtract(d, shape, x, y)] for x, y in ((a, b), (c, e)))
    require_multiplier_inputs(d, *first, *second, size=WORD)
    for i, j in ((0, 0), (0, 1), (1, 1)):
        reduces(d, shape, chain.expand, folded_columns(d, shape, first[i], second[j]), reduced)


def claims() -> Iterator[Claim]:
    source, roomy = "Nath, section 8.6.1", THREE_SPARE_BITS + TWO_SPARE_BITS
    statement = "A sum of m-bit numbers fits the words."
    yield from bound_claims(source, statement, saturated("p25519"), partial(sum_fits, extra_bits=0))
    statement = "A sum of m-bit numbers can overflow the words."
    yield from bound_claims(source, statement, saturated("p448"), partial(sum_fits, extra_bits=0), overflows=True)
    statement = "A sum of (m+1)-bit numbers fits the words."
    yield from bound_claims(source, statement, roomy, partial(sum_fits, extra_bits=1))
    statement = "A sum of (m+1)-bit numbers can overflow the words."
    yield from bound_claims(source, statement, saturated("p25519"), partial(sum_fits, extra_bits=1), overflows=True)
    statement = "For (m+1)-bit a and b, 4p + a - b is not negative, has m+3 bits and fits the words."
    yield from bound_claims(source, statement, THREE_SPARE_BITS, difference_fits)
    statement = "For (m+1)-bit a and b, 4p + a - b can overflow the words."
    yield from bound_claims(source, statement, saturated("p25519", "p448", "p510_75"), difference_fits, overflows=True)
    for layouts, extra in ((THREE_SPARE_BITS, 3), (TWO_SPARE_BITS, 2)):
        statement = f"reduceSLPMP takes a product of (m+{extra})-bit numbers to a congruent (m+1)-bit number."
        yield from bound_claims(source, statement, layouts, partial(lazy_product, extra_bits=extra))
    statement = "In unsaturated limbs, products of unreduced sums and differences fit 128 bits and reduce again."
    yield from bound_claims(source, statement, UNSATURATED, lazy_limbs)
