"""How limbs stand for a field element, and the bounds that they keep."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log2


@dataclass(frozen=True)
class Form:
    """The element is sum(limb[i] * 2^shifts[i]) / 2^montgomery. All bounds are inclusive.

    A limb whose `low` is negative is held in two's complement. `most` bounds the sum.
    """

    shifts: tuple[int, ...]
    low: tuple[int, ...]
    high: tuple[int, ...]
    most: int | None = None
    montgomery: int = 0

    @property
    def least_sum(self) -> int:
        """A lower bound on the weighted sum of limbs in this form."""
        return self.total(self.low)

    @property
    def greatest_sum(self) -> int:
        """An upper bound on the weighted sum of limbs in this form."""
        return self.total(self.high) if self.most is None else min(self.total(self.high), self.most)

    def total(self, limbs: Sequence[int]) -> int:
        """The sum of each limb times its weight."""
        return sum(limb << shift for limb, shift in zip(limbs, self.shifts, strict=True))

    def admits(self, limbs: Sequence[int]) -> bool:
        """Whether these numbers keep all its bounds."""
        in_range = all(low <= limb <= high for low, limb, high in zip(self.low, limbs, self.high, strict=True))
        return in_range and (self.most is None or self.total(limbs) <= self.most)

    def element(self, limbs: Sequence[int], p: int) -> int:
        """The residue modulo p that these limbs stand for."""
        return self.total(limbs) * pow(2, -self.montgomery, p) % p

    def contains(self, other: "Form") -> bool:
        """Whether limbs in the other form are always in this one, and mean the same element."""
        return other is self or (
            (self.shifts, self.montgomery) == (other.shifts, other.montgomery)
            and all(a <= b and (a < 0) == (b < 0) for a, b in zip(self.low, other.low, strict=True))
            and all(a >= b for a, b in zip(self.high, other.high, strict=True))
            and self.greatest_sum >= other.greatest_sum
        )

    def fits(self, widths: list[int]) -> bool:
        """Whether each limb's range can be held in a field of that many bits."""
        return len(widths) == len(self.shifts) and all(
            -(1 << width - 1) <= low and high < 1 << width - (low < 0)
            for low, high, width in zip(self.low, self.high, widths, strict=True)
        )


BIT = Form((0,), (0,), (1,))


def magnitude(value: int) -> str:
    """A bound as people write it: 19, 2^64 - 1 or 2^64.17."""
    if value < 0:
        return f"-({magnitude(-value)})" if value <= -4096 else str(value)
    if value < 4096:
        return str(value)
    exponent = round(log2(value))
    offset = value - (1 << exponent)
    if abs(offset) < min(1 << 16, value >> 6):
        return f"2^{exponent}" + (f" {'+' if offset > 0 else '-'} {abs(offset)}" if offset else "")
    return f"2^{log2(value):.2f}"


def words_form(count: int) -> Form:
    """Whole words, with any bits in them."""
    return Form(tuple(range(0, 64 * count, 64)), (0,) * count, (2**64 - 1,) * count)


def any_bits(widths: Sequence[int]) -> Form:
    """A number in limbs of these widths, end to end."""
    shifts = tuple(sum(widths[:i]) for i in range(len(widths)))
    return Form(shifts, (0,) * len(widths), tuple((1 << width) - 1 for width in widths))
