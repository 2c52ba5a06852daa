"""Signed windows over the two halves of the scalar, k = k1 + k2 psi, in lambda coordinates.

A window v of w bits stands for the odd digit 2 v + 1 - 2^w. Odd digits keep every addition clear of its exceptions
while the halves are short, which is until the last window. That one is added with the complete formula.
"""

from functools import reduce

from limbcheck.binary.curve import Curve, eigenvalue

from ..ir import Block, Function, Item, Loop, Memory, Subroutine, Value
from .elements import SIZE
from .multiplication import Multiplication, frame_words, indexed
from .points import coordinates, step

_HALF_BITS = 128
_WIDTHS = {False: 4, True: 5}  # by whether the base is fixed
_ENTRY = 2 * SIZE


class _Windows(Multiplication):
    def __init__(self, curve: Curve, fixed_base: bool) -> None:
        super().__init__(curve, fixed_base)
        self.width = _WIDTHS[fixed_base]
        self.count, self.entries = -(-_HALF_BITS // self.width), 1 << self.width - 1
        self.windows, self.position = self.function.slot(16 * self.count), self.function.slot(8)
        self.total, self.chosen = self.slot(4), [self.slot(2), self.slot(2)]
        self.double = self._subroutine("double", coordinates(self.total, 3), self.total)

    def _subroutine(self, role: str, inputs: list[Memory], output: Memory) -> Subroutine:
        return Subroutine(role.replace(" ", "_"), step(self.curve, role, inputs, output))

    def build(self) -> Function:
        self._cut_windows()
        table = self._constant_table() if self.fixed_base else self._computed_table()
        look_up = Subroutine("look_up", self._look_up(table))
        total, (first, second) = coordinates(self.total, 4), (coordinates(entry, 2) for entry in self.chosen)
        psi = self._subroutine("psi affine", second, self.chosen[1])
        lift, join = self._subroutine("lift", first, self.total), self._subroutine("join", total, self.total)
        add = self._subroutine("add affine", total + second, self.total)
        body: list[Item] = [step(self.curve, "add affine", total + first, self.total)]
        if not self.fixed_base:
            last = step(self.curve, "double and add", total[:3] + first, self.total)
            body = [join, *[self.double] * (self.width - 1), last]
        self.then(look_up, psi, lift, add, Loop(self.count - 2, self.counter, [look_up, psi, *body, add]), join)
        self.then(*[self.double] * (0 if self.fixed_base else self.width))
        self.run("to xs", total[:3], upper := self.slot(3))
        self.then(look_up, psi, lift, add, join)
        self.run("to xs", total[:3], self.total)
        return self.finish(upper, self.total)

    def _cut_windows(self) -> None:
        """If the windows have bits to spare, the top one is set, which keeps each half near zero."""
        bits, half = self.width * self.count, pow(2, -1, self.curve.order)
        top = 1 << bits - 1 if bits > _HALF_BITS else 0
        digits = self.digits(2, half, -(2 * top + 1 - (1 << bits)) * (1 + eigenvalue(self.curve)) * half)
        block = self.function.block(note="cut the digits into windows")
        for j in range(2):
            low, high = (block.load(digits + 16 * j + offset) for offset in (0, 8))
            for i, start in enumerate(range(0, bits, self.width)):
                if start < 64 < start + self.width:
                    window = block.pure("funnel", low, high, number=start)
                else:
                    window = high if start >= 64 else low
                    window = block.pure("shr", window, number=start % 64) if start % 64 else window
                window = block.pure("and", window, block.constant((1 << self.width) - 1))
                if i == self.count - 1 and top:
                    window = block.pure("or", window, block.constant(top >> start))
                block.store(self.windows + 8 * (self.count * j + i), window)
        block.store(self.position, block.constant(self.count))

    def _constant_table(self) -> Value:
        """A row for each window, so that nothing is doubled."""
        points = self.multiples(range(0, self.width * self.count, self.width), self.entries)
        return Value("word", tuple(word for point in points for word in frame_words(*point)))

    def _computed_table(self) -> Memory:
        projective, twice, table = self.slot(3 * self.entries), self.slot(3), self.slot(2 * self.entries)
        self.run("to lambda", coordinates(self.point, 2), self.total)
        self.copy(self.total, projective, 3)
        self.then(self.double)
        self.copy(self.total, twice, 3)
        self.copy(projective, self.total, 3)
        add = self._subroutine("add", coordinates(self.total, 3) + coordinates(twice, 3), self.total)
        for i in range(1, self.entries):
            self.then(add)
            self.copy(self.total, projective + 3 * SIZE * i, 3)
        self.run("normalise", coordinates(projective, 3 * self.entries), table)
        return table

    def _look_up(self, table: Value | Memory) -> Block:
        """Reads every entry of the row, and keeps one for each half's next window."""
        block = Block(note="the entries for the next windows")
        position = block.emit("sub", ["word", "carry"], block.load(self.position), block.constant(1))[0]
        block.store(self.position, position)
        row = table if isinstance(table, Memory) else indexed(block, table, position, _ENTRY * self.entries)
        for j, chosen in enumerate(self.chosen):
            (window,) = block.emit("load_indexed", ["word"], position, memory=self.windows + 8 * self.count * j)
            top = block.pure("shr", window, number=self.width - 1)
            negative = block.emit("sub", ["word", "carry"], top, block.constant(1))[0]
            scratch = self.function.slot(16)
            block.store(
                scratch, block.pure("and", block.pure("xor", window, negative), block.constant(self.entries - 1))
            )
            block.store(scratch + 8, negative)
            index, sign = (block.broadcast(scratch + offset, 4) for offset in (0, 8))
            sums: list[list[Value]] = [
                [],
                [block.pure("vand", sign, block.constant([1, 0, 0, 0]))],
            ]  # -(x, l) = (x, l + 1)
            for entry in range(self.entries):
                mask = block.pure("vequal", index, block.constant([entry] * 4))
                for i, terms in enumerate(sums):
                    kept = block.pure("vand", mask, block.load(row + _ENTRY * entry + SIZE * i, SIZE))
                    terms[:] = [reduce(lambda a, b: block.pure("vxor", a, b), terms, kept)]
            for i, (total,) in enumerate(sums):
                block.store(chosen + SIZE * i, total)
        return block


def by_windows(curve: Curve, fixed_base: bool) -> Function:
    return _Windows(curve, fixed_base).build()
