"""Elements in limbs of up to 52 bits, one to a lane.

A factor has next to no room, and a column has plenty. So a product is left as its columns, and is carried only
when it, or a sum that it is part of, is multiplied or exported.
"""

from collections.abc import Sequence

from ..arithmetic.lanes import Lanes
from ..arithmetic.madd import MaddArithmetic, fits_factor, still_a_factor
from ..chains.room import overflow_at
from .base import round_up
from .madd_columns import ROOMY, Columns, product
from .plan import Bounds
from .unsaturated import UnsaturatedCode

_LARGEST_ADDED = 8  # a larger constant goes through the multiplier


class MaddCode(UnsaturatedCode[Lanes]):
    numbers: MaddArithmetic

    def new_columns(self) -> Columns:
        return Columns(self.numbers, self.shape, self.plan.variant.tile)

    def widen(self, bounds: Bounds) -> Bounds:
        return tuple(still_a_factor(limb, round_up(limb)) for limb in bounds)

    def _reduced(self, limbs: list[Lanes], only_if_large: bool = False) -> list[Lanes]:
        return self.carried(limbs)

    def _roomy(self, limbs: list[Lanes], factor: int = 1) -> list[Lanes]:
        return limbs if all(limb.bounds[1] * factor < ROOMY for limb in limbs) else self.carried(limbs)

    def columns(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        with overflow_at(self.plan.where):
            return product(self.new_columns(), first, second)

    def _product(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        return self._roomy(self.columns(first, second))

    def _times_limb(self, limbs: list[Lanes], factor: Lanes) -> list[Lanes]:
        columns = self.new_columns()
        for i, limb in enumerate(limbs if all(fits_factor(limb.bounds) for limb in limbs) else self.carried(limbs)):
            columns.add_product(i, limb, factor)
        return self._roomy(columns.folded())

    def _linear(self, terms: Sequence[tuple[list[Lanes], int]]) -> list[Lanes]:
        scaled = [
            (self._times_limb(limbs, self.numbers.constant(abs(factor))), factor // abs(factor))
            if abs(factor) > _LARGEST_ADDED
            else (limbs, factor)
            for limbs, factor in terms
        ]
        weight = sum(abs(factor) for _, factor in scaled)
        return super()._linear([(self._roomy(limbs, -(-weight // 4)), factor) for limbs, factor in scaled])
