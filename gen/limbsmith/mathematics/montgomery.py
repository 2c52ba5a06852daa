"""Points of y^2 = x^3 + A x^2 + x and of its twist, known by x alone."""

from dataclasses import dataclass
from math import lcm

Projective = tuple[int, int]  # x = X / Z, and Z = 0 is infinity

_SMOOTH = 1 << 12
_STEPS = 1 << 11


@dataclass(frozen=True)
class TwoPart:
    """The points of one group whose order is a power of two."""

    size: int
    exponent: int  # the largest of their orders


@dataclass(frozen=True)
class XLine:
    p: int
    A: int

    def side(self, x: int) -> int:
        """1 on the curve, -1 on the twist, and 0 for a point of order 2, which both have."""
        return (pow(x * (x * x + self.A * x + 1), self.p // 2, self.p) + 1) % self.p - 1

    def times(self, factor: int, x: int) -> int | None:
        """None is infinity."""
        if x == 0:  # the one difference for which `_sum` fails
            return 0 if factor % 2 else None
        low, high = (1, 0), (x, 1)
        for bit in f"{factor:b}":
            between = self._sum(low, high, (x, 1))
            low, high = (between, self._double(high)) if bit == "1" else (self._double(low), between)
        return self._affine(low)

    def has_smooth_order(self, x: int) -> bool:
        """Whether its order is made of prime powers up to 2^12 and at most one more factor, up to 2^23."""
        rest = self.times(lcm(*range(1, _SMOOTH + 1)), x)
        if not rest or not (stride := self.times(2 * _STEPS, rest)):
            return True
        # Baby steps and giant steps: a multiple and its negative have the same x.
        babies, giants = self._multiples(rest), self._multiples(stride)
        return None in babies | giants or bool(babies & giants)

    def two_part(self, side: int, most: int) -> TwoPart:
        """Found by halving. The search stops once the size is above `most`."""
        level = {0, *self._quadratic_roots(-self.A)}
        size, exponent = 1 + len(level), 2
        while size <= most and (level := {h for x in level for h in self._halves(x) if self.side(h) == side}):
            size, exponent = size + 2 * len(level), 2 * exponent
        return TwoPart(size, exponent)

    def may_have_points(self, count: int) -> bool:
        """By Hasse's theorem."""
        return (count - self.p - 1) ** 2 <= 4 * self.p

    def _halves(self, x: int) -> list[int]:
        """The doubling formula is a quadratic in t = h + 1/h, for a half h."""
        return [h for root in self._square_roots(x * x + self.A * x + 1) for h in self._quadratic_roots(2 * (x + root))]

    def _quadratic_roots(self, t: int) -> list[int]:
        """Of h^2 - t h + 1."""
        return [(t + root) * (self.p + 1) // 2 % self.p for root in self._square_roots(t * t - 4)]

    def _square_roots(self, square: int) -> list[int]:
        from sympy import sqrt_mod  # slow to import

        return [int(root) for root in sqrt_mod(square % self.p, self.p, all_roots=True)]

    def _multiples(self, x: int) -> set[int | None]:
        points = [(x, 1), self._double((x, 1))]
        while len(points) < _STEPS:
            points.append(self._sum(points[-1], points[0], points[-2]))
        return set(map(self._affine, points))

    def _affine(self, point: Projective) -> int | None:
        return point[0] * pow(point[1], -1, self.p) % self.p if point[1] else None

    def _double(self, point: Projective) -> Projective:
        x, z = point
        xx, xz, zz = x * x % self.p, x * z % self.p, z * z % self.p
        return (xx - zz) ** 2 % self.p, 4 * xz * (xx + self.A * xz + zz) % self.p

    def _sum(self, first: Projective, second: Projective, difference: Projective) -> Projective:
        (x1, z1), (x2, z2) = first, second
        even, odd = (x1 * x2 - z1 * z2) % self.p, (x1 * z2 - z1 * x2) % self.p
        return difference[1] * even * even % self.p, difference[0] * odd * odd % self.p
