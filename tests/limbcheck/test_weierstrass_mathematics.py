"""The Weierstrass reference formulas, against plain evaluation on a small curve."""

import random

from sympy import GF, isprime

from limbcheck.weierstrass import formulas
from tests.native.weierstrass import Curve


def small_curve():
    """One of prime order, and its finite points. Two of those have x = 0."""
    p = 31
    for b in range(3, p - 2):
        points = [(x, y) for x in range(p) for y in range(p) if (x**3 - 3 * x + b - y * y) % p == 0]
        if isprime(len(points) + 1) and points[0][0] == 0:
            return Curve(p, b, points[0], len(points) + 1), points
    raise AssertionError


CURVE, POINTS = small_curve()
FIELD = GF(CURVE.p)


def at_scale(point, z, suffix=""):
    return {f"X{suffix}": point[0] * z**2, f"Y{suffix}": point[1] * z**3}


def affine(point):
    return {"x": FIELD(point[0]), "y": FIELD(point[1])}


def negative(point):
    return point[0], -point[1] % CURVE.p


def pairs_and_scales():
    rng = random.Random(0)
    return [(first, second, FIELD(rng.randrange(1, CURVE.p))) for first in POINTS for second in POINTS]


def assert_gives(outputs, z, points):
    """`points` has each by the suffix of its coordinates' names."""
    assert z
    for suffix, point in points.items():
        assert all(outputs[name] == value for name, value in at_scale(point, z, suffix).items())


def test_the_last_addition_is_complete_on_a_small_curve():
    """Every pair of finite points, equal and opposite ones included, each at a random scale."""
    for first, second, z in pairs_and_scales():
        total = formulas.reference(formulas.LAST_ADDITION, {**at_scale(first, z), "Z": z, **affine(second)}, 0, CURVE.b)
        result = tuple(int(total[name] / total["Z"]) % CURVE.p for name in "XY") if total["Z"] else None
        assert result == CURVE.add(first, second)


def test_doublings_have_no_exception_on_a_small_curve():
    z = FIELD(7)
    for point in POINTS:
        double = formulas.reference(formulas.DOUBLING, {**at_scale(point, z), "Z": z}, 0, CURVE.b)
        assert_gives(double, double["Z"], {"": CURVE.add(point, point)})
        both = formulas.reference(formulas.COZ_DOUBLING, affine(point), 0, CURVE.b)
        assert_gives(both, both["Z"], {"P": point, "Q": CURVE.add(point, point)})


def test_other_additions_fail_only_on_equal_or_opposite_points_of_a_small_curve():
    """Those are the two cases that the checker rules out."""
    for p, q, z in pairs_and_scales():
        if p[0] == q[0]:
            continue
        total, two = CURVE.add(p, q), at_scale(p, z, "P") | at_scale(q, z, "Q")
        mixed = formulas.reference(formulas.ADDITION, {**at_scale(p, z), "Z": z, **affine(negative(q))}, 1, CURVE.b)
        assert_gives(mixed, mixed["Z"], {"": total})
        co_z = formulas.reference(formulas.COZ_ADDITION, {**two, "Z": z}, 0, CURVE.b)
        assert_gives(co_z, z * co_z["H"], {"P": total, "Q": q})
        assert co_z["Z"] == z * co_z["H"]
        end = formulas.reference(formulas.LADDER_END, two | affine(CURVE.add(p, negative(q))), 0, CURVE.b)
        assert_gives(end, end["Z"], {"": total})
        # A round does not give its scale. It is that of the sum, times the gap from the sum to the difference.
        scale = co_z["Z"] ** 3 * (CURVE.add(p, negative(q))[0] - total[0])
        swapped = at_scale(q, z, "P") | at_scale(p, z, "Q")
        ladder = formulas.reference(formulas.ROUND, swapped, 1, CURVE.b)
        assert_gives(ladder, scale, {"P": total, "Q": CURVE.add(p, p)})
