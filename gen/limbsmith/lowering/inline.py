"""Writes a formula into one block, term by term, in the order in which it was written."""

from collections.abc import Callable, Collection, Iterator
from typing import Protocol, TypeVar

from ..formulas.graph import Formula
from ..formulas.terms import Term

E = TypeVar("E")


class Operations(Protocol[E]):
    """Of a field. Each takes the name of its result."""

    def constant(self, value: int) -> E: ...
    def linear(self, name: str, *terms: tuple[E, int]) -> E: ...
    def mul(self, name: str, first: E, second: E) -> E: ...
    def times_constant(self, name: str, element: E, value: int) -> E: ...
    def sum_of_products(self, name: str, *terms: tuple[E, E, int]) -> E: ...


def computed(
    formula: Formula,
    field: Operations[E],
    read: Callable[[str], E],
    read_first: Collection[Term],
    other: Callable[[Term, list[E]], E] | None = None,
) -> Iterator[tuple[Term, E]]:
    """Each output, as soon as it is there. Inputs but those in `read_first` are read when they are first needed.

    `other` computes what not every field has: a selection from its two elements, or a map from its one.
    """
    known = {term: read(term.name) for term in formula.inputs if term in read_first}
    fused = {operand for term in formula.terms if formula.is_sum_of_products(term) for operand in term.operands}

    def value(term: Term) -> E:
        if term not in known:
            known[term] = read(term.name)
        return known[term]

    def compute(term: Term) -> E:
        match term.kind, term.operands:
            case "constant", _:
                return field.constant(*term.numbers)
            case "sum", _ if formula.is_sum_of_products(term):
                products = ((value(x.operands[0]), value(x.operands[1]), sign) for x, sign in term.addends)
                return field.sum_of_products(term.name, *products)
            case "sum", _:
                return field.linear(term.name, *((value(x), factor) for x, factor in term.addends))
            case "product", (first, second) if second.kind == "constant":
                return field.times_constant(term.name, value(first), *second.numbers)
            case "product", (first, second):
                return field.mul(term.name, value(first), value(second))
        assert other, f"{term.name} is a {term.kind}, which cannot be computed here"
        return other(term, [value(x) for x in term.operands[term.kind == "select" :]])

    for term in (term for term in formula.terms if term not in fused):
        known[term] = compute(term)
        if term in formula.outputs:
            yield term, known[term]
    for term in formula.inputs:  # the checker expects a hint for each
        value(term)
