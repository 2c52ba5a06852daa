"""The accumulator as four scalar elements: seven products to add, and four and four squares to double."""

from collections.abc import Sequence

from ...arithmetic.wide import Wide, from_words
from ...chains.shape import digits_at
from ...dsl.layouts import Saturated
from ...fields.base import Element, FieldCode
from ...fields.code import scalar_code
from ...fields.plan import Bounds, Plan
from ...ir import Block, Function, Memory, Value
from ..formulas import EDWARDS_STATE, ENTRY, edwards_addition, edwards_doubling
from ..in_words import InWords
from ..invariants import find_invariant
from ..lookups import chosen_words
from .adders import Adder

_WORDS_AT_ONCE = 12  # a lookup keeps so many in registers


class ScalarAdder(Adder):
    def __init__(self, function: Function, plan: Plan) -> None:
        self.plan = plan
        self.slots = {name: function.slot(plan.element_bytes) for name in EDWARDS_STATE + ENTRY}
        self.entry_bytes = len(ENTRY) * plan.element_bytes
        shape = plan.shape
        if isinstance(plan.layout, Saturated):
            # No entry's product is 0, so its negative is below p too.
            self.canonical: Bounds = ((0, plan.prime - 1),)
            self.bias = [plan.prime]
            self.entry_bounds: Bounds = self.canonical
        else:
            self.canonical = shape.digit_bounds
            self.bias = shape.multiple_above([high for _, high in self.canonical])
            self.entry_bounds = tuple((0, high) for high in self.bias)
        self.bounds = find_invariant(plan, self.canonical, self._build)

    def _build(self, bounds: Bounds) -> list[Bounds]:
        self.addition, self.doubling = Block(hinted=True, role="table addition"), Block(hinted=True, role="doubling")
        inputs = dict.fromkeys(EDWARDS_STATE, bounds) | dict.fromkeys(ENTRY, self.canonical)
        inputs["product"] = self.entry_bounds
        add, double = (
            InWords(scalar_code(self.plan, x), self.slots, inputs, EDWARDS_STATE)
            for x in (self.addition, self.doubling)
        )
        edwards_addition(add, is_signed=False)
        edwards_doubling(double)
        return add.results + double.results

    def start(self, block: Block, point: Sequence[int]) -> None:
        code = scalar_code(self.plan, block)
        for name, value in zip(EDWARDS_STATE, point, strict=True):
            constant = code.constant(value)
            code.output(self.slots[name], Element(constant.limbs, constant.meaning, name), self.bounds)

    def row_words(self, entries: Sequence[Sequence[int]]) -> list[int]:
        values = ((value << self.plan.montgomery) % self.plan.prime for entry in entries for value in entry)
        return [digit for value in values for digit in digits_at(value, self.plan.shape.shifts)]

    def look_up(self, block: Block, row: Memory, count: int, index: Value, positive: Value) -> None:
        code, limbs = scalar_code(self.plan, block), self.plan.shape.count
        words = [word for _, word in chosen_words(block, row, count, self.entry_bytes, index, _WORDS_AT_ONCE)]
        minus, plus, product = (self._limbs(words[i : i + limbs]) for i in range(0, len(words), limbs))
        for name, (own, other) in zip(ENTRY, ((minus, plus), (plus, minus)), strict=False):
            code.store_limbs(self.slots[name], code.wide.select(positive, own, other))
        negated = [
            code.wide.sum([(limb, -1)], bias, bounds)
            for limb, bias, bounds in zip(product, self.bias, self.entry_bounds, strict=True)
        ]
        code.store_limbs(self.slots["product"], code.wide.select(positive, product, negated))

    def _limbs(self, words: list[Value]) -> list[Wide]:
        groups = [words] if len(self.canonical) == 1 else [[word] for word in words]
        return [from_words(group, high) for group, (_, high) in zip(groups, self.canonical, strict=True)]

    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        return [code.input(self.slots[name], name, self.bounds) for name in "YZ"]
