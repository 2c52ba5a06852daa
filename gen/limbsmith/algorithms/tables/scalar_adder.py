"""The accumulator as four scalar elements: seven products to add, and four and four squares to double."""

from collections.abc import Sequence

from ...arithmetic.wide import Wide, from_words
from ...chains.shape import digits_at
from ...dsl import Saturated
from ...fields.base import Element, FieldCode
from ...fields.code import scalar_code
from ...fields.plan import Bounds, Plan
from ...ir import Block, Function, Memory, Value
from ..invariants import find_invariant
from .adders import COORDINATES, ENTRY, Adder, is_below

_WORDS_AT_ONCE = 12  # a lookup keeps so many in registers


class ScalarAdder(Adder):
    def __init__(self, function: Function, plan: Plan) -> None:
        self.plan = plan
        self.slots = {name: function.slot(plan.element_bytes) for name in COORDINATES + ENTRY}
        self.entry_bytes = len(ENTRY) * plan.element_bytes
        shape = plan.shape
        if isinstance(plan.layout, Saturated):
            # No entry's product is 0, so its negative is below p too.
            self.canonical: Bounds = ((0, plan.prime - 1),)
            self.bias = [plan.prime]
            self.entry_bounds: Bounds = self.canonical
        else:
            self.canonical = tuple((0, (1 << width) - 1) for width in shape.widths)
            self.bias = shape.multiple_above([high for _, high in self.canonical])
            self.entry_bounds = tuple((0, high) for high in self.bias)
        self.bounds = find_invariant(plan, self.canonical, self._build)

    def _build(self, bounds: Bounds) -> list[Bounds]:
        self.addition, self.doubling = Block(hinted=True, role="table addition"), Block(hinted=True, role="doubling")
        code = scalar_code(self.plan, self.addition)
        x, y, z, t = (code.input(self.slots[name], name, bounds) for name in COORDINATES)
        minus, plus = (code.input(self.slots[name], name, self.canonical) for name in ENTRY[:2])
        c = code.mul("c", t, code.input(self.slots["product"], "product", self.entry_bounds))
        below, above = code.sub("below", y, x), code.add("above", y, x)
        a, b = code.mul("a", below, minus), code.mul("b", above, plus)
        f, g = code.sub("f", z, c), code.add("g", z, c)
        results = self._finish(code, bounds, code.sub("e", b, a), f, g, code.add("h", b, a))

        code = scalar_code(self.plan, self.doubling)
        x, y, z, _ = (code.input(self.slots[name], name, bounds) for name in COORDINATES)
        xx, yy, zz, xy = code.sqr("xx", x), code.sqr("yy", y), code.sqr("zz", z), code.mul("xy", x, y)
        g = code.sub("g", xx, yy)
        f = code.add("f", code.add("zz2", zz, zz), g)
        e = code.linear("e", (code.add("xy2", xy, xy), -1))
        return results + self._finish(code, bounds, e, f, g, code.add("h", xx, yy))

    def _finish(self, code: FieldCode[Wide], bounds: Bounds, *parts: Element[Wide]) -> list[Bounds]:
        e, f, g, h = parts
        results = []
        for name, factors in zip(COORDINATES, ((e, f), (g, h), (f, g), (e, h)), strict=True):
            product = code.mul(name, *factors)
            code.output(self.slots[name], product, bounds)
            results.append(product.bounds)
        return results

    def start(self, block: Block, point: Sequence[int]) -> None:
        code = scalar_code(self.plan, block)
        for name, value in zip(COORDINATES, point, strict=True):
            constant = code.constant(value)
            code.output(self.slots[name], Element(constant.limbs, constant.meaning, name), self.bounds)

    def row_words(self, entries: Sequence[Sequence[int]]) -> list[int]:
        values = ((value << self.plan.montgomery) % self.plan.prime for entry in entries for value in entry)
        return [digit for value in values for digit in digits_at(value, self.plan.shape.shifts)]

    def look_up(self, block: Block, row: Memory, count: int, index: Value, positive: Value) -> None:
        code, limbs = scalar_code(self.plan, block), self.plan.shape.count
        total, words = len(ENTRY) * limbs, []
        group = -(-total // -(-total // _WORDS_AT_ONCE))
        for first in range(0, total, group):
            offsets = range(8 * first, 8 * min(first + group, total), 8)
            kept = [block.load(row + (count - 1) * self.entry_bytes + offset) for offset in offsets]
            for entry in reversed(range(count - 1)):
                wanted = is_below(block, index, entry + 1)
                offered = [block.load(row + entry * self.entry_bytes + offset) for offset in offsets]
                kept = [block.emit("select", ["word"], wanted, *pair)[0] for pair in zip(offered, kept, strict=True)]
            words += kept
        minus, plus, product = (self._limbs(words[i : i + limbs]) for i in range(0, total, limbs))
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
