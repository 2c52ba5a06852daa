"""The twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2: its group law, and its map to the Montgomery curve.

Trusted: the map, and that the formulas have no exceptional case among points of odd order (Hisil, Wong, Carter
and Dawson, "Twisted Edwards curves revisited", 2008).
"""

from functools import lru_cache

from ..contract import Curve, EdwardsHint
from ..meanings import Meaning
from ..refusal import Obligation, Refusal

Point = tuple[int, int, int]  # (X : Y : Z)
NEUTRAL: Point = (0, 1, 1)


def reference_sum(state: list[Meaning], minus: Meaning, plus: Meaning, product: Meaning) -> list[Meaning]:
    """(X : Y : Z : T), with X Y = Z T, plus (x, y) with (y - x) / 2 = minus, (y + x) / 2 = plus, d x y = product."""
    x, y, z, t = state
    a, b, c = (y - x) * minus, (y + x) * plus, t * product
    return _extended(b - a, z - c, z + c, b + a)


def reference_double(state: list[Meaning]) -> list[Meaning]:
    x, y, z, _ = state
    return _extended(2 * x * y, y * y - x * x - 2 * z * z, y * y - x * x, -x * x - y * y)


def _extended(e: Meaning, f: Meaning, g: Meaning, h: Meaning) -> list[Meaning]:
    """The point (e / g, h / f)."""
    return [e * f, g * h, f * g, e * h]


class Edwards:
    """Checks the hint, and so ties `base` to the contract's base point. There, u = sign (1 + y) / (1 - y)."""

    def __init__(self, p: int, curve: Curve, hint: EdwardsHint) -> None:
        self.p, self.d, self.order = p, hint.d % p, hint.order
        self._odd: set[int] = set()  # the y of points known to have odd order: (x, y) and (-x, y) do together
        self.add = lru_cache(maxsize=4096)(self._add)  # the lanes of a batch ask for the same sums
        ratio = -(curve.A - 2) * pow(curve.A + 2, -1, p) % p
        if self.d not in (ratio, pow(ratio, -1, p)):
            raise Refusal(Obligation.HINT, "d does not belong to this Montgomery curve")
        self.sign = 1 if self.d == ratio else -1
        if not (0 < self.order < 2 * p and self.order % 2):
            raise Refusal(Obligation.HINT, "the base point's order is not odd, or is out of range")
        self.base = self.point(hint.x, hint.y)
        self.require_odd_order(self.base)
        power = self.base
        for _ in range(p.bit_length()):
            power = self.add(power, power)
            self._odd.add(self._y(power))
        if (self.sign * (1 + hint.y) - curve.base_u * (1 - hint.y)) % p:
            raise Refusal(Obligation.HINT, "the Edwards point is not the base point")

    def point(self, x: int, y: int) -> Point:
        if (y * y - x * x - 1 - self.d * (x * y) ** 2) % self.p:
            raise Refusal(Obligation.RESULT, "a point that the code uses is not on the curve")
        return x % self.p, y % self.p, 1

    def _add(self, first: Point, second: Point) -> Point:
        """Right for any two points on the curve, or else a refusal."""
        (x1, y1, z1), (x2, y2, z2), p = first, second, self.p
        zz, xx, yy = z1 * z2 % p, x1 * x2 % p, y1 * y2 % p
        square, twist = zz * zz % p, self.d * xx % p * yy % p
        f, g = square - twist, square + twist
        if not f * g % p:
            raise Refusal(Obligation.RESULT, "a point that the code uses has even order")
        return zz * f % p * (x1 * y2 + y1 * x2) % p, zz * g % p * (yy + xx) % p, f * g % p

    def subtract(self, first: Point, second: Point) -> Point:
        return self.add(first, (-second[0], second[1], second[2]))

    def equal(self, first: Point, second: Point) -> bool:
        return all((first[i] * second[2] - second[i] * first[2]) % self.p == 0 for i in (0, 1))

    def _y(self, point: Point) -> int:
        return point[1] * pow(point[2], -1, self.p) % self.p

    def require_odd_order(self, point: Point) -> None:
        if (y := self._y(point)) not in self._odd:
            total = NEUTRAL
            for bit in f"{self.order:b}":
                total = self.add(total, total)
                total = self.add(total, point) if bit == "1" else total
            if not self.equal(total, NEUTRAL):
                raise Refusal(Obligation.RESULT, "a point that the code uses is not in the base point's subgroup")
            self._odd.add(y)
