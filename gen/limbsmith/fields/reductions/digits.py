"""Upper limbs are folded by the signed digits of their weights modulo p, two at a time (Huang et al.)."""

from dataclasses import replace

from ...arithmetic.lanes import Lanes
from ...arithmetic.signed_pairs import SignedPair, as_pairs, from_pairs
from ...chains.room import Overflow
from ...chains.shape import Shape, signed_residue
from ...dsl.layouts import Unsaturated
from ...targets import Target
from ..multipliers.signed_pairs import SignedPairMultiplier
from ..packings.base import LimbSum
from ..plan import Plan, bounds_of, contains
from .base import Reduction

_WIDTH = 26
_TOP_WIDTH = 22  # keeps a product's top limb within a factor's 32 bits


def two_way_plan(plan: Plan, target: Target) -> Plan:
    """The same field in an even number of limbs, which need not end where p does."""
    count = 2 * -(-(plan.shape.bits + _WIDTH - _TOP_WIDTH) // (2 * _WIDTH))
    widths = (*[_WIDTH] * (count - 1), _TOP_WIDTH)
    bounds = (*[(0, (1 << _WIDTH) + (1 << 16))] * (count - 1), (0, 4 << _TOP_WIDTH))
    layout, shape = Unsaturated(widths), Shape(plan.prime, widths)
    return replace(plan, target=target, layout=layout, shape=shape, reduce=None, bounds=bounds, two_way=True)


class DigitFolds(Reduction[Lanes]):
    multiplier: SignedPairMultiplier
    _owed = 0  # what has been added to the current element to keep its columns from being negative

    def linear(self, terms: LimbSum[Lanes]) -> list[Lanes]:
        return self.packing.sum(terms)

    def product(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        pairs, columns, count = self.multiplier.pairs, self.multiplier.columns(first, second), self.shape.count
        lower, upper, n, self._owed = as_pairs(columns[:count]), as_pairs(columns[count:]), count // 2, 0
        lower[-1], carry = self._split(lower[-1], n - 1)
        lower[0] = pairs.plus(lower[0], pairs.sides_of(carry, None, 0))
        upper[0] = pairs.plus(upper[0], pairs.sides_of(carry, 1, None))
        self._lap(upper, count)
        for i in range(n):
            for side in (0, 1):
                self._fold(lower, pairs.sides_of(upper[i], side, side), _WIDTH * (count + i + side * n))
        return self._settled(lower)

    def tight(self, limbs: list[Lanes]) -> list[Lanes]:
        self._owed = 0
        return self._settled(as_pairs(limbs))

    def _settled(self, vectors: list[SignedPair]) -> list[Lanes]:
        """Folds what the top limb has above its width, repays what is owed, and carries."""
        pairs, n = self.multiplier.pairs, len(vectors)
        self._carry(vectors, n - 2, 0)
        vectors[-1], carry = self._split(vectors[-1], n - 1, (64, _TOP_WIDTH))
        self._fold(vectors, pairs.sides_of(carry, 1, 1), sum(self.shape.widths))
        bias = self.shape.multiple_above([max(0, -low) for low, _ in bounds_of(from_pairs(vectors))], -self._owed)
        vectors = [pairs.plus(vector, pairs.constant(bias[i], bias[i + n])) for i, vector in enumerate(vectors)]
        self._lap(vectors, 0)
        if not contains(self.plan.bounds, bounds_of(from_pairs(vectors))):
            raise Overflow("a 2-way product is not reduced far enough")
        return from_pairs(vectors)

    def _split(
        self, a: SignedPair, column: int, widths: tuple[int, int] = (_WIDTH, _WIDTH)
    ) -> tuple[SignedPair, SignedPair]:
        """The low bits and the carry of the vector that starts at this column. Only unsigned lanes can be shifted."""
        pairs, block = self.multiplier.pairs, self.packing.block
        first, second = (max(0, -low) for low, _ in a.bounds)
        if first or second:
            a = pairs.plus(a, pairs.constant(first, second))
            self._owed += (first + (second << _WIDTH * self.shape.count // 2)) << _WIDTH * column
        if max(high for _, high in a.bounds) >> 64:
            raise Overflow("a column of a 2-way product does not fit 64 bits")
        masks = [(1 << width) - 1 for width in widths]
        low = block.pure("vand", a.value, pairs.constant(*masks).value)
        carry = block.pure("vshr", a.value, number=min(widths))
        (_, high), (_, top) = a.bounds
        return (
            SignedPair(low, ((0, min(high, masks[0])), (0, min(top, masks[1])))),
            SignedPair(carry, ((0, high >> min(widths)), (0, top >> min(widths)))),
        )

    def _carry(self, vectors: list[SignedPair], i: int, column: int) -> None:
        vectors[i], carry = self._split(vectors[i], column + i)
        vectors[i + 1] = self.multiplier.pairs.plus(vectors[i + 1], carry)

    def _lap(self, vectors: list[SignedPair], column: int) -> None:
        """Two runs of carries side by side. The lower one ends where the upper began, and the top limb grows."""
        pairs, last = self.multiplier.pairs, len(vectors) - 1
        for i in range(last):
            self._carry(vectors, i, column)
        low, carry = self._split(vectors[last], column + last, (_WIDTH, 64))
        vectors[last], vectors[0] = low, pairs.plus(vectors[0], pairs.sides_of(carry, None, 0))
        self._carry(vectors, 0, column)

    def _fold(self, lower: list[SignedPair], limb: SignedPair, weight: int) -> None:
        pairs, digits, n = (
            self.multiplier.pairs,
            signed_residue(weight, self.shape.prime, self.shape.shifts),
            len(lower),
        )
        for i in range(n):
            if digits[i] or digits[i + n]:
                lower[i] = pairs.plus(lower[i], pairs.times(limb, pairs.constant(digits[i], digits[i + n])))
