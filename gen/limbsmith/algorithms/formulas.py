"""The ladder's round and the Edwards group law, one field operation at a time. Words and batches both run these.

Independent products stand next to each other, so that the CPU overlaps one's carries with the next.
"""

from typing import Protocol, TypeVar

from ..dsl.montgomery import MontgomeryCurve

LADDER_STATE = ("X2", "Z2", "X3", "Z3")  # two points, whose difference is (X1 : 1)
EDWARDS_STATE = ("X", "Y", "Z", "T")  # with X Y = Z T
ENTRY = ("minus", "plus", "product")  # of a table: (y - x) / 2, (y + x) / 2 and d x y
E = TypeVar("E")


class Operations(Protocol[E]):
    """Each names its result. One that has the name of a part of the state is an output."""

    def input(self, name: str) -> E: ...
    def add(self, name: str, first: E, second: E) -> E: ...
    def sub(self, name: str, first: E, second: E) -> E: ...
    def neg(self, name: str, element: E) -> E: ...
    def mul(self, name: str, first: E, second: E) -> E: ...
    def scale(self, name: str, element: E, factor: int, plus: E | None = None) -> E: ...
    def select(self, name: str, if_set: E, if_clear: E) -> E:
        """By the step's one bit."""


def ladder_round(f: Operations[E], curve: MontgomeryCurve, fixed_base: bool, adds: bool = True) -> None:
    """Nath's Algorithm 3.6, which selects the point to double and never swaps."""
    x2, z2, x3, z3 = map(f.input, LADDER_STATE)
    a, b, c, d = f.add("a", x2, z2), f.sub("b", x2, z2), f.add("c", x3, z3), f.sub("d", x3, z3)
    if adds:
        da, cb = f.mul("da", d, a), f.mul("cb", c, b)
    aa = _square(f, "aa", f.select("s", c, a))
    bb = _square(f, "bb", f.select("t", d, b))
    if adds:
        total, difference = f.add("f", da, cb), f.sub("g", da, cb)
    e = f.sub("e", aa, bb)
    if adds:
        gg = _square(f, "gg", difference)
    h = f.scale("h", e, curve.a24, plus=bb)
    f.mul("X2", aa, bb)
    f.mul("Z2", e, h)
    if adds:
        _square(f, "X3", total)
        if fixed_base:
            f.scale("Z3", gg, curve.base_u)
        else:
            f.mul("Z3", gg, f.input("X1"))


def edwards_addition(f: Operations[E], is_signed: bool) -> None:
    """Seven products. If `is_signed`, it subtracts the table's entry unless the bit is set."""
    x, y, z, t, minus, plus, product = map(f.input, EDWARDS_STATE + ENTRY)
    if is_signed:
        minus, plus = f.select("first", minus, plus), f.select("second", plus, minus)
        product = f.select("third", product, f.neg("negated", product))
    c = f.mul("c", t, product)
    below, above = f.sub("below", y, x), f.add("above", y, x)
    a, b = f.mul("a", below, minus), f.mul("b", above, plus)
    low, high = f.sub("f", z, c), f.add("g", z, c)
    _extended(f, f.sub("e", b, a), low, high, f.add("h", b, a))


def edwards_doubling(f: Operations[E]) -> None:
    x, y, z, _ = map(f.input, EDWARDS_STATE)
    xx, yy, zz, xy = _square(f, "xx", x), _square(f, "yy", y), _square(f, "zz", z), f.mul("xy", x, y)
    g = f.sub("g", xx, yy)
    sum_ = f.add("f", f.add("zz2", zz, zz), g)
    _extended(f, f.neg("e", f.add("xy2", xy, xy)), sum_, g, f.add("h", xx, yy))


def _square(f: Operations[E], name: str, element: E) -> E:
    return f.mul(name, element, element)


def _extended(operations: Operations[E], e: E, f: E, g: E, h: E) -> None:
    """The point (e / g, h / f)."""
    for name, factors in zip(EDWARDS_STATE, ((e, f), (g, h), (f, g), (e, h)), strict=True):
        operations.mul(name, *factors)
