"""A prime and the widths of its limbs: where each bit of a product belongs once it is reduced."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import log2

Interval = tuple[int, int]


@dataclass(frozen=True)
class Shape:
    prime: int
    widths: tuple[int, ...]

    @property
    def count(self) -> int:
        return len(self.widths)

    @property
    def bits(self) -> int:
        return self.prime.bit_length()

    @property
    def delta(self) -> int:
        return (1 << self.bits) - self.prime

    @cached_property
    def shifts(self) -> tuple[int, ...]:
        return tuple(accumulate(self.widths[:-1], initial=0))

    @property
    def digit_bounds(self) -> tuple[Interval, ...]:
        """Of limbs that keep to their widths."""
        return tuple((0, (1 << width) - 1) for width in self.widths)

    @property
    def words(self) -> int:
        """That p fills."""
        return -(-self.bits // 64)

    @cached_property
    def column_shifts(self) -> tuple[int, ...]:
        """The weight of each of a product's columns. Those past the limbs take that of their lightest term."""
        n, s = self.count, self.shifts
        return s + tuple(min(s[i] + s[k - i] for i in range(k - n + 1, n)) for k in range(n, 2 * n - 1))

    def digits(self, value: int) -> list[int]:
        return digits_at(value, self.shifts)

    def number(self, limbs: Sequence[int]) -> int:
        return sum(limb << shift for limb, shift in zip(limbs, self.shifts, strict=True))

    def wrap(self, weight: int) -> list[tuple[int, int]]:
        """2^weight, which is at least 2^bits, as (column, factor) pairs of the same value modulo p."""
        digits = digits_at(self.delta << weight - self.bits, self.column_shifts)
        return [(column, digit) for column, digit in enumerate(digits) if digit]

    def wrap_fully(self, weight: int) -> dict[int, int]:
        """The same, as a factor for each limb."""
        factors: dict[int, int] = {}
        for column, digit in self.wrap(weight):
            inner = {column: 1} if column < self.count else self.wrap_fully(self.column_shifts[column])
            for limb, factor in inner.items():
                factors[limb] = factors.get(limb, 0) + digit * factor
        return factors

    def multiple_above(self, minimums: Sequence[int], plus: int = 0) -> list[int]:
        """Limbs of a multiple of p and `plus`, each at least its minimum and less than one limb's range above it."""
        extra = self.digits((plus - self.number(minimums)) % self.prime)
        return [least + digit for least, digit in zip(minimums, extra, strict=True)]


def digits_at(value: int, shifts: Sequence[int]) -> list[int]:
    """The last digit takes all that is left."""
    lower = [value % (1 << end) >> start for start, end in zip(shifts, shifts[1:], strict=False)]
    return [*lower, value >> shifts[-1]]


def signed_digits(value: int) -> list[tuple[int, int]]:
    """(sign, shift) pairs that sum to `value`, as few as possible."""
    digits, shift = [], 0
    while value:
        if value & 1:
            digits.append((1 if value == 3 else 2 - value % 4, shift))
            value -= digits[-1][0]
        value, shift = value >> 1, shift + 1
    return digits


def folds_well(prime: int) -> bool:
    """Whether p is 2^m - delta with delta at most about half as long, so that a few folds reduce a product."""
    bits = prime.bit_length()
    return (1 << bits) - prime <= (1 << bits // 2) + 1


def folds_by_digits(prime: int) -> bool:
    """Whether delta is too long for that, but a 32-bit carry times delta is still no longer than p, as for SM2."""
    bits = prime.bit_length()
    return not folds_well(prime) and (1 << bits) - prime < 1 << bits - 31


def signed_residue(weight: int, prime: int, shifts: Sequence[int]) -> list[int]:
    """2^weight modulo p, as limbs around zero. For a prime with few terms, most are zero or have few terms too."""
    halves = [1 << end - start - 1 for start, end in zip(shifts, shifts[1:], strict=False)] + [0]
    centred = (pow(2, weight, prime) + prime // 2) % prime - prime // 2
    digits = digits_at(centred + sum(half << shift for half, shift in zip(halves, shifts, strict=True)), shifts)
    return [digit - half for digit, half in zip(digits, halves, strict=True)]


def is_trinomial(prime: int) -> bool:
    half = prime.bit_length() // 2
    return prime == (1 << 2 * half) - (1 << half) - 1


def linear_bounds(terms: Sequence[tuple[Interval, int]], constant: int = 0) -> Interval:
    low = high = constant
    for bounds, factor in terms:
        low, high = low + factor * bounds[factor < 0], high + factor * bounds[factor >= 0]
    return low, high


def product_bounds(first: Interval, second: Interval) -> Interval:
    corners = [x * y for x in first for y in second]
    return min(corners), max(corners)


def split_bounds(bounds: Interval, bits: int) -> tuple[Interval, Interval]:
    """The bounds of the low `bits` bits, and of the rest."""
    low, high = bounds
    rest = low >> bits, high >> bits
    return ((low % (1 << bits), high % (1 << bits)) if rest[0] == rest[1] else (0, (1 << bits) - 1)), rest


def union(*intervals: Interval) -> Interval:
    return min(low for low, _ in intervals), max(high for _, high in intervals)


def as_power(value: int) -> str:
    """A bound as 2^64.17. One that only just passes a power of two shows by how much."""
    if value < 0:
        return f"-2^{log2(-value):.2f}" if value < -1 else "-1"
    if value < 2:
        return str(value)
    text, power = f"2^{log2(value):.2f}", value.bit_length() - 1
    excess = value - (1 << power)
    return f"2^{power} + 2^{log2(excess):.2f}" if excess and text == f"2^{power}.00" else text
