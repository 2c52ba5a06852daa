"""Vector integers: one per 64-bit lane, all lanes under the same bounds. Sums may wrap until they are used."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..chains.room import Overflow
from ..chains.shape import Interval, as_power, linear_bounds, product_bounds, signed_digits, split_bounds, union
from ..ir import Block, Function, Memory, Value
from ..ir.hints import Spot
from ..targets import Target
from .base import Arithmetic, Number


@dataclass(frozen=True, eq=False)
class Lanes(Number):
    """`half` is None where the number fills its lane. Else it is in that 32-bit half, beside anything at all."""

    value: Value
    half: int | None = None


def fits_half(bounds: Interval, signed: bool) -> bool:
    return bounds[0] >= -(2**31) and bounds[1] < 2**31 if signed else bounds[0] >= 0 and bounds[1] < 2**32


class LaneArithmetic(Arithmetic[Lanes]):
    kind = "vector"
    factor_bits = 32

    def __init__(self, block: Block, target: Target) -> None:
        super().__init__(block, target)
        self.lanes = target.lanes

    def constant(self, value: int) -> Lanes:
        return self.constants([value] * self.lanes)

    def constants(self, values: Sequence[int]) -> Lanes:
        return Lanes((min(values), max(values)), self.block.constant(values))

    def low_half(self, number: Lanes) -> Value:
        return self.block.pure("vswap_halves", number.value) if number.half == 1 else number.value

    def whole_lane(self, number: Lanes) -> Value:
        if number.half is None:
            return number.value
        if number.bounds[0] < 0:
            return self.multiply(number, self.constant(1)).value
        if number.half:
            return self.block.pure("vshr", number.value, number=32)
        return self.block.pure("vand", number.value, self.constant(2**32 - 1).value)

    def multiply(self, first: Lanes, second: Lanes) -> Lanes:
        signed = first.bounds[0] < 0 or second.bounds[0] < 0
        for factor in (first, second):
            if not fits_half(factor.bounds, signed):
                raise Overflow(f"can reach {as_power(max(factor.bounds, key=abs))}, too much for a 32-bit multiplier")
        value = self.block.pure("vmul_signed" if signed else "vmul", self.low_half(first), self.low_half(second))
        return Lanes(product_bounds(first.bounds, second.bounds), value)

    def _multiples(self, number: Lanes, factor: int, narrow: bool) -> list[tuple[int, Value]]:
        """Values that, added with these signs, give number * factor for a positive factor."""
        if factor == 1 and number.half is None:
            return [(1, number.value)]
        signed, suffix = number.bounds[0] < 0, "32" if narrow else ""
        can_multiply = fits_half(number.bounds, signed) and fits_half((0, factor), signed)
        needs_widening = number.half is not None and not narrow
        if can_multiply and (factor.bit_count() > 1 or (needs_widening and factor > 1)):
            return [(1, self.multiply(number, self.constant(factor)).value)]
        value = self.low_half(number) if narrow else self.whole_lane(number)
        if factor == 2:
            return [(1, self.block.pure(f"vadd{suffix}", value, value))]
        digits = signed_digits(factor)
        if len(digits) > 3 and not (narrow or signed) and factor < 2**32 and number.bounds[1] < 2**64:
            low, high = (Lanes((0, 2**32 - 1), value, half) for half in (0, 1))
            upper = self.block.pure("vshl", self.multiply(high, self.constant(factor)).value, number=32)
            return [(1, self.multiply(low, self.constant(factor)).value), (1, upper)]
        return [(sign, self.block.pure(f"vshl{suffix}", value, number=n) if n else value) for sign, n in digits]

    def sum(self, terms: Sequence[tuple[Lanes, int]], constant: int = 0, bounds: Interval | None = None) -> Lanes:
        bounds = bounds or linear_bounds([(number.bounds, factor) for number, factor in terms], constant)
        terms = [(number, factor) for number, factor in terms if factor and number.bounds != (0, 0)]
        if len(terms) == 1 and terms[0][1] == 1 and not constant:
            return Lanes(bounds, terms[0][0].value, terms[0][0].half)
        narrow = any(number.half is not None for number, _ in terms) and fits_half(bounds, bounds[0] < 0)
        if any(abs(factor) >= 2**64 for _, factor in terms):
            raise Overflow(f"can reach {as_power(bounds[1])}, beyond a 64-bit lane")
        addends = [
            (sign if factor > 0 else -sign, value)
            for number, factor in terms
            for sign, value in self._multiples(number, abs(factor), narrow)
        ]
        if constant or not any(sign > 0 for sign, _ in addends):
            addends.append((1, self.constant(constant).value))
        addends.sort(key=lambda addend: -addend[0])
        total = addends[0][1]
        for sign, value in addends[1:]:
            total = self.block.pure(("vadd" if sign > 0 else "vsub") + ("32" if narrow else ""), total, value)
        return Lanes(bounds, total, 0 if narrow else None)

    def _check_unsigned(self, number: Lanes) -> None:
        if number.bounds[0] < 0:
            raise Overflow(f"can be as low as {as_power(number.bounds[0])}")
        if number.bounds[1] >= 2**64:
            raise Overflow(f"can reach {as_power(number.bounds[1])}, beyond a 64-bit lane")

    def split(self, number: Lanes, bits: int) -> tuple[Lanes, Lanes]:
        self._check_unsigned(number)
        low, rest = split_bounds(number.bounds, bits)
        if number.bounds[1] >> bits == 0:
            return number, self.constant(0)
        value = self.low_half(number)
        upper = self.block.pure("vshr" if number.half is None else "vshr32", value, number=bits)
        lower = self.block.pure("vand", value, self.constant((1 << bits) - 1).value)
        return Lanes(low, lower), Lanes(rest, upper, None if number.half is None else 0)

    def trim(self, number: Lanes, modulus: int, bounds: Interval) -> Lanes:
        raise Overflow("cannot be compared within a lane")

    def dot_products(self, columns: Sequence[Sequence[tuple[Lanes, Lanes]]]) -> list[Lanes]:
        """In rows: one factor stays in a register while each column takes its product."""
        rows: dict[Lanes, list[tuple[int, Lanes]]] = {}
        for k, column in enumerate(columns):
            for first, second in column:
                rows.setdefault(first, []).append((k, second))
        totals = [self.constant(0)] * len(columns)
        for first, row in rows.items():
            for k, second in row:
                totals[k] = self.sum([(totals[k], 1), (self.multiply(first, second), 1)])
        return totals

    def in_one_word(self, number: Lanes) -> Lanes:
        if number.half is None and number.bounds[1] - min(number.bounds[0], 0) >= 2**63:
            self._check_unsigned(number)
        return number

    def held(self, number: Lanes, bounds: Interval) -> Lanes:
        roomy = number.half is None or fits_half(bounds, bounds[0] < 0)
        return Lanes(bounds if roomy else number.bounds, self.block.held(number.value), number.half)

    def in_every_lane(self, word: Value, bounds: Interval, function: Function) -> Lanes:
        slot = function.slot(8)
        self.block.store(slot, word)
        return Lanes(bounds, self.block.broadcast(slot, self.lanes))

    def select(self, bit: Value, if_set: Sequence[Lanes], if_clear: Sequence[Lanes]) -> list[Lanes]:
        block, chosen = self.block, []
        mask = block.pure("vsub", self.constant(0).value, bit)
        for one, zero in zip(if_set, if_clear, strict=True):
            change = block.pure("vand", block.pure("vsub", self.whole_lane(one), self.whole_lane(zero)), mask)
            chosen.append(Lanes(union(one.bounds, zero.bounds), block.pure("vadd", self.whole_lane(zero), change)))
        return chosen

    def spot(self, number: Lanes, lane: int) -> Spot:
        if number.half is None:
            return Spot(number.value, 64 * lane)
        return Spot(number.value, 64 * lane + 32 * number.half, 32)

    def load(self, memory: Memory, bounds: Interval) -> Lanes:
        return Lanes(bounds, self.block.load(memory, self.target.vector_bytes))

    def store(self, memory: Memory, number: Lanes) -> None:
        self._check_unsigned(number)
        self.block.store(memory, self.whole_lane(number))
