"""Four different elements in the lanes of one vector element, in limbs of up to 52 bits that fill their lanes."""

from collections.abc import Sequence

from ..arithmetic.lanes import Lanes
from ..arithmetic.madd import MaddArithmetic
from ..chains.room import Overflow
from ..chains.shape import Interval, linear_bounds, union
from ..ir import Value, hints
from .base import Element, Names
from .madd import MaddCode
from .quads import LANES, Quad, QuadCode


class MaddQuadCode(MaddCode, QuadCode):
    numbers: MaddArithmetic
    arithmetic = MaddArithmetic

    def _from_words(self, words: Sequence[Value], bounds: Sequence[Interval]) -> list[Lanes]:
        return [Lanes(limb, word) for limb, word in zip(bounds, words, strict=True)]

    def plus_signed(self, total: Value, word: Value, signs: Sequence[int]) -> Value:
        for name, sign in (("vadd", 1), ("vsub", -1)):
            for times in range(1, max(sign * own for own in signs) + 1):
                lanes = [lane for lane, own in enumerate(signs) if sign * own >= times]
                total = self.block.masked(name, self.block.mask(lanes), total, total, word)
        return total

    def hadamard(self, names: Names, quad: Quad, signs: Sequence[int], sums: str | None) -> Quad:
        if sums != "carried":
            raise Overflow(f"{self.plan.where}: sums of products must be carried before they are multiplied")
        self._note(names, "sums and differences of neighbouring lanes")
        bias, limbs = self.shape.multiple_above([high for _, high in quad.bounds]), []
        negative = self.block.mask(lane for lane in range(LANES) if signs[lane] < 0)
        for limb, offset in zip(quad.limbs, bias, strict=True):
            neighbours = self.lanes_in_order(limb.value, (1, 0, 3, 2))
            own = self.block.masked("vsub", negative, limb.value, self.numbers.constant(offset).value, limb.value)
            if all(signs):
                total = self.block.pure("vadd", neighbours, own)
            else:
                counted = self.block.mask(lane for lane in range(LANES) if signs[lane])
                total = self.block.masked("vadd", counted, neighbours, neighbours, own)
            ends = (linear_bounds([(limb.bounds, 1), (limb.bounds, s)], offset * (s < 0)) for s in signs)
            limbs.append(Lanes(union(*ends), total))
        meaning = [hints.linear((quad.meaning[i ^ 1], 1), (quad.meaning[i], sign)) for i, sign in enumerate(signs)]
        return self.cut(self.reduce(Element(limbs, meaning, names)))

    def _small_multiples(self, limbs: list[Lanes], factors: Sequence[int]) -> list[Lanes]:
        if min(factors) >= 0 and max(factors) > 2:
            return self._times_limb(limbs, self.numbers.constants(factors))
        zero = self.numbers.constant(0).value
        return [
            Lanes(
                union(*(linear_bounds([(limb.bounds, f)]) for f in factors)),
                self.plus_signed(zero, limb.value, factors),
            )
            for limb in limbs
        ]
