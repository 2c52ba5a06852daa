"""The co-Z ladder of Huang et al., whose operations come in pairs. P and Q share a Z that is never stored.

A round takes (P, Q) to (P + Q, 2 P), and carries A = (XQ - XP)^2 and T = (XQ - XP)^3 to the next.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from ..algorithms.arguments import next_swap
from ..arithmetic.wide import Wide
from ..fields.base import FieldCode
from ..fields.two_way import Half, TwoWayCode, TwoWayLayout
from ..ir import Block, Loop, Memory
from ..ir.hints import BIT, Hint, Spot
from .points import with_its_double
from .steps import Frame, Number, triple

STATE = ("XP", "XQ", "YP", "YQ", "A", "T")
E = TypeVar("E")


class Pairs(Protocol[E]):
    """Each call is one operation or two: names, then first operands, then second ones."""

    def add(self, names: str, first: Sequence[E], second: Sequence[E]) -> list[E]: ...
    def sub(self, names: str, first: Sequence[E], second: Sequence[E]) -> list[E]: ...
    def mul(self, names: str, first: Sequence[E], second: Sequence[E]) -> list[E]: ...


def sum_and_difference(two: Pairs[E], state: Sequence[E]) -> tuple[list[E], list[E]]:
    """The X's and the Y's of P + Q and P - Q."""
    _, xq, yp, yq, a, t = state
    c, e = two.mul("c e", (xq, yp), (a, t))
    b, u = two.sub("b u", (c, yq), (t, yp))
    s, v = two.add("s v", (c, yq), (b, yp))
    x1, x2 = two.sub("x1 x2", two.mul("d f", (u, v), (u, v)), (s, s))
    rises = two.mul("g h", (u, v), two.sub("g h", (b, x2), (x1, b)))
    return [x1, x2], two.sub("y1 y2", rises, (e, e))


def coz_round(two: Pairs[E], state: Sequence[E]) -> list[E]:
    """The paper gets YQ from a square and a halving. One product in place of that square needs no halving."""
    (x1, x2), (y1, y2) = sum_and_difference(two, state)
    u, v = two.sub("u v", (x2, y2), (x1, y1))
    w, d = two.mul("w d", (u, v), (u, v))
    xp, c = two.mul("xp c", (x1, x2), (w, w))
    xq, g = two.sub("xq g", (d, c), (*two.add("s", (xp,), (c,)), xp))
    u, back = two.sub("u back", (xq, xp), (xp, xq))
    a, h = two.mul("a h", (u, v), (u, back))
    t, yp = two.mul("t yp", (u, y1), (a, g))
    return [xp, xq, yp, *two.sub("yq", (h,), (yp,)), a, t]


class OneByOne:
    def __init__(self, code: FieldCode[Wide]) -> None:
        self.code = code

    def add(self, names: str, first: Sequence[Number], second: Sequence[Number]) -> list[Number]:
        return list(map(self.code.add, names.split(), first, second))

    def sub(self, names: str, first: Sequence[Number], second: Sequence[Number]) -> list[Number]:
        return list(map(self.code.sub, names.split(), first, second))

    def mul(self, names: str, first: Sequence[Number], second: Sequence[Number]) -> list[Number]:
        return list(map(self.code.mul, names.split(), first, second))


class Ladder:
    """In words."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame

    def write(self, f: FieldCode[Wide], name: str, element: Number) -> None:
        self.frame.write(f, name, element)

    def read(self, f: FieldCode[Wide], name: str) -> Number:
        return f.input(self.frame[name], name)

    def _swapped(self, f: FieldCode[Wide]) -> list[Number]:
        """Exchanging the points negates T. XP is left as it is, since no formula reads it."""
        xp, xq, yp, yq, a, t = (self.read(f, name) for name in STATE)
        swap = self.frame.bit(f.block, "swap")
        choices = {"xq": (xp, xq), "yp": (yq, yp), "yq": (yp, yq), "t": (f.linear("minus", (t, -1)), t)}
        xq, yp, yq, t = (f.select(name, swap, *pair) for name, pair in choices.items())
        return [xp, xq, yp, yq, a, t]

    def round(self) -> Block:
        f = self.frame.step("co-Z ladder")
        for name, element in zip(STATE, coz_round(OneByOne(f), self._swapped(f)), strict=True):
            self.write(f, name, element)
        return f.block

    def emit(self, scalar: Memory, bits: range) -> None:
        """Leaves (2 m + 1) times the input in X, Y and Z, where m is those bits of the scalar under a leading 1."""
        frame, function, f = self.frame, self.frame.function, self.frame.step("co-Z doubling")
        state = with_its_double(frame, f)
        gap = f.sub("gap", state["XQ"], state["XP"])
        state["A"] = f.sqr("a", gap)
        state["T"] = f.mul("t", gap, state["A"])
        for name in STATE:
            self.write(f, name, state[name])
        function.body.append(f.block)

        counter, previous, swap = map(frame.slot, ("counter", "previous bit", "swap"))
        block = function.block(note="swap where a bit equals the one before, which is 1 at the start")
        block.store(previous, block.constant(1))
        block = next_swap(scalar, counter, bits.start, previous, swap)
        block.note = "swap if they are equal"
        block.store(swap, block.pure("xor", block.load(swap), block.constant(1)))
        function.body.append(Loop(len(bits), counter, [block, self.round()]))
        block = function.block(note="one more swap makes P - Q the input")
        block.store(swap, block.load(previous))
        function.body.append(self._end())

    def _end(self) -> Block:
        """The paper finds Z by dividing by the input's x, which can be 0. The curve's equation gives Z^4 instead."""
        f = self.frame.step("end of co-Z ladder")
        (x1, x2), (y1, y2) = sum_and_difference(OneByOne(f), self._swapped(f))
        first, second = (
            f.sub("part", f.sqr("yy", y), f.mul("xxx", f.sqr("xx", x), x)) for x, y in ((x1, y1), (x2, y2))
        )
        self.frame.write(f, "Z", f.mul("Z", f.input(self.frame["input y"], "y"), f.sub("parts", first, second)))
        factor = triple(f, "factor", f.mul("third", y2, f.sub("gap", x2, x1)))
        square = f.sqr("square", factor)
        self.frame.write(f, "X", f.mul("X", x1, square))
        self.frame.write(f, "Y", f.mul("Y", f.mul("part", y1, factor), square))
        return f.block


class TwoWayLadder(Ladder):
    """The state is three pairs, in vectors: (XP, XQ), (YP, YQ) and (A, T)."""

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self.layout = layout = TwoWayLayout(frame.plan.prime)
        self.slots = [frame.function.slot(layout.pair_bytes) for _ in STATE[::2]]
        self.bounds = tuple((-2 * high, high) for _, high in layout.reduced)

    def _place(self, name: str) -> tuple[Memory, int]:
        return self.slots[STATE.index(name) // 2], STATE.index(name) % 2

    def write(self, f: FieldCode[Wide], name: str, element: Number) -> None:
        self.layout.from_words(f, name, element, *self._place(name), self.bounds)

    def read(self, f: FieldCode[Wide], name: str) -> Number:
        return self.layout.to_words(f, name, *self._place(name), self.bounds)

    def round(self) -> Block:
        two, swap = TwoWayCode(self.layout, self.frame.step("co-Z ladder")), self.frame.slot("swap")
        two.block.inputs.append(Hint("swap", BIT, (Spot(swap),)))
        pairs = [two.input(slot, STATE[2 * i : 2 * i + 2], self.bounds) for i, slot in enumerate(self.slots)]
        state: list[Half] = [*two.swapped(swap, pairs[0]), *two.swapped(swap, pairs[1])]
        results = coz_round(two, [*state, *two.second_negated(swap, pairs[2])])
        for i, slot in enumerate(self.slots):
            two.output(slot, STATE[2 * i : 2 * i + 2], results[2 * i : 2 * i + 2], self.bounds)
        return two.block
