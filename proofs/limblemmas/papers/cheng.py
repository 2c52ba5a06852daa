"""Cheng et al.: nine 29-bit limbs modulo q = 64 (2^255 - 19), in 64-bit lanes."""

from collections.abc import Iterator, Sequence
from functools import partial

from sympy import integer_nthroot

from limbsmith.chains.blocks import carry
from limbsmith.chains.shape import Interval, Shape
from limbsmith.chains.trace import Trace

from ..claims import Claim, bound_claims, false_claims
from ..derivation import Derivation, Value
from ..limbs import (
    Limbs,
    add,
    bits,
    columns,
    reduces,
    require_multiplier_inputs,
    run_chain,
    subtract,
    weighted,
    whole_product,
    widths,
)
from ..primes import PRIMES, Layout

SHAPE = Shape(64 * PRIMES["p25519"], (29,) * 9)
LAYOUT = [Layout("p25519", SHAPE, "p25519")]
A24 = 121665
CARRIED = [(0, 2**29 + 2**24 - 1), *[bits(29)] * 8]


def _listing_1(trace: Trace) -> None:
    """From the 17 columns on. The upper ones are cut to 29 bits, and then folded during a lap of carries."""
    trace.split(8, 29, 8, "accumulator")
    for k in range(9, 17):
        trace.sum("accumulator", ("accumulator", 1), (k, 1))
        trace.split("accumulator", 29, k, "accumulator")
    trace.sum(17, ("accumulator", 1))
    for i in range(9):
        trace.sum(i, (i, 1), (i + 9, trace.shape.delta))
        trace.carry(i)


def _mul(d: Derivation, a: Limbs, b: Limbs) -> list[Value]:
    require_multiplier_inputs(d, a, b)
    result = run_chain(d, SHAPE, _listing_1, columns(d, SHAPE, a, b), 9)
    for register in (17, "carry"):  # the two values that are multiplied by 1216 and have no mask
        d.require(d.written[register][-1], bits(32), "a factor of the fold")
    d.require_limbs(result, CARRIED)
    d.require_congruent(weighted(result, SHAPE), whole_product(d, a, b, SHAPE), SHAPE.prime)
    return result


def _carried(d: Derivation, limbs: Limbs) -> list[Value]:
    """The second half of the carrying subtraction in Listing 2."""
    result = reduces(d, SHAPE, carry(0, to=9).expand, limbs, CARRIED)
    d.require(d.written["carry"][-1], bits(32), "a factor of the fold")
    return result


def _scaled(d: Derivation, limbs: Limbs, factor: int) -> list[Value]:
    """The paper does not print this routine. It is taken to return carried limbs, which needs two laps."""
    require_multiplier_inputs(d, limbs)
    return _carried(d, run_chain(d, SHAPE, carry(0, to=9).expand, [d.sum([(limb, factor)]) for limb in limbs]))


def _elements(d: Derivation, *names: str, bounds: Sequence[Interval] = CARRIED) -> list[list[Value]]:
    d.room = 64
    return [d.limbs(name, bounds) for name in names]


def t8_of_reduced(d: Derivation, shape: Shape) -> None:
    d.require_limbs(columns(d, shape, *_elements(d, "a", "b", bounds=widths(shape))), [bits(62)] * 17, "column")


def t8_of_sum_and_difference(d: Derivation, shape: Shape) -> None:
    a, b, x, y = _elements(d, "a", "b", "x", "y", bounds=widths(shape))
    total, difference = add(d, a, b), subtract(d, shape, x, y)
    d.require(columns(d, shape, total, difference)[8], (0, int(integer_nthroot(1 << 6376, 100)[0])), "t8")
    _mul(d, total, difference)


def subtraction(d: Derivation, shape: Shape, bounds: Sequence[Interval]) -> None:
    d.require_limbs(subtract(d, shape, *_elements(d, "a", "b", bounds=bounds)), [bits(31)] * 9)


def uncarried_square(d: Derivation, shape: Shape) -> None:
    difference = subtract(d, shape, *_elements(d, "x", "z", bounds=widths(shape)))
    _mul(d, difference, difference)


def ladder_step(d: Derivation, shape: Shape) -> None:
    """Figure 3. Each product is claimed to be within CARRIED, so the step's results are too."""
    xp, zp, xq, zq, x = _elements(d, "xp", "zp", "xq", "zq", "x")
    a, b = add(d, xp, zp), _carried(d, subtract(d, shape, xp, zp))
    aa, bb = _mul(d, a, a), _mul(d, b, b)
    cb, da = _mul(d, add(d, xq, zq), b), _mul(d, subtract(d, shape, xq, zq), a)
    e = subtract(d, shape, aa, bb)
    _mul(d, aa, bb)
    _mul(d, add(d, _scaled(d, e, A24), aa), e)
    f, g = add(d, da, cb), _carried(d, subtract(d, shape, da, cb))
    _mul(d, f, f)
    _mul(d, _mul(d, g, g), x)


def doubling_product(d: Derivation, shape: Shape, carries: bool) -> None:
    """Lines 55 and 59 of Listing 3, for any carried squares. Without `carries` even 29-bit limbs overflow."""
    xx, yy, ss, t, zz = _elements(d, "xx", "yy", "ss", "t", "zz", bounds=CARRIED if carries else widths(shape))
    e = subtract(d, shape, add(d, xx, yy), ss)
    _mul(d, _carried(d, e) if carries else e, add(d, t, zz))


def claims() -> Iterator[Claim]:
    source = "Cheng et al., section 3.2"
    yield from bound_claims(f"{source} (t8)", "With 29-bit limbs, every column has 62 bits.", LAYOUT, t8_of_reduced)
    statement = "For a sum times a difference of 29-bit limbs, t8 < 2^63.76 and Listing 1 overflows nothing."
    yield from bound_claims(f"{source} (t8)", statement, LAYOUT, t8_of_sum_and_difference)

    source, result = "Cheng et al., Listing 2", "2q + a - b has unsigned 31-bit limbs."
    statement = f"With the 30 bits that the listings promise for limb 0, {result}"
    yield from false_claims(source, statement, LAYOUT, partial(subtraction, bounds=widths(SHAPE, [0])))
    statement = f"Corrected: with limb 0 below 2^29 + 2^24, {result}"
    yield from bound_claims(source, statement, LAYOUT, partial(subtraction, bounds=CARRIED))

    source = "Cheng et al., Figure 3"
    statement = "With limb 0 below 2^29 + 2^24, the ladder step overflows nothing and returns limbs of that kind."
    yield from bound_claims(source, statement, LAYOUT, ladder_step)
    statement = "Steps 2 and 16 must carry: the square of an uncarried difference can overflow a lane."
    yield from bound_claims(source, statement, LAYOUT, uncarried_square, overflows=True)

    source, result = "Cheng et al., Listing 3", "the product of line 59 overflows nothing on its operands' limb bounds."
    yield from false_claims(source, f"As printed, {result}", LAYOUT, partial(doubling_product, carries=False))
    statement = f"Corrected to carry in line 55, {result}"
    yield from bound_claims(source, statement, LAYOUT, partial(doubling_product, carries=True))
