"""Which point the code holds: a sum of generators, each times a linear form in secret bits."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import gcd

from ..machine.selections import MOST_BITS
from ..refusal import Obligation

_MOST_WRAPS = 64
_NOT_LINEAR = "the points that the scalar's bits choose are not linear in them"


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
        if not any(bit in self.weights for bit in bits):
            return self
        weights = dict(self.weights)
        return Multiple(self.constant + sum(weights.pop(b, 0) * (case >> j & 1) for j, b in enumerate(bits)), weights)

    @property
    def bounds(self) -> tuple[int, int]:
        """Its least value and its greatest."""
        low = self.constant + sum(weight for weight in self.weights.values() if weight < 0)
        return low, low + sum(map(abs, self.weights.values()))

    def never_divisible(self, order: int) -> bool:
        """Whether it is shown that no values of the bits give a multiple of `order`.

        Every value lies between two bounds, and differs from the constant by a multiple of the weights' divisor.
        """
        low, high = self.bounds
        if high - low > _MOST_WRAPS * order:
            return False
        within = range(low + -low % order, high + 1, order)
        divisor = gcd(*self.weights.values()) if within else 0
        return not any(not divisor or (value - self.constant) % divisor == 0 for value in within)


ZERO = Multiple(0)


class Combination:
    """Each generator times its multiple, and with `plus_half` the group's point of order 2 as well."""

    def __init__(self, parts: Mapping[Hashable, Multiple], plus_half: bool = False) -> None:
        self.parts = {generator: multiple for generator, multiple in parts.items() if multiple != ZERO}
        self.plus_half = plus_half

    def __getitem__(self, generator: Hashable) -> Multiple:
        return self.parts.get(generator, ZERO)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Combination) and (self.parts, self.plus_half) == (other.parts, other.plus_half)

    def __add__(self, other: "Combination") -> "Combination":
        sums = {generator: self[generator] + multiple for generator, multiple in other.parts.items()}
        return Combination(self.parts | sums, self.plus_half != other.plus_half)

    def __neg__(self) -> "Combination":
        return Combination({generator: multiple * -1 for generator, multiple in self.parts.items()}, self.plus_half)

    def __sub__(self, other: "Combination") -> "Combination":
        return self + -other

    def given(self, bits: Sequence[int], case: int) -> "Combination":
        """As Multiple.given."""
        return Combination({generator: x.given(bits, case) for generator, x in self.parts.items()}, self.plus_half)


@dataclass(frozen=True)
class Cases:
    """A combination for each value of a few bits. Bit j of the index is the value of bits[j]."""

    bits: tuple[int, ...]
    combinations: tuple[Combination, ...]

    def given(self, bits: Sequence[int], case: int) -> Combination:
        """The point where bits[j] has the value of bit j of `case`. `bits` must include its own."""
        index = sum((case >> bits.index(bit) & 1) << j for j, bit in enumerate(self.bits))
        return self.combinations[index].given(bits, case)

    def linear(self) -> Combination:
        """Establishes that the point is one combination, whatever the bits."""
        Obligation.RESULT.require(not self.bits, _NOT_LINEAR)
        return self.combinations[0]

    def merged(self) -> "Cases":
        """The same point, with each bit that only ever adds a constant taken into the forms."""
        for j, bit in enumerate(self.bits):
            clear = (case for case in range(len(self.combinations)) if not case >> j & 1)
            pairs = [(self.combinations[case], self.combinations[case | 1 << j]) for case in clear]
            if all(_differ_by_a_constant(*pair) for pair in pairs):
                others = tuple(other for other in self.bits if other != bit)
                return Cases(others, tuple(_line(*pair, bit) for pair in pairs)).merged()
        return self


def few(bits: Iterable[int]) -> list[int]:
    """The distinct ones, in order. They pile up only where a choice of points is not linear."""
    distinct = sorted({*bits})
    Obligation.RESULT.require(len(distinct) <= MOST_BITS, _NOT_LINEAR)
    return distinct


def always(combination: Combination) -> Cases:
    """A point that is the same in every case."""
    return Cases((), (combination,))


def _differ_by_a_constant(first: Combination, second: Combination) -> bool:
    """Whether their difference depends on no bit, and has no part of order 2."""
    generators = first.parts.keys() | second.parts.keys()
    return first.plus_half == second.plus_half and all(first[g].weights == second[g].weights for g in generators)


def _line(if_clear: Combination, if_set: Combination, bit: int) -> Combination:
    """The one combination that is each of two, which differ by a constant, according to the bit."""
    changes = {g: if_set[g].constant - if_clear[g].constant for g in if_clear.parts.keys() | if_set.parts.keys()}
    return if_clear + Combination({g: Multiple(0, {bit: change}) for g, change in changes.items() if change})
