"""The points of y^2 = x^3 + a x + b, by chords and tangents."""

from dataclasses import dataclass
from functools import cached_property
from itertools import count

from .groups import Affine, AffineGroup, Point


@dataclass(frozen=True)
class WeierstrassGroup(AffineGroup):
    p: int
    a: int
    b: int
    base: Affine
    order: int

    def add(self, first: Point, second: Point) -> Point:
        if not (first and second):
            return first or second
        run, rise = second[0] - first[0], second[1] - first[1]
        if first == second:
            run, rise = 2 * first[1], 3 * first[0] ** 2 + self.a
        if run % self.p == 0:
            return None
        slope = rise * pow(run, -1, self.p) % self.p
        x = (slope**2 - first[0] - second[0]) % self.p
        return x, (slope * (second[0] - x) - second[1]) % self.p

    @cached_property
    def endomorphism(self) -> tuple[int, int] | None:
        """Where a = 0: beta, the lesser cube root of 1 other than 1, and the multiple of each point (x, y) that
        (beta x, y) is."""
        if self.a:
            return None
        beta = min(_cube_roots_of_one(self.p))
        image = beta * self.base[0] % self.p, self.base[1]
        return beta, next(root for root in _cube_roots_of_one(self.order) if self.times(root, self.base) == image)


def _cube_roots_of_one(prime: int) -> tuple[int, int]:
    root = next(root for n in count(2) if (root := pow(n, prime // 3, prime)) != 1)
    return root, root * root % prime
