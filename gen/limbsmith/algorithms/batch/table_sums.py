"""A sum of table entries in each lane, by the windows of tables/windows.py.

A row has eight entries, and one vector holds the same part of all eight. A permutation of that vector then gives
every lane its own entry, and no address depends on a scalar.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ...arithmetic.lanes import LaneArithmetic, Lanes
from ...dsl.montgomery import MontgomeryCurve
from ...fields.base import FieldCode
from ...fields.plan import Bounds, Plan
from ...ir import Block, Loop, Memory, Subroutine, Value
from ...ir.hints import Spot
from ..formulas import EDWARDS_STATE, ENTRY
from ..tables.edwards import Edwards
from ..tables.windows import Windows
from .routines import Packed, Workspace, cheapest_method
from .terms import constants, edwards_fraction, table_formulas

_WIDTH = 4
_ENTRIES = 1 << _WIDTH - 1


class _Rows:
    """An item is one entry's share of a vector. It holds one limb, or two if they fit."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.size = plan.target.vector_bytes
        self.item_bits = 8 * self.size // _ENTRIES
        self.limb_bits = 32 if max(plan.shape.widths) <= 32 else 64
        self.per_item = self.item_bits // self.limb_bits
        self.vectors = -(-len(ENTRY) * plan.shape.count // self.per_item)

    def words(self, entries: Sequence[Sequence[int]]) -> list[int]:
        row = 0
        for number, entry in enumerate(entries):
            for i, limb in enumerate(limb for value in entry for limb in self.plan.shape.digits(value)):
                vector, part = divmod(i, self.per_item)
                row |= limb << 8 * self.size * vector + self.item_bits * number + self.limb_bits * part
        return [(row >> at) % 2**64 for at in range(0, 8 * self.size * self.vectors, 64)]

    def packed(self, entry: Memory) -> dict[str, Packed]:
        """Where a lookup into `entry` leaves each element."""
        count, found = self.plan.shape.count, {}
        bounds = self.plan.shape.digit_bounds
        for number, name in enumerate(ENTRY):
            places = [divmod(number * count + i, self.per_item) for i in range(count)]
            spots = tuple(Spot(entry + self.size * vector, 32 * part, self.limb_bits) for vector, part in places)
            found[name] = Packed(bounds, spots, partial(self._limbs, spots, bounds))
        return found

    def _limbs(self, spots: Sequence[Spot], bounds: Bounds, code: FieldCode[Any]) -> list[Lanes]:
        numbers, limbs = code.numbers, []
        assert isinstance(numbers, LaneArithmetic)
        for spot, limb in zip(spots, bounds, strict=True):
            assert isinstance(spot.holder, Memory)
            half = None if spot.width == 64 else spot.start // 32
            limbs.append(Lanes(limb, numbers.whole_lane(Lanes(limb, code.block.load(spot.holder, self.size), half))))
        return limbs


def windows_for(plan: Plan, curve: MontgomeryCurve) -> Windows | None:
    """With the fewest passes whose table fits. None if not even one row does."""
    rows, bits = _Rows(plan), range(curve.cofactor.bit_length() - 1, curve.field.prime.bit_length() - 1)
    options = (Windows(bits, _WIDTH, passes) for passes in range(1, -(-len(bits) // _WIDTH) + 1))
    return next((w for w in options if w.rows * rows.vectors * rows.size <= curve.table_bytes), None)


def table_sums(space: Workspace, edwards: Edwards, windows: Windows, scalars: Memory) -> Bounds:
    """Leaves X2 and Z2 in the workspace, within the bounds returned."""
    function, rows = space.function, _Rows(space.plan)
    function.table_hint = edwards.hint
    entry, digits = function.slot(rows.size * rows.vectors), function.slot(rows.size * windows.count)
    counter, first_window = function.slot(8), function.slot(8)
    space.packed = rows.packed(entry)
    start = constants("start", dict(zip(EDWARDS_STATE, windows.start(edwards), strict=True)))
    formulas = *table_formulas(), edwards_fraction(edwards.sign)
    method = cheapest_method(formulas, space)
    add, double, fraction = (method.routine(formula, space) for formula in formulas)

    block = Block(note="the table's entry for each lane's window")
    row = block.load(counter)
    number = block.add(block.times(row, windows.passes), block.load(first_window))
    table = Value("word", tuple(word for entries in windows.table(edwards) for word in rows.words(entries)))
    window = _indexed(block, block.emit("address", ["word"], memory=digits)[0], number, rows.size)
    parts = _indexed(block, block.emit("address", ["word"], table)[0], row, rows.size * rows.vectors)
    _look_up(block, rows, block.load(window, rows.size), parts, entry, space.bit)
    look_up = Subroutine("look_up", block)

    _cut_windows(function.block(note="cut the free bits of each scalar into windows"), rows, windows, scalars, digits)
    function.body.append(method.routine(start, space))
    for first in reversed(range(windows.passes)):
        block = function.block(note=f"windows {first}, {first + windows.passes}, and so on")
        block.store(first_window, block.constant(first))
        function.body.append(Loop(len(range(first, windows.count, windows.passes)), counter, [look_up, add]))
        function.body += [double] * (_WIDTH if first else 0)
    function.body.append(fraction)
    return method.tight


def _indexed(block: Block, start: Value, index: Value, stride: int) -> Memory:
    return Memory(0, "table", block.pure("offset", start, block.times(index, stride)))


def _look_up(block: Block, rows: _Rows, window: Value, row: Memory, entry: Memory, sign: Memory) -> None:
    """A window w stands for 2w - 15. Where that is negative, the entry's index is w with its bits flipped."""
    positive = block.pure("vshr", window, number=_WIDTH - 1)
    index = block.pure("vxor", window, block.pure("vsub", positive, block.constant([1] * window.lanes)))
    block.store(sign, positive)
    permute = "vpermute" if rows.item_bits == 32 else "vpermute64"
    for offset in range(0, rows.size * rows.vectors, rows.size):
        block.store(entry + offset, block.pure(permute, index, block.load(row + offset, rows.size)))


def _cut_windows(block: Block, rows: _Rows, windows: Windows, scalars: Memory, digits: Memory) -> None:
    def field(start: int, end: int, to: int) -> Value:
        """Bits of one word of the scalars, moved so that they start at bit `to`."""
        word = block.load(scalars + rows.size * (start // 64), rows.size)
        moved = block.pure("vshr" if to == 0 else "vshl", word, number=to or start % 64)
        return block.pure("vand", moved, block.constant([(1 << end - start) - 1 << to] * word.lanes))

    for i, start in enumerate(windows.bits[::_WIDTH]):
        end, boundary = min(start + _WIDTH, windows.bits.stop), start // 64 * 64 + 64
        window = field(start, min(end, boundary), 0)
        if end > boundary:
            window = block.pure("vxor", window, field(boundary, end, boundary - start))
        block.store(digits + rows.size * i, window)
