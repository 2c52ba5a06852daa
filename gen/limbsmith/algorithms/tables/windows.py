"""Sums table entries chosen by windows of the scalar.

Read each of n bits as -1 or +1 instead of 0 or 1, and their value k becomes 2k - (2^n - 1). So with entries that are
odd multiples of half the base point, every window is a non-zero signed digit and nothing carries between windows.
What is left over is constant, and is where the accumulator starts.

A row of the table serves several neighbouring windows, one in each pass, with doublings between the passes.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from ...arithmetic.wide import Wide, WideArithmetic
from ...dsl.montgomery import MontgomeryCurve
from ...fields.base import Element, FieldCode
from ...fields.plan import Plan
from ...ir import Block, Function, Loop, Memory, Subroutine, Value
from ...ir.cost import cost
from ..lookups import sign_and_index, store_windows
from .adders import Adder
from .edwards import Edwards
from .scalar_adder import ScalarAdder
from .vector_adder import VectorAdder

_WIDTHS = range(2, 7)


@dataclass(frozen=True)
class Windows:
    bits: range  # of the scalar, that clamping leaves free
    width: int
    passes: int

    @property
    def count(self) -> int:
        return -(-len(self.bits) // self.width)

    @property
    def rows(self) -> int:
        return -(-self.count // self.passes)

    @property
    def entries(self) -> int:
        """In a row."""
        return 1 << self.width - 1

    @property
    def doublings(self) -> int:
        return self.width * (self.passes - 1)

    def start(self, edwards: Edwards) -> tuple[int, int, int, int]:
        """(X : Y : Z : T) for the multiple of the base point that no window supplies."""
        all_ones = (1 << self.width * self.count) - 1
        constant = (1 << self.bits.stop) + (all_ones << self.bits.start - 1)
        x, y = edwards.times(constant * pow(2, -self.doublings, edwards.order) % edwards.order, edwards.base)
        return x, y, 1, x * y % edwards.p

    def table(self, edwards: Edwards) -> Iterator[list[tuple[int, int, int]]]:
        """The entries of each row."""
        unit = edwards.times(1 << self.bits.start - 1, edwards.base)
        for row in range(self.rows):
            unit = edwards.times(1 << self.width * self.passes, unit) if row else unit
            points, twice = [unit], edwards.add(unit, unit)
            while len(points) < self.entries:
                points.append(edwards.add(points[-1], twice))
            yield [edwards.entry(point) for point in points]


class TableSum:
    def __init__(self, function: Function, plan: Plan, curve: MontgomeryCurve, edwards: Edwards) -> None:
        self.function = function
        self.plan = plan
        self.edwards = edwards
        self.adder: Adder = (VectorAdder if plan.target.lanes > 1 else ScalarAdder)(function, plan)
        self.counter, self.first_window = function.slot(8), function.slot(8)
        bits = range(curve.cofactor.bit_length() - 1, plan.shape.bits - 1)
        options = (Windows(bits, width, passes) for width in _WIDTHS for passes in range(1, -(-len(bits) // width) + 1))
        fitting = [w for w in options if w.rows * w.entries * self.adder.entry_bytes <= curve.table_bytes]
        lookups = {width: self._look_up(Windows(bits, width, 1), Memory(0), Block().constant(0)) for width in _WIDTHS}
        price = {
            width: cost(block, plan.target) + cost(self.adder.addition, plan.target) for width, block in lookups.items()
        }
        doubling = cost(self.adder.doubling, plan.target)
        self.windows = min(fitting, key=lambda w: w.count * price[w.width] + w.doublings * doubling)

    def emit(self, first: Block, k: Memory) -> None:
        """`first` is the function's first block, in which the scalar can be reached."""
        function, windows, edwards = self.function, self.windows, self.edwards
        function.table_hint = edwards.hint
        digits = function.slot(8 * windows.count)
        self._cut_windows(first, k, digits)
        block = function.block(hinted=True, note="start from the multiple of the base point that no window supplies")
        self.adder.start(block, windows.start(edwards))
        table = Value("word", tuple(word for row in windows.table(edwards) for word in self.adder.row_words(row)))
        look_up = Subroutine("look_up", self._look_up(windows, digits, table))
        add, double = Subroutine("add", self.adder.addition), Subroutine("double", self.adder.doubling)
        for number in reversed(range(windows.passes)):
            block = function.block(note=f"windows {number}, {number + windows.passes}, and so on")
            block.store(self.first_window, block.constant(number))
            function.body.append(Loop(len(range(number, windows.count, windows.passes)), self.counter, [look_up, add]))
            function.body += [double] * (windows.width if number else 0)

    def fraction(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        """The numerator and denominator of the result's u."""
        y, z = self.adder.result(code)
        return [code.add("X2", z, y), code.sub("Z2", z, y) if self.edwards.sign > 0 else code.sub("Z2", y, z)]

    def _cut_windows(self, block: Block, k: Memory, digits: Memory) -> None:
        wide, bits = WideArithmetic(block, self.plan.target), self.windows.bits
        block.note = "cut the bits of the scalar that clamping leaves free into windows"
        rest = wide.split(wide.split(wide.load_bytes(k, self.plan.byte_length), bits.stop)[0], bits.start)[1]
        store_windows(wide, rest, self.windows.width, self.windows.count, digits)

    def _look_up(self, windows: Windows, digits: Memory, table: Value) -> Block:
        """The loop's counter is the row. A window w stands for 2w - (2^width - 1)."""
        block = Block(note="the table's entry for this window")
        number = block.add(block.times(block.load(self.counter), windows.passes), block.load(self.first_window))
        (window,) = block.emit("load_indexed", ["word"], number, memory=digits)
        _, index = sign_and_index(block, window, windows.width)
        positive = block.pure("shr", window, number=windows.width - 1)
        (start,) = block.emit("address", ["word"], table)
        row = block.pure(
            "offset", start, block.times(block.load(self.counter), windows.entries * self.adder.entry_bytes)
        )
        self.adder.look_up(block, Memory(0, "table", row), windows.entries, index, positive)
        return block
