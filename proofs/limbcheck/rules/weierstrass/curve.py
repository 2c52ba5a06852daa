"""The curve's parameters, and its laws: the chord, the tangent, Bosma and Lenstra's complete law, and for a = 0 psi."""

import operator
from collections.abc import Mapping
from math import isqrt

from sympy import isprime, sqrt_mod

from ...engine.combinations import Combination
from ...engine.rule import Coordinates, Kind, Law, NonZero, Rule
from ...fields.base import PrimeField
from ...fields.polynomials import Polynomial, constant
from ...refusal import Obligation


class Weierstrass(Rule):
    """An affine point is finite. The order is odd, so its y is not zero.

    A projective point is (X / Z, Y / Z), or infinity just where Z is zero. Its three coordinates are never all zero.
    """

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
        self.projective = projective = Kind(
            "projective", ("X", "Y", "Z"), lambda x, y, z: (x**3, y * y * z - a * x * z * z - b * z**3)
        )
        one = constant(self.field, 1)
        self.laws = {
            "negate": Law((affine,), affine, lambda _, point: (point[0], -point[1]), operator.neg),
            "double": Law((affine,), affine, self._tangent, lambda point: point + point),
            "add": Law((affine, affine), affine, self._chord, self._sum_of_distinct),
            "complete_add": Law(
                (affine, affine), projective, lambda _, p, q: self._sum(_, (*p, one), (*q, one)), operator.add, True
            ),
            "projective": Law((affine,), projective, lambda _, point: (*point, one), lambda point: point, True),
            "negate_projective": Law((projective,), projective, lambda _, p: (p[0], -p[1], p[2]), operator.neg, True),
            "add_projective": Law((projective, projective), projective, self._sum, operator.add, True),
        }
        require(bool(4 * a**3 + 27 * b**2), "the curve is singular")
        require(self.contains(self.base), "the base point is not on the curve")
        require(self.order <= p + 2 * isqrt(p) + 3 < 2 * self.order, "the order is not that of the whole curve")
        require(isprime(self.order), "the order is not prime")
        require(self.is_in_subgroup(self.base), "the base point does not have that order")
        if not a:
            self._add_endomorphism(p)

    def _add_endomorphism(self, p: int) -> None:
        """psi multiplies x by beta, the lesser root of beta^2 + beta + 1. It keeps sums, and the base generates the
        group, so psi multiplies every point by the number that it is seen to multiply the base by."""
        self.constants = {**self.constants, "beta": (beta := constant(self.field, min(_cube_roots_of_one(p))))}
        image = beta * self.base[0], self.base[1]
        (factor,) = (root for root in _cube_roots_of_one(self.order) if self.times(root, self.base) == image)
        psi = Law(
            (self.projective,),
            self.projective,
            lambda _, point: (beta * point[0], *point[1:]),
            lambda point: Combination({generator: x * factor for generator, x in point.parts.items()}),
        )
        self.laws = {**self.laws, "psi": psi}

    def _tangent(self, non_zero: NonZero, point: Coordinates) -> Coordinates:
        """Twice a finite point, which is finite too."""
        x, y = point
        return _third_point(point, x, (3 * x * x + self.a) / (2 * non_zero(y)))

    def _chord(self, non_zero: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """The sum of two points whose x differ."""
        return _third_point(first, second[0], (second[1] - first[1]) / non_zero(second[0] - first[0]))

    def _sum_of_distinct(self, first: Combination, second: Combination) -> Combination:
        """Establishes that the two are neither equal nor opposite, for any scalar. That takes a single generator."""
        for point, fault in ((first - second, "equal"), (first + second, "opposite")):
            is_finite = [multiple.never_divisible(self.order) for multiple in point.parts.values()] == [True]
            Obligation.RESULT.require(is_finite, f"it may meet an exceptional case: the points may be {fault}")
        return first + second

    def _sum(self, _: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """Of projective points. No pair is exceptional in a group of odd order (Renes, Costello and Batina, 2016)."""
        (x1, y1, z1), (x2, y2, z2), a, b = first, second, self.a, self.b
        xx, yy, zz = x1 * x2, y1 * y2, z1 * z2
        xy, xz, yz = x1 * y2 + x2 * y1, x1 * z2 + x2 * z1, y1 * z2 + y2 * z1
        minus, plus = yy - a * xz - 3 * b * zz, yy + a * xz + 3 * b * zz
        with_b, with_a = a * xx + 3 * b * xz - a * a * zz, 3 * xx + a * zz
        return xy * minus - yz * with_b, with_a * with_b + plus * minus, yz * plus + xy * with_a


def _cube_roots_of_one(prime: int) -> list[int]:
    """The two that are not 1. Both primes of a curve with a = 0 have them: otherwise it has p + 1 points."""
    return [(int(root) - 1) * pow(2, -1, prime) % prime for root in sqrt_mod(-3, prime, all_roots=True)]


def _third_point(point: Coordinates, other_x: Polynomial, slope: Polynomial) -> Coordinates:
    """The sum of two points, from the slope of the line through them."""
    x = slope**2 - point[0] - other_x
    return x, slope * (point[0] - x) - point[1]
