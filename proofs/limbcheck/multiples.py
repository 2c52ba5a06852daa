"""Which multiple of a point the code holds: a linear form, over the integers, in secret bits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import gcd

from .refusal import Obligation, Refusal

_MOST_WRAPS = 64


@dataclass(frozen=True)
class Multiple:
    """constant + the sum of each bit times its weight. Bits are known by their numbers, and no weight is zero."""

    constant: int
    weights: Mapping[int, int] = field(default_factory=dict)

    def __add__(self, other: "Multiple") -> "Multiple":
        weights = dict(self.weights)
        for bit, weight in other.weights.items():
            if total := weights.pop(bit, 0) + weight:
                weights[bit] = total
        return Multiple(self.constant + other.constant, weights)

    def __mul__(self, factor: int) -> "Multiple":
        return Multiple(self.constant * factor, {bit: w * factor for bit, w in self.weights.items() if factor})

    def __sub__(self, other: "Multiple") -> "Multiple":
        return self + other * -1

    def given(self, bits: Sequence[int], case: int) -> "Multiple":
        """The form where bits[j] has the value of bit j of `case`."""
        weights = dict(self.weights)
        return Multiple(self.constant + sum(weights.pop(b, 0) * (case >> j & 1) for j, b in enumerate(bits)), weights)

    def never_divisible(self, order: int) -> bool:
        """Whether it is shown that no values of the bits give a multiple of `order`.

        Every value lies between two bounds, and differs from the constant by a multiple of the weights' divisor.
        """
        weights = self.weights.values()
        low = self.constant + sum(weight for weight in weights if weight < 0)
        high = low + sum(map(abs, weights))
        if high - low > _MOST_WRAPS * order:
            return False
        within = range(low + -low % order, high + 1, order)
        divisor = gcd(*weights) if within else 0
        return not any(not divisor or (value - self.constant) % divisor == 0 for value in within)

    def discrepancy(self, wanted: "Multiple", order: int) -> str:
        """How it differs from the wanted form modulo `order`, or nothing."""
        difference = self - wanted
        if wrong := [bit for bit, weight in difference.weights.items() if weight % order]:
            return f"bit {min(wrong)} of the scalar does not count as it should"
        return "the sum is off by a constant point" if difference.constant % order else ""


def merged(bits: Sequence[int], cases: Sequence[Multiple]) -> Multiple:
    """The one form that gives cases[c] where bits[j] is bit j of c. None of the cases may still use those bits."""
    first = cases[0]
    changes = [cases[1 << j].constant - first.constant for j in range(len(bits))]
    for number, case in enumerate(cases):
        constant = first.constant + sum(change for j, change in enumerate(changes) if number >> j & 1)
        if case.constant != constant or case.weights != first.weights:
            raise Refusal(Obligation.RESULT, f"the point chosen by bits {[*bits]} of the scalar is not linear in them")
    return first + Multiple(0, {bit: change for bit, change in zip(bits, changes, strict=True) if change})
