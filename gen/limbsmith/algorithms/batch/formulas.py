"""Curve formulas as lists of terms, so that each term can be made to suit the products that will read it.

A product's smaller factor comes first. Neighbouring products are independent, so that the CPU overlaps them.
"""

from dataclasses import dataclass
from typing import Literal

from ...dsl import MontgomeryCurve
from ...fields.base import SMALL
from ..rounds import COORDINATES as LADDER_STATE
from ..tables.adders import COORDINATES as EDWARDS_STATE
from ..tables.adders import ENTRY


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    kind: Literal["input", "constant", "linear", "select", "product"]
    operands: "tuple[Term, ...]" = ()  # a square has one
    numbers: tuple[int, ...] = ()  # a constant's value, or the factors of a linear term


class Formula:
    """`bit` names the input that `select` goes by. A term is an output if `outputs` has its name."""

    def __init__(self, name: str, role: str, outputs: tuple[str, ...], bit: str = "") -> None:
        self.name = name
        self.role = role
        self.outputs = outputs
        self.bit = bit
        self.terms: list[Term] = []
        self.only_added: tuple[str, ...] = ()  # inputs and outputs that no formula multiplies as they are

    def _new(self, term: Term) -> Term:
        self.terms.append(term)
        return term

    def inputs(self, *names: str) -> list[Term]:
        return [self._new(Term(name, "input")) for name in names]

    def constant(self, name: str, value: int) -> Term:
        return self._new(Term(name, "constant", numbers=(value,)))

    def linear(self, name: str, *terms: tuple[Term, int]) -> Term:
        return self._new(Term(name, "linear", *zip(*terms, strict=True)))

    def add(self, name: str, first: Term, second: Term) -> Term:
        return self.linear(name, (first, 1), (second, 1))

    def sub(self, name: str, first: Term, second: Term) -> Term:
        return self.linear(name, (first, 1), (second, -1))

    def select(self, name: str, if_set: Term, if_clear: Term) -> Term:
        return self._new(Term(name, "select", (if_set, if_clear)))

    def mul(self, name: str, *factors: Term) -> Term:
        """One factor is squared."""
        return self._new(Term(name, "product", factors))

    def scale(self, name: str, term: Term, factor: int, plus: Term | None = None) -> Term:
        if factor >= SMALL:
            term, factor = self.mul(f"{name}_product", self.constant(f"{name}_factor", factor), term), 1
        return self.linear(name, *([(plus, 1)] if plus else []), (term, factor))


def constants(name: str, values: dict[str, int]) -> Formula:
    f = Formula(name, "", tuple(values))
    for coordinate, value in values.items():
        f.constant(coordinate, value)
    return f


def ladder_round(curve: MontgomeryCurve, fixed_base: bool) -> Formula:
    """It selects the point to double, and never swaps."""
    f = Formula("round", "ladder", LADDER_STATE, bit="swap")
    f.only_added = LADDER_STATE
    x2, z2, x3, z3 = f.inputs(*LADDER_STATE)
    a, b, c, d = f.add("a", x2, z2), f.sub("b", x2, z2), f.add("c", x3, z3), f.sub("d", x3, z3)
    s, t = f.select("s", c, a), f.select("t", d, b)
    aa, bb, da, cb = f.mul("aa", s), f.mul("bb", t), f.mul("da", a, d), f.mul("cb", c, b)
    e = f.sub("e", aa, bb)
    h = f.scale("h", e, curve.a24, plus=bb)
    f.mul("X2", aa, bb)
    total, difference = f.add("f", da, cb), f.sub("g", da, cb)
    gg = f.mul("gg", difference)
    f.mul("Z2", h, e)
    f.mul("X3", total)
    if fixed_base:
        f.scale("Z3", gg, curve.base_u)
    else:
        f.mul("Z3", gg, *f.inputs("X1"))
    return f


def edwards_addition() -> Formula:
    """It subtracts the table's entry unless the bit is set."""
    f = Formula("add", "table addition", EDWARDS_STATE, bit="positive")
    x, y, z, t, minus, plus, product = f.inputs(*EDWARDS_STATE, *ENTRY)
    first, second = f.select("first", minus, plus), f.select("second", plus, minus)
    third = f.select("third", product, f.linear("negated", (product, -1)))
    below, above = f.sub("below", y, x), f.add("above", y, x)
    a, b, c = f.mul("a", first, below), f.mul("b", second, above), f.mul("c", t, third)
    return _extended(f, f.sub("e", b, a), f.add("h", b, a), f.sub("f", z, c), f.add("g", z, c))


def edwards_doubling() -> Formula:
    f = Formula("double", "doubling", EDWARDS_STATE)
    x, y, z, _ = f.inputs(*EDWARDS_STATE)
    xx, yy, zz, xy = f.mul("xx", x), f.mul("yy", y), f.mul("zz", z), f.mul("xy", x, y)
    e, h, g = f.linear("e", (xy, -2)), f.add("h", xx, yy), f.sub("g", xx, yy)
    return _extended(f, e, h, f.linear("f", (zz, 2), (xx, 1), (yy, -1)), g)


def _extended(formula: Formula, e: Term, h: Term, f: Term, g: Term) -> Formula:
    """The point (e / g, h / f)."""
    for name, factors in (("X", (e, f)), ("Y", (g, h)), ("Z", (g, f)), ("T", (h, e))):
        formula.mul(name, *factors)
    return formula


def edwards_fraction(sign: int) -> Formula:
    """The Montgomery u, as (X2 : Z2)."""
    f = Formula("fraction", "", LADDER_STATE[:2])
    y, z = f.inputs("Y", "Z")
    f.add("X2", z, y)
    f.linear("Z2", (z, sign), (y, -sign))
    return f
