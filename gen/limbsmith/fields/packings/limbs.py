"""An element as limbs with room to spare, each in a 64-bit word or in one lane of a vector."""

from typing import cast

from ...arithmetic.base import N
from ...arithmetic.wide import Wide
from ...ir import Memory
from ...ir.hints import Form, Spot
from ..plan import Bounds, bounds_of, require
from .base import Packing, round_up


class LimbPacking(Packing[N]):
    def form(self, bounds: Bounds) -> Form:
        return Form(self.shape.shifts, bounds)

    def widen(self, bounds: Bounds) -> Bounds:
        return tuple(self.numbers.widened(limb, round_up(limb)) for limb in bounds)

    def constant(self, value: int) -> list[N]:
        return [self.numbers.constant(digit) for digit in self.shape.digits(value)]

    def load(self, memory: Memory, bounds: Bounds) -> list[N]:
        return [self.numbers.load(memory + self.plan.target.vector_bytes * i, limb) for i, limb in enumerate(bounds)]

    def store_limb(self, memory: Memory, i: int, limb: N) -> None:
        self.numbers.store(memory + self.plan.target.vector_bytes * i, limb)

    def held(self, limbs: list[N], bounds: Bounds) -> list[N]:
        return [self.numbers.held(*limb) for limb in zip(limbs, bounds, strict=True)]

    def spots(self, limbs: list[N], lane: int) -> list[Spot]:
        return [self.numbers.spot(limb, lane) for limb in limbs]

    def in_words(self, limbs: list[N]) -> list[N]:
        require(self.shape, bounds_of(limbs), ((0, 2**64 - 1),) * len(limbs), self.plan.where)
        return [self.numbers.in_one_word(limb) for limb in limbs]

    def limbs_of(self, number: Wide) -> list[N]:
        limbs = []
        for width in self.shape.widths[:-1]:
            limb, number = self.wide.split(number, width)
            limbs.append(limb)
        return self.in_words(cast(list[N], [*limbs, number]))

    def number_of(self, limbs: list[N]) -> Wide:
        shifts = self.shape.shifts
        return self.wide.sum([(limb, 1 << shift) for limb, shift in zip(cast(list[Wide], limbs), shifts, strict=True)])
