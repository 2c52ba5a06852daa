"""Turns formulas into routines. Products are calls, and the terms between two calls are one block."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, groupby, product
from typing import Any

from ...chains.room import Overflow
from ...chains.shape import union
from ...fields.base import Element, FieldCode
from ...fields.code import field_code
from ...fields.plan import Bounds, Plan, contains
from ...ir import Block, Call, Function, Memory, Routine, hints
from ...ir.cost import cost
from ...ir.hints import BIT, Form, Hint, Spot
from ..invariants import find_invariant
from .products import (
    POINTER_BIAS,
    TIGHT,
    Room,
    element_of,
    loaded,
    product_for,
    sizes_above,
    worthwhile_rooms,
)
from .terms import Formula, Term

_LINEAR = ("constant", "linear", "select")


@dataclass(frozen=True)
class Packed:
    """An input that is not laid out as an element. The spots are those of lane 0."""

    bounds: Bounds
    spots: tuple[Spot, ...]
    load: Callable[[FieldCode[Any]], list[Any]]


class Workspace:
    """The part of the frame where routines keep their inputs and outputs, by name, and their other terms."""

    def __init__(self, function: Function, plan: Plan) -> None:
        self.function = function
        self.plan = plan
        self.bit = function.slot(plan.target.vector_bytes)
        self.packed: dict[str, Packed] = {}
        self._slots: dict[str | int, Memory] = {}

    def __getitem__(self, name: str | int) -> Memory:
        if name not in self._slots:
            self._slots[name] = self.function.slot(self.plan.element_bytes)
        return self._slots[name]


@dataclass(frozen=True)
class Method:
    """What all routines of a function agree on."""

    plan: Plan
    tight: Bounds  # of whatever has been carried
    square: Room
    multiply: Room

    @cached_property
    def loose(self) -> Bounds:
        """Of a product that is only added."""
        if not self.plan.target.has_madd:
            return self.tight
        columns = (product_for(self.plan, self.tight, room, True).result for room in (self.square, self.multiply))
        return field_code(self.plan, Block()).widen(tuple(map(union, self.tight, *columns)))

    def routine(self, formula: Formula, space: Workspace) -> Routine:
        return _Writer(self, formula, space).routine


def cheapest_method(formulas: Sequence[Formula], space: Workspace) -> Method:
    """The first formula is the one where the time goes. Roomier products cost more, but need fewer carries."""
    plan, trial = space.plan, Workspace(Function("", ()), space.plan)
    trial.packed = space.packed
    start = field_code(plan, Block()).widen(plan.bounds)

    def price(rooms: tuple[Room, Room]) -> float:
        return _Writer(Method(plan, start, *rooms), formulas[0], trial).price

    def closed(rooms: tuple[Room, Room]) -> Method:
        def results(tight: Bounds) -> list[Bounds]:
            method = Method(plan, tight, *rooms)
            return [bounds for formula in formulas for bounds in _Writer(method, formula, trial).meant_to_be_tight]

        return Method(plan, find_invariant(plan, plan.bounds, results), *rooms)

    for rooms in sorted(product(worthwhile_rooms(plan, start, 1), worthwhile_rooms(plan, start, 2)), key=price):
        try:
            return closed(rooms)
        except Overflow:
            continue
    return closed((Room((TIGHT,)), Room((TIGHT, TIGHT))))


class _Writer:
    def __init__(self, method: Method, formula: Formula, space: Workspace) -> None:
        self.method = method
        self.formula = formula
        self.space = space
        self.plan = space.plan
        self.sizes = sizes_above(self.plan, method.tight)
        self.routine = Routine(formula.name, formula.role)
        self.meant_to_be_tight: list[Bounds] = []
        self.price = 0.0
        self.stored: dict[Term, tuple[Memory, Bounds]] = {}
        self._scratch: dict[Term, int] = {}  # the slots in use
        self._outputs: dict[str, Hint] = {}
        self._write()

    def _write(self) -> None:
        formula, routine = self.formula, self.routine
        routine.inputs += [Hint(formula.bit, BIT, (Spot(self.space.bit),))] if formula.bit else []
        for term in (term for term in formula.terms if term.kind == "input"):
            if packed := self.space.packed.get(term.name):
                routine.inputs.append(Hint(term.name, Form(self.plan.shape.shifts, packed.bounds), packed.spots))
            else:
                bounds = self.method.loose if term.name in formula.only_added else self.method.tight
                self.stored[term] = self.space[term.name], bounds
                routine.inputs.append(self._hint(term.name, term, {}))
        groups = [list(group) for _, group in groupby(formula.in_order(), lambda term: term.kind in _LINEAR or term)]
        for i, group in enumerate(groups):
            read_later = {operand for later in groups[i + 1 :] for term in later for operand in term.operands}
            routine.parts.append(self._block(group, read_later) if group[0].kind in _LINEAR else self._call(*group))
            self._scratch = {term: slot for term, slot in self._scratch.items() if term in read_later}
        routine.outputs += [self._outputs[name] for name in formula.outputs]

    def _hint(self, name: str, term: Term, meaning: hints.Formula) -> Hint:
        memory, bounds = self.stored[term]
        spots = tuple(Spot(memory + self.plan.target.vector_bytes * i) for i in range(len(bounds)))
        return Hint(name, Form(self.plan.shape.shifts, bounds), spots, hints.as_claim(meaning) if meaning else "")

    def _keep(self, term: Term, bounds: Bounds, meaning: hints.Formula) -> list[Hint]:
        """Gives the term a slot. An output's hint comes at the routine's end."""
        if term.name in self.formula.outputs:
            self.stored[term] = self.space[term.name], bounds
            self._outputs[term.name] = self._hint(f"new_{term.name}", term, meaning)
            return []
        self._scratch[term] = next(slot for slot in count() if slot not in self._scratch.values())
        self.stored[term] = self.space[self._scratch[term]], bounds
        return [self._hint(term.name, term, meaning)]

    def _room(self, product: Term) -> Room:
        return self.method.square if len(product.operands) == 1 else self.method.multiply

    def _call(self, term: Term) -> tuple[Call, list[Hint]]:
        method, names = self.method, (term.operands[0].name, term.operands[-1].name)
        as_columns = self.plan.target.has_madd and self._limit(term) is None
        called = product_for(self.plan, method.tight, self._room(term), as_columns)
        self.meant_to_be_tight += [] if as_columns else [called.result]
        self.price += called.price
        results = self._keep(term, method.loose if as_columns else method.tight, {tuple(sorted(names)): 1})
        pointers = tuple(self.stored[x][0] + POINTER_BIAS for x in (term, *term.operands))
        return Call(called.subroutine, pointers, f"{term.name} = {' * '.join(names)}"), results

    def _limit(self, term: Term) -> int | None:
        """The size that the term must not exceed, if there is one."""
        sizes = [TIGHT] if term.name in self.formula.outputs and not self._may_be_loose(term) else []
        for user in (user for user in self.formula.terms if user.kind == "product" and term in user.operands):
            sizes += [size for x, size in zip(user.operands, self._room(user).sizes, strict=True) if x is term]
        return min(sizes, default=None)

    def _may_be_loose(self, output: Term) -> bool:
        return output.kind == "product" and output.name in self.formula.only_added

    def _block(self, terms: list[Term], read_later: set[Term]) -> tuple[Block, list[Hint]]:
        code, results = field_code(self.plan, Block()), []
        known: dict[Term, tuple[Element[Any], hints.Formula]] = {}
        for term in terms:
            known |= {x: (self._load(code, x), hints.named(x.name)) for x in term.operands if x not in known}
            element, meaning = self._compute(code, term, [known[x] for x in term.operands])
            if term in read_later or term.name in self.formula.outputs:
                room = self._limit(term)
                if room is not None and not contains(self.sizes[room], element.bounds):
                    element = code.tighten(element)
                if room is not None and not contains(self.sizes[room], element.bounds):
                    self.meant_to_be_tight.append(element.bounds)
                bounds = next((size for size in self.sizes if contains(size, element.bounds)), element.bounds)
                results += self._keep(term, bounds, meaning)
                meaning = hints.named(term.name)
                element.limbs = [code.numbers.held(*limb) for limb in zip(element.limbs, bounds, strict=True)]
            known[term] = element_of(code, element.limbs, term.name), meaning
        # Limb by limb, which is then also the order in which the sums are formed.
        for i in range(self.plan.shape.count):
            for term in (term for term in terms if term in self.stored):
                code.numbers.store(self.stored[term][0] + self.plan.target.vector_bytes * i, known[term][0].limbs[i])
        self.price += cost(code.block, self.plan.target)
        return code.block, results

    def _load(self, code: FieldCode[Any], term: Term) -> Element[Any]:
        if term in self.stored:
            return loaded(code, *self.stored[term], term.name)
        return element_of(code, self.space.packed[term.name].load(code), term.name)

    def _compute(
        self, code: FieldCode[Any], term: Term, operands: list[tuple[Element[Any], hints.Formula]]
    ) -> tuple[Element[Any], hints.Formula]:
        if term.kind == "constant":
            return code.constant(*term.numbers), {(): term.numbers[0]}
        elements, meanings = zip(*operands, strict=True)
        if term.kind == "linear":
            element = code.linear(term.name, *zip(elements, term.numbers, strict=True))
            return element, hints.linear(*zip(meanings, term.numbers, strict=True))
        code.block.note = f"{term.name} = {elements[0].names} if {self.formula.bit} else {elements[1].names}"
        bit = code.block.load(self.space.bit, self.plan.target.vector_bytes)
        change = hints.product(hints.named(self.formula.bit), hints.linear((meanings[0], 1), (meanings[1], -1)))
        limbs = code.numbers.select(bit, elements[0].limbs, elements[1].limbs)
        return element_of(code, limbs, term.name), hints.linear((meanings[1], 1), (change, 1))
