"""A curve formula as a list of terms, so that each term can be made to suit the products that will read it."""

from dataclasses import dataclass
from typing import Literal

from ...dsl.montgomery import MontgomeryCurve
from ...fields.base import SMALL
from ..formulas import (
    EDWARDS_STATE,
    LADDER_STATE,
    edwards_addition,
    edwards_doubling,
    ladder_round,
)
from .products import DIFFERENCE, SUM, TIGHT


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    kind: Literal["input", "constant", "linear", "select", "product"]
    operands: "tuple[Term, ...]" = ()  # a square has one, and a product's smaller factor comes first
    numbers: tuple[int, ...] = ()  # a constant's value, or the factors of a linear term

    @property
    def size(self) -> int:
        """Roughly, before any carries."""
        if self.kind == "select":
            return max(operand.size for operand in self.operands)
        return TIGHT if self.kind != "linear" else SUM if min(self.numbers) > 0 else DIFFERENCE


class Formula:
    """`bit` names the input that `select` goes by. A term is an output if `outputs` has its name."""

    def __init__(self, name: str, role: str, outputs: tuple[str, ...], bit: str = "") -> None:
        self.name = name
        self.role = role
        self.outputs = outputs
        self.bit = bit
        self.terms: list[Term] = []
        self.only_added: tuple[str, ...] = ()  # inputs and outputs that no formula multiplies as they are

    def in_order(self) -> list[Term]:
        """Other terms come early, but if they can, not straight after a product that they would have to wait for."""
        order: list[Term] = []
        others = [term for term in self.terms if term.kind not in ("input", "product")]
        for product in (term for term in self.terms if term.kind == "product"):
            known = {term for term in self.terms if term.kind == "input"}.union(order[:-1])
            if not _follow(others, known).union(order).issuperset(product.operands):
                known.update(order)
            ready = _follow(others, known)
            order += [*(term for term in others if term in ready), product]
            others = [term for term in others if term not in ready]
        return order + others

    def _new(self, term: Term) -> Term:
        self.terms.append(term)
        return term

    def input(self, name: str) -> Term:
        return self._new(Term(name, "input"))

    def constant(self, name: str, value: int) -> Term:
        return self._new(Term(name, "constant", numbers=(value,)))

    def linear(self, name: str, *terms: tuple[Term, int]) -> Term:
        return self._new(Term(name, "linear", *zip(*terms, strict=True)))

    def add(self, name: str, first: Term, second: Term) -> Term:
        return self.linear(name, (first, 1), (second, 1))

    def sub(self, name: str, first: Term, second: Term) -> Term:
        return self.linear(name, (first, 1), (second, -1))

    def neg(self, name: str, element: Term) -> Term:
        return self.linear(name, (element, -1))

    def select(self, name: str, if_set: Term, if_clear: Term) -> Term:
        return self._new(Term(name, "select", (if_set, if_clear)))

    def mul(self, name: str, first: Term, second: Term) -> Term:
        factors = (first,) if first is second else sorted((first, second), key=lambda term: term.size)
        return self._new(Term(name, "product", tuple(factors)))

    def scale(self, name: str, element: Term, factor: int, plus: Term | None = None) -> Term:
        if factor >= SMALL:
            element, factor = self.mul(f"{name}_product", self.constant(f"{name}_factor", factor), element), 1
        return self.linear(name, *([(plus, 1)] if plus else []), (element, factor))


def _follow(terms: list[Term], known: set[Term]) -> set[Term]:
    """The known terms, and those of the others that need nothing more."""
    known = set(known)
    for term in terms:
        if known.issuperset(term.operands):
            known.add(term)
    return known


def constants(name: str, values: dict[str, int]) -> Formula:
    f = Formula(name, "", tuple(values))
    for coordinate, value in values.items():
        f.constant(coordinate, value)
    return f


def round_formula(curve: MontgomeryCurve, fixed_base: bool) -> Formula:
    f = Formula("round", "ladder", LADDER_STATE, bit="swap")
    f.only_added = LADDER_STATE
    ladder_round(f, curve, fixed_base)
    return f


def table_formulas() -> tuple[Formula, Formula]:
    add, double = (
        Formula("add", "table addition", EDWARDS_STATE, bit="positive"),
        Formula("double", "doubling", EDWARDS_STATE),
    )
    edwards_addition(add, is_signed=True)
    edwards_doubling(double)
    return add, double


def edwards_fraction(sign: int) -> Formula:
    """The Montgomery u, as (X2 : Z2)."""
    f = Formula("fraction", "", LADDER_STATE[:2])
    y, z = f.input("Y"), f.input("Z")
    f.add("X2", z, y)
    f.linear("Z2", (z, sign), (y, -sign))
    return f
