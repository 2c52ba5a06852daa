"""What every scalar multiplication on a GLS curve shares: its arguments, their validation, and the masked result."""

from collections.abc import Sequence
from functools import reduce

from ..arithmetic.carryless import Vectors
from ..curves import gls
from ..fields.binary import SIZE, WORDS
from ..formulas.graph import Formula
from ..ir import Block, Function, Memory, Value
from ..lowering.binary import InBinary
from ..mathematics.gls import GLSGroup
from ..mathematics.lattices import short_basis
from ..methods.lattice_recoding import recode
from .arguments import keep_pointer

SCALAR_WORDS = 4
Places = Sequence[Memory]  # of a point's coordinates


class Multiplication:
    def __init__(self, group: GLSGroup, fixed_base: bool) -> None:
        self.group = group
        self.fixed_base = fixed_base
        self.c = gls.c_of(group)
        operation, point = ("scalarmult_base", ()) if fixed_base else ("scalarmult", ("point",))
        self.function = function = Function(operation, ("out", "k", *point))
        self.lowering = InBinary(function, group.field)
        self.k, self.point, self.faults = function.slot(8 * SCALAR_WORDS), self.new_point(2), self.new_point(2)
        self.spare_bits = function.slot(8)
        block = function.block(note="take the arguments")
        self.out = keep_pointer(function, block, "out")
        for offset in range(0, 8 * SCALAR_WORDS, 8):
            block.store(self.k + offset, block.load(function.buffer(block, "k") + offset))
        if not fixed_base:
            self._take_point(block)

    def _take_point(self, block: Block) -> None:
        source = self.function.buffer(block, "point")
        for place, offset in zip(self.point, (0, SIZE), strict=True):
            low, high = Vectors(block).transposed(*(block.load(source + offset + i, 16) for i in (0, 16)))
            assert low and high
            block.store(place, low)
            block.store(place + 16, high)
        tops = [block.pure("shr", block.load(source + offset), number=63) for offset in range(8, 2 * SIZE, 16)]
        block.store(self.spare_bits, _any_of(block, tops))
        self.run(gls.validate(b=self.group.b), self.point, self.faults)

    def new_point(self, coordinates: int) -> list[Memory]:
        """They lie end to end."""
        start = self.function.slot(SIZE * coordinates)
        return [start + SIZE * i for i in range(coordinates)]

    def run(self, formula: Formula, inputs: Places, outputs: Places | None = None) -> list[Memory]:
        """Returns the places of the outputs, which are new unless they are given."""
        places = list(outputs or self.new_point(len(formula.outputs)))
        self.function.body.append(self.lowering.step_at(formula, inputs, places))
        return places

    def put(self, point: Places, *values: int) -> None:
        block = self.function.block(note="a constant point")
        for place, value in zip(point, values, strict=True):
            self.lowering.put(block, place, value)

    def copy(self, source: Places, target: Places) -> None:
        self.lowering.copy(self.function.block(note="copy a point"), source, target)

    def uses_multiples(self, exponents: range, count: int) -> None:
        """Tells the checker that constants are among `count` odd multiples of the base times each power of two."""
        table = {"first": exponents.start, "stride": exponents.step, "rows": len(exponents), "odd_multiples": count}
        self.function.table_hint = {"table": table}

    def recoded(self, dimension: int, factor: int, offset: int = 0) -> Memory:
        """One or two integers, end to end, that stand for factor * k + offset."""
        if (dimension, factor, offset) == (1, 1, 0):
            return self.k
        digits, order = self.function.slot(8 * SCALAR_WORDS), self.group.order
        basis = short_basis(order, self.group.eigenvalue) if dimension == 2 else [(order,)]
        k, bits = [self.k + 8 * i for i in range(SCALAR_WORDS)], 64 * SCALAR_WORDS // dimension
        self.function.body.append(recode(basis, k, digits, bits, factor % order, offset % order, lambda _: WORDS))
        return digits

    def finish(self, point: Places, addend: Places | None = None) -> Function:
        """The result is point + S, or point + addend. Both are finite, and in xs coordinates."""
        if addend:
            self.run(gls.add_with_S(c=self.c), [*point, *addend], point)
        self.run(gls.add_S(c=self.c), point, point)
        x, y, z = self.run(gls.result(), point, point)
        block = self.function.block(note="zero the result if the point is not valid or the result is infinity")

        def is_not_zero(elements: Places, *words: Memory) -> Value:
            places = [*words, *(element + offset for element in elements for offset in range(0, SIZE, 8))]
            any_bit = _any_of(block, [block.load(word) for word in places])
            return block.emit("mask", ["word"], block.emit("sub", ["word", "carry"], block.constant(0), any_bit)[1])[0]

        keep = is_not_zero([z])
        if not self.fixed_base:
            invalid = is_not_zero(self.faults, self.spare_bits)
            keep = block.pure("and", keep, block.pure("xor", invalid, block.constant(-1)))
        out = self.out(block)
        for i, word in enumerate(element + offset for element in (x, y) for offset in (0, 16, 8, 24)):
            block.store(out + 8 * i, block.pure("and", block.load(word), keep))
        block.emit("result", [], block.pure("xor", keep, block.constant(-1)))
        return self.function


def _any_of(block: Block, words: Sequence[Value]) -> Value:
    return reduce(lambda total, word: block.pure("or", total, word), words)
