"""Vector integers for a multiplier that takes 52 bits of each factor, and adds half of their product to a sum."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..chains.room import Overflow
from ..chains.shape import Interval, as_power, linear_bounds, product_bounds, signed_digits, split_bounds
from ..ir import Value
from .lanes import LaneArithmetic, Lanes

BITS = 52  # of a factor, and of each half of a product


def fits_factor(bounds: Interval) -> bool:
    return bounds[0] >= 0 and bounds[1] >> BITS == 0


@dataclass(frozen=True)
class Half:
    """The low or the high half of a product."""

    first: Lanes
    second: Lanes
    high: bool = False

    @property
    def bounds(self) -> Interval:
        for factor in (self.first, self.second):
            if not fits_factor(factor.bounds):
                reach = as_power(factor.bounds[factor.bounds[0] >= 0])
                raise Overflow(f"a factor's limb can reach {reach}, but the multiplier takes {BITS} bits")
        return split_bounds((0, product_bounds(self.first.bounds, self.second.bounds)[1]), BITS)[self.high]


class MaddArithmetic(LaneArithmetic):
    factor_bits = BITS

    def _madd(self, total: Value | None, half: Half) -> Value:
        total = total or self.block.emit("vzero", ["vector"], lanes=self.lanes)[0]
        name = "vmadd_high" if half.high else "vmadd_low"
        return self.block.emit(name, ["vector"], total, half.first.value, half.second.value)[0]

    def plus_half(self, total: Lanes | None, half: Half) -> Lanes:
        bounds = linear_bounds([(total.bounds if total else (0, 0), 1), (half.bounds, 1)])
        return Lanes(bounds, self._madd(total.value if total else None, half))

    def multiply(self, first: Lanes, second: Lanes) -> Lanes:
        """Both halves in one lane, so modulo 2^64."""
        low, high = Half(first, second), Half(first, second, high=True)
        upper = self.block.pure("vshl", self._madd(None, high), number=BITS) if high.bounds[1] else None
        return Lanes(product_bounds(first.bounds, second.bounds), self._madd(upper, low))

    def _multiples(self, number: Lanes, factor: int, narrow: bool) -> list[tuple[int, Value]]:
        digits = signed_digits(factor)
        if len(digits) > 2 and fits_factor(number.bounds) and fits_factor((0, factor)):
            return [(1, self.multiply(number, self.constant(factor)).value)]
        return [(sign, self._shifted(number.value, shift)) for sign, shift in digits]

    def _shifted(self, value: Value, bits: int) -> Value:
        if bits < 2:
            return self.block.pure("vadd", value, value) if bits else value
        return self.block.pure("vshl", value, number=bits)

    def sum(self, terms: Sequence[tuple[Lanes, int]], constant: int = 0, bounds: Interval | None = None) -> Lanes:
        """A multiple that has no high half takes one instruction, its addition included."""
        bounds = bounds or linear_bounds([(number.bounds, factor) for number, factor in terms], constant)
        fused = [
            (number, factor)
            for number, factor in terms
            if factor > 2 and number.bounds[1] and fits_factor(linear_bounds([(number.bounds, factor)]))
        ]
        others = [term for term in terms if term not in fused]
        if not fused or not (others or constant):
            return super().sum(terms, constant, bounds)
        total = super().sum(others, constant).value
        for number, factor in fused:
            total = self._madd(total, Half(number, self.constant(factor)))
        return Lanes(bounds, total)

    def widened(self, bounds: Interval, wider: Interval) -> Interval:
        """Not so wide that the multiplier would lose a number that it could take."""
        return (wider[0], min(wider[1], (1 << BITS) - 1)) if fits_factor(bounds) else wider

    def held(self, number: Lanes, bounds: Interval) -> Lanes:
        return super().held(number, self.widened(number.bounds, bounds))
