"""Which terms of a formula share a vector: as a grouping states, or else as a simple scheduler finds."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import TypeVar

from .graph import Formula, expanded
from .terms import Term

Round = tuple[Term | None, ...]  # a term for each lane that is not idle
Stored = tuple[str | int | None, ...]  # likewise, the name of an input or output, or a constant
T = TypeVar("T")
_LIGHT = 4  # the most addends that one round takes for a lane, unless they are one multiple


def is_shifted(factor: int) -> bool:
    """Whether a product's columns have room for this multiple, and it takes few shifts."""
    return abs(factor) <= 64 and (3 * abs(factor) ^ abs(factor)).bit_count() <= 3  # counts its signed digits


def is_stated(formula: Formula, width: int) -> bool:
    """Whether it has a grouping for so many lanes."""
    return formula.grouping is not None and len(formula.grouping.rounds[0].split()) == width


def _chunks(items: Sequence[T], width: int) -> list[tuple[T | None, ...]]:
    return [(*items[i : i + width], *[None] * width)[:width] for i in range(0, len(items), width)]


def stored_vectors(formulas: Sequence[Formula], width: int) -> list[Stored]:
    """The first formula's grouping says. Without one, the outputs come first, and then each formula's other inputs."""
    if formulas[0].grouping and is_stated(formulas[0], width):
        vectors = (vector.split() for vector in formulas[0].grouping.stored)
        return [tuple(None if x == "_" else int(x) if x.isdigit() else x for x in vector) for vector in vectors]
    stored: list[Stored] = []
    outputs = [name for formula in formulas for name in formula.output_names]
    for names in (outputs, *([term.name for term in formula.inputs] for formula in formulas)):
        stored += _chunks([name for name in dict.fromkeys(names) if not any(name in x for x in stored)], width)
    return stored


def rounds_of(formula: Formula, width: int, carries_late: bool = False) -> list[Round]:
    """With `carries_late`, a product is left as its columns until it, or a sum of it, is a factor."""
    if not (formula.grouping and is_stated(formula, width)):
        return (_LateScheduler if carries_late else _Scheduler)(formula, width).rounds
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
            squares, depth = [x for x in products if x.operands[0] is x.operands[1]], products_after(waiting[0])
            others = [term for term in waiting if term not in squares]
            if squares and len(others) <= depth * width and all(products_after(term) < depth for term in others):
                products = squares  # a round of squares is cheaper, and the others can wait
            self._prepare(*([term.operands[side] for term in products] for side in (0, 1)))
            self._append(products)
            waiting = [term for term in waiting if term not in self.done]
        self._finish(formula.outputs)

    def _prepare(self, first: Sequence[Term], second: Sequence[Term]) -> None:
        """The factors of a round of products."""
        self._linear([*first, *second])

    def _finish(self, outputs: Sequence[Term]) -> None:
        self._linear(outputs)

    def _is_heavy(self, factors: Collection[int]) -> bool:
        return sum(map(abs, factors)) > _LIGHT

    def _is_ready(self, term: Term) -> bool:
        """Whether it needs no more products."""
        return term in self.done or (term.kind != "product" and all(map(self._is_ready, term.operands)))

    def _append(self, terms: Iterable[Term]) -> None:
        new = [term for term in dict.fromkeys(terms) if term not in self.done]
        self.rounds += _chunks(new, self.width)
        self.done.update(new)

    def _linear(self, terms: Iterable[Term]) -> None:
        wanted = [term for term in terms if term not in self.done]
        self._addends(wanted)
        self._append(wanted)

    def _addends(self, wanted: Sequence[Term]) -> None:
        """A round can take sums of sums, if they are light, but a selection takes a round of its own."""
        heavy = [term for term in wanted if self._is_heavy(expanded(term, self.done.__contains__).values())]
        if heavy:
            self._linear(operand for term in heavy for operand in term.operands)
        parts = (part for term in wanted for part in expanded(term, self.done.__contains__))
        selections = [part for part in parts if part not in self.done]
        if selections:
            self._linear(operand for term in selections for operand in term.operands[1:])
        for bit in dict.fromkeys(term.operands[0] for term in selections):
            self._append(term for term in selections if term.operands[0] is bit)


class _LateScheduler(_Scheduler):
    """Every round of sums is carried. So columns that are factors as they are join those rounds too."""

    def __init__(self, formula: Formula, width: int) -> None:
        self.columns = {term for term in formula.inputs if term.name in formula.output_names}
        self.columns |= {term for term in formula.terms if term.kind == "product"}
        super().__init__(formula, width)

    def _is_heavy(self, factors: Collection[int]) -> bool:
        return len(factors) > _LIGHT or not all(map(is_shifted, factors))

    def _prepare(self, first: Sequence[Term], second: Sequence[Term]) -> None:
        """In one round if they fit, and otherwise each in the lane where it is needed."""
        self._addends([term for term in (*first, *second) if term not in self.done])
        sides = [[x if x in self.columns or x not in self.done else None for x in side] for side in (first, second)]
        wanted = [term for term in dict.fromkeys([*sides[0], *sides[1]]) if term is not None]
        if len(wanted) <= self.width:
            placed = [term if sides[0].index(term) == lane else None for lane, term in enumerate(sides[0])]
            others = (term for term in wanted if term not in placed)
            sides = [[next(others, None) if term is None else term for term in _chunks(placed, self.width)[0]]]
        self.rounds += [vector for side in sides for vector in _chunks(side, self.width) if wanted]
        self.done.update(wanted)
        self.columns.difference_update(wanted)

    def _finish(self, outputs: Sequence[Term]) -> None:
        """Each in its own lane."""
        if wanted := [term for term in outputs if term not in self.done]:
            self._addends(wanted)
            self.rounds += _chunks(outputs, self.width)
