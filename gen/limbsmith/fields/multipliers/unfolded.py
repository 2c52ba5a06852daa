"""The product of two elements in lanes, as twice as many columns as they have limbs. Nothing is folded."""

from collections.abc import Iterator

from ...arithmetic.lanes import LaneArithmetic, Lanes, fits_half
from ...arithmetic.madd import Half, MaddArithmetic
from .base import Multiplier

Totals = list[Lanes | None]


class UnfoldedMultiplier(Multiplier[Lanes]):
    """All limbs have one width. For the 52-bit multiplier that is 52, so a high half belongs to the next column."""

    def __init__(self, numbers: LaneArithmetic) -> None:
        self.numbers = numbers
        has_32_registers = numbers.lanes == 8 or isinstance(numbers, MaddArithmetic)
        self._tile = 20 if has_32_registers else 8  # columns whose sums stay in registers together

    def tiles(self, count: int) -> Iterator[range]:
        size = -(-count // -(-count // self._tile))
        return (range(start, min(start + size, count)) for start in range(0, count, size))

    def add_row(self, totals: Totals, at: int, factor: Lanes, row: list[Lanes], tile: range) -> None:
        """Adds factor times the row, moved up by `at` columns, as far as it falls in the tile."""
        numbers = self.numbers
        for k, limb in enumerate(row, at):
            if (0, 0) in (factor.bounds, limb.bounds):
                continue
            if isinstance(numbers, MaddArithmetic):
                for column, half in ((k, Half(factor, limb)), (k + 1, Half(factor, limb, high=True))):
                    if column in tile and half.bounds[1]:
                        totals[column] = numbers.plus_half(totals[column], half)
            elif k in tile:
                product, total = numbers.multiply(factor, limb), totals[k]
                totals[k] = numbers.sum([(total, 1), (product, 1)]) if total else product

    def filled(self, totals: Totals) -> list[Lanes]:
        return [total or self.numbers.constant(0) for total in totals]

    def columns(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        numbers, totals = self.numbers, Totals([None] * 2 * len(first))
        doubles = not isinstance(numbers, MaddArithmetic) and all(fits_half((0, 2 * x.bounds[1]), False) for x in first)
        for tile in self.tiles(len(totals)):
            if first is not second:
                for i, limb in enumerate(first):
                    self.add_row(totals, i, limb, second, tile)
                continue
            for i, limb in enumerate(first[:-1]):
                self.add_row(totals, 2 * i + 1, numbers.sum([(limb, 2)]) if doubles else limb, first[i + 1 :], tile)
            for k in () if doubles else tile:
                totals[k] = (total := totals[k]) and numbers.sum([(total, 2)])
            for i, limb in enumerate(first):
                self.add_row(totals, 2 * i, limb, [limb], tile)
        return self.filled(totals)

    def times_limb(self, limbs: list[Lanes], factor: Lanes) -> list[Lanes]:
        totals = Totals([None] * (len(limbs) + 1))
        self.add_row(totals, 0, factor, limbs, range(len(totals)))
        return self.filled(totals)
