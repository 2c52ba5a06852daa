"""Hisil, Egrice and Yassi, section 4: 2^255 - 19 in nine limbs of 29, 28 and 28 bits."""

from collections.abc import Iterator
from functools import partial

from sympy import integer_nthroot

from limbsmith.chains.blocks import Chain, carry, side_by_side
from limbsmith.chains.library import fold_overhang, reduceUSL, two_runs
from limbsmith.chains.shape import Shape

from .. import limbs
from ..claims import Claim, bound_claims, false_claims
from ..derivation import Derivation, Value
from ..limbs import Limbs, bits, reduces, run_chain, subtract, weighted, whole_product
from ..primes import PRIMES, Layout

SHAPE = Shape(PRIMES["p25519"], (29, 28, 28) * 3)
LAYOUT = [Layout("p25519", SHAPE, "p25519")]
K = 173
REDUCED = [(0, (1 << width) + K - 1) for width in SHAPE.widths]
W_SHIFTS = (*SHAPE.shifts, 255, 284)
W_EXPONENTS = (6329, 6329, 6388, 6391, 6295, 6298, 6259, 6105, 6017, 5959, 5759)  # in hundredths

_TWO_CHANNELS = side_by_side(carry(0, to=3), carry(4, to=7)) + carry(7) + carry(3) + carry(8) + carry(4) + carry(0)


def _eleven_limbs(d: Derivation, a: Limbs, b: Limbs) -> list[Value]:
    """Three digits of three limbs each. Only whole digit products are folded, which leaves w9 and w10."""
    terms: list[list[tuple[Value, int]]] = [[] for _ in W_SHIFTS]
    for i, x in enumerate(a):
        for j, y in enumerate(b):
            folds = i // 3 + j // 3 >= 3
            k, shift = i + j - 9 * folds, SHAPE.shifts[i] + SHAPE.shifts[j] - 255 * folds
            terms[k].append((d.product(x, y), (19 if folds else 1) << shift - W_SHIFTS[k]))
    return [d.sum(column, what=f"w{k}") for k, column in enumerate(terms)]


def w_bounds(d: Derivation, shape: Shape) -> None:
    a, b = d.limbs("a", REDUCED), d.limbs("b", REDUCED)
    w = _eleven_limbs(d, a, b)
    # No exponent is whole, so being below the power is being at most its floor.
    d.require_limbs(w, [(0, int(integer_nthroot(1 << exponent, 100)[0])) for exponent in W_EXPONENTS], "w")
    total = [(limb, 1 << shift) for limb, shift in zip(w, W_SHIFTS, strict=True)]
    d.require_congruent(total, whole_product(d, a, b, shape), shape.prime)


def carries(d: Derivation, shape: Shape, chain: Chain) -> None:
    """As the generator compiles karatsuba3() and then the chain."""
    d.room = 64
    a, b = d.limbs("a", REDUCED), d.limbs("b", REDUCED)
    result = run_chain(d, shape, chain.expand, run_chain(d, shape, fold_overhang, _eleven_limbs(d, a, b), shape.count))
    d.require_limbs(result, REDUCED)
    d.require_congruent(weighted(result, shape), whole_product(d, a, b, shape), shape.prime)


def _x4_and_z4(d: Derivation, shape: Shape) -> tuple[list[Value], list[Value]]:
    """The doubled point as the step leaves it: a difference, and a sum of three."""
    d.room = 32
    u, v, *addends = (d.limbs(name, REDUCED) for name in "uvrst")
    return subtract(d, shape, u, v), limbs.add(d, *addends)


def doubled_point(d: Derivation, shape: Shape) -> None:
    for name, coordinate in zip(("X4", "Z4"), _x4_and_z4(d, shape), strict=True):
        d.require_limbs(coordinate, [bits(width + 2) for width in shape.widths], f"{name}, limb")


def negation(d: Derivation, shape: Shape, addends: int) -> None:
    d.room = 32
    z = limbs.add(d, *(d.limbs(name, REDUCED) for name in "rst"[:addends]))
    subtract(d, shape, [d.sum([])] * shape.count, z, multiple=3)


def _hadamard_outputs(d: Derivation, shape: Shape) -> Iterator[list[Value]]:
    for x, z in (_x4_and_z4(d, shape), (d.limbs("x", REDUCED), d.limbs("z", REDUCED))):
        yield limbs.add(d, x, z)
        yield subtract(d, shape, x, z, multiple=3)


def hadamard(d: Derivation, shape: Shape) -> None:
    for output in _hadamard_outputs(d, shape):
        d.require_limbs(output, [bits(32)] * shape.count)


def fast_carries(d: Derivation, shape: Shape, chain: Chain) -> None:
    for output in _hadamard_outputs(d, shape):
        reduces(d, shape, chain.expand, output, REDUCED)


def claims() -> Iterator[Claim]:
    source = "Hisil, Egrice and Yassi, section 4"
    statement = "For limbs less than k = 173 over their widths, w0 to w10 keep their printed bounds and are congruent."
    yield from bound_claims(f"{source} (w0 to w10)", statement, LAYOUT, w_bounds)
    result = "a product to congruent limbs less than k over their widths"
    for subject, chain in (("Steps 1 to 13", reduceUSL()), ("The two parallel runs", two_runs())):
        statement = f"{subject} take {result}, within 64 bits throughout."
        yield from bound_claims(f"{source} (k = 173)", statement, LAYOUT, partial(carries, chain=chain))

    hadamard_source = f"{source} (Hadamard)"
    statement = "X4 and Z4 have limbs that are not negative and at most two bits over their widths."
    yield from bound_claims(hadamard_source, statement, LAYOUT, doubled_point)
    statement = "For a reduced Z, no limb of 3p - Z is negative."
    yield from bound_claims(hadamard_source, statement, LAYOUT, partial(negation, addends=1))
    statement = "For Z4, which is a sum of three, no limb of 3p - Z4 is negative."
    yield from false_claims(hadamard_source, statement, LAYOUT, partial(negation, addends=3))
    statement = "Corrected to subtract last: X + Z and X + 3p - Z have unsigned 32-bit limbs, for X4 and Z4 too."
    yield from bound_claims(hadamard_source, statement, LAYOUT, hadamard)

    result = "each Hadamard output to congruent limbs less than k over their widths"
    for subject, chain in (("Steps 1 to 10", reduceUSL()), ("The two channels", _TWO_CHANNELS)):
        statement = f"{subject} take {result}, within 32 bits throughout."
        yield from bound_claims(f"{source} (fast carries)", statement, LAYOUT, partial(fast_carries, chain=chain))
