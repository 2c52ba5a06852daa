"""Ladder rounds with (X2, Z2, X3, Z3) in the four lanes of a vector (Nath, chapter 7)."""

from .. import hints
from ..arithmetic.wide import Wide, from_words
from ..chains.trace import Overflow
from ..dsl import MontgomeryCurve
from ..fields.base import Element, FieldCode
from ..fields.code import scalar_code
from ..fields.plan import Bounds, Plan
from ..fields.quads import Quad, QuadCode, dense_place, dense_size, dense_spots
from ..hints import Formula, Hint
from ..ir import Block, Function, Memory
from .cost import cost
from .rounds import COORDINATES, Rounds

_SMALL = 2**24  # lanes multiply by such a constant and still have room to add a limb
_FIRST, _SECOND, _THIRD = ("aa", "bb", "cb", "da"), ("bb", "e", "f", "g"), ("aa", "h", "ff", "gg")


class VectorRounds(Rounds):
    def __init__(self, function: Function, plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> None:
        super().__init__(function, plan, curve, fixed_base)
        self.state, self.point = (function.slot(dense_size(plan.shape.count)) for _ in range(2))
        self.tight: Bounds = tuple((0, (1 << width) - 1) for width in plan.shape.widths)
        options, errors = [], []
        for sums in ("plain", "signed", "carried"):  # ways to keep sums and differences within the products' room
            self.sums = sums
            try:
                bounds = self.find_invariant(self.tight, QuadCode(plan, Block()).widen, self._build)
                options.append((cost(self.round, plan.target), self.round, bounds))
            except Overflow as error:
                errors.append(error)
        if not options:
            raise errors[-1]
        _, self.round, self.bounds = min(options, key=lambda option: option[0])

    def _butterfly(self, f: QuadCode, names: tuple[str, ...], quad: Quad, signs: tuple[int, ...]) -> Quad:
        result = f.butterfly(names, quad, signs, signed=self.sums == "signed")
        return f.cut(f.reduce(result) if self.sums == "carried" else result)

    def _build(self, bounds: Bounds) -> list[Bounds]:
        self.round = self.new_round()
        f = QuadCode(self.plan, self.round)
        state = f.swap_points(f.dense_input(self.state, COORDINATES, bounds), self.swap)
        sums = self._butterfly(f, ("a", "b", "c", "d"), state, (1, -1, 1, -1))
        first = f.cut(f.mul(_FIRST, sums, f.reorder(sums, (0, 1, 1, 0))))
        second = self._butterfly(f, _SECOND, first, (0, -1, 1, -1))
        if not (self.fixed_base and max(self.curve.base_u, self.curve.a24) < _SMALL):
            result = self._any_point(f, first, second)
        elif self.plan.ladder == "thesis":
            result = self._small_point_as_printed(f, first, second)
        else:
            result = self._small_point(f, first, second)
        f.dense_output(self.state, result, bounds)
        return [result.bounds]

    def _any_point(self, f: QuadCode, first: Quad, second: Quad) -> Quad:
        """Algorithm 7.6: (aa, h, ff, gg) * (bb, e, 1, X1), where h shares the carries of the squares."""
        if self.curve.a24 < _SMALL:
            doubling = f.scaled(_THIRD, second, (0, self.curve.a24, 0, 0))
            third = f.blend(f.plus_all(doubling, first), f.uncarried_square(_THIRD, second), (2, 3))
            third = f.carry(third)
        else:
            factors = f.blend(f.constants((0, self.curve.a24, 0, 0)), second, (2, 3))
            third = f.reduce(f.plus_first_two(f.mul(_THIRD, second, factors), first))
        point = f.dense_input(self.point, (None, None, "one", "X1"), self.tight)
        return f.mul(COORDINATES, third, f.blend(second, point, (2, 3)))

    def _small_point_as_printed(self, f: QuadCode, first: Quad, second: Quad) -> Quad:
        """Algorithm 7.7: (aa, h, f, g) * (bb, e, f, g), and then the last lane times X1."""
        doubling = f.cut(f.reduce(f.scaled(_THIRD, second, (0, self.curve.a24, 0, 0), plus=first)))
        product = f.mul(("X2", "Z2", "X3", "gg"), f.blend(doubling, second, (2, 3)), second)
        return f.reduce(f.scaled(COORDINATES, product, (1, 1, 1, self.curve.base_u)))

    def _small_point(self, f: QuadCode, first: Quad, second: Quad) -> Quad:
        """(aa, h, f, X1 g) * (bb, e, f, g): both small constants in one pass, with one set of carries."""
        third = f.scaled(("aa", "h", "f", "X1g"), second, (0, self.curve.a24, 1, self.curve.base_u), plus=first)
        return f.mul(COORDINATES, f.reduce(third), second)

    def _store(self, code: FieldCode[Wide], element: Element[Wide], at: tuple[Memory, int], bounds: Bounds) -> None:
        count = self.plan.shape.count
        for i, limb in enumerate(element.limbs):
            code.block.store(dense_place(at[0], count, i, at[1]), code.wide.words(limb, 1)[0], size=4)
        code.claim("start", code.form(bounds), dense_spots(at[0], count, at[1]), hints.as_claim(element.meaning[0]))

    def start(self, block: Block, x1: Wide, meaning: Formula) -> None:
        code = scalar_code(self.plan, block)
        x, one = code.from_number(x1, meaning, "X1"), code.constant(1)
        for lane, element in enumerate((one, code.constant(0), x, one)):
            self._store(code, element, (self.state, lane), self.bounds)
        if any(hint.name == "X1" for hint in self.round.inputs):
            self._store(code, one, (self.point, 2), self.tight)
            self._store(code, x, (self.point, 3), self.tight)

    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        lane_code, count, results = scalar_code(self.plan, code.block), self.plan.shape.count, []
        for lane, name in enumerate(COORDINATES[:2]):
            code.block.inputs.append(Hint(name, lane_code.form(self.bounds), dense_spots(self.state, count, lane)))
            words = [code.block.load(dense_place(self.state, count, i, lane), size=4) for i in range(count)]
            limbs = [from_words([word], high) for word, (_, high) in zip(words, self.bounds, strict=True)]
            results.append(code.from_number(lane_code.number_of(limbs), hints.named(name), name))
        return results
