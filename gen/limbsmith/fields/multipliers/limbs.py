"""The product of two unsaturated elements, folded to one column for each limb but not yet carried."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import Generic

from ...arithmetic.base import Arithmetic, N
from ...chains.library import fold_overhang
from ...chains.room import Overflow, overflow_at
from ...chains.shape import (
    Interval,
    as_power,
    folds_by_digits,
    linear_bounds,
    product_bounds,
    signed_residue,
)
from ...chains.trace import Trace
from ...dsl.layouts import Strategy
from ...dsl.strategies import karatsuba, schoolbook
from ...dsl.suitability import suits_karatsuba
from ..plan import Plan
from .base import Multiplier
from .toeplitz import ToeplitzProduct


class _Column(Generic[N]):
    """A sum that is still to be emitted. Its bounds are those of the true column, whatever its terms cancel."""

    def __init__(self, bounds: Interval = (0, 0)) -> None:
        self.terms: dict[N, int] = {}
        self.bounds = bounds

    def include(self, number: N, factor: int) -> None:
        self.terms[number] = self.terms.get(number, 0) + factor

    def add(self, terms: dict[N, int], bounds: Interval, factor: int) -> None:
        for number, own in terms.items():
            self.include(number, own * factor)
        self.bounds = linear_bounds([(self.bounds, 1), (bounds, factor)])


class LimbMultiplier(Multiplier[N]):
    def __init__(self, plan: Plan, numbers: Arithmetic[N]) -> None:
        self.plan = plan
        self.numbers = numbers
        self.shape = plan.shape
        self._multiples: dict[tuple[N, int], N] = {}  # within one product

    def columns(self, first: list[N], second: list[N]) -> list[N]:
        self._multiples = {}
        with overflow_at(self.plan.where):
            return self._columns(first, second, self.plan.square if first is second else self.plan.multiply)

    def times_limb(self, limbs: list[N], factor: N) -> list[N]:
        return self.numbers.dot_products([[(factor, limb)] for limb in limbs])

    def _columns(self, a: Sequence[N], b: Sequence[N], strategy: Strategy) -> list[N]:
        """Folds in the cheapest way that has room: into an operand, from whole columns, or from carried ones."""
        if folds_by_digits(self.shape.prime):
            return self._checked(self._by_digits(a, b, strategy.lower))
        if strategy.thirds:
            return self._checked(self._without_overhang(self._checked(self._thirds(a, b))))
        ways: list[Callable[[Sequence[N], Sequence[N]], list[N]]] = []
        if levels := strategy.levels:
            # Squares, which gain more from their own symmetry, and operands with no room to spare take the usual ways.
            ways += [partial(self._toeplitz, levels, fold_vector) for fold_vector in (False, True) if a is not b]
            half = self.shape.count // 2
            strategy = karatsuba(half, half) if suits_karatsuba(self.shape, half) else schoolbook()
        ways += [self._prefolded] if not strategy.lower and not strategy.expand else []
        ways += [] if strategy.expand else [partial(self._folded, lower=strategy.lower, expand=False)]
        ways += [partial(self._folded, lower=strategy.lower, expand=True)] if not levels or a is b else []
        for way in ways[:-1]:
            try:
                with self.numbers.block.attempt():
                    return self._checked(way(a, b))
            except Overflow:
                self._multiples = {}
        return self._checked(ways[-1](a, b))

    def _toeplitz(self, levels: int, fold_vector: bool, a: Sequence[N], b: Sequence[N]) -> list[N]:
        return ToeplitzProduct(self.numbers, self.shape, b, levels, fold_vector).columns(a)

    def _checked(self, columns: list[N]) -> list[N]:
        room = 2 * self.numbers.factor_bits
        for i, column in enumerate(columns):
            if (span := column.bounds[1] - min(0, column.bounds[0])) >> room:
                raise Overflow(f"limb {i} of a product can reach {as_power(span)}, but has only {room} bits")
        return columns

    def _times(self, limbs: Sequence[N], i: int, factor: int) -> N:
        limb = limbs[i]
        if (limb, factor) not in self._multiples:
            low, high = linear_bounds([(limb.bounds, factor)])
            if max(-low, high) >> self.numbers.factor_bits - (low < 0):
                times = f", times {factor}," if factor > 1 else ""
                reach, bits = as_power(max(-low, high)), self.numbers.factor_bits
                raise Overflow(f"limb {i} of a factor{times} can reach {reach}, but the multiplier takes {bits} bits")
            self._multiples[limb, factor] = limb if factor == 1 else self.numbers.sum([(limb, factor)])
        return self._multiples[limb, factor]

    def _pairs(self, a: Sequence[N], b: Sequence[N], weights: Sequence[int]) -> list[tuple[int, int, int]]:
        """(i, j, factor) for each limb product. The factor makes up for a mixed radix, and doubles in a square."""
        s = self.shape.shifts
        return [
            (i, j, (2 if a is b and i < j else 1) << s[i] + s[j] - weights[i + j])
            for i in range(len(a))
            for j in range(i if a is b else 0, len(b))
        ]

    def _prefolded(self, a: Sequence[N], b: Sequence[N]) -> list[N]:
        """Where an upper column would be multiplied by a constant, multiplies the limbs of b instead."""
        count, weights = self.shape.count, self.shape.column_shifts
        wraps = [[(k, 1)] if k < count else self.shape.wrap(weights[k]) for k in range(2 * count - 1)]
        if any(len(wrap) > 1 or wrap[0][0] >= count for wrap in wraps):
            raise Overflow("a column folds into several")
        columns: list[list[tuple[N, N]]] = [[] for _ in range(count)]
        for i, j, factor in self._pairs(a, b, weights):
            ((k, folding),) = wraps[i + j]
            columns[k].append((self._times(a, i, factor), self._times(b, j, folding)))
        return self._dot_products(columns)

    def _dot_products(self, columns: list[list[tuple[N, N]]]) -> list[N]:
        tile = self.plan.variant.tile or len(columns)
        tiles = (columns[start : start + tile] for start in range(0, len(columns), tile))
        return [total for part in tiles for total in self.numbers.dot_products(part)]

    def _schoolbook(self, a: Sequence[N], b: Sequence[N]) -> list[tuple[N, int]]:
        """Columns with their weights."""
        s, columns = self.shape.shifts, range(len(a) + len(b) - 1)
        weights = [min(s[i] + s[k - i] for i in range(len(a)) if 0 <= k - i < len(b)) for k in columns]
        pairs: list[list[tuple[N, N]]] = [[] for _ in columns]
        for i, j, factor in self._pairs(a, b, weights):
            pairs[i + j].append((self._times(a, i, factor), self._times(b, j, 1)))
        return list(zip(self._dot_products(pairs), weights, strict=True))

    def _convolution(self, a: Sequence[N], b: Sequence[N], lower: int) -> list[_Column[N]]:
        count, weights = self.shape.count, self.shape.column_shifts
        terms: list[list[tuple[Interval, int]]] = [[] for _ in weights]
        for i, j, factor in self._pairs(a, b, weights):
            terms[i + j].append((product_bounds(a[i].bounds, b[j].bounds), factor))
        columns = [_Column[N](linear_bounds(column)) for column in terms]

        def include(product: list[tuple[N, int]], parts: int, sign: int = 1) -> None:
            for k, (number, weight) in enumerate(product, parts * lower):
                if parts != 1 or k < lower + count - 1:  # beyond that, the middle terms cancel
                    columns[k].include(number, sign << weight + parts * self.shape.shifts[lower] - weights[k])

        def product(of: slice | None) -> list[tuple[N, int]]:
            first = self._part_sums(a, lower) if of is None else a[of]
            return self._schoolbook(first, first if a is b else self._part_sums(b, lower) if of is None else b[of])

        if not lower:
            include(self._schoolbook(a, b), 0)
            return columns
        low, high, middle = product(slice(lower)), product(slice(lower, None)), product(None)
        include(low, 0)
        include(high, 2)
        include(middle, 1)
        include(low, 1, -1)
        include(high, 1, -1)
        return columns

    def _thirds(self, a: Sequence[N], b: Sequence[N]) -> list[N]:
        """Only whole products of parts are folded, so some columns are left above the limbs."""
        count, weights, part = self.shape.count, self.shape.column_shifts, self.shape.count // 3
        low, high = ([_Column[N]() for _ in range(count + part - 1)] for _ in range(2))
        for i, j, factor in self._pairs(a, b, weights):
            folds = i // part + j // part >= 3
            (high if folds else low)[i + j - count * folds].add({}, product_bounds(a[i].bounds, b[j].bounds), factor)

        def product(*parts: int) -> list[tuple[N, int]]:
            first, second = (
                [self.numbers.sum([(limbs[part * n + i], 1) for n in parts]) for i in range(part)] for limbs in (a, b)
            )
            return self._schoolbook(first, first if a is b else second)

        def include(product: list[tuple[N, int]], digit: int, sign: int) -> None:
            start = digit % 3 * part
            for k, (number, weight) in enumerate(product, start):
                (high if digit >= 3 else low)[k].include(number, sign << weight + weights[start] - weights[k])

        alone = [product(n) for n in range(3)]
        for n in range(3):
            include(alone[n], 2 * n, 1)
        for m, n in combinations(range(3), 2):
            for terms, sign in ((product(m, n), 1), (alone[m], -1), (alone[n], -1)):
                include(terms, m + n, sign)
        ((_, folding),) = self.shape.wrap(weights[count])
        for column, folded in zip(low, high, strict=True):
            column.add({self._emit(folded): 1} if folded.terms else {}, folded.bounds, folding)
        return [self._emit(column) for column in low]

    def _without_overhang(self, columns: list[N]) -> list[N]:
        trace = Trace(self.shape, [column.bounds for column in columns])
        trace.where = "in karatsuba3()"
        fold_overhang(trace)
        return self.numbers.run(trace.program("Hisil, Egrice and Yassi, section 4", self.shape.count), columns)

    def _part_sums(self, limbs: Sequence[N], lower: int) -> list[N]:
        parts = limbs[:lower], limbs[lower:]
        length = max(map(len, parts))
        return [self.numbers.sum([(part[i], 1) for part in parts if i < len(part)]) for i in range(length)]

    def _emit(self, column: _Column[N]) -> N:
        return self.numbers.sum([term for term in column.terms.items() if term[1]], bounds=column.bounds)

    def _folded(self, a: Sequence[N], b: Sequence[N], lower: int, expand: bool) -> list[N]:
        count, weights = self.shape.count, list(self.shape.column_shifts)
        columns = self._convolution(a, b, lower)
        if expand:
            weights.append(weights[-1] + max(self.shape.widths))
            columns.append(_Column())
            self._expand(columns, weights, count)
        for k in reversed(range(count, len(columns))):
            for column, weight in self._parts(columns[k], k, weights[k]) if expand else [(columns[k], weights[k])]:
                wrap = self.shape.wrap(weight)
                # A column that is folded as it is can stay a sum, so that Karatsuba's terms cancel before they cost.
                terms = column.terms if all(factor == 1 for _, factor in wrap) else {self._emit(column): 1}
                for target, factor in wrap:
                    columns[target].add(terms, column.bounds, factor)
        return [self._emit(column) for column in columns[:count]]

    def _by_digits(self, a: Sequence[N], b: Sequence[N], lower: int) -> list[N]:
        """Each upper column is carried, and then folded at once by the signed digits of its weight modulo p."""
        shape, columns = self.shape, [*self._convolution(a, b, lower), _Column[N]()]
        weights = [*shape.column_shifts, shape.column_shifts[-1] + max(shape.widths)]
        self._expand(columns, weights, shape.count - 1)
        for column, weight in zip(columns[shape.count :], weights[shape.count :], strict=True):
            limb = self._emit(column)
            for target, digit in zip(columns, signed_residue(weight, shape.prime, shape.shifts), strict=False):
                target.add({limb: 1}, limb.bounds, digit)
        return [self._emit(column) for column in columns[: shape.count]]

    def _parts(self, column: _Column[N], k: int, weight: int) -> list[tuple[_Column[N], int]]:
        """With a long delta, columns fold onto other upper ones. Those are cut in two before their own fold."""
        width, wrap = max(self.shape.widths), self.shape.wrap(weight)
        reach = column.bounds[1] * max(factor for _, factor in wrap)
        if not reach >> 2 * self.numbers.factor_bits or self.shape.wrap(weight + width)[-1][0] >= k:
            return [(column, weight)]
        parts = []
        for i, number in enumerate(self.numbers.split(self._checked([self._emit(column)])[0], width)):
            parts.append((_Column[N](number.bounds), weight + i * width))
            parts[-1][0].include(number, 1)
        return parts

    def _expand(self, columns: list[_Column[N]], weights: list[int], start: int) -> None:
        """Cuts the upper columns down to a limb's width. Lanes pass each carry on before the next is taken, so that
        the parts fit the multiplier (Algorithm 6.1). Words take them all at once (mulUSLa)."""
        carried = []
        for k in range(start, len(columns) - 1):
            (number,) = self._checked([self._emit(columns[k])])
            low, carry = self.numbers.split(number, weights[k + 1] - weights[k])
            columns[k] = _Column(low.bounds)
            columns[k].include(low, 1)
            if self.numbers.lanes > 1:
                columns[k + 1].add({carry: 1}, carry.bounds, 1)
            else:
                carried.append((k + 1, carry))
        for k, carry in carried:
            columns[k].add({carry: 1}, carry.bounds, 1)
