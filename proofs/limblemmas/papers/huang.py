"""Huang et al., section 4: the SM2 prime in ten 26-bit limbs.

Algorithms 6 and 7 are modelled limb by limb from the prose of sections 4.2 and 4.3, not from their vector shuffles.
"""

from collections.abc import Iterator
from functools import partial

from limbsmith.chains.shape import Interval, Shape
from limbsmith.chains.trace import Trace

from ..claims import Claim, bound_claims, false_claims
from ..derivation import Derivation
from ..limbs import Limbs, bits, columns, reduces, run_chain
from ..primes import PRIMES, Layout

SHAPE = Shape(PRIMES["sm2"], (26,) * 10)
LAYOUT = [Layout("sm2", SHAPE, "sm2")]

# (5): what limb i of a product is worth modulo p, as the exponents added and those subtracted.
FOLDS = {
    10: ((228, 100, 4), (68,)),
    11: ((254, 126, 30), (94,)),
    12: ((248, 152, 56, 24), (88,)),
    13: ((242, 178, 50, 18), ()),
    14: ((236, 204, 108, 44, 12), ()),
    15: ((231, 134, 102, 38, 6), ()),
    16: ((257, 160, 128, 64, 32), ()),
    17: ((251, 186, 154, 123, 58, 27), (90,)),
    18: ((245, 212, 180, 149, 116, 53, 21), (84,)),
    19: ((239, 238, 206, 175, 142, 110, 47, 15), ()),
}


def _signed(size: int) -> Interval:
    return 1 - (1 << size), (1 << size) - 1


def _require_same_value(d: Derivation, first: Limbs, second: Limbs) -> None:
    left, right = ([(limb, 1 << 26 * i) for i, limb in enumerate(limbs)] for limbs in (first, second))
    d.require_congruent(left, right, SHAPE.prime)


def _fold(trace: Trace, source: int | str, limb: int) -> None:
    """Adds a register that has the weight of an upper limb to the ten lower ones."""
    for exponents, sign in zip(FOLDS[limb], (1, -1), strict=True):
        for exponent in exponents:
            target, shift = divmod(exponent, 26)
            trace.sum(target, (target, 1), (source, sign << shift))


def _spread(trace: Trace, limbs: range, top: int) -> None:
    """Cuts each limb in three and moves the upper parts one and two limbs up. Limb `top` takes all that reaches it."""
    for i in limbs:
        trace.split(i, 26, i, f"middle {i}")
        if i + 1 < top:
            trace.split(f"middle {i}", 26, f"middle {i}", f"high {i}")
    for i in limbs:
        trace.sum(i + 1, (i + 1, 1), (f"middle {i}", 1))
        if i + 1 < top:
            trace.sum(i + 2, (i + 2, 1), (f"high {i}", 1))


def congruences(d: Derivation, shape: Shape) -> None:
    for limb, (added, subtracted) in FOLDS.items():
        z = d.input(f"z{limb}", bits(26))
        right = [(z, 1 << exponent) for exponent in added] + [(z, -(1 << exponent)) for exponent in subtracted]
        d.require_congruent([(z, 1 << 26 * limb)], right, shape.prime)


def column_size(d: Derivation, shape: Shape, limb_bits: int, column_bits: int) -> None:
    a, b = (d.limbs(name, [bits(limb_bits)] * 10) for name in "ab")
    d.require_limbs(columns(d, shape, a, b), [bits(column_bits)] * 19, "column")


def upper_half(d: Derivation, shape: Shape, top_bits: int) -> None:
    def write(trace: Trace) -> None:
        trace.sum(19)
        _spread(trace, range(8, 19), top=19)

    product = columns(d, shape, *(d.limbs(name, [bits(28)] * 10) for name in "ab"))
    z = run_chain(d, shape, write, product, 20)
    d.require_limbs(z, [*[bits(60)] * 10, *[bits(28)] * 8, bits(30), bits(top_bits)], "limb")
    _require_same_value(d, z, product)


def simple_reduction(d: Derivation, shape: Shape, result: Interval, top_bits: int = 30) -> None:
    def write(trace: Trace) -> None:
        for limb in FOLDS:
            _fold(trace, limb, limb)

    z = d.limbs("z", [*[bits(60)] * 10, *[bits(28)] * 8, bits(30), bits(top_bits)])
    folded = run_chain(d, shape, write, z, 10)
    d.require_limbs(folded, [result] * 10)
    _require_same_value(d, folded, z)


def _fold_the_excess(trace: Trace) -> None:
    """Lines 1 to 7 of Algorithm 7: q is all that limbs 8 and 9 hold from 2^260 up."""
    trace.split(8, 52, 8, "high")
    trace.split(9, 26, 9, "q")
    trace.sum("q", ("q", 1), ("high", 1))
    _fold(trace, "q", 10)


def _described_carries(trace: Trace) -> None:
    """q has just been added to limb 8, so that limb has a high part again. The equations leave it out."""
    _fold_the_excess(trace)
    trace.split(8, 52, 8, "lost")
    _spread(trace, range(9), top=9)


def _corrected_carries(trace: Trace) -> None:
    _fold_the_excess(trace)
    _fold_the_excess(trace)
    _spread(trace, range(9), top=9)


def described_carries(d: Derivation, shape: Shape) -> None:
    reduces(d, shape, _described_carries, d.limbs("a", [bits(60)] * 10), [_signed(28)] * 10)


def corrected_carries(d: Derivation, shape: Shape) -> None:
    reduces(d, shape, _corrected_carries, d.limbs("a", [_signed(61)] * 10), [_signed(28)] * 10)


def claims() -> Iterator[Claim]:
    yield from bound_claims("Huang et al., (5)", "The ten congruences hold.", LAYOUT, congruences)
    for limb, column in ((29, 62), (28, 60)):
        statement = f"With {limb}-bit limbs, a product's columns have {column} bits."
        state = partial(column_size, limb_bits=limb, column_bits=column)
        yield from bound_claims("Huang et al., section 4", statement, LAYOUT, state)

    source = "Huang et al., Algorithm 6"
    statement = (
        "As section 4.2 describes it, on 28-bit operands: limbs 10 to 17 get 28 bits, and limbs 18 and 19 get 30."
    )
    yield from false_claims(source, statement, LAYOUT, partial(upper_half, top_bits=30))
    statement = "Corrected: limb 19 gets 31 bits. The value is kept."
    yield from bound_claims(source, statement, LAYOUT, partial(upper_half, top_bits=31))

    source = "Huang et al., Algorithm 8"
    statement = "The output limbs are at most 28 bits in size, as its header says."
    yield from false_claims(source, statement, LAYOUT, partial(simple_reduction, result=_signed(28)))
    statement = "The output limbs are unsigned 61-bit numbers, as the logical shifts of Algorithm 7 need."
    yield from false_claims(source, statement, LAYOUT, partial(simple_reduction, result=bits(61)))
    statement = "Corrected: they are congruent, signed, and below 2^61 in size, even with 31 bits in limb 19."
    yield from bound_claims(source, statement, LAYOUT, partial(simple_reduction, result=_signed(61), top_bits=31))

    source, result = "Huang et al., Algorithm 7", "to congruent limbs below 2^28 in size."
    statement = f"As section 4.3 describes it, it takes 60-bit limbs {result}"
    yield from false_claims(source, statement, LAYOUT, described_carries)
    statement = f"Corrected to fold twice and keep limb 8's whole carry, it takes signed 61-bit limbs {result}"
    yield from bound_claims(source, statement, LAYOUT, corrected_carries)
