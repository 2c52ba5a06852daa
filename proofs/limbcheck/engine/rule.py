"""What the tracker needs to know of a group: the kinds of point that it has, and a few laws that are trusted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..fields.base import Field
from ..fields.polynomials import Polynomial
from ..refusal import Obligation, Refusal
from .combinations import Combination, Multiple

Coordinates = tuple[Polynomial, ...]
NonZero = Callable[[Polynomial], Polynomial]  # a law calls it on what its conditions show not to be zero
GENERATOR = "P"  # of the point that is multiplied: the argument, or else the base point
BASE = "G"  # the base point, in a function that multiplies both


@dataclass(frozen=True)
class Kind:
    """A way in which the laws write a point. Code may hold it in any polynomials of these coordinates."""

    name: str
    coordinates: tuple[str, ...]
    equation: Callable[..., tuple[Polynomial, Polynomial]] | None = None  # its leading term, and what that equals
    never_zero: tuple[str, ...] = ()  # coordinates


@dataclass(frozen=True)
class Law:
    """A theorem: wherever `effect` does not refuse the operands, `formula` gives the point that `effect` names."""

    takes: tuple[Kind, ...]
    gives: Kind
    formula: Callable[..., Coordinates]  # of a NonZero, and each operand's coordinates
    effect: Callable[..., Combination]  # of each operand's combination
    is_complete: bool = False  # whether `effect` never refuses. It only saves the tracker from keeping cases apart


class Rule:
    """`affine` is the kind in which each point has just one set of coordinates. It has the laws "negate", "double"
    and "add", by which the checker also computes the base point's multiples. Another kind K may have "negate_K"."""

    field: Field
    order: int  # of the base point; odd
    affine: Kind
    base: Coordinates
    laws: Mapping[str, Law]
    constants: Mapping[str, Polynomial]  # that hints may name
    halvings = 0  # with a law "halve", GENERATOR stands for the point halved so often

    def __init__(self) -> None:
        self._multiples: dict[tuple[int, int], Coordinates] = {}

    @property
    def kinds(self) -> dict[str, Kind]:
        """All that the laws take or give, by name."""
        return {kind.name: kind for law in self.laws.values() for kind in (*law.takes, law.gives)}

    def combination(self, factor: int = 1, exponent: int = 0, generator: str = GENERATOR) -> Combination:
        """factor 2^exponent times the generator."""
        return Combination({generator: Multiple(factor << self.halvings + exponent)})

    def constant_point(self, kind: Kind, coordinates: Coordinates) -> Combination | None:
        """Which point these constants are, if the rule admits them though they are no small multiple of the base."""
        return None

    def compute(self, law: str, *points: Coordinates) -> Coordinates:
        """On given coordinates. With constants, an exceptional case is a division by zero, which is a refusal."""
        return self.laws[law].formula(lambda factor: factor, *points)

    def contains(self, point: Sequence[Polynomial]) -> bool:
        """Whether the affine coordinates meet the curve's equation."""
        assert self.affine.equation
        leading, rest = self.affine.equation(*point)
        return leading == rest

    def times(self, factor: int, point: Coordinates) -> Coordinates:
        """For a positive factor."""
        total = point
        for bit in f"{factor:b}"[1:]:
            total = self.compute("double", total)
            total = self.compute("add", total, point) if bit == "1" else total
        return total

    def is_in_subgroup(self, point: Coordinates) -> bool:
        """Whether `order` times the point is neutral. No sum on the way is exceptional if the point has that order."""
        try:
            return self.times(self.order - 1, point) == self.compute("negate", point)
        except Refusal:
            return False

    def multiple(self, odd: int, exponent: int) -> Coordinates:
        """odd 2^exponent times the base point. Each is computed once, from a neighbour."""
        Obligation.HINT.require(odd > 0 and odd % 2 == 1 and exponent >= -self.halvings, "no such multiple is computed")
        if (odd, exponent) not in self._multiples:
            if odd > 1:
                point = self.compute("add", self.multiple(odd - 2, exponent), self.multiple(1, exponent + 1))
            elif exponent > 0:
                point = self.compute("double", self.multiple(1, exponent - 1))
            else:
                point = self.compute("halve", self.multiple(1, exponent + 1)) if exponent else self.base
            self._multiples[odd, exponent] = point
        return self._multiples[odd, exponent]
