"""Products of elements whose limbs k and k + ceil(count / 2) are the two sides of one vector."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from math import gcd, inf

from ...arithmetic.lanes import Lanes
from ...arithmetic.pairs import LANES, Pair, PairArithmetic, Side, SideSum, add_terms, pair_of, sides
from ...chains.matrices import multiplication_matrix
from ...chains.room import Overflow, overflow_at
from ...chains.shape import Interval, Shape, as_power, linear_bounds, product_bounds
from ...dsl.layouts import Strategy
from ...dsl.strategies import karatsuba, schoolbook
from ...dsl.suitability import suits_karatsuba
from ...ir import Block
from ..packings.pairs import as_limbs, as_sides
from ..plan import Plan
from .base import Multiplier

_Sides = Sequence[Side]


class PairedMultiplier(Multiplier[Lanes]):
    def __init__(self, plan: Plan, numbers: PairArithmetic) -> None:
        self.plan = plan
        self.products = _PairedProducts(numbers, plan.shape)

    def columns(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        a, strategy = as_sides(first), self.plan.square if first is second else self.plan.multiply
        with overflow_at(self.plan.where):
            return as_limbs(self.products.columns(a, a if first is second else as_sides(second), strategy))

    def times_limb(self, limbs: list[Lanes], factor: Lanes) -> list[Lanes]:
        products, numbers, both = self.products, as_sides(limbs), sides(factor.value, factor.bounds, factor.bounds)
        pairs = [products.numbers.multiply(products.pair(numbers, k), both) for k in range(products.half)]
        return as_limbs(pairs[i % products.half][i // products.half] for i in range(len(limbs)))


class _PairedProducts:
    def __init__(self, numbers: PairArithmetic, shape: Shape) -> None:
        self.numbers = numbers
        self.shape = shape
        self.half = (shape.count + 1) // 2
        self.pair = partial(pair_of, half=self.half)
        self.limbs = partial(numbers.limbs, half=self.half)

    def columns(self, a: _Sides, b: _Sides, strategy: Strategy) -> list[Side]:
        """Folded but not carried, in the cheapest way that has room."""
        if strategy.levels or strategy.thirds or (strategy.lower and strategy.lower != self.half):
            strategy = _cheaper_strategy(self.shape, square=a is b)  # those have no form on two sides
        product = self._karatsuba if strategy.lower else self._schoolbook
        ways: list[Callable[[], list[Side]]] = []
        if not strategy.expand:
            ways += [] if strategy.lower else [partial(self._prefolded, a, b)]
            ways += [partial(self._folded, product, a, b, expand=False)]
        for way in ways:
            try:
                with self.numbers.block.attempt():
                    return self._checked(way())
            except Overflow:
                continue
        return self._checked(self._folded(product, a, b, expand=True))

    def _checked(self, columns: list[Side]) -> list[Side]:
        for i, column in enumerate(columns):
            if (span := column.bounds[1] - min(0, column.bounds[0])) >> 64:
                raise Overflow(f"limb {i} of a product can reach {as_power(span)}, but has only 64 bits")
        return columns

    def _times(self, limb: Side, pair: Pair) -> Pair:
        try:
            return self.numbers.multiply(pair, self.numbers.joined(limb, limb))
        except Overflow as error:
            raise Overflow(f"a factor {error}") from None

    def _symmetry(self, square: bool, i: int, j: int) -> int:
        """How often the product of limbs i and j counts. A square takes those of two vectors in one order only."""
        return 1 if not square or i % self.half == j % self.half else 2 * (i % self.half > j % self.half)

    def _prefolded(self, a: _Sides, b: _Sides) -> list[Side]:
        """Each limb of b, on both sides, times two entries of a's matrix. Powers of two wait for the sums."""
        count, matrix = self.shape.count, multiplication_matrix(self.shape)
        sums: list[SideSum] = [{} for _ in range(count)]
        for k in range(self.half):
            rows = range(k, count, self.half)
            for j in range(count):
                entries = [{i: c * self._symmetry(a is b, i, j) for i, c in matrix[row][j]} for row in rows]
                powers = [(common := gcd(*entry.values())) & -common for entry in entries]
                if any(powers):
                    terms = [{i: c // n for i, c in e.items() if c} for e, n in zip(entries, powers, strict=True)]
                    product = self._times(b[j], self._entries(a, terms))
                    for row, number, power in zip(rows, product, powers, strict=False):
                        add_terms(sums[row], {number: power})
        return self.limbs(sums)

    def _entries(self, a: _Sides, entries: list[dict[int, int]]) -> Pair:
        """An entry for each side, as a factor for some limbs. A whole vector's multiple serves several entries."""
        if [len(entry) for entry in entries] == [1, 1] and max(c for entry in entries for c in entry.values()) > 2:
            multiples = []
            for ((i, factor),) in (entry.items() for entry in entries):
                even, odd = self.pair(a, i % self.half)
                multiples.append(self.numbers.sum({even: factor}, {odd: factor})[i // self.half])
            return self.numbers.joined(*multiples)
        terms = [{a[i]: factor for i, factor in entry.items()} for entry in entries]
        return self.numbers.sum(terms[0], terms[1] if len(terms) > 1 else None)

    def _gathered(self, products: list[tuple[Pair, list[tuple[int, int] | None]]], count: int) -> list[SideSum]:
        """Each side of a product has a column and a factor, or is of no use. Like products are added at once."""
        alike: defaultdict[tuple[tuple[int, int] | None, ...], list[Pair]] = defaultdict(list)
        for product, places in products:
            alike[tuple(places)].append(product)
        columns: list[SideSum] = [{} for _ in range(count)]
        for key, group in alike.items():
            terms: tuple[SideSum, SideSum] = {}, {}
            for product in group:
                for own, number in zip(terms, product, strict=True):
                    add_terms(own, {number: 1})
            for place, number in zip(key, self.numbers.sum(*terms), strict=True):
                if place:
                    add_terms(columns[place[0]], {number: place[1]})
        return columns

    def _place(self, i: int, j: int, times: int = 1) -> tuple[int, int] | None:
        """Of the product of limbs i and j. The factor makes up for a mixed radix."""
        if max(i, j) >= self.shape.count:
            return None
        return i + j, times << self.shape.shifts[i] + self.shape.shifts[j] - self.shape.column_shifts[i + j]

    def _schoolbook(self, a: _Sides, b: _Sides) -> list[SideSum]:
        """Hisil, Egrice and Yassi, section 5: each limb of b, on both sides, times each vector of a."""
        products = [
            (self._times(b[j], self.pair(a, i)), [self._place(i, j, times), self._place(i + self.half, j, times)])
            for j in range(self.shape.count)
            for i in range(self.half)
            if (times := self._symmetry(a is b, i, j))
        ]
        return self._gathered(products, 2 * self.shape.count - 1)

    def _karatsuba(self, a: _Sides, b: _Sides) -> list[SideSum]:
        """Nath, section 7.4.5: the lower and upper products side by side, and the middle one in two parts."""
        half, count, numbers = self.half, self.shape.count, self.numbers
        outer = []
        for i, j in ((i, j) for i in range(half) for j in range(half)):
            if times := self._symmetry(a is b, i, j):
                places = [self._place(i, j, times), self._place(i + half, j + half, times)]
                outer.append((numbers.multiply(self.pair(a, i), self.pair(b, j)), places))

        def both_parts(limbs: _Sides, i: int) -> SideSum:
            return dict.fromkeys(limbs[i::half], 1)

        middle, step = [], (half + 1) // 2
        for j in range(half):
            everywhere = numbers.sum(both_parts(b, j), both_parts(b, j))
            for i in range(step):
                other = i + step < half
                two = numbers.sum(both_parts(a, i), both_parts(a, i + step) if other else None)
                places = [self._place(i, j), self._place(i + step, j) if other else None]
                middle.append((numbers.multiply(two, everywhere), places))

        weights, gap = self.shape.column_shifts, self.shape.shifts[half]
        columns = self._gathered(outer, 2 * count - 1)
        lower, upper = columns[: 2 * half], columns[2 * half :]
        between: list[SideSum] = [{} for _ in columns]
        for m, terms in enumerate(self._gathered(middle, 2 * half - 1)):
            add_terms(between[m + half], terms, 1 << weights[m] + gap - weights[m + half])
            add_terms(between[m + half], lower[m], -1 << weights[m] + gap - weights[m + half])
            if m < len(upper):
                add_terms(between[m + half], upper[m], -1 << weights[m + 2 * half] - gap - weights[m + half])
        for column, terms in zip(columns, between, strict=True):
            add_terms(column, terms)
        return columns

    def _folded(
        self, product: Callable[[_Sides, _Sides], list[SideSum]], a: _Sides, b: _Sides, expand: bool
    ) -> list[Side]:
        """With `expand`, each upper column is first cut in two parts that the multiplier can take."""
        count, weights, columns = self.shape.count, self.shape.column_shifts, product(a, b)
        exact: list[Interval] = [(0, 0)] * len(columns)  # whatever Karatsuba's terms cancel
        for i, j in ((i, j) for i in range(count) for j in range(count)):
            k, factor = self._place(i, j) or (0, 0)
            exact[k] = linear_bounds([(exact[k], 1), (product_bounds(a[i].bounds, b[j].bounds), factor)])
        parts = list(zip(columns[count:], exact[count:], weights[count:], strict=True))
        if expand or any(factor > 2 for _, _, weight in parts for factor in self.shape.wrap_fully(weight).values()):
            upper = self.limbs([*columns[count:], {}][: max(count - 1, self.half)])
            upper = [replace(number, bounds=bounds) for number, bounds in zip(upper, exact[count:], strict=False)]
            parts = [({number: 1}, number.bounds, weights[count + k]) for k, number in enumerate(upper)]
        if expand:
            cut = [self.numbers.split(self.pair(upper, k), (32, 32)) for k in range(self.half)]
            pieces = [
                (cut[k % self.half][i][k // self.half], weights[count + k] + 32 * i)
                for i in (0, 1)
                for k in range(count - 1)
            ]
            parts = [({number: 1}, number.bounds, weight) for number, weight in pieces]
        for terms, bounds, weight in parts:
            for limb, factor in self.shape.wrap_fully(weight).items():
                add_terms(columns[limb], terms, factor)
                exact[limb] = linear_bounds([(exact[limb], 1), (bounds, factor)])
        return [
            replace(number, bounds=bounds) for number, bounds in zip(self.limbs(columns[:count]), exact, strict=False)
        ]


@cache
def _cheaper_strategy(shape: Shape, square: bool) -> Strategy:
    half = (shape.count + 1) // 2

    def operations(strategy: Strategy) -> float:
        block = Block()
        vectors = [block.constant([number] * LANES) for number in range(2 * half)]
        a, b = (
            [Side(vectors[start + i % half], i // half, (0, (1 << width) - 1)) for i, width in enumerate(shape.widths)]
            for start in (0, half)
        )
        try:
            _PairedProducts(PairArithmetic(block), shape).columns(a, a if square else b, strategy)
        except Overflow:
            return inf
        return len(block.ops)

    return min([schoolbook(), *[karatsuba(half, shape.count - half)] * suits_karatsuba(shape, half)], key=operations)
