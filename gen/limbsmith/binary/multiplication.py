"""What every method of scalar multiplication shares: the arguments, validation, tables, and the masked result."""

from collections.abc import Sequence
from functools import reduce

from ..arithmetic.carryless import ONES, Vectors
from ..fields.binary import SIZE
from ..ir import Block, Function, Item, Memory, Value
from ..mathematics.gls import GLSGroup
from .points import coordinates, step
from .recoding import SCALAR_WORDS, recode


def frame_words(*elements: int) -> list[int]:
    """Constant elements, in the order that the frame holds their words."""
    return [element >> shift & ONES for element in elements for shift in (0, 128, 64, 192)]


def copy(block: Block, source: Memory, destination: Memory, elements: int) -> None:
    for offset in range(0, SIZE * elements, 16):
        block.store(destination + offset, block.load(source + offset, 16))


def indexed(block: Block, table: Value | Memory, index: Value, stride: int) -> Memory:
    """The row with a public index, in a table of constants or in the frame."""
    if isinstance(table, Memory):
        (start,) = block.emit("address", ["word"], memory=table)
    else:
        (start,) = block.emit("address", ["word"], table)
    return Memory(0, "table", block.pure("offset", start, block.pure("shl", index, number=stride.bit_length() - 1)))


class Multiplication:
    def __init__(self, curve: GLSGroup, fixed_base: bool) -> None:
        self.curve = curve
        self.fixed_base = fixed_base
        operation, arguments = (
            ("scalarmult_base", ("out", "k")) if fixed_base else ("scalarmult", ("out", "k", "point"))
        )
        self.function = function = Function(operation, arguments)
        self.k, self.point, self.faults = self.slot(1), self.slot(2), self.slot(2)
        self.out, self.spare_bits, self.counter = (function.slot(8) for _ in range(3))
        block = function.block(note="take the arguments")
        block.store(self.out, block.argument(0))
        for offset in range(0, 8 * SCALAR_WORDS, 8):
            block.store(self.k + offset, block.load(function.buffer(block, "k") + offset))
        if not fixed_base:
            self._take_point(block)

    def _take_point(self, block: Block) -> None:
        source = self.function.buffer(block, "point")
        for offset in (0, SIZE):
            low, high = Vectors(block).transposed(*(block.load(source + offset + i, 16) for i in (0, 16)))
            assert low and high
            block.store(self.point + offset, low)
            block.store(self.point + offset + 16, high)
        tops = [block.pure("shr", block.load(source + offset), number=63) for offset in range(8, 2 * SIZE, 16)]
        block.store(self.spare_bits, _any_of(block, tops))
        self.run("validate", coordinates(self.point, 2), self.faults)

    def slot(self, elements: int) -> Memory:
        return self.function.slot(SIZE * elements)

    def then(self, *items: Item) -> None:
        self.function.body += items

    def run(self, role: str, inputs: Sequence[Memory], output: Memory) -> None:
        self.then(step(self.curve, role, inputs, output))

    def put(self, memory: Memory, *elements: int) -> None:
        block, words = self.function.block(note="a constant point"), frame_words(*elements)
        for i in range(0, len(words), 2):
            block.store(memory + 8 * i, block.constant(words[i : i + 2]))

    def copy(self, source: Memory, destination: Memory, elements: int) -> None:
        copy(self.function.block(note="copy a point"), source, destination, elements)

    def multiples(self, exponents: range, count: int) -> list[tuple[int, int]]:
        """(x, lambda) for the first `count` odd multiples of the base point times each power of two."""
        table = {"first": exponents.start, "stride": exponents.step, "rows": len(exponents), "odd_multiples": count}
        self.function.table_hint = {"table": table}
        return [self.curve.with_lambda(point) for row in self.curve.rows(exponents, count) for point in row]

    def digits(self, dimension: int, factor: int, offset: int = 0) -> Memory:
        """One or two integers, end to end, that stand for factor * k + offset."""
        if (dimension, factor, offset) == (1, 1, 0):
            return self.k
        digits = self.slot(1)
        self.then(recode(self.curve, self.k, digits, dimension, factor % self.curve.order, offset % self.curve.order))
        return digits

    def finish(self, point: Memory, addend: Memory | None = None) -> Function:
        """The result is point + S, or point + addend. Both are finite, and in xs coordinates."""
        place = coordinates(point, 3)
        if addend:
            self.run("add with S", place + coordinates(addend, 3), point)
        self.run("add S", place, point)
        self.run("result", place, point)
        block = self.function.block(note="zero the result if the point is not valid or the result is infinity")

        def is_not_zero(words: Sequence[Memory]) -> Value:
            any_bit = _any_of(block, [block.load(word) for word in words])
            return block.emit("mask", ["word"], block.emit("sub", ["word", "carry"], block.constant(0), any_bit)[1])[0]

        keep = is_not_zero([place[2] + offset for offset in range(0, SIZE, 8)])
        if not self.fixed_base:
            invalid = is_not_zero([self.spare_bits, *(self.faults + offset for offset in range(0, 2 * SIZE, 8))])
            keep = block.pure("and", keep, block.pure("xor", invalid, block.constant(-1)))
        out = Memory(0, "out", block.load(self.out))
        for i, offset in enumerate(start + offset for start in (0, SIZE) for offset in (0, 16, 8, 24)):
            block.store(out + 8 * i, block.pure("and", block.load(point + offset), keep))
        block.emit("result", [], block.pure("xor", keep, block.constant(-1)))
        return self.function


def _any_of(block: Block, words: Sequence[Value]) -> Value:
    return reduce(lambda total, word: block.pure("or", total, word), words)
