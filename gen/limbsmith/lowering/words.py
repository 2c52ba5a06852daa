"""Runs each formula inline on scalar elements, as one block."""

from collections.abc import Mapping, Sequence
from functools import cache

from ..arithmetic.wide import Wide
from ..fields.elements import Element, FieldCode
from ..fields.plan import Bounds, Plan, contains
from ..formulas.graph import Formula
from ..formulas.terms import Term
from ..ir import Block, Function
from .base import PrimeLowering, find_invariant
from .inline import computed

Elsewhere = Mapping[str, tuple[PrimeLowering, str]]  # for some inputs and outputs, who holds each, and by what name


class InWords(PrimeLowering):
    """An element that has no bounds of its own is kept within the exported ones."""

    def __init__(self, function: Function, plan: Plan) -> None:
        super().__init__(function, plan)
        self._settled: dict[Formula, Block] = {}
        self._written: list[Bounds] | None = None  # while bounds are settled: what the outputs really have

    def settle(self, formulas: Sequence[Formula]) -> None:
        code = self.lane_code(Block())
        any_number = code.wide.load(self[formulas[0].output_names[0]], (0, (1 << self.plan.shape.bits) - 1))
        fresh = code.packing.widen(code.from_number(any_number, {}, "x").bounds)
        self.bounds = {term.name: fresh for formula in formulas for term in formula.inputs} | self.bounds

        def build(bounds: Bounds) -> list[Bounds]:
            self.bounds |= {name: bounds for formula in formulas for name in formula.output_names}
            written: list[Bounds] = []
            self._written = written
            self._settled = {formula: self.step_with(formula, {}) for formula in formulas}
            self._written = None
            return written

        find_invariant(self.plan, fresh, build)

    def follow_products(self, formulas: Sequence[Formula]) -> None:
        """Gives the outputs, which are all products, the bounds that those have. That saves sums of them a carry."""
        outputs = [name for formula in formulas for name in formula.output_names]
        code = self.lane_code(Block())
        a, b = (code.input(self[outputs[0]], name) for name in "ab")
        self.bounds |= dict.fromkeys(outputs, code.packing.widen(code.mul("r", a, b).bounds))

    def step(self, formula: Formula) -> Block:
        return self._settled.get(formula) or self.step_with(formula, {})

    def step_with(self, formula: Formula, reads: Elsewhere, writes: Elsewhere | None = None) -> Block:
        code = self.lane_code(Block(hinted=True, role=formula.role, inputs=self.bit_hints(formula)))
        bit = cache(lambda name: code.block.load(self.bit(name)))
        sources = {term.name: reads.get(term.name, (self, term.name)) for term in formula.inputs}
        targets = {name: (writes or {}).get(name, (self, name)) for name in formula.output_names}

        def read(name: str) -> Element[Wide]:
            holder, held_as = sources[name]
            if holder is not self:
                return holder.get(code, held_as)
            return code.input(self[held_as], name, self.bounds.get(held_as))

        def select(term: Term, elements: list[Element[Wide]]) -> Element[Wide]:
            by = term.operands[0].name
            return code.select(term.name, by, bit(by), *elements)

        overwritten = [term for term in formula.inputs if sources[term.name] in targets.values()]
        for term, element in computed(formula, code, read, overwritten, select):
            holder, name = targets[term.name]
            element = code.cut(element) if formula.uses[term] > 1 else element
            if term.kind in ("sum", "select") and holder is self and name in self.bounds:
                element = code.tighten(element)
            holder.put(code, name, element.renamed(term.name))
        return code.block

    def put(self, code: FieldCode[Wide], name: str, element: Element[Wide]) -> None:
        if name not in self.bounds:
            element = code.exported(element)
        elif self._written is not None:
            self._written.append(element.bounds)
        elif not contains(self.bounds[name], element.bounds):
            element = Element(code.reduction.within(element.limbs, self.bounds[name]), element.meaning, element.names)
        code.output(self[name], element, self.bounds.get(name))

    def get(self, code: FieldCode[Wide], name: str) -> Element[Wide]:
        return code.input(self[name], name, self.bounds.get(name))
