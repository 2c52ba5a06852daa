"""Limbs with room to spare are reduced by carries, which wrap around from the top limb."""

from ...arithmetic.base import N
from ...arithmetic.lanes import Lanes
from ...arithmetic.madd import fits_factor
from ...chains.shape import linear_bounds
from ...chains.trace import Trace
from ..multipliers.madd import ROOMY
from ..packings.base import LimbSum
from ..plan import Bounds, require
from .base import Reduction

_LARGEST_ADDED = 8  # a larger constant goes through the multiplier


class Carries(Reduction[N]):
    @property
    def ceiling(self) -> Bounds:
        """A chain must bring every limb within two bits of the widest, and within one word."""
        return ((0, min(4 << max(self.shape.widths), 2**self.numbers.factor_bits) - 1),) * self.shape.count

    def columns(self, first: list[N], second: list[N]) -> list[N]:
        return self.multiplier.columns(first, second)

    def carried(self, columns: list[N]) -> list[N]:
        """Runs the plan's chain."""
        chain = self.plan.reduce
        assert chain

        def write(trace: Trace) -> None:
            trace.make_nonnegative()
            chain.expand(trace)
            require(self.shape, tuple(trace[i] for i in range(self.shape.count)), self.ceiling, trace.where)

        return self.packing.in_words(self.run(chain.lemma or "the spec's chain", columns, write, self.shape.count))

    def product(self, first: list[N], second: list[N]) -> list[N]:
        columns = self.columns(first, second)
        by_karatsuba = (self.plan.square if first is second else self.plan.multiply).lower
        if by_karatsuba and self.numbers.lanes == 1 and any(times > 1 for _, times in self.shape.wrap(self.shape.bits)):
            # These double words are differences. The checker shows only that the top one's carry is above -1,
            # which is not enough once that is multiplied. Adding 2p keeps it clear of zero.
            columns = self.packing.sum([(columns, 1)], self.shape.digits(2 * self.shape.prime))
        return self.carried(columns)

    def linear(self, terms: LimbSum[N]) -> list[N]:
        by_limb = ([(limbs[i].bounds, factor) for limbs, factor in terms] for i in range(self.shape.count))
        lows = [linear_bounds(column)[0] for column in by_limb]
        if self.numbers.lanes == 1 and max(factor for _, factor in terms) > _LARGEST_ADDED and min(lows) >= 0:
            return self._scaled_in_words(terms)
        limbs = self.packing.sum(terms, self.shape.multiple_above([-low for low in lows]) if min(lows) < 0 else ())
        return self.tight(limbs) if any(limb.bounds[1] >> self.numbers.factor_bits for limb in limbs) else limbs

    def _scaled_in_words(self, terms: LimbSum[N]) -> list[N]:
        """Algorithm 5.4: a constant is scaled up so that each limb's carry is exactly a product's high word."""
        numbers, count = self.numbers, self.shape.count
        addends: list[list[tuple[N, int]]] = [[] for _ in range(count)]
        for limbs, factor in terms:
            for i, (limb, width) in enumerate(zip(limbs, self.shape.widths, strict=True)):
                if factor <= _LARGEST_ADDED:
                    addends[i].append((limb, factor))
                    continue
                spare = 64 - width if factor >> width == 0 else 0
                low, carry = numbers.split(numbers.sum([(limb, factor << spare)]), width + spare)
                addends[i].append((numbers.split(low, spare)[1] if spare else low, 1))
                for target, times in self.shape.wrap(self.shape.bits) if i == count - 1 else [(i + 1, 1)]:
                    addends[target].append((carry, times))
        sums = [numbers.sum(column) for column in addends]
        return self.tight(sums) if any(limb.bounds[1] >> 64 for limb in sums) else sums

    def tight(self, limbs: list[N]) -> list[N]:
        def write(trace: Trace) -> None:
            trace.make_nonnegative()
            trace.settle_limbs()

        return self.packing.in_words(self.run("carries", limbs, write, self.shape.count))


class LateCarries(Carries[Lanes]):
    """For the 52-bit multiplier, where a factor has next to no room and a column has plenty. A product is left as its
    columns, and is carried only when it, or a sum that it is part of, is multiplied or exported."""

    def tight(self, limbs: list[Lanes]) -> list[Lanes]:
        return self.carried(limbs)

    def _roomy(self, limbs: list[Lanes], factor: int = 1) -> list[Lanes]:
        return limbs if all(limb.bounds[1] * factor < ROOMY for limb in limbs) else self.carried(limbs)

    def product(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        return self._roomy(self.columns(first, second))

    def times_limb(self, limbs: list[Lanes], factor: Lanes) -> list[Lanes]:
        fits = all(fits_factor(limb.bounds) for limb in limbs)
        return self._roomy(self.multiplier.times_limb(limbs if fits else self.carried(limbs), factor))

    def linear(self, terms: LimbSum[Lanes]) -> list[Lanes]:
        scaled = [
            (self.times_limb(limbs, self.numbers.constant(abs(factor))), factor // abs(factor))
            if abs(factor) > _LARGEST_ADDED
            else (limbs, factor)
            for limbs, factor in terms
        ]
        weight = sum(abs(factor) for _, factor in scaled)
        return super().linear([(self._roomy(limbs, -(-weight // 4)), factor) for limbs, factor in scaled])
