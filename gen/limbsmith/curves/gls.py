"""The binary curve y^2 + xy = x^3 + u x^2 + b, with c^2 = b and the point S = (0, c) of order 2.

An integer is the element that has its bits. The slope of a point is lambda = x + y / x. The coordinates are:

    lambda  (X, L, Z): x = X / Z and slope = L / Z. A doubling also gives T = L^2 + L Z + u Z^2
    split   (X, L, Z, M): the same with slope = L / Z + M, which saves a product in each addition
    xz      x = X / Z, for ladders
    xs      (X, S, Z): x = X / Z and y + x^2 + u x = S / Z^2, for Pornin's complete addition

The formulas' numbers are those of Oliveira, Lopez and Rodriguez-Henriquez.
"""

from collections.abc import Callable
from itertools import accumulate
from operator import mul

from ..formulas.graph import Formula
from ..formulas.terms import Term
from ..formulas.tracing import Results, formula, trace
from ..mathematics.gls import GLSGroup
from ..mathematics.towers import U
from .model import CurveModel


def _step(outputs: str) -> Callable[[Callable[..., Results]], Callable[..., Formula]]:
    """The checker knows each by its name."""
    return lambda function: formula(outputs, function.__name__.replace("_", " "))(function)


def _conjugate(x: Term) -> Term:
    return x.mapped("conjugate")


def _canonical(*elements: Term) -> Results:
    return [element.mapped("canonical") for element in elements]


@_step("off_curve off_group")
def validate(x: Term, y: Term, *, b: int) -> Results:
    """Both are zero just for the points of odd order."""
    xx = x**2
    return _canonical(y * (y + x) + xx * x + U * xx + b, x.mapped("trace") + 1)


# Lambda coordinates.


@_step("x slope")
def negation(x: Term, slope: Term) -> Results:
    return x, slope + 1


@_step("X L Z")
def to_lambda(x: Term, y: Term) -> Results:
    xx = x**2
    return xx, xx + y, x


@_step("X L Z M")
def lift(x: Term, slope: Term) -> Results:
    return x, slope, 1, 0


@_step("X L Z")
def join(X: Term, L: Term, Z: Term, M: Term) -> Results:
    return X, L + M * Z, Z


def normalise(count: int) -> Formula:
    """x and the slope of so many points, with one inversion."""

    def affine(*coordinates: Term) -> Results:
        points = [coordinates[i : i + 3] for i in range(0, len(coordinates), 3)]
        products = list(accumulate((Z for _, _, Z in points), mul))
        inverse, results = products[-1].mapped("inverse"), list[Term]()
        for i, (X, L, Z) in reversed(list(enumerate(points))):
            own = inverse * products[i - 1] if i else inverse
            inverse = inverse * Z
            results[:0] = X * own, L * own
        return results

    inputs, outputs = ([f"{name}{i}" for i in range(count) for name in names] for names in ("XLZ", ("x", "slope")))
    return trace("normalise", affine, inputs, outputs, role="normalise")


@_step("X L Z T")
def double(X: Term, L: Term, Z: Term, *, c: int) -> Results:
    """By the curve's equation, the next T needs no product of two variables."""
    zz = Z**2
    t = L * (L + Z) + U * zz
    w, z4 = (L + X) ** 2, zz**2
    z2, cz4, x2 = t * zz, c * z4, t**2
    small = z4 + z2
    l2 = (w * (w + t + zz) + c * cz4) + (x2 + small + U * small)
    return x2, l2, z2, (x2 + cz4) ** 2


@_step("X L Z")
def add(X: Term, L: Term, Z: Term, X2: Term, L2: Term, Z2: Term) -> Results:
    d = L * Z2 + L2 * Z
    first, second = X * Z2, X2 * Z
    dz, f = d * Z2, d * second
    e = (first + second) ** 2
    g, de = d * first, dz * e
    x3, z3 = f * g, de * Z
    return x3, (f + e) ** 2 + de * (L + Z), z3


@_step("X L Z M")
def add_affine(X: Term, L: Term, Z: Term, M: Term, x: Term, slope: Term) -> Results:
    second, d = x * Z, L + (M + slope) * Z
    e = (X + second) ** 2
    dz, f, g = d * Z, d * X, d * second
    z3, l3 = dz * e, (f + e) ** 2
    return f * g, l3, z3, slope + 1


@_step("X L Z")
def double_and_add(X: Term, L: Term, Z: Term, T: Term, x: Term, slope: Term) -> Results:
    part = X**2 + (slope + 1 + U) * T
    zz, ll = Z**2, L**2
    second = x * zz
    d, e = zz * part + T * ll, (second + T) ** 2
    ezz, dd, square = e * zz, d**2, (d + e) ** 2
    z3, x3 = d * ezz, second * dd
    return x3, T * square + (slope + 1) * z3, z3


@_step("X L Z")
def psi_lambda(X: Term, L: Term, Z: Term) -> Results:
    z = _conjugate(Z)
    return _conjugate(X), _conjugate(L) + U * z, z


@_step("x slope")
def psi_affine(x: Term, slope: Term) -> Results:
    return _conjugate(x), _conjugate(slope) + U


@_step("x slope")
def halve(x: Term, slope: Term) -> Results:
    solution = x.mapped("halftrace")
    t = x * (x + slope + solution)
    parity = t.mapped("trace")
    return (t + x + parity * x).mapped("root"), solution + parity


# Ladders.


@_step("X Z")
def ladder_lift(x: Term) -> Results:
    return x, 1


@_step("X Z")
def ladder_double(X: Term, Z: Term, *, c: int) -> Results:
    """Formula (5)."""
    xx, zz = X**2, Z**2
    return (xx + c * zz) ** 2, xx * zz


@_step("X Z")
def ladder_add(X0: Term, Z0: Term, X1: Term, Z1: Term, difference: Term) -> Results:
    """Formula (6)."""
    first, second = X0 * Z1, X1 * Z0
    t = (first + second) ** 2
    return difference * t + first * second, t


@_step("X Z")
def ladder_add_affine(x0: Term, X1: Term, Z1: Term, X2: Term, Z2: Term) -> Results:
    """Formula (9). Formula (12) is shorter, but fails where the difference is S."""
    first, other = x0 * Z1, X1 * Z2
    t = (first + X1) ** 2
    return X2 * t + first * other, Z2 * t


@_step("X Z")
def ladder_add_S(X: Term, Z: Term, *, c: int) -> Results:
    return c * Z, X


@_step("X S Z")
def recover(X0: Term, Z0: Term, X1: Term, Z1: Term, X: Term, S: Term, Z: Term) -> Results:
    """Proposition 3, without its division."""
    w = X * Z * Z1
    gap = (X * Z0 + X0 * Z) ** 2
    top = (S * X0) * (Z0 * Z1) + gap * X1
    return X0 * w, top * w, Z0 * w


# xs coordinates.


@_step("X S Z")
def to_xs(X: Term, L: Term, Z: Term) -> Results:
    return X, X * (L + U * Z), Z


@_step("X S Z")
def psi(X: Term, S: Term, Z: Term) -> Results:
    return _conjugate(X), _conjugate(S + U * (X * Z)), _conjugate(Z)


@_step("X S Z")
def add_with_S(X1: Term, S1: Term, Z1: Term, X2: Term, S2: Term, Z2: Term, *, c: int) -> Results:
    xx, ss, zz = X1 * X2, S1 * S2, Z1 * Z2
    d = (S1 + X1 * Z1) * (S2 + X2 * Z2)
    tt = xx * zz
    e, f, g = tt + U * tt, xx**2, (c * zz) ** 2
    s = g * (ss + e) + f * (d + e)
    return c * (d + ss), c * s, f + g


@_step("X S Z")
def add_S(X: Term, S: Term, Z: Term, *, c: int) -> Results:
    return c * Z, c * (S + X * Z), X


@_step("x y Z")
def result(X: Term, S: Term, Z: Term) -> Results:
    inverse = Z.mapped("inverse")
    x = X * inverse
    y = S * inverse**2 + x**2 + U * x
    return _canonical(x, y, Z)


def c_of(group: GLSGroup) -> int:
    return group.field.root(group.b)


def split_model(group: GLSGroup) -> CurveModel:
    """For a table that has a row for each window, so that nothing is doubled."""
    return CurveModel(group, group.with_lambda, negation(), add_affine(), first=[lift()], endomorphism=psi_affine())


def lambda_model(group: GLSGroup) -> CurveModel:
    doubling, first = double(c=c_of(group)), [lift(), join()]
    return CurveModel(group, group.with_lambda, negation(), double_and_add(), doubling, first, doublings_in_add=1)
