"""The curve's parameters, and Edwards's law."""

import operator
from collections.abc import Mapping

from sympy import isprime

from ...engine.combinations import Combination
from ...engine.rule import Coordinates, Kind, Law, NonZero, Rule
from ...fields.base import PrimeField
from ...fields.polynomials import constant
from ...refusal import Obligation


class EdwardsLaws(Rule):
    """A subclass establishes that the law divides by zero on none of the points that it admits."""

    def __init__(self, p: int, a: int, d: int, base: tuple[int, int], order: int) -> None:
        super().__init__()
        self.field, self.order = PrimeField(p), order
        self.a, self.d = constant(self.field, a), constant(self.field, d)
        self.constants = {"a": self.a, "d": self.d}
        self.base = tuple(constant(self.field, coordinate) for coordinate in base)
        self.neutral: Coordinates = constant(self.field, 0), constant(self.field, 1)
        self.affine = affine = Kind("affine", ("x", "y"), lambda x, y: ((x * y) ** 2, (a * x * x + y * y - 1) / d))
        self.laws = {
            "negate": Law((affine,), affine, lambda _, point: (-point[0], point[1]), operator.neg, True),
            "add": Law((affine, affine), affine, self._sum, operator.add, True),
            "double": Law((affine,), affine, lambda unit, point: self._sum(unit, point, point), lambda x: x + x, True),
        }

    def _sum(self, non_zero: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """Edwards's law."""
        (x1, y1), (x2, y2) = first, second
        twist = self.d * x1 * x2 * y1 * y2
        return (x1 * y2 + y1 * x2) / non_zero(1 + twist), (y1 * y2 - self.a * x1 * x2) / non_zero(1 - twist)


class CompleteEdwards(EdwardsLaws):
    """Any point of the curve is admitted, whatever its order.

    Where a is a square and d is not, the law has no exceptional pair (Bernstein et al., "Twisted Edwards curves").
    """

    def __init__(self, p: int, numbers: Mapping[str, int]) -> None:
        """Establishes that the law is complete, that the base has a prime order, and that the cofactor is right."""
        require, keys = Obligation.CONTRACT.require, ("a", "d", "x", "y", "order", "cofactor")
        require(numbers.keys() == {*keys}, "an Edwards curve is given by a, d, x, y, order and cofactor")
        a, d, x, y, order, cofactor = (numbers[key] for key in keys)
        require(all(0 <= number < p for number in (a, d, x, y)), "a, d, x and y are not all from 0 to p - 1")
        require(
            (pow(a, p // 2, p), pow(d, p // 2, p)) == (1, p - 1),
            "a is not a square or d is one, so the law is not complete",
        )
        super().__init__(p, a, d, (x, y), order)
        require(
            self.contains(self.base) and self.base != self.neutral, "the base point is neutral, or is not on the curve"
        )
        # Hasse's interval then holds only one multiple of the order.
        is_whole = order > 0 and order**2 > 16 * p and (cofactor * order - p - 1) ** 2 <= 4 * p
        require(is_whole, "the order and the cofactor are not those of the whole curve")
        require(isprime(order), "the order is not prime")
        require(self.is_in_subgroup(self.base), "the base point does not have that order")

    def constant_point(self, kind: Kind, coordinates: Coordinates) -> Combination | None:
        """The neutral point."""
        return Combination({}) if coordinates == self.neutral else None
