"""The accumulator in the four lanes of a vector: two vector products to add, and two to double."""

from collections.abc import Sequence
from functools import reduce
from itertools import zip_longest

from ...arithmetic.wide import Wide
from ...fields.base import Element, FieldCode
from ...fields.code import quad_code, scalar_code
from ...fields.dense import load_lane, store_lane
from ...fields.plan import Bounds, Plan
from ...fields.quads import Quad, QuadCode, dense_size, dense_vector_bytes, dense_words, is_paired
from ...ir import Block, Function, Memory, Value
from ..formulas import EDWARDS_STATE, ENTRY
from ..invariants import cheapest_sums
from .adders import Adder


class VectorAdder(Adder):
    def __init__(self, function: Function, plan: Plan) -> None:
        self.plan = plan
        self.size = dense_vector_bytes(plan)
        self.layers = 2 if is_paired(plan) else 1  # how many of an entry's vectors share one in the table
        self.entry_bytes = self.size * -(-dense_size(plan) // (self.layers * self.size))
        self.state, self.entry = function.slot(dense_size(plan)), function.slot(dense_size(plan))
        self.index, self.positive = function.slot(8), function.slot(8)
        tight: Bounds = plan.shape.digit_bounds
        self.bias = plan.shape.multiple_above([high for _, high in tight])
        self.entry_bounds: Bounds = tuple((0, high) for high in self.bias)
        self.bounds, (self.addition, self.doubling) = cheapest_sums(plan, tight, self._build)

    def _build(self, bounds: Bounds, sums: str) -> tuple[list[Block], list[Bounds]]:
        adder = f = quad_code(self.plan, Block(hinted=True, role="table addition"))
        state = f.dense_input(self.state, EDWARDS_STATE, bounds)
        entry = f.blend(f.dense_input(self.entry, (*ENTRY, None), self.entry_bounds), f.constants((0, 0, 0, 1)), (3,))
        first = f.cut(f.mul(tuple("abcd"), f.hadamard(("below", "above", "t", "z"), state, (-1, 1, 0, 0), sums), entry))
        parts = f.hadamard(tuple("ehfg"), first, (-1, 1, -1, 1), sums)
        added = self._finish(f, bounds, f.reorder(parts, (0, 3, 2, 0)), f.reorder(parts, (2, 1, 3, 1)))

        f = quad_code(self.plan, Block(hinted=True, role="doubling"))
        state = f.dense_input(self.state, EDWARDS_STATE, bounds)
        first = f.cut(f.mul(("xx", "yy", "zz", "xy"), f.reorder(state, (0, 1, 2, 0)), f.reorder(state, (0, 1, 2, 1))))
        xx, yy, zz, xy = (f.reorder(first, [lane] * 4) for lane in range(4))
        weights = (xx, (0, 1, 1, 1)), (yy, (0, 1, -1, -1)), (zz, (0, 0, 2, 0)), (xy, (-2, 0, 0, 0))
        parts = f.cut(f.tighten(reduce(f.plus_all, (f.scaled(tuple("ehfg"), *term) for term in weights))))
        doubled = self._finish(f, bounds, f.reorder(parts, (0, 3, 2, 0)), f.reorder(parts, (2, 1, 3, 1)))
        return [adder.block, f.block], [added, doubled]

    def _finish(self, f: QuadCode, bounds: Bounds, first: Quad, second: Quad) -> Bounds:
        result = f.mul(EDWARDS_STATE, first, second)
        f.dense_output(self.state, result, bounds)
        return result.bounds

    def start(self, block: Block, point: Sequence[int]) -> None:
        code = scalar_code(self.plan, block)
        for lane, value in enumerate(point):
            store_lane(code, code.constant(value), self.state, lane, self.bounds)

    def row_words(self, entries: Sequence[Sequence[int]]) -> list[int]:
        """Each entry but the last is stored xored with the next."""
        digits = self.plan.shape.digits
        packed = [self._layered(dense_words(self.plan, [digits(value) for value in (*entry, 0)])) for entry in entries]
        following = [*packed[1:], [0] * len(packed[0])]
        return [a ^ b for own, other in zip(packed, following, strict=True) for a, b in zip(own, other, strict=True)]

    def _layered(self, words: list[int]) -> list[int]:
        """The vectors that the table has no room for go into the upper halves of its words."""
        count = self.entry_bytes // 8
        return [low | high << 32 for low, high in zip_longest(words[:count], words[count:], fillvalue=0)]

    def look_up(self, block: Block, row: Memory, count: int, index: Value, positive: Value) -> None:
        def mask_if_below(slot: Memory, limit: int) -> Value:
            if slot not in spread:
                spread[slot] = block.broadcast(slot, lanes)
            difference = block.pure("vsub", spread[slot], block.constant([limit] * lanes))
            return block.pure("vsar32", difference, number=31)

        size, lanes = self.size, self.size // 8
        spread: dict[Memory, Value] = {}
        block.store(self.index, index)
        block.store(self.positive, positive)
        offsets = range(0, self.entry_bytes, size)
        kept = [block.load(row + (count - 1) * self.entry_bytes + offset, size) for offset in offsets]
        for entry in reversed(range(count - 1)):
            wanted = mask_if_below(self.index, entry + 1)
            for i, offset in enumerate(offsets):
                change = block.pure("vand", wanted, block.load(row + entry * self.entry_bytes + offset, size))
                kept[i] = block.pure("vxor", kept[i], change)
        if self.layers > 1:
            lower = [block.pure("vand", word, block.constant([2**32 - 1] * lanes)) for word in kept]
            kept = lower + [block.pure("vshr", word, number=32) for word in kept]
        zeros, negative = [0] * self.plan.shape.count, mask_if_below(self.positive, 1)
        f, bias = quad_code(self.plan, block), dense_words(self.plan, [zeros, zeros, self.bias, zeros])
        for i, (offset, word) in enumerate(zip(range(0, dense_size(self.plan), size), kept, strict=False)):
            exchanged = f.lanes_in_order(word, (1, 0, 2, 3))
            negated = f.plus_signed(block.constant(bias[lanes * i : lanes * (i + 1)]), exchanged, (1, 1, -1, 0))
            change = block.pure("vand", negative, block.pure("vxor", word, negated))
            block.store(self.entry + offset, block.pure("vxor", word, change))

    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        return [load_lane(code, self.plan, self.state, EDWARDS_STATE.index(name), name, self.bounds) for name in "YZ"]
