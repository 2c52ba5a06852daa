"""What every reduction provides. It decides how far each sum and product is reduced, and runs the chains."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic

from ...arithmetic.base import N
from ...arithmetic.wide import Wide
from ...chains.room import Overflow
from ...chains.shape import Shape, linear_bounds
from ...chains.trace import Trace
from ..multipliers.base import Multiplier
from ..packings.base import LimbSum, Packing
from ..plan import Bounds, bounds_of, contains, require


class Reduction(ABC, Generic[N]):
    def __init__(self, packing: Packing[N], multiplier: Multiplier[N]) -> None:
        self.packing = packing
        self.multiplier = multiplier
        self.plan = packing.plan
        self.shape = packing.shape
        self.numbers = packing.numbers

    @abstractmethod
    def product(self, first: list[N], second: list[N]) -> list[N]:
        """Raises Overflow if the operands are too large."""

    @abstractmethod
    def linear(self, terms: LimbSum[N]) -> list[N]:
        """Reduced only as far as the packing needs: a product can often take more than the exported bounds."""

    @abstractmethod
    def tight(self, limbs: list[N]) -> list[N]:
        """As small as a product would be."""

    def columns(self, first: list[N], second: list[N]) -> list[N]:
        """A product to which more can be added before it is `carried`."""
        return self.product(first, second)

    def carried(self, columns: list[N]) -> list[N]:
        return self.tight(columns)

    def sum_of_columns(self, terms: LimbSum[N]) -> list[N]:
        """Of limbs or of products' columns, with a multiple of p that keeps each from being negative."""
        by_column = zip(*([(column.bounds, factor) for column in columns] for columns, factor in terms), strict=True)
        lows = [min(0, linear_bounds(column)[0]) for column in by_column]
        shape = Shape(self.shape.prime, (*self.shape.widths, *self.shape.widths)[: len(lows)])
        return self.packing.sum(terms, shape.multiple_above([-low for low in lows]) if any(lows) else ())

    def as_factor(self, limbs: list[N]) -> list[N]:
        """The same list, unless a product would rather have them carried than reduced."""
        return limbs

    def times_limb(self, limbs: list[N], factor: N) -> list[N]:
        """By a number of up to 32 bits, and not yet carried."""
        return self.multiplier.times_limb(limbs, factor)

    def entered(self, number: Wide) -> list[N]:
        """The element that a number stands for."""
        return self.packing.limbs_of(self.canonical(number) if number.bounds[1] >> self.shape.bits else number)

    def least_residue(self, limbs: list[N]) -> Wide:
        return self.canonical(self.packing.number_of(limbs))

    def run(self, name: str, limbs: Sequence[N], write: Callable[[Trace], None], outputs: int) -> list[N]:
        """Compiles the chain that `write` makes for limbs with these bounds."""
        trace = Trace(self.shape, [limb.bounds for limb in limbs])
        trace.where = self.plan.where
        write(trace)
        return self.numbers.run(trace.program(name, outputs), limbs)

    def canonical(self, number: Wide) -> Wide:
        trace = Trace(self.shape, [number.bounds])
        trace.where = self.plan.where
        while trace[0][1] >= 2 * self.shape.prime:
            trace.fold(self.shape.bits)
        trace.trim(0)
        return self.packing.wide.run(trace.program("canonical form", 1), [number])[0]

    def within(self, limbs: list[N], limits: Bounds) -> list[N]:
        """By carries or folds if they can reach the limits, and otherwise by way of the least residue."""
        try:
            return self.carried_within(limbs, limits)
        except Overflow:
            return self.entered(self.least_residue(limbs))

    def carried_within(self, limbs: list[N], limits: Bounds) -> list[N]:
        def write(trace: Trace) -> None:
            if len(limbs) > 1:
                trace.carry_within(limits)
            else:
                trace.settle_number(limits[0][1])
            require(self.shape, tuple(trace[i] for i in range(len(limbs))), limits, trace.where)

        if contains(limits, bounds_of(limbs)):
            return limbs
        carried = self.run("carries to the stated bounds", limbs, write, len(limbs))
        return carried if len(limbs) == 1 else [self.numbers.in_one_word(limb) for limb in carried]
