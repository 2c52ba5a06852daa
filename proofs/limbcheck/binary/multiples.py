"""Which point the code holds: (a + b psi) P, perhaps plus the point S of order 2.

a and b are linear forms in the bits of the scalar. They count in units of 2^-PRECISION, so that points can be halved.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

from ..multiples import Multiple
from ..refusal import Obligation, Refusal

PRECISION = 300


def _numbers(form: Multiple) -> list[int]:
    return [form.constant, *form.weights.values()]


def _lowest_bit(numbers: Sequence[int]) -> int:
    """The greatest power of two that divides them all, or 0 if all are zero."""
    bits = reduce(or_, numbers, 0)
    return bits & -bits


@dataclass(frozen=True)
class Combination:
    a: Multiple
    b: Multiple = Multiple(0)
    with_s: bool = False

    def __add__(self, other: "Combination") -> "Combination":
        return Combination(self.a + other.a, self.b + other.b, self.with_s != other.with_s)

    def __neg__(self) -> "Combination":
        return Combination(self.a * -1, self.b * -1, self.with_s)

    def __sub__(self, other: "Combination") -> "Combination":
        return self + -other

    def psi(self) -> "Combination":
        """It squares to -1, and fixes S."""
        return Combination(self.b * -1, self.a, self.with_s)

    def halved(self) -> "Combination":
        if _lowest_bit(_numbers(self.a) + _numbers(self.b)) == 1:
            raise Refusal(Obligation.HINT, f"a point is halved more than {PRECISION} times")
        a, b = (Multiple(x.constant // 2, {bit: w // 2 for bit, w in x.weights.items()}) for x in (self.a, self.b))
        return Combination(a, b)

    def given(self, bits: Sequence[int], case: int) -> "Combination":
        return Combination(self.a.given(bits, case), self.b.given(bits, case), self.with_s) if bits else self

    def is_finite(self, order: int) -> bool:
        """Whether it is shown that no scalar makes it infinity.

        If (a + b psi) P is infinity then so is (a^2 + b^2) P, and the order divides a^2 + b^2. That is ruled out
        where, without their common power of two, a and b are too small, and one of them is not zero: it is a
        constant plus multiples of a higher power of two.
        """
        if self.with_s:
            return True
        forms = self.a, self.b
        if not any(form.constant % (_lowest_bit(_numbers(form)[1:]) or 2 * form.constant or 1) for form in forms):
            return False
        unit = _lowest_bit(_numbers(self.a) + _numbers(self.b))
        middles = (abs(2 * form.constant + sum(form.weights.values())) for form in forms)
        spans = (sum(map(abs, form.weights.values())) for form in forms)
        return sum((middle + span) ** 2 for middle, span in zip(middles, spans, strict=True)) < order * (2 * unit) ** 2


INFINITY = Combination(Multiple(0))
S = Combination(Multiple(0), with_s=True)


def constant(factor: int, exponent: int = 0) -> Combination:
    """factor 2^exponent P."""
    return Combination(Multiple(factor << PRECISION + exponent))


@dataclass(frozen=True)
class Cases:
    """A combination for each value of a few bits, such as a ladder's last. Bit j of the index is bits[j]."""

    bits: tuple[int, ...]
    combinations: tuple[Combination, ...]

    def given(self, bits: Sequence[int], case: int) -> Combination:
        """`bits` must include its own."""
        index = sum((case >> bits.index(bit) & 1) << j for j, bit in enumerate(self.bits))
        return self.combinations[index].given(bits, case)


def merged(bits: Sequence[int], combinations: Sequence[Combination]) -> Cases:
    """Takes into the forms each bit that only ever adds a constant. None of the forms may still use those bits."""
    for j, bit in enumerate(bits):
        pairs = [(low, combinations[case | 1 << j]) for case, low in enumerate(combinations) if not case >> j & 1]
        if all(_slopes(low) == _slopes(high) for low, high in pairs):
            linear = [Combination(_line(x.a, y.a, bit), _line(x.b, y.b, bit), x.with_s) for x, y in pairs]
            return merged([other for other in bits if other != bit], linear)
    return Cases(tuple(bits), tuple(combinations))


def _slopes(combination: Combination) -> tuple[Mapping[int, int], Mapping[int, int], bool]:
    return combination.a.weights, combination.b.weights, combination.with_s


def _line(if_clear: Multiple, if_set: Multiple, bit: int) -> Multiple:
    return if_clear + Multiple(0, {bit: 1}) * (if_set.constant - if_clear.constant)
