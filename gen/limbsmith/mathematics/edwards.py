"""The points of a twisted Edwards curve a x^2 + y^2 = 1 + d x^2 y^2, and such a form of a Montgomery curve."""

from dataclasses import dataclass

from .groups import Affine, AffineGroup, Point


@dataclass(frozen=True)
class EdwardsGroup(AffineGroup):
    p: int
    a: int
    d: int
    base: Affine
    order: int
    sign: int = 1  # as a form of a Montgomery curve, a point has u = sign (1 + y) / (1 - y)
    neutral = (0, 1)

    def add(self, first: Point, second: Point) -> Point:
        """It meets no exception among points of odd order, nor on a complete curve."""
        assert first and second
        (x1, y1), (x2, y2), p = first, second, self.p
        twist = self.d * x1 * x2 * y1 * y2 % p
        inverse = pow(1 - twist * twist, -1, p)
        return (x1 * y2 + y1 * x2) * (1 - twist) * inverse % p, (y1 * y2 - self.a * x1 * x2) * (1 + twist) * inverse % p


def edwards_form(p: int, A: int, u: int, order: int) -> EdwardsGroup | None:
    """With the point whose Montgomery coordinate is u as its base. None if no such curve carries that point."""
    from sympy import sqrt_mod  # slow to import

    ratio = -(A - 2) * pow(A + 2, -1, p) % p
    for sign, d in ((1, ratio), (-1, pow(ratio, -1, p))) if (u * u - 1) % p else ():
        y = (u - sign) * pow(u + sign, -1, p) % p
        x = sqrt_mod((y * y - 1) * pow(d * y * y + 1, -1, p), p) if (d * y * y + 1) % p else None
        if x:
            return EdwardsGroup(p, -1, d, (int(x), y), order, sign)
    return None
