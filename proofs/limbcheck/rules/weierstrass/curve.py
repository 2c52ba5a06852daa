"""The curve's parameters, and its laws: the chord, the tangent, and Bosma and Lenstra's complete law."""

import operator
from collections.abc import Mapping
from math import isqrt

from sympy import isprime

from ...engine.combinations import Combination
from ...engine.rule import GENERATOR, Coordinates, Kind, Law, NonZero, Rule
from ...fields.base import PrimeField
from ...fields.polynomials import Polynomial, constant
from ...refusal import Obligation

PROJECTIVE = Kind("projective", ("X", "Y", "Z"))  # (X / Z, Y / Z), or infinity just where Z is zero


class Weierstrass(Rule):
    """An affine point is finite. The order is odd, so its y is not zero."""

    def __init__(self, p: int, numbers: Mapping[str, int]) -> None:
        """Establishes that there are just n points: by Hasse's theorem fewer than 2n, and the base has the order n."""
        super().__init__()
        require = Obligation.CONTRACT.require
        is_whole = numbers.keys() - {"a"} == {"b", "x", "y", "order"}
        require(is_whole, "a Weierstrass curve is given by b, x, y and order, and by a unless that is -3")
        require(all(0 <= numbers[key] < p for key in "bxy"), "b, x and y are not all from 0 to p - 1")
        self.field, self.order = PrimeField(p), numbers["order"]
        self.a, self.b = a, b = constant(self.field, numbers.get("a", -3)), constant(self.field, numbers["b"])
        self.base = constant(self.field, numbers["x"]), constant(self.field, numbers["y"])
        self.constants = {"a": a, "b": b}
        self.affine = affine = Kind("affine", ("x", "y"), lambda x, y: (y * y, x**3 + a * x + b), never_zero=("y",))
        self.laws = {
            "negate": Law((affine,), affine, lambda _, point: (point[0], -point[1]), operator.neg),
            "double": Law((affine,), affine, self._tangent, lambda point: point + point),
            "add": Law((affine, affine), affine, self._chord, self._sum_of_distinct),
            "complete_add": Law((affine, affine), PROJECTIVE, self._complete_sum, operator.add),
        }
        require(bool(4 * a**3 + 27 * b**2), "the curve is singular")
        require(self.contains(self.base), "the base point is not on the curve")
        require(self.order <= p + 2 * isqrt(p) + 3 < 2 * self.order, "the order is not that of the whole curve")
        require(isprime(self.order), "the order is not prime")
        require(self.is_in_subgroup(self.base), "the base point does not have that order")

    def _tangent(self, non_zero: NonZero, point: Coordinates) -> Coordinates:
        """Twice a finite point, which is finite too."""
        x, y = point
        return _third_point(point, x, (3 * x * x + self.a) / (2 * non_zero(y)))

    def _chord(self, non_zero: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """The sum of two points whose x differ."""
        return _third_point(first, second[0], (second[1] - first[1]) / non_zero(second[0] - first[0]))

    def _sum_of_distinct(self, first: Combination, second: Combination) -> Combination:
        """Establishes that the two are neither equal nor opposite, for any scalar."""
        for point, fault in ((first - second, "equal"), (first + second, "opposite")):
            is_finite = point[GENERATOR].never_divisible(self.order)
            Obligation.RESULT.require(is_finite, f"it may meet an exceptional case: the points may be {fault}")
        return first + second

    def _complete_sum(self, _: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """It has no exceptional pair in a group of odd order (Renes, Costello and Batina, 2016)."""
        (x1, y1), (x2, y2), a, b = first, second, self.a, self.b
        cross, x_sum, y_sum = x1 * y2 + x2 * y1, x1 + x2, y1 + y2
        minus, plus = y1 * y2 - a * x_sum - 3 * b, y1 * y2 + a * x_sum + 3 * b
        with_b, with_a = a * x1 * x2 + 3 * b * x_sum - a * a, 3 * x1 * x2 + a
        return cross * minus - y_sum * with_b, with_a * with_b + plus * minus, y_sum * plus + cross * with_a


def _third_point(point: Coordinates, other_x: Polynomial, slope: Polynomial) -> Coordinates:
    """The sum of two points, from the slope of the line through them."""
    x = slope**2 - point[0] - other_x
    return x, slope * (point[0] - x) - point[1]
