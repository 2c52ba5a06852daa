"""The points of y^2 = x^3 - 3 x + b, by chords and tangents."""

from dataclasses import dataclass

from .groups import Affine, AffineGroup, Point


@dataclass(frozen=True)
class WeierstrassGroup(AffineGroup):
    p: int
    b: int
    base: Affine
    order: int

    def add(self, first: Point, second: Point) -> Point:
        if not (first and second):
            return first or second
        run, rise = second[0] - first[0], second[1] - first[1]
        if first == second:
            run, rise = 2 * first[1], 3 * first[0] ** 2 - 3
        if run % self.p == 0:
            return None
        slope = rise * pow(run, -1, self.p) % self.p
        x = (slope**2 - first[0] - second[0]) % self.p
        return x, (slope * (second[0] - x) - second[1]) % self.p
