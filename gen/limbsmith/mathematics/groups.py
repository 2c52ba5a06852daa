"""What tables and checks need from a group of affine points, given its law."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

Affine = tuple[int, int]
Point = Affine | None  # None is a point at infinity


class AffineGroup(ABC):
    base: Affine
    order: int  # of the base
    neutral: Point = None

    @abstractmethod
    def add(self, first: Point, second: Point) -> Point: ...

    def times(self, factor: int, point: Point) -> Point:
        total = self.neutral
        for bit in f"{factor:b}":
            total = self.add(total, total)
            total = self.add(total, point) if bit == "1" else total
        return total

    def odd_multiples(self, point: Point, count: int) -> list[Affine]:
        multiples, twice = [], self.add(point, point) if count > 1 else self.neutral
        for _ in range(count):
            assert point, "the order is too small for such a table"
            multiples.append(point)
            point = self.add(point, twice)
        return multiples

    def rows(self, exponents: range, count: int) -> Iterator[list[Affine]]:
        """For each exponent e, which may be negative, so many odd multiples of 2^e times the base."""
        unit = self.times(pow(2, exponents.start, self.order), self.base)
        for _ in exponents:
            yield self.odd_multiples(unit, count)
            unit = self.times(1 << exponents.step, unit)


def signed(number: int, p: int) -> int:
    """The residue nearest 0, so that a formula sees a small constant as small."""
    return (number + p // 2) % p - p // 2
