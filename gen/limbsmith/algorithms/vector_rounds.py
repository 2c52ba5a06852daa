"""Ladder rounds with (X2, Z2, X3, Z3) in the four lanes of a vector (Nath, chapter 7)."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from ..arithmetic.madd import BITS
from ..arithmetic.wide import Wide
from ..chains.room import Overflow, with_room
from ..dsl.montgomery import MontgomeryCurve
from ..fields.base import Element, FieldCode
from ..fields.code import quad_code, scalar_code
from ..fields.dense import load_lane, store_lane
from ..fields.multiples import Multiples, multiples, table_size
from ..fields.plan import Bounds, Plan, Variant
from ..fields.quads import SUMS, Quad, QuadCode, dense_size
from ..ir import Block, Function
from ..ir.cost import cost
from ..ir.hints import Formula
from .formulas import LADDER_STATE
from .invariants import find_invariant
from .rounds import Rounds

_SMALL = 2**24  # lanes multiply by such a constant and still have room to add a limb
_FIRST, _SECOND, _THIRD = ("aa", "bb", "cb", "da"), ("bb", "e", "f", "g"), ("aa", "h", "ff", "gg")
_SCALED = ("aa", "h", "f", "X1g")
_NEIGHBOURS = (1, 0, 3, 2)


class VectorRounds(Rounds):
    def __init__(self, function: Function, plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> None:
        super().__init__(function, plan, curve, fixed_base)
        self.small_point = fixed_base and max(curve.base_u, curve.a24) < _SMALL and plan.ladder != "hisil"
        self.has_table = not self.small_point and curve.a24 < _SMALL and plan.ladder in (None, "table")
        self.has_table &= max(plan.shape.widths) < BITS  # a row's limbs may be a little over their widths
        self.state = function.slot(dense_size(plan))
        self.point = function.slot(table_size(plan) if self.has_table else dense_size(plan))
        self.tables = cache(lambda carried: multiples(plan, self.point, carried))
        self.table: Multiples | None = None  # the one that the round reads
        self.tight: Bounds = plan.shape.digit_bounds
        self.variant = self._completed(plan.variant)
        self.bounds = find_invariant(plan, plan.bounds, self._build)

    def _completed(self, given: Variant) -> Variant:
        """Each half of the round is built on trial in each way that is still open."""
        first_ways = [replace(given, first_sums=sums) for sums in SUMS if given.first_sums in (None, sums)]
        given, first = self._cheapest(first_ways, lambda f, way: self._first_half(f, way, self.plan.bounds))
        second_ways = [
            replace(given, second_sums=sums, exchange=exchange)
            for sums in SUMS
            for exchange in (False, True)
            if given.second_sums in (None, sums) and given.exchange in (None, exchange)
        ]
        return self._cheapest(
            second_ways, lambda f, way: self._second_half(f, way, f.input(self.state, "first", first.bounds))
        )[0]

    def _cheapest(self, ways: Iterable[Variant], build: Callable[[QuadCode, Variant], Quad]) -> tuple[Variant, Quad]:
        def priced(way: Variant) -> tuple[float, Variant, Quad]:
            f = quad_code(self.plan, self.new_round())
            result = f.cut(build(f, way))
            return cost(f.block, self.plan.target), way, result

        return min(with_room(ways, priced, blamed=-1), key=lambda option: option[0])[1:]

    def _build(self, bounds: Bounds) -> list[Bounds]:
        self.round = self.new_round()
        f = quad_code(self.plan, self.round)
        result = self._second_half(f, self.variant, self._first_half(f, self.variant, bounds))
        f.dense_output(self.state, result, bounds)
        return [result.bounds]

    def _first_half(self, f: QuadCode, way: Variant, bounds: Bounds) -> Quad:
        state = f.swap_points(f.dense_input(self.state, LADDER_STATE, bounds), self.swap)
        sums = f.hadamard(("a", "b", "c", "d"), state, (1, -1, 1, -1), way.first_sums)
        return f.cut(f.mul(_FIRST, sums, f.reorder(sums, (0, 1, 1, 0))))

    def _second_half(self, f: QuadCode, way: Variant, first: Quad) -> Quad:
        if self.plan.ladder == "hisil":
            return self._any_curve(f, way, first)
        second = f.hadamard(_SECOND, first, (0, -1, 1, -1), way.second_sums)
        if self.small_point and self.plan.ladder == "thesis":
            return self._small_point_as_printed(f, first, second)
        factors = self._small_point if self.small_point else self._by_table if self.has_table else self._any_point
        return f.mul(LADDER_STATE, *factors(f, first, second)[:: -1 if way.exchange else 1])

    def _any_curve(self, f: QuadCode, way: Variant, first: Quad) -> Quad:
        """Algorithm 7.4, by Hisil, Egrice and Yassi: four squares, and then (s, ee, ff, gg) * (e, A, 1, X1)."""
        second = f.hadamard(("s", "e", "f", "g"), first, (1, -1, 1, -1), way.second_sums)
        squares = f.cut(f.reduce(f.sqr(("ss", "ee", "ff", "gg"), second)))
        fixed = f.dense_input(self.point, (None, "A", "one", "X1"), self.tight)
        factors = f.blend(squares, second, (0,)), f.blend(fixed, f.reorder(second, _NEIGHBOURS), (0,))
        product = f.cut(f.mul(("m", "n", "X3", "Z3"), *factors[:: -1 if way.exchange else 1]))
        own, other = f.blend(product, squares, (0,)), f.reorder(f.blend(product, squares, (1,)), _NEIGHBOURS)
        return f.signed_sum(LADDER_STATE, (own, (1, 1, 1, 1)), (other, (-1, 1, 0, 0)), (other, (0, 1, 0, 0)))

    def _by_table(self, f: QuadCode, first: Quad, second: Quad) -> tuple[Quad, Quad]:
        """(aa, h, f, X1 g) * (bb, e, f, g). There is no round of squares, half of whose lanes would be idle."""
        try:
            with f.block.attempt():
                return self._with_rows(f, first, second, self.tables(False)), second
        except Overflow:
            return self._with_rows(f, first, second, self.tables(True)), second

    def _with_rows(self, f: QuadCode, first: Quad, second: Quad, table: Multiples) -> Quad:
        addend = f.blend(first, table.times_last_lane(f, second), (2, 3))
        third = f.carry(f.plus_all(f.scaled(_SCALED, second, (0, self.curve.a24, 1, 0)), addend))
        f.block.inputs += table.inputs(f)
        self.table = table
        return third

    def _any_point(self, f: QuadCode, first: Quad, second: Quad) -> tuple[Quad, Quad]:
        """Algorithm 7.6: (aa, h, ff, gg) * (bb, e, 1, X1), where h shares the carries of the squares."""
        if self.curve.a24 < _SMALL:
            doubling = f.scaled(_THIRD, second, (0, self.curve.a24, 0, 0))
            third = f.blend(f.plus_all(doubling, first), f.uncarried_square(_THIRD, second), (2, 3))
            third = f.carry(third)
        else:
            factors = f.blend(f.constants((0, self.curve.a24, 0, 0)), second, (2, 3))
            third = f.reduce(f.plus_first_two(f.mul(_THIRD, second, factors), first))
        point = f.dense_input(self.point, (None, None, "one", "X1"), self.tight)
        return third, f.blend(second, point, (2, 3))

    def _small_point_as_printed(self, f: QuadCode, first: Quad, second: Quad) -> Quad:
        """Algorithm 7.7: (aa, h, f, g) * (bb, e, f, g), and then the last lane times X1."""
        doubling = f.cut(f.reduce(f.scaled(_THIRD, second, (0, self.curve.a24, 0, 0), plus=first)))
        product = f.mul(("X2", "Z2", "X3", "gg"), f.blend(doubling, second, (2, 3)), second)
        return f.reduce(f.scaled(LADDER_STATE, product, (1, 1, 1, self.curve.base_u)))

    def _small_point(self, f: QuadCode, first: Quad, second: Quad) -> tuple[Quad, Quad]:
        """(aa, h, f, X1 g) * (bb, e, f, g): both small constants in one pass, with one set of carries."""
        third = f.scaled(_SCALED, second, (0, self.curve.a24, 1, self.curve.base_u), plus=first)
        return f.reduce(third), second

    def start(self, block: Block, x1: Wide, meaning: Formula) -> None:
        code = scalar_code(self.plan, block)
        x, one = code.from_number(x1, meaning, "X1"), code.constant(1)
        for lane, element in enumerate((one, code.constant(0), x, one)):
            store_lane(code, element, self.state, lane, self.bounds)
        if self.table:
            self.table.fill(code, x)
        elif not self.small_point:
            store_lane(code, one, self.point, 2, self.tight)
            store_lane(code, x, self.point, 3, self.tight)
        if self.plan.ladder == "hisil":
            store_lane(code, code.constant(self.curve.A), self.point, 1, self.tight)

    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        return [load_lane(code, self.plan, self.state, i, name, self.bounds) for i, name in enumerate(LADDER_STATE[:2])]
