"""The points of y^2 + xy = x^3 + u x^2 + b over a binary tower, with b in the subfield, and their endomorphism."""

from dataclasses import dataclass
from functools import cached_property

from .groups import Affine, AffineGroup, Point
from .towers import Tower, U

DEGREE = 127  # of the subfield, so that each half of a scalar fills two words


@dataclass(frozen=True)
class GLSGroup(AffineGroup):
    field: Tower
    b: int
    base: Affine
    order: int

    def contains(self, point: Affine) -> bool:
        (x, y), times = point, self.field.times
        xx = times(x, x)
        return times(y, y) ^ times(x, y) == times(xx, x) ^ times(U, xx) ^ self.b

    def add(self, first: Point, second: Point) -> Point:
        if not (first and second):
            return first or second
        (x1, y1), (x2, y2), times = first, second, self.field.times
        run, rise = (x1, times(x1, x1) ^ y1) if first == second else (x1 ^ x2, y1 ^ y2)
        if not run:
            return None
        slope = self.field.over(rise, run)
        x = times(slope, slope ^ 1) ^ U ^ x1 ^ x2
        y_on_the_line = y2 ^ times(slope, x ^ x2)
        return x, y_on_the_line ^ x

    def with_lambda(self, point: Affine) -> tuple[int, int]:
        """x, and lambda = x + y / x."""
        x, y = point
        return x, x ^ self.field.over(y, x)

    def psi(self, point: Affine) -> Affine:
        x, y = map(self.field.conjugate, point)
        return x, y ^ self.field.times(U, x)

    @cached_property
    def eigenvalue(self) -> int:
        """The factor by which psi multiplies the base. Its square is -1 modulo the order, which must be prime."""
        non_square = next(n for n in range(2, self.order) if pow(n, self.order // 2, self.order) != 1)
        root = pow(non_square, self.order // 4, self.order)
        return root if self.times(root, self.base) == self.psi(self.base) else self.order - root
