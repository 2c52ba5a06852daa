"""The points of a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, and such a form of a Montgomery curve."""

from dataclasses import dataclass

from .groups import Affine, AffineGroup, Point


@dataclass(frozen=True)
class EdwardsGroup(AffineGroup):
    """The Montgomery coordinate of a point is u = sign (1 + y) / (1 - y)."""

    p: int
    d: int
    sign: int
    base: Affine
    order: int
    neutral = (0, 1)

    def add(self, first: Point, second: Point) -> Point:
        """Points of odd order are finite, and meet no exception."""
        assert first and second
        (x1, y1), (x2, y2), p = first, second, self.p
        twist = self.d * x1 * x2 * y1 * y2 % p
        inverse = pow(1 - twist * twist, -1, p)
        return (x1 * y2 + y1 * x2) * (1 - twist) * inverse % p, (y1 * y2 + x1 * x2) * (1 + twist) * inverse % p


def edwards_form(p: int, A: int, u: int, order: int) -> EdwardsGroup | None:
    """With the point whose Montgomery coordinate is u as its base. None if no such curve carries that point."""
    from sympy import sqrt_mod  # slow to import

    ratio = -(A - 2) * pow(A + 2, -1, p) % p
    for sign, d in ((1, ratio), (-1, pow(ratio, -1, p))) if (u * u - 1) % p else ():
        y = (u - sign) * pow(u + sign, -1, p) % p
        x = sqrt_mod((y * y - 1) * pow(d * y * y + 1, -1, p), p) if (d * y * y + 1) % p else None
        if x:
            return EdwardsGroup(p, d, sign, (int(x), y), order)
    return None
