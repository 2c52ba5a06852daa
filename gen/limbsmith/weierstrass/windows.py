"""Sums of odd multiples, chosen by windows of the recoded scalar.

A window of w bits with the value v stands for the digit 2 v - (2^w - 1), which is odd. So no entry is infinity, nothing
carries between windows, and every partial sum is too small or too even to equal an entry. Only the lowest window,
which is added last, needs complete formulas. It is the short one.
"""

from collections.abc import Callable
from functools import partial

from ..algorithms.frames import copy_elements
from ..algorithms.lookups import chosen_words, sign_and_index, store_windows
from ..arithmetic.wide import WideArithmetic
from ..chains.shape import digits_at
from ..ir import Block, Item, Loop, Memory, Subroutine, Value
from ..ir.cost import cost
from ..mathematics.groups import AffineGroup
from . import points
from .steps import Frame

_WIDTH = 5  # for a table that is made on each call
_FIXED_WIDTHS = range(2, 8)
_WORDS_AT_ONCE = 10  # a lookup keeps so many in registers


class Windows:
    """`scalar` holds the recoded scalar, of so many bits. `inversion` inverts the slot "inverse"."""

    def __init__(self, frame: Frame, scalar: Memory, bits: int, inversion: list[Item]) -> None:
        self.frame = frame
        self.function = frame.function
        self.plan = frame.plan
        self.scalar = scalar
        self.bits = bits
        self.inversion = inversion
        self.entry_bytes = 2 * self.plan.element_bytes
        self.counter = frame.slot("counter")
        self.double = Subroutine("double", points.doubling(frame))
        self.add = Subroutine("add", points.addition(frame))

    def _lowest(self, width: int) -> int:
        return (self.bits - 1) % width + 1

    def cut(self, lowest: int, width: int = 0, count: int = 0) -> Memory:
        """Puts the lowest window in its slot, and returns where the `count` others are."""
        digits, block = self.function.slot(8 * count), self.function.block(note="cut the scalar into windows")
        wide = WideArithmetic(block, self.plan.target)
        digit, rest = wide.split(wide.load(self.scalar, (0, (1 << self.bits) - 1)), lowest)
        wide.store(self.frame.slot("lowest window"), digit)
        store_windows(wide, rest, width, count, digits)
        return digits

    def _look_up(self, block: Block, window: Value, width: int, row: Memory) -> Block:
        """Reads every entry of the row, and keeps the one for the window's digit."""
        entries, frame, size = 1 << width - 1, self.frame, self.plan.element_bytes
        block.note = "the table's entry for this window"
        negative, index = sign_and_index(block, window, width)
        block.store(frame.slot("negate"), block.pure("and", negative, block.constant(1)))
        for offset, word in chosen_words(block, row, entries, self.entry_bytes, index, _WORDS_AT_ONCE):
            block.store(frame["xy"[offset // size]] + offset % size, word)
        return block

    def _look_up_lowest(self, width: int, row: Callable[[Block], Memory]) -> None:
        block = self.function.block()
        self._look_up(block, block.load(self.frame.slot("lowest window")), width, row(block))

    def _start(self, look_up: Subroutine, row: int) -> None:
        block = self.function.block(note="start from the top window")
        block.store(self.counter, block.constant(row))
        self.function.body += [look_up, points.first_point(self.frame)]

    def table_of_input(self, width: int) -> Memory:
        """Its odd multiples, by co-Z additions. One inversion makes them all affine."""
        frame, function, plan, size = self.frame, self.function, self.plan, self.plan.element_bytes
        entries = 1 << width - 1
        table, factors = function.slot(entries * self.entry_bytes), function.slot(entries * size)
        copy = partial(copy_elements, function, plan)

        def places(i: int) -> list[Memory]:
            return [table + i * self.entry_bytes, table + i * self.entry_bytes + size, factors + i * size]

        f = frame.step("co-Z doubling")
        for name, element in points.with_its_double(frame, f).items():
            frame.write(f, name, element)
        function.body.append(f.block)
        add, rescale = Subroutine("coz_add", points.coz_addition(frame)), Subroutine("rescale", points.rescaling(frame))
        latest = [frame[name] for name in ("XP", "YP", "H")]
        for i in range(1, entries):
            function.body.append(add)
            copy(f"keep {2 * i + 1} P", *zip(latest, places(i), strict=True))
        copy("invert the last Z", (frame["Z"], frame["inverse"]))
        function.body += self.inversion
        for i in reversed(range(1, entries)):
            copy(f"make {2 * i + 1} P affine", *zip(places(i), latest, strict=True))
            function.body.append(rescale)
            copy("", *zip((frame["x"], frame["y"]), places(i), strict=False))
        copy("P is affine already", *zip((frame["input x"], frame["input y"]), places(0), strict=False))
        return table

    def finish_from(self, table: Memory, lowest: int) -> None:
        """Readies the last addition."""
        self.function.body += [self.double] * lowest
        self._look_up_lowest(lowest, lambda _: table)

    def variable_base(self) -> None:
        table, lowest = self.table_of_input(_WIDTH), self._lowest(_WIDTH)
        count, block = (self.bits - lowest) // _WIDTH, Block()
        (window,) = block.emit(
            "load_indexed", ["word"], block.load(self.counter), memory=self.cut(lowest, _WIDTH, count)
        )
        look_up = Subroutine("look_up", self._look_up(block, window, _WIDTH, table))
        self._start(look_up, count - 1)
        self.function.body.append(Loop(count - 1, self.counter, [look_up, *[self.double] * _WIDTH, self.add]))
        self.finish_from(table, lowest)

    def _shape(self, table_bytes: int) -> tuple[int, int]:
        """The cheapest width, and the number of passes, each of which uses every row for another window."""
        target, options = self.plan.target, []
        add, double = cost(self.add.block, target), cost(self.double.block, target)
        for width in _FIXED_WIDTHS:
            lowest, block = self._lowest(width), Block()
            count = (self.bits - lowest) // width
            rows = (table_bytes // self.entry_bytes - (1 << lowest - 1)) >> width - 1
            if rows > 0:
                passes = -(-count // rows)
                look_up = cost(self._look_up(block, block.load(self.counter), width, Memory(0)), target)
                options.append((count * (add + look_up) + (passes - 1) * width * double, width, passes))
        return min(options)[1:]

    def fixed_base(self, group: AffineGroup, table_bytes: int) -> None:
        function, p, (width, passes) = self.function, self.plan.prime, self._shape(table_bytes)
        lowest, first = self._lowest(width), self.frame.slot("first window")
        count, entries = (self.bits - lowest) // width, 1 << width - 1
        multiples, unit = [], group.times(1 << lowest, group.base)
        for _ in range(0, count, passes):
            multiples += group.odd_multiples(unit, entries)
            unit = group.times(1 << width * passes, unit)
        lowest_row = len(multiples) * self.entry_bytes
        values = (x for point in multiples + group.odd_multiples(group.base, 1 << lowest - 1) for x in point)
        shifts = self.plan.shape.shifts
        table = Value("word", tuple(w for x in values for w in digits_at((x << self.plan.montgomery) % p, shifts)))

        block = Block()
        number, offset = (
            block.times(block.load(self.counter), factor) for factor in (passes, entries * self.entry_bytes)
        )
        number = block.add(number, block.load(first))
        (window,) = block.emit("load_indexed", ["word"], number, memory=self.cut(lowest, width, count))
        row = Memory(0, "table", block.pure("offset", *block.emit("address", ["word"], table), offset))
        look_up = Subroutine("look_up", self._look_up(block, window, width, row))
        for start in reversed(range(passes)):
            block, rows = (
                function.block(note=f"windows {start}, {start + passes}, ..."),
                len(range(start, count, passes)),
            )
            block.store(first, block.constant(start))
            if start == passes - 1:
                rows -= 1
                self._start(look_up, rows)
            function.body += [Loop(rows, self.counter, [look_up, self.add])] if rows else []
            function.body += [self.double] * (width if start else 0)
        self._look_up_lowest(lowest, lambda last: Memory(lowest_row, "table", *last.emit("address", ["word"], table)))
