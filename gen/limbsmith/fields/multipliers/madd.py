"""For the 52-bit multiplier: gathers the halves of products by their weight, and folds them to a column a limb."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from ...arithmetic.lanes import Lanes
from ...arithmetic.madd import BITS, Half, MaddArithmetic, fits_factor
from ...chains.room import Overflow, overflow_at
from ...chains.shape import Shape, as_power, digits_at, signed_digits
from ..plan import Plan
from .base import Multiplier

ROOMY = 1 << 61  # a few columns below this can be added or subtracted before they are carried
_SHORT = 3  # signed digits in a constant that multiplies by shifts
_TILE = 5  # columns that are summed side by side
_MOST_FOLDS = 16  # of one column


class Columns:
    """A column has one running sum for each power of two that its halves need, since a factor may have no room for
    that power. With limbs of 51 bits, the high halves from the column below need 2."""

    def __init__(self, numbers: MaddArithmetic, shape: Shape, tile: int = 0) -> None:
        self.numbers = numbers
        self.shape = shape
        self.tile = tile or _TILE
        last = shape.column_shifts[-1]
        self.weights = (*shape.column_shifts, *(last + i * max(shape.widths) for i in (1, 2, 3)))
        self._waiting: list[defaultdict[int, list[Half]]] = [defaultdict(list) for _ in self.weights]
        self._sums: list[dict[int, Lanes]] = [{} for _ in self.weights]
        self._addends: list[list[tuple[Lanes, int]]] = [[] for _ in self.weights]

    def above(self, k: int) -> int:
        """The power of two with which a high half from column k enters the next."""
        return BITS - (self.weights[k + 1] - self.weights[k])

    def add(self, k: int, number: Lanes, factor: int = 1) -> None:
        self._addends[k].append((number, factor))

    def add_product(self, k: int, first: Lanes, second: Lanes, power: int = 0) -> None:
        low, high = Half(first, second), Half(first, second, high=True)
        if low.bounds[1]:
            self._waiting[k][power].append(low)
        if high.bounds[1]:
            self._waiting[k + 1][power + self.above(k)].append(high)

    def add_multiple(self, multiple: int, number: Lanes) -> None:
        """`multiple` is a positive constant of any size, the weight included. `number` may fill its lane."""
        for k, factor in enumerate(digits_at(multiple, self.weights[:-1])):
            whole = fits_factor(number.bounds)
            if not factor:
                continue
            if number.bounds[1] * factor < ROOMY and len(signed_digits(factor)) <= (1 if whole else _SHORT):
                self.add(k, number, factor)
            elif whole:
                self.add_product(k, number, self.numbers.constant(factor))
            else:
                upper = self.numbers.split(number, BITS)[1]
                lower = Lanes((0, (1 << BITS) - 1), number.value)  # the multiplier cuts it
                self.add_product(k, lower, self.numbers.constant(factor))
                self.add_multiple(factor << self.weights[k] + BITS, upper)

    def _run(self, columns: Sequence[int]) -> None:
        """One half for each sum in turn, so that none waits for the last."""
        queues = [[(k, power, half) for half in halves] for k in columns for power, halves in self._waiting[k].items()]
        for k, power, half in (entry for turn in zip_longest(*queues) for entry in turn if entry):
            self._sums[k][power] = self.numbers.plus_half(self._sums[k].get(power), half)
        for k in columns:
            self._waiting[k].clear()

    def _take(self, k: int) -> Lanes:
        self._run([k])
        terms = self._addends[k] + [(total, 1 << power) for power, total in self._sums[k].items()]
        self._addends[k], self._sums[k] = [], {}
        column = self.numbers.sum(terms) if terms else self.numbers.constant(0)
        if column.bounds[1] >> 64:
            raise Overflow(f"column {k} of a product can reach {as_power(column.bounds[1])}, but has only 64 bits")
        return column

    def folded(self) -> list[Lanes]:
        count, shape = self.shape.count, self.shape
        for _ in range(_MOST_FOLDS * len(self.weights)):
            upper = [
                k for k in range(count, len(self.weights)) if self._waiting[k] or self._sums[k] or self._addends[k]
            ]
            if not upper:
                break
            if not self._sums[upper[-1]]:
                self._run(upper[-self.tile :])
            self.add_multiple(shape.delta << self.weights[upper[-1]] - shape.bits, self._take(upper[-1]))
        else:
            raise Overflow("the upper columns of a product keep folding onto themselves")
        columns = []
        for start in range(0, count, self.tile):
            tile = range(start, min(start + self.tile, count))
            self._run(tile)
            columns += [self._take(k) for k in tile]
        return columns


def _product(columns: Columns, a: Sequence[Lanes], b: Sequence[Lanes]) -> list[Lanes]:
    """Where a factor has room, it takes the power of two that its product needs, and the constant of the fold."""
    numbers, shape, weights = columns.numbers, columns.shape, columns.weights
    multiples: dict[tuple[Lanes, int], Lanes] = {}

    def has_room(limb: Lanes, factor: int) -> bool:
        return fits_factor((0, limb.bounds[1] * factor))

    def times(limb: Lanes, factor: int) -> Lanes:
        if (limb, factor) not in multiples:
            multiples[limb, factor] = numbers.sum([(limb, factor)])
        return multiples[limb, factor]

    count = shape.count
    pairs = [(i, j) for i in range(count) for j in range(i if a is b else 0, count)]
    wraps = [[(k, 1)] if k < count else shape.wrap(weights[k]) for k in range(2 * count - 1)]
    prefolded = all(len(wrap) == 1 and wrap[0][0] < count for wrap in wraps)
    prefolded = prefolded and all(has_room(b[j], wraps[i + j][0][1]) for i, j in pairs)
    for i, j in pairs:
        k, folding = wraps[i + j][0] if prefolded else (i + j, 1)
        power = shape.shifts[i] + shape.shifts[j] - weights[i + j] + (a is b and i < j)
        taken = power if has_room(a[i], 1 << power) else 0
        columns.add_product(k, times(a[i], 1 << taken), times(b[j], folding), power - taken)
    return columns.folded()


class MaddMultiplier(Multiplier[Lanes]):
    def __init__(self, plan: Plan, numbers: MaddArithmetic) -> None:
        self.plan = plan
        self.numbers = numbers

    def new_columns(self) -> Columns:
        return Columns(self.numbers, self.plan.shape, self.plan.variant.tile)

    def columns(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        with overflow_at(self.plan.where):
            return _product(self.new_columns(), first, second)

    def times_limb(self, limbs: list[Lanes], factor: Lanes) -> list[Lanes]:
        columns = self.new_columns()
        for i, limb in enumerate(limbs):
            columns.add_product(i, limb, factor)
        return columns.folded()
