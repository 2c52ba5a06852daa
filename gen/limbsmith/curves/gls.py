"""The binary curve y^2 + xy = x^3 + u x^2 + b, with c^2 = b and the point S = (0, c) of order 2.

An integer is the element that has its bits. The slope of a point is lambda = x + y / x. The coordinates are:

    lambda  (X, L, Z): x = X / Z and slope = L / Z. A doubling also gives T = L^2 + L Z + u Z^2
    split   (X, L, Z, M): the same with slope = L / Z + M, which saves a product in each addition
    xz      x = X / Z, for ladders
    xs      (X, S, Z): x = X / Z and y + x^2 + u x = S / Z^2, for Pornin's complete addition

The formulas' numbers are those of Oliveira, Lopez and Rodriguez-Henriquez.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import signature
from itertools import accumulate
from operator import mul

from ..formulas.graph import Formula
from ..formulas.terms import Term
from ..formulas.tracing import Results, formula, trace
from ..mathematics.gls import GLSGroup
from ..mathematics.towers import U
from ..roles import OnPoints
from .model import CurveModel

# Each system of coordinates: the checker's kind of point, and its expressions in a point P, a scale z and a spare m.
_System = tuple[str, ...]
_XY = "affine", "{P}.x", "{P}.x * ({P}.l + {P}.x)"
_X = "affine", "{P}.x"
_X_SLOPE = *_X, "{P}.l"
_LAMBDA = "affine", "{P}.x * {z}", "{P}.l * {z}", "{z}"
_WITH_T = *_LAMBDA, "({P}.l**2 + {P}.l + a) * {z}**2"
_SPLIT = "affine", "{P}.x * {z}", "({P}.l + {m}) * {z}", "{z}", "{m}"
_XZ = "xz", "{P}.X * {z}", "{P}.Z * {z}"
_XS = "xs", "{P}.X * {z}", "{P}.S * {z}**2", "{P}.Z * {z}"


def _on_points(
    name: str, takes: Sequence[_System], inputs: Iterable[str], gives: Mapping[str, str], laws: Mapping[str, str]
) -> OnPoints:
    """The inputs are the coordinates of P0, P1 and so on, in order."""
    names = iter(inputs)
    operands = [{next(names): x.format(P=f"P{i}", z=f"z{i}", m="m0") for x in own[1:]} for i, own in enumerate(takes)]
    return OnPoints(name, {**{f"P{i}": own[0] for i, own in enumerate(takes)}, **laws}, operands, gives)


def _step(
    outputs: str, takes: Sequence[_System], gives: _System, **laws: str
) -> Callable[[Callable[..., Results]], Callable[..., Formula]]:
    """A formula that gives the point R by the laws. With no laws it gives P0."""
    texts = (text.format(P="R" if laws else "P0", z="w", m="m") for text in gives[1:])
    by_output = dict(zip(outputs.split(), texts, strict=True))

    def decorate(function: Callable[..., Results]) -> Callable[..., Formula]:
        role = _on_points(function.__name__.replace("_", " "), takes, signature(function).parameters, by_output, laws)
        return formula(outputs, role)(function)

    return decorate


def _conjugate(x: Term) -> Term:
    return x.mapped("conjugate")


def _canonical(*elements: Term) -> Results:
    return [element.mapped("canonical") for element in elements]


@formula("off_curve off_group")
def validate(x: Term, y: Term, *, b: int) -> Results:
    """Both are zero just for the points of odd order."""
    xx = x**2
    return _canonical(y * (y + x) + xx * x + U * xx + b, x.mapped("trace") + 1)


# Lambda coordinates.


@formula("x slope")
def negation(x: Term, slope: Term) -> Results:
    return x, slope + 1


@_step("X L Z", [_XY], _LAMBDA)
def to_lambda(x: Term, y: Term) -> Results:
    xx = x**2
    return xx, xx + y, x


@_step("X L Z M", [_X_SLOPE], _SPLIT)
def lift(x: Term, slope: Term) -> Results:
    return x, slope, 1, 0


@_step("X L Z", [_SPLIT], _LAMBDA)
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
    gives = dict(zip(outputs, (f"P{i}.{x}" for i in range(count) for x in "xl"), strict=True))
    return trace("normalise", affine, inputs, outputs, _on_points("normalise", [_LAMBDA] * count, inputs, gives, {}))


@_step("X L Z T", [_LAMBDA], _WITH_T, R="double P0")
def double(X: Term, L: Term, Z: Term, *, c: int) -> Results:
    """By the curve's equation, the next T needs no product of two variables."""
    zz = Z**2
    t = L * (L + Z) + U * zz
    w, z4 = (L + X) ** 2, zz**2
    z2, cz4, x2 = t * zz, c * z4, t**2
    small = z4 + z2
    l2 = (w * (w + t + zz) + c * cz4) + (x2 + small + U * small)
    return x2, l2, z2, (x2 + cz4) ** 2


@_step("X L Z", [_LAMBDA, _LAMBDA], _LAMBDA, R="add P0 P1")
def add(X: Term, L: Term, Z: Term, X2: Term, L2: Term, Z2: Term) -> Results:
    d = L * Z2 + L2 * Z
    first, second = X * Z2, X2 * Z
    dz, f = d * Z2, d * second
    e = (first + second) ** 2
    g, de = d * first, dz * e
    x3, z3 = f * g, de * Z
    return x3, (f + e) ** 2 + de * (L + Z), z3


@_step("X L Z M", [_SPLIT, _X_SLOPE], _SPLIT, R="add P0 P1")
def add_affine(X: Term, L: Term, Z: Term, M: Term, x: Term, slope: Term) -> Results:
    second, d = x * Z, L + (M + slope) * Z
    e = (X + second) ** 2
    dz, f, g = d * Z, d * X, d * second
    z3, l3 = dz * e, (f + e) ** 2
    return f * g, l3, z3, slope + 1


@_step("X L Z", [_WITH_T, _X_SLOPE], _LAMBDA, D="double P0", R="add D P1")
def double_and_add(X: Term, L: Term, Z: Term, T: Term, x: Term, slope: Term) -> Results:
    part = X**2 + (slope + 1 + U) * T
    zz, ll = Z**2, L**2
    second = x * zz
    d, e = zz * part + T * ll, (second + T) ** 2
    ezz, dd, square = e * zz, d**2, (d + e) ** 2
    z3, x3 = d * ezz, second * dd
    return x3, T * square + (slope + 1) * z3, z3


@_step("X L Z", [_LAMBDA], _LAMBDA, R="psi P0")
def psi_lambda(X: Term, L: Term, Z: Term) -> Results:
    z = _conjugate(Z)
    return _conjugate(X), _conjugate(L) + U * z, z


@_step("x slope", [_X_SLOPE], _X_SLOPE, R="psi P0")
def psi_affine(x0: Term, slope0: Term) -> Results:
    return _conjugate(x0), _conjugate(slope0) + U


@_step("x slope", [_X_SLOPE], _X_SLOPE, R="halve P0")
def halve(x: Term, slope: Term) -> Results:
    solution = x.mapped("halftrace")
    t = x * (x + slope + solution)
    parity = t.mapped("trace")
    return (t + x + parity * x).mapped("root"), solution + parity


# Ladders.


@_step("X Z", [_X], _XZ, R="xz P0")
def ladder_lift(x: Term) -> Results:
    return x, 1


@_step("X Z", [_XZ], _XZ, R="ladder_double P0")
def ladder_double(X: Term, Z: Term, *, c: int) -> Results:
    """Formula (5)."""
    xx, zz = X**2, Z**2
    return (xx + c * zz) ** 2, xx * zz


@_step("X Z", [_XZ, _XZ, _X], _XZ, D="xz P2", R="ladder_add P0 P1 D")
def ladder_add(X0: Term, Z0: Term, X1: Term, Z1: Term, difference: Term) -> Results:
    """Formula (6)."""
    first, second = X0 * Z1, X1 * Z0
    t = (first + second) ** 2
    return difference * t + first * second, t


@_step("X Z", [_X, _XZ, _XZ], _XZ, D="xz P0", R="ladder_add D P1 P2")
def ladder_add_affine(x0: Term, X1: Term, Z1: Term, X2: Term, Z2: Term) -> Results:
    """Formula (9). Formula (12) is shorter, but fails where the difference is S."""
    first, other = x0 * Z1, X1 * Z2
    t = (first + X1) ** 2
    return X2 * t + first * other, Z2 * t


@_step("X Z", [_XZ], _XZ, R="ladder_add_S P0")
def ladder_add_S(X: Term, Z: Term, *, c: int) -> Results:
    return c * Z, X


@_step("X S Z", [_XZ, _XZ, _XS], _XS, R="recover P0 P1 P2")
def recover(X0: Term, Z0: Term, X1: Term, Z1: Term, X: Term, S: Term, Z: Term) -> Results:
    """Proposition 3, without its division."""
    w = X * Z * Z1
    gap = (X * Z0 + X0 * Z) ** 2
    top = (S * X0) * (Z0 * Z1) + gap * X1
    return X0 * w, top * w, Z0 * w


# xs coordinates.


@_step("X S Z", [_LAMBDA], _XS, R="xs P0")
def to_xs(X: Term, L: Term, Z: Term) -> Results:
    return X, X * (L + U * Z), Z


@_step("X S Z", [_XS], _XS, R="xs_psi P0")
def psi(X: Term, S: Term, Z: Term) -> Results:
    return _conjugate(X), _conjugate(S + U * (X * Z)), _conjugate(Z)


@_step("X S Z", [_XS, _XS], _XS, R="add_with_S P0 P1")
def add_with_S(X1: Term, S1: Term, Z1: Term, X2: Term, S2: Term, Z2: Term, *, c: int) -> Results:
    xx, ss, zz = X1 * X2, S1 * S2, Z1 * Z2
    d = (S1 + X1 * Z1) * (S2 + X2 * Z2)
    tt = xx * zz
    e, f, g = tt + U * tt, xx**2, (c * zz) ** 2
    s = g * (ss + e) + f * (d + e)
    return c * (d + ss), c * s, f + g


@_step("X S Z", [_XS], _XS, R="add_S P0")
def add_S(X: Term, S: Term, Z: Term, *, c: int) -> Results:
    return c * Z, c * (S + X * Z), X


@formula("x y Z")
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
