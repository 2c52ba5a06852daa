"""Ladder rounds on scalar elements."""

from ..arithmetic.wide import Wide
from ..dsl.montgomery import MontgomeryCurve
from ..fields.base import Element, FieldCode
from ..fields.code import scalar_code
from ..fields.plan import Bounds, Plan
from ..ir import Block, Function
from ..ir.hints import Formula
from .formulas import LADDER_STATE, ladder_round
from .in_words import InWords
from .invariants import find_invariant
from .rounds import Rounds


class ScalarRounds(Rounds):
    def __init__(self, function: Function, plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> None:
        super().__init__(function, plan, curve, fixed_base)
        self.slots = {name: function.slot(plan.element_bytes) for name in (*LADDER_STATE, "X1")}
        code = scalar_code(plan, Block())
        any_u = code.wide.load(self.swap, (0, (1 << plan.shape.bits) - 1))
        self.x1_bounds = code.widen(code.from_number(any_u, {}, "X1").bounds)
        self.bounds = find_invariant(plan, self.x1_bounds, self._build)

    def _build(self, bounds: Bounds) -> list[Bounds]:
        self.round, self.doubling = self.new_round(), self.new_round()
        return self._emit(self.round, bounds, adds=True) + self._emit(self.doubling, bounds, adds=False)

    def _emit(self, block: Block, bounds: Bounds, adds: bool) -> list[Bounds]:
        inputs = dict.fromkeys(LADDER_STATE, bounds) | {"X1": self.x1_bounds}
        f = InWords(scalar_code(self.plan, block), self.slots | {"swap": self.swap}, inputs, LADDER_STATE)
        ladder_round(f, self.curve, self.fixed_base, adds)
        return f.results

    def start(self, block: Block, x1: Wide, meaning: Formula) -> None:
        f = scalar_code(self.plan, block)
        x = f.constant(self.curve.base_u) if self.fixed_base else f.from_number(x1, meaning, "X1")
        for name, element in zip(LADDER_STATE, (f.constant(1), f.constant(0), x, f.constant(1)), strict=True):
            f.output(self.slots[name], Element(element.limbs, element.meaning, name), self.bounds)
        if not self.fixed_base:
            f.output(self.slots["X1"], x, self.x1_bounds)

    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        return [code.input(self.slots[name], name, self.bounds) for name in LADDER_STATE[:2]]
