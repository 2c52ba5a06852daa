"""Huang et al., sections 2 and 3: co-Z formulas on y^2 = x^3 - 3x + b, compared with the group law.

A co-Z point (X, Y) stands for (X / Z^2, Y / Z^3), with a Z that two points share and that is never stored.
"""

from collections.abc import Iterator
from functools import partial

from ..claims import Claim
from ..identities import Equations, Family, Ratio

WEIERSTRASS = Family("short Weierstrass curves", ["sm2", "p256"])
Point = tuple[Ratio, Ratio]


def _through(p: Point, slope: Ratio, other_x: Ratio) -> Point:
    x = slope**2 - p[0] - other_x
    return x, slope * (p[0] - x) - p[1]


def _chord(p: Point, q: Point) -> Point:
    return _through(p, (q[1] - p[1]) / (q[0] - p[0]), q[0])


def _tangent(p: Point) -> Point:
    return _through(p, (3 * p[0] ** 2 - 3) / (2 * p[1]), p[0])


def _scaled(p: Point, z: Ratio) -> Point:
    return p[0] * z**2, p[1] * z**3


def _same(co_z: Point, z: Ratio, affine: Point) -> list[tuple[Ratio, Ratio]]:
    return list(zip(co_z, _scaled(affine, z), strict=True))


def _algorithm_1(p: Point, q: Point) -> tuple[Point, Point]:
    """P + Q, and P again. Z is multiplied by XQ - XP."""
    a, rise = (p[0] - q[0]) ** 2, q[1] - p[1]
    b, c = p[0] * a, q[0] * a
    x, e = rise**2 - (b + c), p[1] * (c - b)
    return (x, (b - x) * rise - e), (b, e)


def _algorithm_2(p: Point, q: Point) -> tuple[Point, Point]:
    """P + Q and P - Q, from the square and cube of XQ - XP. Z is multiplied by XQ - XP."""
    square, cube = (q[0] - p[0]) ** 2, (q[0] - p[0]) ** 3
    c, e = q[0] * square, p[1] * cube
    b, u, v = c - cube, q[1] - p[1], p[1] + q[1]
    x1, x2 = u**2 - (b + c), v**2 - (b + c)
    return (x1, u * (b - x1) - e), (x2, v * (x2 - b) - e)


def _algorithm_3_from_line_9(total: Point, difference: Point, printed: bool = False) -> tuple[Point, Point, Ratio]:
    """The new P and Q, which are the sum and the double, and T'. Lines 1 to 8 are Algorithm 2."""
    (x1, y1), (x2, y2) = total, difference
    w, v = (x2 - x1) ** 2, y2 - y1
    xp, c = x1 * w, x2 * w
    xq, yp = v**2 - (xp + c), y1 * (c - xp)
    square = (xq - xp) ** 2
    yq = ((v + xp - xq) ** 2 - (v**2 + square) - (yp + yp)) / 2
    return (yp if printed else xp, yp), (xq, yq), (xq - xp) * square


def addition(yp: Ratio, yq: Ratio, xp: Ratio, xq: Ratio, z: Ratio) -> Equations:
    p, q = (xp, yp), (xq, yq)
    total, again = _algorithm_1(_scaled(p, z), _scaled(q, z))
    new_z = z**3 * (xq - xp)
    return Equations(_same(total, new_z, _chord(p, q)) + _same(again, new_z, p))


def conjugate_addition(yp: Ratio, yq: Ratio, xp: Ratio, xq: Ratio, z: Ratio) -> Equations:
    p, q = (xp, yp), (xq, yq)
    total, difference = _algorithm_2(_scaled(p, z), _scaled(q, z))
    new_z = z**3 * (xq - xp)
    return Equations(_same(total, new_z, _chord(p, q)) + _same(difference, new_z, _chord(p, (xq, -yq))))


def second_half(y1: Ratio, y2: Ratio, x1: Ratio, x2: Ratio, *, printed: bool) -> Equations:
    p, q, _ = _algorithm_3_from_line_9((x1, y1), (x2, y2), printed)
    total, again = _algorithm_1((x1, y1), (x2, y2))
    return Equations(list(zip(p + q, again + total, strict=True)))


def whole_step(yp: Ratio, yq: Ratio, xp: Ratio, xq: Ratio, b: Ratio, z: Ratio) -> Equations:
    p, q = (xp, yp), (xq, yq)
    total, difference = _algorithm_2(_scaled(p, z), _scaled(q, z))
    new_p, new_q, _ = _algorithm_3_from_line_9(total, difference)
    new_z = z**3 * (xq - xp) * (difference[0] - total[0])
    on_curve = [y**2 - x**3 + 3 * x - b for x, y in (p, q)]
    return Equations(_same(new_p, new_z, _chord(p, q)) + _same(new_q, new_z, _tangent(p)), on_curve)


def sign_of_t(y1: Ratio, y2: Ratio, x1: Ratio, x2: Ratio, *, sign: int) -> Equations:
    total, double, cube = _algorithm_3_from_line_9((x1, y1), (x2, y2))
    return Equations([(cube, sign * (total[0] - double[0]) ** 3)])


def final_inverse(y: Ratio, y1: Ratio, x: Ratio, x1: Ratio, z: Ratio, *, sign: int) -> Equations:
    """The last conjugate addition leaves some point (x1, y1), and the input point (x, y) as its difference."""
    first, second = _scaled((x1, y1), z), _scaled((x, y), z)
    inverse = y * second[0] / (x * second[1] * sign * (second[0] - first[0]))
    total, _ = _algorithm_1(first, second)
    return Equations(_same(_chord((x1, y1), (x, y)), inverse, total))


def without_halving(y1: Ratio, y2: Ratio, x1: Ratio, x2: Ratio) -> Equations:
    (xp, yp), (xq, yq), _ = _algorithm_3_from_line_9((x1, y1), (x2, y2))
    return Equations([(yq, (y2 - y1) * (xp - xq) - yp)])


def scale_from_the_curve(y: Ratio, y1: Ratio, x: Ratio, x1: Ratio, b: Ratio, z: Ratio) -> Equations:
    """Nothing here divides by x."""
    first, second = _scaled((x1, y1), z), _scaled((x, y), z)
    parts = [point[1] ** 2 - point[0] ** 3 for point in (first, second)]
    on_curve = [y**2 - x**3 + 3 * x - b, y1**2 - x1**3 + 3 * x1 - b]
    return Equations([(y * (parts[0] - parts[1]) / (3 * second[1] * (second[0] - first[0])), z)], on_curve)


def claims() -> Iterator[Claim]:
    claim = WEIERSTRASS.claim
    yield claim("Huang et al., Algorithm 1", "It gives P + Q and P with one Z, as (2) does.", addition)
    yield claim("Huang et al., Algorithm 2", "It gives P + Q and P - Q with one Z, as (3) does.", conjugate_addition)
    source, result = "Huang et al., Algorithm 3", "lines 9 to 19 compute what Algorithm 1 does."
    yield claim(source, f"As printed, {result}", partial(second_half, printed=True), holds=False)
    yield claim(source, f"With line 16 writing Y and not X, {result}", partial(second_half, printed=False))
    yield claim(source, "So corrected, the step gives P + Q and 2P by the group law.", whole_step)
    yield claim(source, "One product gives the same Y of the double as its square and halving.", without_halving)
    statement = "The T' that it returns is (X of the sum - X of the double)^3, as its header says."
    yield claim(source, statement, partial(sign_of_t, sign=1), holds=False)
    yield claim(source, "Corrected: T' has the opposite sign.", partial(sign_of_t, sign=-1))
    source, result = "Huang et al., Algorithm 4", "FinalInvZ makes the last sum affine."
    yield claim(source, f"With X of the sum - X of the difference, {result}", partial(final_inverse, sign=-1), False)
    yield claim(source, f"Corrected to the opposite order, {result}", partial(final_inverse, sign=1))
    yield claim(source, "Replaced, for x = 0: the curve's equation at the two points gives Z.", scale_from_the_curve)
