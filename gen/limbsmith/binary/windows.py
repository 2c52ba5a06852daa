"""Signed windows over the two halves of the scalar, k = k1 + k2 psi, in lambda coordinates.

A window v of w bits stands for the odd digit 2 v + 1 - 2^w. Odd digits keep every addition clear of its exceptions
while the halves are short, which is until the last window. That one is added with the complete formula.
"""

from ..fields.binary import SIZE
from ..ir import Block, Function, Loop, Memory, Subroutine, Value
from ..mathematics.gls import GLSGroup
from .multiplication import Multiplication, frame_words, indexed
from .points import coordinates, step

_HALF_BITS = 128
_ENTRY = 2 * SIZE


class _Windows(Multiplication):
    def __init__(self, curve: GLSGroup, fixed_base: bool, width: int) -> None:
        super().__init__(curve, fixed_base)
        self.width, self.count = width, -(-_HALF_BITS // width)
        self.windows, self.position = self.function.slot(16 * self.count), self.function.slot(8)
        self.total = self.slot(4)
        self._cut_windows()

    def _cut_windows(self) -> None:
        """If the windows have bits to spare, the top one is set, which keeps each half near zero."""
        bits, half = self.width * self.count, pow(2, -1, self.curve.order)
        top = 1 << bits - 1 if bits > _HALF_BITS else 0
        digits = self.digits(2, half, -(2 * top + 1 - (1 << bits)) * (1 + self.curve.eigenvalue) * half)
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

    def subroutine(self, role: str, inputs: list[Memory], output: Memory) -> Subroutine:
        return Subroutine(role.replace(" ", "_"), step(self.curve, role, inputs, output))

    def next_digits(self, block: Block) -> tuple[Value, list[tuple[Value, Value]]]:
        """The position; and for each half's digit d, (|d| - 1) / 2 and a mask that is set if d is negative."""
        position = block.emit("sub", ["word", "carry"], block.load(self.position), block.constant(1))[0]
        block.store(self.position, position)
        digits = []
        for j in range(2):
            (window,) = block.emit("load_indexed", ["word"], position, memory=self.windows + 8 * self.count * j)
            top = block.pure("shr", window, number=self.width - 1)
            negative = block.emit("sub", ["word", "carry"], top, block.constant(1))[0]
            size = block.pure("and", block.pure("xor", window, negative), block.constant((1 << self.width - 1) - 1))
            digits.append((size, negative))
        return position, digits

    def select(self, block: Block, row: Memory, entries: int, index: Value, negative: Value, chosen: Memory) -> None:
        """Reads every entry of the row, and keeps one. Adding 1 to lambda negates it."""
        scratch = self.function.slot(16)
        block.store(scratch, index)
        block.store(scratch + 8, negative)
        indices, signs = (block.broadcast(scratch + offset, 4) for offset in (0, 8))
        sums = {1: block.pure("vand", signs, block.constant([1, 0, 0, 0]))}
        for entry in range(entries):
            mask = block.pure("vequal", indices, block.constant([entry] * 4))
            for i in range(2):
                kept = block.pure("vand", mask, block.load(row + _ENTRY * entry + SIZE * i, SIZE))
                sums[i] = block.pure("vxor", sums[i], kept) if i in sums else kept
        for i, total in sums.items():
            block.store(chosen + SIZE * i, total)

    def finish_with(self, last_window: list[Subroutine]) -> Function:
        """Those steps leave the last window's point in the place of the total."""
        self.run("to xs", coordinates(self.total, 3), upper := self.slot(3))
        self.then(*last_window)
        self.run("to xs", coordinates(self.total, 3), self.total)
        return self.finish(upper, self.total)


def _fixed_base(curve: GLSGroup) -> Function:
    """A row of odd multiples for each window, so that nothing is doubled. It serves both halves."""
    m = _Windows(curve, fixed_base=True, width=5)
    entries, chosen = 1 << m.width - 1, [m.slot(2), m.slot(2)]
    points = m.multiples(range(0, m.width * m.count, m.width), entries)
    block = Block(note="the entries for the next windows")
    position, digits = m.next_digits(block)
    table = Value("word", tuple(word for point in points for word in frame_words(*point)))
    row = indexed(block, table, position, _ENTRY * entries)
    for digit, place in zip(digits, chosen, strict=True):
        m.select(block, row, entries, *digit, place)
    total, (first, second) = coordinates(m.total, 4), (coordinates(place, 2) for place in chosen)
    look_up = [Subroutine("look_up", block), m.subroutine("psi affine", second, chosen[1])]
    add, join = m.subroutine("add affine", total + second, m.total), m.subroutine("join", total, m.total)
    one_window = [*look_up, m.subroutine("lift", first, m.total), add]
    body = Loop(m.count - 2, m.counter, [*look_up, step(curve, "add affine", total + first, m.total), add])
    m.then(*one_window, body, join)
    return m.finish_with([*one_window, join])


def _joint_table(m: _Windows) -> Memory:
    """Entry 2 i + j is (2 i + 1) P + (2 j + 1) psi(P). Entry 4 + 2 j + i is its image under psi."""
    points, table, addend, twice = m.slot(12), m.slot(16), m.slot(4), m.slot(4)
    total = coordinates(m.total, 3)
    add = m.subroutine("add", total + coordinates(addend, 3), m.total)

    def add_for(entry: int) -> None:
        m.then(add)
        m.copy(m.total, points + 3 * SIZE * entry, 3)

    m.run("to lambda", coordinates(m.point, 2), m.total)
    m.run("psi lambda", total, addend)
    m.run("double", total, twice)
    add_for(0)
    m.copy(twice, addend, 3)
    add_for(2)
    m.run("psi lambda", coordinates(twice, 3), addend)
    add_for(3)
    m.copy(points, m.total, 3)
    add_for(1)
    m.run("normalise", coordinates(points, 12), table)
    for entry, image in enumerate((4, 6, 5, 7)):
        m.run("psi affine", coordinates(table + _ENTRY * entry, 2), table + _ENTRY * image)
    return table


def _variable_base(curve: GLSGroup) -> Function:
    """One entry serves the windows of both halves. Since psi turns (a, b) into (-b, a), four points give them all."""
    m = _Windows(curve, fixed_base=False, width=2)
    table, chosen = _joint_table(m), m.slot(2)
    block = Block(note="the entry for the next windows")
    _, ((first, first_sign), (second, sign)) = m.next_digits(block)
    turned = block.pure("and", block.pure("xor", first_sign, sign), block.constant(4))
    sizes = block.pure("or", block.pure("shl", first, number=1), second)
    m.select(block, table, 8, block.pure("or", sizes, turned), sign, chosen)
    total, entry, look_up = coordinates(m.total, 4), coordinates(chosen, 2), Subroutine("look_up", block)
    one_window = [look_up, m.subroutine("lift", entry, m.total), m.subroutine("join", total, m.total)]
    double = m.subroutine("double", total[:3], m.total)
    body = Loop(m.count - 2, m.counter, [look_up, double, step(curve, "double and add", total + entry, m.total)])
    m.then(*one_window, body, double, double)
    return m.finish_with(one_window)


def by_windows(curve: GLSGroup, fixed_base: bool) -> Function:
    return _fixed_base(curve) if fixed_base else _variable_base(curve)
