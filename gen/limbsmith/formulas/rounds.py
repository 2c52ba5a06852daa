"""Which terms of a formula share a vector: as a grouping states, or else as a simple scheduler finds."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeVar

from .graph import Formula, expanded
from .terms import Term

Round = tuple[Term | None, ...]  # a term for each lane that is not idle
Stored = tuple[str | int | None, ...]  # likewise, the name of an input or output, or a constant
T = TypeVar("T")
_LIGHT = 4  # the most addends that one round takes for a lane, unless they are one multiple


def is_stated(formula: Formula, width: int) -> bool:
    """Whether it has a grouping for so many lanes."""
    return formula.grouping is not None and len(formula.grouping.rounds[0].split()) == width


def _chunks(items: Sequence[T], width: int) -> list[tuple[T | None, ...]]:
    return [(*items[i : i + width], *[None] * width)[:width] for i in range(0, len(items), width)]


def stored_vectors(formulas: Sequence[Formula], width: int) -> list[Stored]:
    """The first formula's grouping says. Without one, the outputs come first, and then the other inputs."""
    if formulas[0].grouping and is_stated(formulas[0], width):
        vectors = (vector.split() for vector in formulas[0].grouping.stored)
        return [tuple(None if x == "_" else int(x) if x.isdigit() else x for x in vector) for vector in vectors]
    outputs = dict.fromkeys(name for formula in formulas for name in formula.output_names)
    others = dict.fromkeys(term.name for formula in formulas for term in formula.inputs if term.name not in outputs)
    return [*_chunks(list(outputs), width), *_chunks(list(others), width)]


def rounds_of(formula: Formula, width: int) -> list[Round]:
    if not (formula.grouping and is_stated(formula, width)):
        return _Scheduler(formula, width).rounds
    named = {"_": None, **{term.name: term for term in formula.inputs}, **formula.variables}
    return [tuple(named[name] for name in names.split()) for names in formula.grouping.rounds]


class _Scheduler:
    """Each round of products takes those that have the most products after them. Sums wait until one needs them."""

    def __init__(self, formula: Formula, width: int) -> None:
        self.width = width
        self.rounds: list[Round] = []
        self.done = {*formula.arguments, *(term for term in formula.terms if term.kind == "constant")}

        @cache
        def products_after(term: Term) -> int:
            users = (user for user in formula.terms if term in user.operands)
            return max((products_after(user) + (user.kind == "product") for user in users), default=0)

        waiting = sorted((term for term in formula.terms if term.kind == "product"), key=products_after, reverse=True)
        while waiting:
            products = [term for term in waiting if all(map(self._is_ready, term.operands))][:width]
            self._linear(term.operands[side] for side in (0, 1) for term in products)
            self._append(products)
            waiting = [term for term in waiting if term not in self.done]
        self._linear(formula.outputs)

    def _is_ready(self, term: Term) -> bool:
        """Whether it needs no more products."""
        return term in self.done or (term.kind != "product" and all(map(self._is_ready, term.operands)))

    def _append(self, terms: Iterable[Term]) -> None:
        new = [term for term in dict.fromkeys(terms) if term not in self.done]
        self.rounds += _chunks(new, self.width)
        self.done.update(new)

    def _linear(self, terms: Iterable[Term]) -> None:
        """A round can take sums of sums, if they are light, but a selection takes a round of its own."""
        wanted = [term for term in terms if term not in self.done]
        heavy = [term for term in wanted if sum(map(abs, expanded(term, self.done.__contains__).values())) > _LIGHT]
        if heavy:
            self._linear(operand for term in heavy for operand in term.operands)
        parts = (part for term in wanted for part in expanded(term, self.done.__contains__))
        selections = [part for part in parts if part not in self.done]
        if selections:
            self._linear(operand for term in selections for operand in term.operands[1:])
        for bit in dict.fromkeys(term.operands[0] for term in selections):
            self._append(term for term in selections if term.operands[0] is bit)
        self._append(wanted)
