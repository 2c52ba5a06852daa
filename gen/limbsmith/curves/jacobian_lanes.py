"""The curve y^2 = x^3 + a x + b for four lanes. Points are Jacobian, and carry ZZ = Z^2 as a fourth coordinate.

That takes a round of products off a doubling. An addition then takes four rounds whatever its entry's scale, so a table
need not be affine. An entry is (U, V, W, WW).
"""

from ..formulas.terms import Term, select
from ..formulas.tracing import Results, formula
from ..mathematics.groups import signed
from ..mathematics.weierstrass import WeierstrassGroup
from ..roles import OnPoints
from .model import CurveModel
from .projective import complete_sum, crossed, plus

_SUM, _ENTRY = "X Y Z ZZ", "U V W WW"
_P, _Q = {"P": "affine"}, {"Q": "affine"}


def _at_scale(names: str, point: str, scale: str) -> dict[str, str]:
    coordinates = f"{point}.x * {scale}**2", f"{point}.y * {scale}**3", scale, f"{scale}**2"
    return dict(zip(names.split(), coordinates, strict=True))


_TAKEN, _GIVEN = _at_scale(_SUM, "P", "z"), _at_scale(_SUM, "R", "w")
_SIGNED = _at_scale(_ENTRY, "Q", "z0") | {"V": "(1 - 2*negate) * Q.y * z0**3", "negate": "negate"}


@formula(_SUM, OnPoints("point doubling", _P | {"R": "double P"}, [_TAKEN], _GIVEN))
def doubling(X: Term, Y: Term, Z: Term, ZZ: Term, *, a: int) -> Results:
    """Three rounds where a is small, and the first has only squares."""
    xx, yy = X**2, Y**2
    m = plus(3 * xx, a, ZZ**2)
    mm, u, yyyy, yz = m**2, X * yy, yy**2, Y * Z
    return mm - 8 * u, m * (12 * u - mm) - 8 * yyyy, 2 * yz, 4 * yz**2


@formula(_SUM, OnPoints("point addition", _P | _Q | {"R": "add P Q"}, [_TAKEN, _SIGNED], _GIVEN))
def addition(X: Term, Y: Term, Z: Term, ZZ: Term, U: Term, V: Term, W: Term, WW: Term, negate: Term) -> Results:
    """The points must be neither equal nor opposite."""
    x1, yw, vz, x2 = X * WW, Y * W, Z * select(negate, -V, V), ZZ * U
    h = x2 - x1
    hh, y1, y2, zw = h**2, yw * WW, vz * ZZ, Z * W
    r = y2 - y1
    rr, hhh, v, z3 = r**2, h * hh, x1 * hh, zw * h
    x3 = rr - hhh - 2 * v
    return x3, r * (v - x3) - y1 * hhh, z3, z3**2


@formula(
    "X Y Z",
    OnPoints(
        "last point addition",
        _P | _Q | {"R": "complete_add P Q"},
        [_TAKEN, _SIGNED],
        {"X": "R.X * w", "Y": "R.Y * w", "Z": "R.Z * w"},
    ),
)
def complete_addition(
    X: Term, Y: Term, Z: Term, ZZ: Term, U: Term, V: Term, W: Term, WW: Term, negate: Term, *, a: int, b: int
) -> Results:
    """Right for any two points. The result is (X / Z, Y / Z)."""
    x1, z1, x2, y2, z2 = X * Z, ZZ * Z, U * W, select(negate, -V, V), WW * W
    xx, yy, zz = x1 * x2, Y * y2, z1 * z2
    xy, xz, yz = crossed(x1, Y, x2, y2, xx, yy), crossed(x1, z1, x2, z2, xx, zz), crossed(Y, z1, y2, z2, yy, zz)
    return complete_sum(xx, yy, zz, xy, xz, yz, a, b)


@formula(_SUM, OnPoints("first point", _P, [{"x": "P.x", "y": "P.y"}], _at_scale(_SUM, "P", "w")))
def lift(x: Term, y: Term) -> Results:
    return x, y, 1, 1


@formula(_SUM, OnPoints("first point", _Q, [_SIGNED], _at_scale(_SUM, "Q", "z0")))
def first_point(U: Term, V: Term, W: Term, WW: Term, negate: Term) -> Results:
    return U, select(negate, -V, V), W, WW


@formula(_ENTRY, OnPoints("table entry", _P, [_TAKEN], _at_scale(_ENTRY, "P", "z")))
def as_entry(X: Term, Y: Term, Z: Term, ZZ: Term) -> Results:
    return X, Y, Z, ZZ


@formula(_ENTRY)
def _negation(U: Term, V: Term, W: Term, WW: Term) -> Results:
    return U, -V, W, WW


def jacobian_lanes_model(group: WeierstrassGroup) -> CurveModel:
    double = doubling(a=signed(group.a, group.p))
    return CurveModel(group, lambda point: (*point, 1, 1), _negation(), addition(), double, [first_point()])
