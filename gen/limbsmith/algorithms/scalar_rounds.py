"""The ladder of Nath's Algorithm 3.6, which selects the point to double and never swaps."""

from ..arithmetic.wide import Wide
from ..dsl import MontgomeryCurve
from ..fields.base import Element, FieldCode
from ..fields.code import scalar_code
from ..fields.plan import Bounds, Plan
from ..hints import Formula
from ..ir import Block, Function
from .invariants import find_invariant
from .rounds import COORDINATES, Rounds


class ScalarRounds(Rounds):
    def __init__(self, function: Function, plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> None:
        super().__init__(function, plan, curve, fixed_base)
        self.slots = {name: function.slot(plan.element_bytes) for name in (*COORDINATES, "X1")}
        code = scalar_code(plan, Block())
        any_u = code.wide.load(self.swap, (0, (1 << plan.shape.bits) - 1))
        self.x1_bounds = code.widen(code.from_number(any_u, {}, "X1").bounds)
        self.bounds = find_invariant(plan, self.x1_bounds, self._build)

    def _build(self, bounds: Bounds) -> list[Bounds]:
        self.round, self.doubling = self.new_round(), self.new_round()
        return self._emit(self.round, bounds, adds=True) + self._emit(self.doubling, bounds, adds=False)

    def _emit(self, block: Block, bounds: Bounds, adds: bool) -> list[Bounds]:
        """Independent products stand next to each other, so that the CPU overlaps one's carries with the next."""
        f = scalar_code(self.plan, block)
        x2, z2, x3, z3 = (f.input(self.slots[name], name, bounds) for name in COORDINATES)
        a, b, c, d = f.add("a", x2, z2), f.sub("b", x2, z2), f.add("c", x3, z3), f.sub("d", x3, z3)
        swap = block.load(self.swap)
        if adds:
            da, cb = f.mul("da", d, a), f.mul("cb", c, b)
        aa = f.sqr("aa", f.select("s", swap, c, a))
        bb = f.sqr("bb", f.select("t", swap, d, b))
        results = {}

        def finish(name: str, element: Element[Wide]) -> None:
            results[name] = element.bounds
            f.output(self.slots[name], element, bounds)

        if adds:
            total, difference = f.add("f", da, cb), f.sub("g", da, cb)
        e = f.sub("e", aa, bb)
        if adds:
            gg = f.sqr("gg", difference)
        h = f.scale("h", e, self.curve.a24, plus=bb)
        finish("X2", f.mul("X2", aa, bb))
        finish("Z2", f.mul("Z2", e, h))
        if adds:
            finish("X3", f.sqr("X3", total))
            if self.fixed_base:
                finish("Z3", f.tighten(f.scale("Z3", gg, self.curve.base_u)))
            else:
                finish("Z3", f.mul("Z3", gg, f.input(self.slots["X1"], "X1", self.x1_bounds)))
        return list(results.values())

    def start(self, block: Block, x1: Wide, meaning: Formula) -> None:
        f = scalar_code(self.plan, block)
        x = f.constant(self.curve.base_u) if self.fixed_base else f.from_number(x1, meaning, "X1")
        for name, element in zip(COORDINATES, (f.constant(1), f.constant(0), x, f.constant(1)), strict=True):
            f.output(self.slots[name], Element(element.limbs, element.meaning, name), self.bounds)
        if not self.fixed_base:
            f.output(self.slots["X1"], x, self.x1_bounds)

    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        return [code.input(self.slots[name], name, self.bounds) for name in COORDINATES[:2]]
