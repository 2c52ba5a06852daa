"""Nath, sections 6.3 and 7.4: products, carry chains and the ladder step in 64-bit vector lanes."""

from collections.abc import Callable, Iterator
from functools import partial

from limbsmith.chains import library
from limbsmith.chains.blocks import Chain, carry, side_by_side
from limbsmith.chains.shape import Interval, Shape, is_trinomial
from limbsmith.chains.trace import Trace

from ..claims import Claim, bound_claims, false_claims
from ..derivation import Derivation, Value
from ..limbs import (
    Limbs,
    add,
    bits,
    columns,
    folded_columns,
    nearly_widths,
    reduces,
    require_multiplier_inputs,
    run_chain,
    subtract,
    weighted,
    whole_product,
    widths,
)
from ..primes import VECTOR, only

EXPANDED = only(VECTOR, "p25519 in 9 limbs", "p444_17", "p506_45", "p510_75")
NINE, TEN, P448 = (only(VECTOR, label) for label in ("p25519 in 9 limbs", "p25519 in 10 limbs", "p448"))


def _expand(trace: Trace, round_up: bool = False, exchange: bool = False) -> None:
    """Algorithm 6.1. The options are its two misprints: ceilings for floors, and the last two parts exchanged."""
    count, eta = trace.shape.count, trace.shape.widths[0]
    factor, last = pow(2, count * eta, trace.shape.prime), 2 * count - 2
    for i in range(count, last + 1):
        trace.split(i, eta, "low", "high")
        if round_up:
            trace.sum("raised", (i, 1), constant=(1 << eta) - 1)
            trace.split("raised", eta, "unused", "high")
        if i < last:
            trace.sum(i + 1, (i + 1, 1), ("high", 1))
            trace.sum(i - count, (i - count, 1), ("low", factor))
    for limb, part in enumerate(["high", "low"] if exchange else ["low", "high"], count - 2):
        trace.sum(limb, (limb, 1), (part, factor))


def _product(d: Derivation, shape: Shape, a: Limbs, b: Limbs, expand: Callable[[Trace], None] = _expand) -> list[Value]:
    """One column for each limb. Karatsuba's method gives the same columns."""
    require_multiplier_inputs(d, a, b)
    if shape not in [one.shape for one in EXPANDED]:
        return folded_columns(d, shape, a, b)
    folded = run_chain(d, shape, expand, columns(d, shape, a, b), shape.count)
    d.require_congruent(weighted(folded, shape), whole_product(d, a, b, shape), shape.prime)
    return folded


def _simple_loose(shape: Shape) -> list[int]:
    return [1, 9] if is_trinomial(shape.prime) else [1]


def _interleaved_chain(shape: Shape) -> Chain:
    half = shape.count // 2
    upper = carry(half, to=shape.count) + carry(0)
    return side_by_side(carry(0, to=half + 1), upper + carry(half) if is_trinomial(shape.prime) else upper)


def _closed(d: Derivation, shape: Shape, chain: Chain, bounds: list[Interval]) -> list[Value]:
    """A product of operands within the bounds never overflows a lane, and the chain brings it back within them."""
    d.room = 64
    return reduces(d, shape, chain.expand, _product(d, shape, d.limbs("a", bounds), d.limbs("b", bounds)), bounds)


def expansion(d: Derivation, shape: Shape, round_up: bool = False, exchange: bool = False) -> None:
    d.room = 64
    a, b = (d.limbs(name, widths(shape, [1])) for name in "ab")
    if round_up or exchange:
        d.search_within = {limb: (0, 1 if limb is a[-1] else 0) for limb in a}
    _product(d, shape, a, b, partial(_expand, round_up=round_up, exchange=exchange))


def simple_chain(d: Derivation, shape: Shape) -> None:
    _closed(d, shape, library.reduceUSL(), widths(shape, _simple_loose(shape)))


def simple_chain_twice(d: Derivation, shape: Shape) -> None:
    once = _closed(d, shape, library.reduceUSL(), widths(shape, _simple_loose(shape)))
    any_such_limbs = d.limbs("h", [limb.bounds for limb in once])
    reduces(d, shape, library.reduceUSL().expand, any_such_limbs, widths(shape))


def interleaved_chain(d: Derivation, shape: Shape) -> None:
    _closed(d, shape, _interleaved_chain(shape), widths(shape, [1, shape.count // 2 + 1]))


def compiled_interleaved_chain(d: Derivation, shape: Shape) -> None:
    _closed(d, shape, library.interleaved(2), nearly_widths(shape, range(shape.count)))


# Section 7.4.


def _reduced(shape: Shape) -> list[Interval]:
    """A whole extra bit would be more than 2p covers in a subtraction. The chains leave far less."""
    return nearly_widths(shape, [1, shape.count // 2 + 1])


def two_extra_bits(d: Derivation, shape: Shape) -> None:
    d.room = 64
    bounds = [bits(width + 2) for width in shape.widths]
    _product(d, shape, d.limbs("a", bounds), d.limbs("b", bounds))


def unreduced_square(d: Derivation, shape: Shape) -> None:
    d.room = 64
    difference = subtract(d, shape, d.limbs("x", widths(shape)), d.limbs("z", widths(shape)))
    _product(d, shape, difference, difference)


def three_spare_bits(d: Derivation, shape: Shape) -> None:
    d.room = 64
    bounds = [bits(width + 3 * (i in (7, 15))) for i, width in enumerate(shape.widths)]
    _product(d, shape, d.limbs("a", bounds), d.limbs("b", bounds))


def ladder_step(d: Derivation, shape: Shape, a24: int, after_hadamard: Chain | None) -> None:
    """Algorithm 7.6, one lane at a time. Densely packed limbs have 32 bits, and all others 64."""
    x1, x2, z2, x3, z3 = (d.limbs(name, _reduced(shape)) for name in ("x1", "x2", "z2", "x3", "z3"))

    def hadamard(x: Limbs, z: Limbs) -> list[list[Value]]:
        d.room = 32
        pair = [add(d, x, z), subtract(d, shape, x, z)]
        return [packed_carries(limbs) for limbs in pair]

    def packed_carries(limbs: list[Value]) -> list[Value]:
        return run_chain(d, shape, after_hadamard.expand, limbs) if after_hadamard else limbs

    def mul(a: Limbs, b: Limbs) -> list[Value]:
        d.room = 64
        return reduces(d, shape, _interleaved_chain(shape).expand, _product(d, shape, a, b), _reduced(shape))

    (a, b), (c, e) = hadamard(x2, z2), hadamard(x3, z3)
    aa, bb = mul(a, a), mul(b, b)
    (_, difference), (f, g) = hadamard(aa, bb), hadamard(mul(e, a), mul(c, b))
    d.room = 64
    scaled = [d.sum([(x, a24), (y, 1)]) for x, y in zip(difference, bb, strict=True)]
    mul(aa, packed_carries(bb))
    mul(run_chain(d, shape, carry(0, to=shape.count).expand, scaled), difference)
    mul(f, f)
    mul(mul(g, g), x1)


def claims() -> Iterator[Claim]:
    source, result = "Nath, section 6.3.2", "folds a product to congruent columns, within 64 bits throughout."
    statement = f"With the printed ceilings in steps 8 and 11, Algorithm 6.1 {result}"
    yield from false_claims(source, statement, EXPANDED, partial(expansion, round_up=True))
    statement = f"With r and s placed as printed in steps 12 and 13, Algorithm 6.1 {result}"
    yield from false_claims(source, statement, EXPANDED, partial(expansion, exchange=True))
    yield from bound_claims(source, f"Corrected, Algorithm 6.1 {result}", EXPANDED, expansion)

    result = "their product fits 64-bit lanes, and the chain takes it to congruent limbs of that kind."
    for statement, state in [
        (f"Simple chain (reduceUSL): given an extra bit in limb 1 (and 9, for p448), {result}", simple_chain),
        (f"Interleaved chain: given an extra bit in limbs 1 and n/2 + 1, {result}", interleaved_chain),
        (f"interleaved(2): given limbs up to a sixteenth over their widths, {result}", compiled_interleaved_chain),
    ]:
        yield from bound_claims("Nath, section 6.3.3", statement, VECTOR, state)
    statement = "For a pseudo-Mersenne prime, a second simple chain leaves every limb within its own width."
    pseudo_mersenne = [one for one in VECTOR if one not in P448]
    yield from bound_claims("Nath, section 6.3.3", statement, pseudo_mersenne, simple_chain_twice)

    source = "Nath, section 7.4"
    overflow = "Items 2 and 3: the square of an unreduced Hadamard output can overflow a lane."
    step = "the ladder step overflows nothing, and its results are fit for the next step."
    statement = "Item 1: with two extra bits in every limb, a product's columns fit 64 bits."
    yield from bound_claims(source, statement, TEN, two_extra_bits)
    state_of_step = partial(ladder_step, a24=121666, after_hadamard=None)
    yield from bound_claims(source, f"Items 1 and 4: with Hadamard outputs unreduced, {step}", TEN, state_of_step)
    yield from bound_claims(source, overflow, NINE + P448, unreduced_square, overflows=True)
    chain = side_by_side(carry(0, to=3), carry(4, to=7)) + carry(3) + carry(7, to=9)
    state_of_step = partial(ladder_step, a24=121666, after_hadamard=chain)
    yield from bound_claims(source, f"Items 2 and 4: with the chain of item 2, {step}", NINE, state_of_step)
    statement = "Item 3: with three extra bits in limbs 7 and 15, a product's columns fit 64 bits."
    yield from false_claims(source, statement, P448, three_spare_bits)
    state_of_step = partial(ladder_step, a24=39082, after_hadamard=side_by_side(carry(0, to=7), carry(8, to=15)))
    statement = f"Items 3 and 4, corrected: with what the chain of item 3 really leaves in those limbs, {step}"
    yield from bound_claims(source, statement, P448, state_of_step)
