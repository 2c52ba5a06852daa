"""The curve -x^2 + y^2 = 1 + d x^2 y^2, in the extended coordinates of Hisil, Wong, Carter and Dawson: X Y = Z T.

A table's entry is minus = (y - x) / 2, plus = (y + x) / 2 and product = d x y. Halving the first two saves doubling Z.
"""

from functools import partial

from ..formulas.graph import Formula, Grouping
from ..formulas.terms import Term, select
from ..formulas.tracing import Results, constants, formula
from ..mathematics.edwards import EdwardsGroup
from ..mathematics.groups import Affine
from ..roles import Expressions, OnPoints
from .model import CurveModel

_SUM, _ENTRY = "X Y Z T", "minus plus product"
_STORED, _LAST_ROUNDS = (_SUM, f"{_ENTRY} _"), ("e h f g", "x y z t")


def coordinates(point: str, scale: str) -> Expressions:
    return {
        "X": f"{point}.x * {scale}",
        "Y": f"{point}.y * {scale}",
        "Z": scale,
        "T": f"{point}.x * {point}.y * {scale}",
    }


def _adds(x: str, **sign: str) -> OnPoints:
    """`x` is that of the entry as it is given."""
    entry = {"minus": f"(Q.y - {x}) / 2", "plus": f"(Q.y + {x}) / 2", "product": f"d * {x} * Q.y", **sign}
    points = {"P": "affine", "Q": "affine", "R": "add P Q"}
    return OnPoints("table addition", points, [coordinates("P", "z"), entry], coordinates("R", "w"))


_DOUBLES = OnPoints("doubling", {"P": "affine", "R": "double P"}, [coordinates("P", "z")], coordinates("R", "w"))


def extended(e: Term, f: Term, g: Term, h: Term) -> Results:
    """The point (e / g, h / f)."""
    x, y, z, t = e * f, g * h, f * g, e * h
    return x, y, z, t


def _negative(minus: Term, plus: Term, product: Term) -> tuple[Term, Term, Term]:
    return plus, minus, -product


def _addition(X: Term, Y: Term, Z: Term, T: Term, minus: Term, plus: Term, product: Term) -> Results:
    c = T * product
    below, above = Y - X, Y + X
    a, b = below * minus, above * plus
    f, g = Z - c, Z + c
    e, h = b - a, b + a
    return extended(e, f, g, h)


negation = formula(_ENTRY)(_negative)
addition = formula(_SUM, _adds("Q.x"), Grouping(_STORED, ("below above T Z", "a b c Z", *_LAST_ROUNDS)))(_addition)


@formula(_SUM, _adds("(2*positive - 1) * Q.x", positive="positive"))
def signed_addition(
    X: Term, Y: Term, Z: Term, T: Term, minus: Term, plus: Term, product: Term, positive: Term
) -> Results:
    entry = minus, plus, product
    first, second, third = (select(positive, *pair) for pair in zip(entry, _negative(*entry), strict=True))
    return _addition(X, Y, Z, T, first, second, third)


@formula(_SUM, _DOUBLES, Grouping(_STORED, ("xx yy zz xy", *_LAST_ROUNDS)))
def doubling(X: Term, Y: Term, Z: Term, T: Term) -> Results:
    xx, yy, zz, xy = X**2, Y**2, Z**2, X * Y
    g = xx - yy
    f, e, h = 2 * zz + g, -2 * xy, xx + yy
    return extended(e, f, g, h)


@formula("X2 Z2")
def montgomery_u(Y: Term, Z: Term, *, sign: int) -> Results:
    """As a fraction."""
    return Z + Y, Z - Y if sign > 0 else Y - Z


def start_from(group: EdwardsGroup, factor: int) -> Formula:
    """Sets the sum to a multiple of the base."""
    point = group.times(factor % group.order, group.base)
    assert point
    x, y = point
    return constants("start", dict(zip(_SUM.split(), (x, y, 1, x * y % group.p), strict=True)))


def _entry_of(group: EdwardsGroup, point: Affine) -> list[int]:
    (x, y), half = point, (group.p + 1) // 2
    return [value % group.p for value in ((y - x) * half, (y + x) * half, group.d * x * y)]


def edwards_model(group: EdwardsGroup, signed: bool) -> CurveModel:
    add = signed_addition() if signed else addition()
    return CurveModel(group, partial(_entry_of, group), negation(), add, doubling())


def table_hint(group: EdwardsGroup) -> dict[str, object]:
    x, y = group.base
    return {"edwards": {"d": hex(group.d), "x": hex(x), "y": hex(y), "order": hex(group.order)}}
