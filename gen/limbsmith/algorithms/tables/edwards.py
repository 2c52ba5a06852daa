"""The base point on a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, and its multiples."""

from dataclasses import dataclass

from sympy import sqrt_mod

from ...dsl.montgomery import MontgomeryCurve

Point = tuple[int, int]
NEUTRAL: Point = (0, 1)


@dataclass(frozen=True)
class Edwards:
    """The Montgomery coordinate of a point is u = sign (1 + y) / (1 - y)."""

    p: int
    d: int
    sign: int
    base: Point
    order: int

    @property
    def hint(self) -> dict[str, object]:
        return {"edwards": {"d": hex(self.d), "x": hex(self.base[0]), "y": hex(self.base[1]), "order": hex(self.order)}}

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2), p = first, second, self.p
        twist = self.d * x1 * x2 * y1 * y2 % p
        inverse = pow(1 - twist * twist, -1, p)
        return (x1 * y2 + y1 * x2) * (1 - twist) * inverse % p, (y1 * y2 + x1 * x2) * (1 + twist) * inverse % p

    def times(self, factor: int, point: Point) -> Point:
        total = NEUTRAL
        for bit in f"{factor:b}":
            total = self.add(total, total)
            total = self.add(total, point) if bit == "1" else total
        return total

    def entry(self, point: Point) -> tuple[int, int, int]:
        """As the addition takes it. Halving the first two saves doubling Z."""
        (x, y), half = point, (self.p + 1) // 2
        return (y - x) * half % self.p, (y + x) * half % self.p, self.d * x * y % self.p


def edwards_form(curve: MontgomeryCurve) -> Edwards | None:
    """None if the spec gives no order or wants no table, or if no such curve carries the base point."""
    if not (curve.order and curve.table_bytes):
        return None
    p, u = curve.field.prime, curve.base_u
    ratio = -(curve.A - 2) * pow(curve.A + 2, -1, p) % p
    for sign, d in ((1, ratio), (-1, pow(ratio, -1, p))) if (u * u - 1) % p else ():
        y = (u - sign) * pow(u + sign, -1, p) % p
        x = sqrt_mod((y * y - 1) * pow(d * y * y + 1, -1, p), p) if (d * y * y + 1) % p else None
        if x:
            return Edwards(p, d, sign, (int(x), y), curve.order)
    return None
