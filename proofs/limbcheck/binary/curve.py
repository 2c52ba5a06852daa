"""The GLS curve y^2 + xy = x^3 + u x^2 + b, with b in the subfield, and the facts about it that proofs rely on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .field import Tower, U, tower

Point = tuple[int, int] | None  # None is infinity
DEGREE = 127


@dataclass(frozen=True)
class Curve:
    polynomial: int
    b: int
    order: int
    base: tuple[int, int]

    @property
    def field(self) -> Tower:
        return tower(self.polynomial)

    @property
    def root_of_b(self) -> int:
        """(0, this) is the point of order 2."""
        return self.field.frobenius(self.b, self.field.degree - 1)

    def contains(self, x: int, y: int) -> bool:
        times = self.field.times
        return times(y, y ^ x) == times(times(x, x), x ^ U) ^ self.b

    def add(self, first: Point, second: Point) -> Point:
        if first is None or second is None:
            return first or second
        (x1, y1), (x2, y2), field = first, second, self.field
        if x1 == x2 and y1 ^ y2 == x1:
            return None
        slope = self.slope(x1, y1) if x1 == x2 else field.times(y1 ^ y2, field.inverse(x1 ^ x2))
        x = field.times(slope, slope) ^ slope ^ x1 ^ x2 ^ U
        return x, field.times(slope, x1 ^ x) ^ x ^ y1

    def slope(self, x: int, y: int) -> int:
        """Of the tangent. It is the point's coordinate lambda."""
        return x ^ self.field.times(y, self.field.inverse(x))

    def times(self, factor: int, point: Point) -> Point:
        total: Point = None
        for bit in bin(factor)[2:]:
            total = self.add(self.add(total, total), point if bit == "1" else None)
        return total

    def psi(self, x: int, y: int) -> Point:
        x, y = (self.field.frobenius(value, self.field.degree) for value in (x, y))
        return x, y ^ self.field.times(U, x)

    def multiples(self, exponents: range, count: int) -> Iterator[tuple[int, int, int, int]]:
        """(j, e, x, lambda) for j 2^e times the base point, with each exponent e and the first `count` odd j."""
        unit = self.times(pow(2, exponents.start, self.order), self.base)
        for exponent in exponents:
            point, twice = unit, self.add(unit, unit)
            for j in range(1, 2 * count, 2):
                point = self.add(point, twice) if j > 1 else point
                assert point
                yield j, exponent, point[0], self.slope(*point)
            unit = self.times(1 << exponents.step - 1, twice)


@cache
def eigenvalue(curve: Curve) -> int:
    """The square root of -1 by which psi multiplies. Raises a ValueError unless there are 2 * order points."""
    from sympy import isprime, sqrt_mod  # slow to load

    field, order = curve.field, curve.order
    if field.degree != DEGREE:
        raise ValueError(f"a curve's subfield must have degree {DEGREE}")
    if not 0 < curve.b < 1 << DEGREE:
        raise ValueError("b is zero, or is not an element of the subfield")
    if any(not 0 <= value < U * U or field.reduced(value) != value for value in curve.base):
        raise ValueError("the base point's coordinates are not canonical elements")
    if not curve.contains(*curve.base):
        raise ValueError("the base point is not on the curve")
    # Hasse's interval is too short to hold a second multiple of the order.
    if (2 * order - field.size - 1) ** 2 > 4 * field.size or not isprime(order) or curve.times(order, curve.base):
        raise ValueError("`order` is not a prime that is the base point's order and half the number of points")
    roots = sqrt_mod(order - 1, order, all_roots=True)
    return next(int(root) for root in roots if curve.times(int(root), curve.base) == curve.psi(*curve.base))
