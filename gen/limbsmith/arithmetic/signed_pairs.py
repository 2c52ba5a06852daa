"""Signed integers two to a vector, where there are no masks: four lanes are two pairs, with a number on each side."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..chains.room import Overflow
from ..chains.shape import Interval, linear_bounds, product_bounds
from ..ir import Block, Value
from .lanes import Lanes, fits_half

_ZERO = (0, 0)


@dataclass(frozen=True)
class SignedPair:
    value: Value
    bounds: tuple[Interval, Interval]  # of each side


def as_pairs(limbs: Sequence[Lanes]) -> list[SignedPair]:
    """Of 2n limbs, limbs i and i + n are the sides of one vector."""
    n = len(limbs) // 2
    return [SignedPair(low.value, (low.bounds, high.bounds)) for low, high in zip(limbs[:n], limbs[n:], strict=True)]


def from_pairs(pairs: Sequence[SignedPair]) -> list[Lanes]:
    return [Lanes(pair.bounds[side], pair.value) for side in (0, 1) for pair in pairs]


class SignedPairArithmetic:
    def __init__(self, block: Block) -> None:
        self.block = block

    def constant(self, first: int, second: int) -> SignedPair:
        return SignedPair(self.block.constant([first, second] * 2), ((first, first), (second, second)))

    def plus(self, a: SignedPair, b: SignedPair) -> SignedPair:
        first, second = (linear_bounds([(x, 1), (y, 1)]) for x, y in zip(a.bounds, b.bounds, strict=True))
        return SignedPair(self.block.pure("vadd", a.value, b.value), (first, second))

    def times(self, a: SignedPair, b: SignedPair) -> SignedPair:
        if not all(fits_half(bounds, signed=True) for bounds in a.bounds + b.bounds):
            raise Overflow("a factor of a 2-way product does not fit 32 bits")
        first, second = map(product_bounds, a.bounds, b.bounds)
        return SignedPair(self.block.pure("vmul_signed", a.value, b.value), (first, second))

    def sides_of(self, a: SignedPair, first: int | None, second: int | None) -> SignedPair:
        """Those sides of `a`. None is zero."""
        i = 1 - (second or 0) if first is None else first
        j = 1 - i if second is None else second
        value = a.value if (i, j) == (0, 1) else self.block.pure("vorder", a.value, picks=(i, j, i + 2, j + 2))
        if None in (first, second):
            value = self.block.pure("vand", value, self.constant(-(first is not None), -(second is not None)).value)
        return SignedPair(value, (_ZERO if first is None else a.bounds[i], _ZERO if second is None else a.bounds[j]))
