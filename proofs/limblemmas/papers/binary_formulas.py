"""Oliveira, Lopez and Rodriguez-Henriquez: ladder formulas on y^2 + xy = x^3 + a x^2 + b, in characteristic 2.

Throughout, c is the square root of b. R0 and R1 are points of the curve, and every formula meets the group law.
"""

from collections.abc import Callable, Iterator
from functools import partial

from ..claims import Claim
from ..identities import Equations, Family, Identity, Ratio

BINARY = Family("binary curves", binary=True)
Point = tuple[Ratio, Ratio]
# From X0, Z0, X1, Z1, the difference (X2 : Z2) and c, to x(R0 + R1).
Addition = Callable[[Ratio, Ratio, Ratio, Ratio, Ratio, Ratio, Ratio], Ratio]


def _on_curve(a: Ratio, c: Ratio, *points: Point) -> list[Ratio]:
    return [y**2 + x * y + x**3 + a * x**2 + c**2 for x, y in points]


def _chord(p: Point, q: Point, a: Ratio) -> Point:
    slope = (p[1] + q[1]) / (p[0] + q[0])
    x = slope**2 + slope + p[0] + q[0] + a
    return x, slope * (p[0] + x) + x + p[1]


def _x_of_double(p: Point, a: Ratio) -> Ratio:
    slope = p[0] + p[1] / p[0]
    return slope**2 + slope + a


def _x_of_sum_and_difference(p: Point, q: Point, a: Ratio) -> tuple[Ratio, Ratio]:
    return _chord(p, q, a)[0], _chord(p, (q[0], q[0] + q[1]), a)[0]


def adds(formula: Addition, affine: bool = False, koblitz: bool = False) -> Identity:
    """`affine` fixes Z0 = 1, and `koblitz` fixes b = 1."""

    def identity(
        y0: Ratio, y1: Ratio, x0: Ratio, x1: Ratio, z0: Ratio, z1: Ratio, z2: Ratio, a: Ratio, c: Ratio
    ) -> Equations:
        z0, c = z0**0 if affine else z0, c**0 if koblitz else c
        total, difference = _x_of_sum_and_difference((x0, y0), (x1, y1), a)
        result = formula(x0 * z0, z0, x1 * z1, z1, difference * z2, z2, c)
        return Equations([(result, total)], _on_curve(a, c, (x0, y0), (x1, y1)))

    return identity


def _formula_3(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Ratio:
    return x2 / z2 + (x0 / z0) * (x1 / z1) / (x0 / z0 + x1 / z1) ** 2


def _formula_6(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Ratio:
    z3 = (x0 * z1 + x1 * z0) ** 2
    return (x2 / z2 * z3 + (x0 * z1) * (x1 * z0)) / z3


def _formula_7(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Ratio:
    t = (x0 * z1 + x1 * z0) ** 2
    return (x2 * t + z2 * (x0 * z1) * (x1 * z0)) / (z2 * t)


def _parts_of_8(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Point:
    t, xx, zz = (x0 + z0) * (x1 + z1), x0 * x1, z0 * z1
    return z2 * (xx + c * zz) ** 2, x2 * (t + xx + zz) ** 2


def _formula_9(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Ratio:
    t = (x0 * z1 + x1) ** 2
    return (x2 * t + z2 * (x0 * z1) * x1) / (z2 * t)


def _parts_of_12(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Point:
    return z2 * (x1 + c / x0 * z1) ** 2, x2 * (z1 + x1 / x0) ** 2


def _formula_14(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Ratio:
    return z2 * (z1 + x0 * x1) ** 2 / (x2 * (x1 + x0 * z1) ** 2)


def _formula_15(x0: Ratio, z0: Ratio, x1: Ratio, z1: Ratio, x2: Ratio, z2: Ratio, c: Ratio) -> Ratio:
    shared = (x1 + z1) / (x0 + 1)
    return z2 * (x1 + shared) ** 2 / (x2 * (z1 + shared) ** 2)


def _quotient(parts: Callable[..., Point]) -> Addition:
    def formula(*arguments: Ratio) -> Ratio:
        x3, z3 = parts(*arguments)
        return x3 / z3

    return formula


def doubling(y: Ratio, x: Ratio, z: Ratio, a: Ratio, c: Ratio) -> Equations:
    big_x, double = x * z, _x_of_double((x, y), a)
    numerators = big_x**4 + c**2 * z**4, (big_x**2 + c * z**2) ** 2
    forms = [x**2 + c**2 / x**2, *(numerator / (big_x**2 * z**2) for numerator in numerators)]
    return Equations([(form, double) for form in forms], _on_curve(a, c, (x, y)))


def y_recovery(y: Ratio, y0: Ratio, x: Ratio, x0: Ratio, a: Ratio, c: Ratio) -> Equations:
    x1, _ = _chord((x0, y0), (x, y), a)
    formula_4 = (x0 + x) * ((x0 + x) * (x1 + x) + x**2 + y) / x + y
    proposition_3 = x0**2 + (x + y / x) * x0 + (x + x0) ** 2 / x * x1
    return Equations([(formula_4, y0), (proposition_3, y0)], _on_curve(a, c, (x, y), (x0, y0)))


def difference_of_order_two(x0: Ratio, z1: Ratio, z2: Ratio, c: Ratio) -> Equations:
    """Adding (0, c) takes x to c / x."""
    arguments = x0, x0**0, c / x0 * z1, z1, x0 * 0, z2, c
    return Equations([(part, 0) for parts in (_parts_of_8, _parts_of_12) for part in parts(*arguments)])


def common_z(y1: Ratio, y2: Ratio, x1: Ratio, x2: Ratio, z: Ratio, a: Ratio, c: Ratio) -> Equations:
    total, difference = _x_of_sum_and_difference((x1, y1), (x2, y2), a)
    first, second = x1 * z, x2 * z
    z_of_sum, z_of_double = (first + second) ** 2, z**2 * second**2
    x_of_sum, x_of_double = z_of_sum * difference + first * second, (second**2 + c * z**2) ** 2
    shared = z_of_double * z_of_sum  # (11)
    sides = [(x_of_sum * z_of_double / shared, total), (x_of_double * z_of_sum / shared, _x_of_double((x2, y2), a))]
    return Equations(sides, _on_curve(a, c, (x1, y1), (x2, y2)))


def lambda_form(y: Ratio, x: Ratio, a: Ratio, *, printed: bool) -> Equations:
    """b is whatever puts (x, y) on the curve."""
    b, slope = y**2 + x * y + x**3 + a * x**2, x + y / x
    return Equations([((slope**2 + slope + a) * x**2, x**4 + (1 if printed else b))])


def claims() -> Iterator[Claim]:
    def claim(number: str, statement: str, identity: Identity, holds: bool = True) -> Claim:
        return BINARY.claim(f"Oliveira et al., {number}", statement, identity, holds)

    statement = "In lambda coordinates the curve's equation ends in x^4 + 1."
    yield claim("section 1", statement, partial(lambda_form, printed=True), holds=False)
    yield claim("section 1", "Corrected: it ends in x^4 + b.", partial(lambda_form, printed=False))
    yield claim("(3) and (5)", "The affine and both projective doublings give x(2 R0).", doubling)
    yield claim("(4) and Proposition 3", "Both recover y(R0) from P, x(R0) and x(R0 + P).", y_recovery)
    for number, formula in (("(3)", _formula_3), ("(6)", _formula_6), ("(7)", _formula_7)):
        yield claim(number, "The addition gives x(R0 + R1).", adds(formula))
    yield claim("(8)", "The addition gives x(R0 + R1), if the difference's x is not 0.", adds(_quotient(_parts_of_8)))
    yield claim("(9)", "With Z0 = 1, the addition gives x(R0 + R1).", adds(_formula_9, affine=True))
    statement = "With Z0 = 1, the addition gives x(R0 + R1), if the difference's x is not 0."
    yield claim("(12)", statement, adds(_quotient(_parts_of_12), affine=True))
    statement = "Where the difference is the point of order 2, both give (0 : 0), which is no point."
    yield claim("(8) and (12)", statement, difference_of_order_two)
    yield claim("(11) and Algorithm 9", "The common-Z step gives x(P1 + P2) and x(2 P2).", common_z)
    statement = "On a Koblitz curve, with Z0 = 1, the addition gives x(R0 + R1), if the difference's x is not 0."
    for number, formula in (("(14)", _formula_14), ("(15)", _formula_15)):
        yield claim(number, statement, adds(formula, affine=True, koblitz=True))
