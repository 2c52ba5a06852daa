"""The curve y^2 + xy = x^3 + a x^2 + c^2, with a = u and c in the subfield: its parameters and its laws.

G is its subgroup of odd order, and S = (0, c) has order 2. Each law is a theorem that is taken on trust. The tests try
it on every point and pair of points of a small curve.
"""

import operator
from collections.abc import Mapping

from sympy import isprime, sqrt_mod

from ...contracts.binary import MOST_HALVINGS
from ...engine.combinations import Combination
from ...engine.rule import Coordinates, Kind, Law, NonZero, Rule
from ...fields.polynomials import Polynomial, constant
from ...fields.tower import Tower, U
from ...refusal import Obligation
from .effects import Effects, S

DEGREE = 127  # of the subfield, so that a coordinate has just one spare bit in each part
XZ = Kind("xz", ("X", "Z"))  # x = X / Z, so a point up to its sign. Not both are zero, and Z is zero at infinity
XS = Kind("xs", ("X", "S", "Z"))  # x = X / Z, and s = y + x^2 + a x = S / Z^2. Z is zero just at infinity


class GlsLaws(Rule):
    """An affine point is in G and finite. Its coordinates are x, which is then not zero, and l = x + y / x."""

    halvings = MOST_HALVINGS

    def __init__(self, tower: Tower, b: int, order: int) -> None:
        super().__init__()
        self.field = self.tower = tower
        self.order = order
        self.a, self.c = a, c = constant(tower, U), self._root(constant(tower, b))
        self.constants = {"a": a, "c": c}
        self.affine = affine = Kind("affine", ("x", "l"), self._equation, never_zero=("x",))
        effects, one = Effects(order), constant(tower, 1)
        self.laws = {
            "negate": Law((affine,), affine, lambda _, p: (p[0], p[1] + 1), operator.neg),
            "double": Law((affine,), affine, self._tangent, lambda p: p + p),
            "add": Law((affine, affine), affine, self._chord, effects.add),
            "halve": Law((affine,), affine, self._half, effects.halve),
            "psi": Law((affine,), affine, lambda _, p: (self._bar(p[0]), self._bar(p[1]) + a), effects.psi),
            "xz": Law((affine,), XZ, lambda _, p: (p[0], one), lambda p: p),
            "ladder_double": Law((XZ,), XZ, self._ladder_double, lambda p: p + p),
            "ladder_add": Law((XZ, XZ, XZ), XZ, self._ladder_add, effects.ladder_add),
            "ladder_add_S": Law((XZ,), XZ, lambda _, p: (c * p[1], p[0]), lambda p: p + S),
            "recover": Law((XZ, XZ, XS), XS, self._recover, effects.recover),
            "xs": Law((affine,), XS, lambda _, p: (p[0], p[0] * (p[1] + a), one), lambda p: p),
            "xs_psi": Law((XS,), XS, self._xs_psi, effects.psi),
            "add_with_S": Law((XS, XS), XS, self._sum_with_s, effects.add_with_s),
            "add_S": Law((XS,), XS, lambda _, p: (c * p[2], c * (p[1] + p[0] * p[2]), p[0]), effects.add_s),
        }

    def constant_point(self, kind: Kind, coordinates: Coordinates) -> Combination | None:
        """A ladder may start from infinity, (1 : 0), or from S, (0 : 1)."""
        numbers = tuple(coordinate.number for coordinate in coordinates)
        return Combination({}, plus_half=numbers == (0, 1)) if kind == XZ and numbers in ((1, 0), (0, 1)) else None

    def faults(self, x: Polynomial, y: Polynomial) -> list[Polynomial]:
        """Both are zero just on the finite points of G, which are the curve's doubles."""
        off_the_curve = y * y + x * y + x**3 + self.a * x * x + self.c**2
        return [off_the_curve, self.tower.image("trace", x) + self.tower.image("trace", self.a)]

    def _equation(self, x: Polynomial, slope: Polynomial) -> tuple[Polynomial, Polynomial]:
        """The curve's, in x and l."""
        return (slope * x) ** 2, (slope + self.a) * x**2 + x**4 + self.c**2

    def _bar(self, value: Polynomial) -> Polynomial:
        """The conjugate over the subfield."""
        return value ** (1 << self.tower.degree)

    def _root(self, value: Polynomial) -> Polynomial:
        """The one square root."""
        return value ** (self.tower.size // 2)

    def _tangent(self, non_zero: NonZero, point: Coordinates) -> Coordinates:
        """Twice the point (Oliveira, López, Aranha and Rodríguez-Henríquez)."""
        x, slope = point
        new_x = slope**2 + slope + self.a
        return new_x, x**2 / non_zero(new_x) + slope**2 + self.a + 1

    def _chord(self, non_zero: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """The sum of two points whose x differ. It is in G and finite, so its x is not zero, nor the sum of the l."""
        (x1, slope1), (x2, slope2) = first, second
        run, rise = non_zero(x1 + x2), non_zero(slope1 + slope2)
        return x1 * x2 * rise / run**2, (x2 * rise + run**2) ** 2 / (rise * run**2) + slope1 + 1

    def _half(self, _: NonZero, point: Coordinates) -> Coordinates:
        """The half that lies in G (Knudsen; Schroeppel)."""
        x, slope = point
        solution = self.tower.image("halftrace", x)
        t = x * (x + slope + solution)
        trace = self.tower.image("trace", t)
        return self._root(t + x + trace * x), solution + trace

    def _ladder_double(self, _: NonZero, point: Coordinates) -> Coordinates:
        """López and Dahab's, as is the next."""
        x, z = point
        return (x * x + self.c * z * z) ** 2, (x * z) ** 2

    def _ladder_add(self, _: NonZero, first: Coordinates, second: Coordinates, difference: Coordinates) -> Coordinates:
        """The sum, from a finite difference."""
        (x0, z0), (x1, z1), (x2, z2) = first, second, difference
        t = (x0 * z1 + x1 * z0) ** 2
        return x2 * t + z2 * x0 * z1 * x1 * z0, z2 * t

    def _recover(self, _: NonZero, point: Coordinates, total: Coordinates, addend: Coordinates) -> Coordinates:
        """The whole point, from its x and that of its sum with a known point."""
        (x0, z0), (x1, z1), (x, s, z) = point, total, addend
        w = x * z * z1
        return x0 * w, (s * x0 * z0 * z1 + (x * z0 + x0 * z) ** 2 * x1) * w, z0 * w

    def _xs_psi(self, _: NonZero, point: Coordinates) -> Coordinates:
        """The endomorphism (Hankerson, Karabina and Menezes)."""
        x, s, z = point
        return self._bar(x), self._bar(s + self.a * x * z), self._bar(z)

    def _sum_with_s(self, _: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """Pornin's addition, which is complete on the coset of S."""
        (x1, s1, z1), (x2, s2, z2), a, c = first, second, self.a, self.c
        xx, ss, zz = x1 * x2, s1 * s2, z1 * z2
        d, e = (s1 + x1 * z1) * (s2 + x2 * z2), a * a * xx * zz
        return c * (d + ss), c * ((c * zz) ** 2 * (ss + e) + xx * xx * (d + e)), (xx + c * zz) ** 2


class Gls(GlsLaws):
    def __init__(self, tower: Tower, numbers: Mapping[str, int]) -> None:
        """Establishes that there are 2 * order points, and finds the root of -1 by which psi multiplies."""
        require = Obligation.CONTRACT.require
        require(numbers.keys() == {"b", "x", "y", "order"}, "a GLS curve is given by b, x, y and order")
        require(tower.degree == DEGREE, f"a curve's subfield must have degree {DEGREE}")
        require(0 < numbers["b"] < 1 << DEGREE, "b is zero, or is not an element of the subfield")
        is_canonical = all(0 <= numbers[key] < U * U and tower.reduced(numbers[key]) == numbers[key] for key in "xy")
        require(is_canonical, "the base point's coordinates are not canonical elements")
        order, x, y = numbers["order"], constant(tower, numbers["x"]), constant(tower, numbers["y"])
        super().__init__(tower, numbers["b"], order)
        require(bool(x) and self.contains((x, x + y / x)), "the base point is not on the curve, or has order 2")
        self.base = x, x + y / x
        is_half = (2 * order - tower.size - 1) ** 2 <= 4 * tower.size  # Hasse's interval holds no second multiple
        require(
            is_half and isprime(order) and self.is_in_subgroup(self.base),
            "`order` is not a prime that is the base point's order and half the number of points",
        )
        root = int(sqrt_mod(order - 1, order) or 1)
        image, multiple = self.compute("psi", self.base), self.times(root, self.base)
        require(image in (multiple, self.compute("negate", multiple)), "psi does not multiply by a root of -1")
        self.eigenvalue = root if image == multiple else order - root
