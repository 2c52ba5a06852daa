"""The point operations that the checker recognises: the formula of each, what it gives, and where it is valid.

The curve is y^2 + xy = x^3 + a x^2 + c^2. G is its subgroup of odd order, and S = (0, c) has order 2. Each entry is a
theorem that is taken on trust; the tests try it on every point and pair of points of a small curve.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import mul

from ..refusal import Obligation, Refusal
from .multiples import Combination, S
from .polynomials import Polynomial

# The systems of coordinates, and how many each has.
SYSTEMS = {
    "affine": 2,  # (x, y), in G and finite
    "lambda": 3,  # (X, L, Z), in G and finite: x = X / Z, and lambda = x + y / x = L / Z
    "lambda affine": 2,  # the same with Z = 1
    "lambda with t": 4,  # (X, L, Z, T), where T = L^2 + L Z + a Z^2
    "split": 4,  # (X, U, Z, m): the same with lambda = U / Z + m, which saves a product in each addition
    "xz": 2,  # x = X / Z, so up to sign. Not both are zero, and Z is zero at infinity
    "x": 1,  # the same with Z = 1
    "xs": 3,  # (X, S, Z): x = X / Z, and s = y + x^2 + a x = S / Z^2. Z is zero just at infinity
    "result": 3,  # (x, y, Z), where Z is zero just at infinity
}
# The systems whose first coordinates are those of another.
EXTENSIONS = {"x": ("affine", "lambda affine"), "lambda": ("lambda with t",)}
_Point = Sequence[Polynomial]


def _validate(a: Polynomial, c: Polynomial, p: _Point) -> _Point:
    """Both are zero exactly on the finite points of G, which are those with trace(x) = trace(a)."""
    x, y = p
    return y * y + x * y + x**3 + a * x * x + c * c, x.mapped("trace") + a.mapped("trace")


def _double(a: Polynomial, c: Polynomial, p: _Point) -> _Point:
    x, slope, z = p
    t, w = slope * (slope + z) + a * z * z, (slope + x) ** 2
    new_slope = w * (w + t + z * z) + ((a + c) * z * z + t) ** 2 + (a + a**0) * t * z * z
    return t * t, new_slope, t * z * z, (t * t + c * z**4) ** 2


def _add(a: Polynomial, c: Polynomial, p: _Point, q: _Point) -> _Point:
    (x1, slope1, z1), (x2, slope2, z2) = p, q
    d, e = slope1 * z2 + slope2 * z1, (x1 * z2 + x2 * z1) ** 2
    return d * x1 * z2 * d * x2 * z1, (d * x2 * z1 + e) ** 2 + d * e * z2 * (slope1 + z1), d * e * z2 * z1


def _add_affine(a: Polynomial, c: Polynomial, p: _Point, q: _Point) -> _Point:
    (x1, u, z, m), (x2, slope) = p, q
    d, e = u + (m + slope) * z, (x1 + x2 * z) ** 2
    return d * x1 * d * x2 * z, (d * x1 + e) ** 2, d * e * z, slope + a**0


def _double_and_add(a: Polynomial, c: Polynomial, p: _Point, q: _Point) -> _Point:
    (x1, slope1, z, t), (x2, slope2) = p, q
    d, e = (x1 * z) ** 2 + t * (slope1 * slope1 + (a + a**0 + slope2) * z * z), (x2 * z * z + t) ** 2
    return x2 * z * z * d * d, t * (d + e) ** 2 + (slope2 + a**0) * d * e * z * z, d * e * z * z


def _psi_lambda(a: Polynomial, c: Polynomial, p: _Point) -> _Point:
    x, slope, z = (coordinate.conjugate() for coordinate in p)
    return x, slope + a * z, z


def _halve(a: Polynomial, c: Polynomial, p: _Point) -> _Point:
    x, slope = p
    solution = x.mapped("halftrace")
    t = x * (x + slope + solution)
    return (t + x + t.mapped("trace") * x).root(), solution + t.mapped("trace")


def _normalise(a: Polynomial, c: Polynomial, *points: _Point) -> _Point:
    """With one inversion for them all."""
    inverse, coordinates = reduce(mul, (z for _, _, z in points)).inverse(), []
    for i, (x, slope, _) in enumerate(points):
        own = reduce(mul, (z for j, (_, _, z) in enumerate(points) if j != i), inverse)
        coordinates += [x * own, slope * own]
    return coordinates


def _ladder_double(a: Polynomial, c: Polynomial, p: _Point) -> _Point:
    x, z = p
    return (x * x + c * z * z) ** 2, (x * z) ** 2


def _ladder_add(a: Polynomial, c: Polynomial, *points: _Point) -> _Point:
    (x0, z0), (x1, z1), (x2, z2) = ((*point, a**0)[:2] for point in points)
    t = (x0 * z1 + x1 * z0) ** 2
    return x2 * t + z2 * x0 * z1 * x1 * z0, z2 * t


def _recover(a: Polynomial, c: Polynomial, p: _Point, total: _Point, addend: _Point) -> _Point:
    (x0, z0), (x1, z1), (x, s, z) = p, total, addend
    w = x * z * z1
    return x0 * w, (s * x0 * z0 * z1 + (x * z0 + x0 * z) ** 2 * x1) * w, z0 * w


def _complete_sum(a: Polynomial, c: Polynomial, p: _Point, q: _Point) -> _Point:
    (x1, s1, z1), (x2, s2, z2) = p, q
    xx, ss, zz = x1 * x2, s1 * s2, z1 * z2
    d, e = (s1 + x1 * z1) * (s2 + x2 * z2), a * a * xx * zz
    return c * (d + ss), c * ((c * zz) ** 2 * (ss + e) + xx * xx * (d + e)), (xx + c * zz) ** 2


def _result(a: Polynomial, c: Polynomial, p: _Point) -> _Point:
    inverse = p[2].inverse()
    x = p[0] * inverse
    return x, p[1] * inverse * inverse + x * x + a * x, p[2]


class Conditions:
    """What each operation gives, once it is shown to meet no exception for any scalar."""

    def __init__(self, order: int) -> None:
        self.order = order

    def _finite(self, why: str, *points: Combination) -> None:
        if not all(point.is_finite(self.order) for point in points):
            raise Refusal(Obligation.RESULT, f"it may meet an exceptional case: {why}")

    def same(self, p: Combination) -> Combination:
        return p

    def double(self, p: Combination) -> Combination:
        return p + p

    def add(self, p: Combination, q: Combination) -> Combination:
        self._finite("equal or opposite points", p + q, p - q)
        return p + q

    def double_and_add(self, p: Combination, q: Combination) -> Combination:
        return self.add(p + p, q)

    def halve(self, p: Combination) -> Combination:
        return p.halved()

    def psi(self, p: Combination) -> Combination:
        self._finite("infinity", p)
        return p.psi()

    def ladder_add(self, p: Combination, q: Combination, difference: Combination) -> Combination:
        self._finite("a difference that is infinity", difference)
        for second in (q, -q):
            if p - second in (difference, -difference):
                return p + second
        raise Refusal(Obligation.RESULT, "the third point is not the difference of the other two")

    def ladder_add_s(self, p: Combination) -> Combination:
        return p + S

    def recover(self, p: Combination, total: Combination, addend: Combination) -> Combination:
        self._finite("infinity, or a known point of order 2", p, total, addend, addend + S)
        for first in (p, -p):
            if first + addend in (total, -total):
                return first
        raise Refusal(Obligation.RESULT, "the second point is not the sum of the other two")

    def complete_sum(self, p: Combination, q: Combination) -> Combination:
        """The denominator vanishes only where p = q + S or p = -q + S."""
        self._finite("infinity, or points that differ by the point of order 2", p, q, p + q + S, p - q + S)
        return p + q + S

    def add_s(self, p: Combination) -> Combination:
        self._finite("infinity", p)
        return p + S


@dataclass(frozen=True)
class Operation:
    takes: tuple[str, ...]
    gives: str  # a system, or "faults"
    formula: Callable[..., _Point]  # of a, c and each point
    effect: Callable[..., Combination]  # a method of Conditions


NORMALISE = "normalise"  # takes any number of points, and gives as many
OPERATIONS = {
    "validate": Operation(("affine",), "faults", _validate, Conditions.same),
    "to lambda": Operation(("affine",), "lambda", lambda a, c, p: (p[0] ** 2, p[0] ** 2 + p[1], p[0]), Conditions.same),
    "lift": Operation(("lambda affine",), "split", lambda a, c, p: (p[0], p[1], a**0, a + a), Conditions.same),
    "join": Operation(("split",), "lambda", lambda a, c, p: (p[0], p[1] + p[3] * p[2], p[2]), Conditions.same),
    NORMALISE: Operation(("lambda",), "lambda affine", _normalise, Conditions.same),
    "double": Operation(("lambda",), "lambda with t", _double, Conditions.double),
    "add": Operation(("lambda", "lambda"), "lambda", _add, Conditions.add),
    "add affine": Operation(("split", "lambda affine"), "split", _add_affine, Conditions.add),
    "double and add": Operation(
        ("lambda with t", "lambda affine"), "lambda", _double_and_add, Conditions.double_and_add
    ),
    "halve": Operation(("lambda affine",), "lambda affine", _halve, Conditions.halve),
    "psi affine": Operation(
        ("lambda affine",), "lambda affine", lambda a, c, p: (p[0].conjugate(), p[1].conjugate() + a), Conditions.psi
    ),
    "psi lambda": Operation(("lambda",), "lambda", _psi_lambda, Conditions.psi),
    "ladder lift": Operation(("x",), "xz", lambda a, c, p: (*p, a**0), Conditions.same),
    "ladder double": Operation(("xz",), "xz", _ladder_double, Conditions.double),
    "ladder add": Operation(("xz", "xz", "x"), "xz", _ladder_add, Conditions.ladder_add),
    "ladder add affine": Operation(("x", "xz", "xz"), "xz", _ladder_add, Conditions.ladder_add),
    "ladder add S": Operation(("xz",), "xz", lambda a, c, p: (c * p[1], p[0]), Conditions.ladder_add_s),
    "recover": Operation(("xz", "xz", "xs"), "xs", _recover, Conditions.recover),
    "to xs": Operation(("lambda",), "xs", lambda a, c, p: (p[0], p[0] * (p[1] + a * p[2]), p[2]), Conditions.same),
    "psi": Operation(
        ("xs",),
        "xs",
        lambda a, c, p: (p[0].conjugate(), (p[1] + a * p[0] * p[2]).conjugate(), p[2].conjugate()),
        Conditions.psi,
    ),
    "add with S": Operation(("xs", "xs"), "xs", _complete_sum, Conditions.complete_sum),
    "add S": Operation(("xs",), "xs", lambda a, c, p: (c * p[2], c * (p[1] + p[0] * p[2]), p[0]), Conditions.add_s),
    "result": Operation(("xs",), "result", _result, Conditions.same),
}
