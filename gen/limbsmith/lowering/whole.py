"""Runs a user's formula as a whole function, with one element in each lane.

A short formula is one block. In a long one, products are calls to a few subroutines, which work on fixed slots of the
frame. So the code stays small, and the checker proves each of them once.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from ..dsl.layouts import Montgomery
from ..errors import BadInput
from ..fields.code import field_code, scalar_code
from ..fields.elements import MOST_DOUBLED, Element, FieldCode
from ..fields.plan import Plan
from ..fields.sums_of_products import sums_of_products
from ..formulas.graph import Formula
from ..formulas.tasks import Gathering, Products, Task, gatherings, tasks_of
from ..formulas.terms import SMALL, Term
from ..ir import Block, Function, Memory, Subroutine
from ..ir.hints import BIT, Hint, Spot
from .copies import copy_element

_MOST_INLINE = 3000  # operations in all of a formula's products
_MOST_SHARED = 16  # products in all the subroutines that reduce several at once
_LONGEST_BLOCK = 64  # tasks
_LARGEST_FRAME = 512 << 10
Place = Callable[[Block], Memory]


@dataclass
class Reductions:
    """What `explain` shows."""

    products: int
    by_calls: bool
    reductions: int = 0
    reduced_once: list[tuple[str, int]] = field(default_factory=list)  # each sum's name, and its count of products


def _product_size(plan: Plan) -> int:
    code = field_code(plan, Block())
    code.mul("r", code.input(Memory(0), "a"), code.input(Memory(0), "b"))
    return sum(op.name != "load" for op in code.block.ops)


def _root(term: Term) -> Term:
    """The term of which it is a multiple, give or take a constant."""
    while term.kind == "sum" and len(varying := {x for x in term.operands if x.kind != "constant"}) == 1:
        (term,) = varying
    return term


def _worth_sharing(found: Sequence[Gathering]) -> list[Gathering]:
    """Those whose subroutines save the most reductions for their size."""
    counts, kept, room = Counter(x.task.products for x in found), set(), _MOST_SHARED
    for products, count in counts.most_common():
        if products and count > 1 and len(products.pairs) <= room:
            kept.add(products)
            room -= len(products.pairs)
    return [one for one in found if one.task.products in kept]


class Whole:
    """Each term that outlives its block has a slot of its own, or still lies where a subroutine left it."""

    def __init__(self, function: Function, plan: Plan, formula: Formula, where: str) -> None:
        self.function, self.plan, self.formula, self.where = function, plan, formula, where
        largest = MOST_DOUBLED if plan.montgomery else SMALL
        products = sum(bool(task.products) for task in tasks_of(formula, [], largest))
        self.summary = Reductions(products, by_calls=products > 4 and products * _product_size(plan) > _MOST_INLINE)
        found = gatherings(formula)
        self.tasks = tasks_of(formula, _worth_sharing(found) if self.summary.by_calls else found, largest)
        self._uses_left = Counter([*formula.outputs, *(x for task in self.tasks for x in task.operands)])
        self._homes: dict[Term, Memory] = {}
        self._free: list[Memory] = []
        self._fixed: dict[int, Term] = {}  # what is in each of the subroutines' slots
        self._subroutine = cache(self._new_subroutine)

    def write(self, sources: dict[Term, Place], result: Callable[[Block], Place]) -> None:
        """Only the first block reads the arguments, and only the last writes the results, so they may overlap."""
        groups = list(self._groups())
        if len(groups) == 1 and not self._is_called(groups[0][0]):
            target = result(self._inline(groups[0], sources).block)
        else:
            first = self.function.block(note="keep the arguments")
            target = result(first)
            for term in (term for term in self.formula.arguments if self._uses_left[term]):
                copy_element(self.plan, first, sources[term](first), self._new_home(term))
            for group in groups:
                self._call(*group) if self._is_called(group[0]) else self._inline(group, {})
        if constants := [term for term in dict.fromkeys(self.formula.outputs) if term.kind == "constant"]:
            code = self._new_step()
            for term in constants:
                code.output(self._new_home(term), code.constant(*term.numbers).renamed(term.name))
        last = self.function.block(note="write the results")
        memory = target(last)
        for i, term in enumerate(self.formula.outputs):
            copy_element(self.plan, last, self._place(term), memory + i * self.plan.element_bytes)

    def _is_called(self, task: Task) -> bool:
        return task.results[0].kind == "is_zero" or (self.summary.by_calls and task.products is not None)

    def _is_ambiguous(self, task: Task, group: Sequence[Task]) -> bool:
        """Whether one operand is a multiple of another, and is made in this block. The task may compute the same
        multiple for itself, and within one step the checker could not tell that from the operand."""
        if isinstance(self.plan.layout, Montgomery):  # there each multiple that a task computes has a name
            return False
        roots = Counter(map(_root, set(task.operands)))
        made = {result for earlier in group for result in earlier.results}
        return any(operand in made and roots[_root(operand)] > 1 for operand in task.operands)

    def _groups(self) -> Iterator[list[Task]]:
        group: list[Task] = []
        for task in self.tasks:
            is_apart = group and (self._is_called(task) or self._is_called(group[0]) or self._is_ambiguous(task, group))
            if is_apart or len(group) == _LONGEST_BLOCK:
                yield group
                group = []
            group.append(task)
        if group:
            yield group

    # Slots.

    def _slot(self, number: int) -> Memory:
        return self.function.place(("operand", number), self.plan.element_bytes)

    def _new_home(self, term: Term) -> Memory:
        self._homes[term] = self._free.pop() if self._free else self.function.slot(self.plan.element_bytes)
        if self.function.frame_size > _LARGEST_FRAME:
            raise BadInput(
                f"{self.where}: on {self.plan.target}, {self.formula.name} holds more than {_LARGEST_FRAME >> 10} KiB "
                "of elements at once. Compute each value nearer to where it is used, or split the formula"
            )
        return self._homes[term]

    def _place(self, term: Term) -> Memory:
        return self._homes.get(term) or self._slot(next(n for n, held in self._fixed.items() if held is term))

    def _release(self, terms: Sequence[Term]) -> None:
        self._uses_left.subtract(terms)
        self._free += [self._homes.pop(x) for x in dict.fromkeys(terms) if not self._uses_left[x] and x in self._homes]

    # Blocks.

    def _new_step(self) -> FieldCode[Any]:
        block = self.function.block(hinted=True)
        block.each_lane = self.plan.target.lanes > 1
        return field_code(self.plan, block)

    def _inline(self, tasks: Sequence[Task], sources: dict[Term, Place]) -> FieldCode[Any]:
        code, known = self._new_step(), dict[Term, Element[Any]]()
        block, operands = code.block, [operand for task in tasks for operand in task.operands]
        uses, added = Counter(operands), {x for task in tasks if not task.products for x in task.operands}

        def element(term: Term) -> Element[Any]:
            if term.kind == "constant":
                return code.constant(*term.numbers)
            if term not in known:
                place = sources[term](block) if term in sources else self._place(term)
                known[term] = code.input(place, block.free_name(term.name.replace("[", "").replace("]", "")))
            return known[term]

        for task in tasks:
            is_only_a_factor = (
                task.results[0] not in added and self._uses_left[task.results[0]] == uses[task.results[0]]
            )
            for term, result in zip(task.results, self._computed(code, task, element, is_only_a_factor), strict=True):
                known[term] = code.cut(result) if uses[term] else result
                if self._uses_left[term] > uses[term]:
                    code.output(self._new_home(term), code.exported(known[term]).renamed(term.name))
        for term in dict.fromkeys(self.formula.outputs):
            if term in sources:
                copy_element(self.plan, block, sources[term](block), self._new_home(term))
        self._release(operands)
        return code

    def _computed(
        self, code: FieldCode[Any], task: Task, element: Callable[[Term], Element[Any]], is_only_a_factor: bool
    ) -> Sequence[Element[Any]]:
        term = task.results[0]
        if task.products:
            names = [result.name for result in task.results]
            results, reductions = sums_of_products(code, names, task.products, [*map(element, task.operands)])
            self._count(task, reductions)
            return results
        if term.kind == "sum":
            addends = list(zip(map(element, task.operands), task.factors, strict=True))
            return [code.factor_from(term.name, addends) if is_only_a_factor else code.total(term.name, addends)]
        test, *choices = task.operands
        elements, name = [*map(element, choices)], code.block.free_name(test.name)
        if not (hint := next((x for x in code.block.inputs if x.spots == (Spot(self._place(test)),)), None)):
            code.block.inputs.append(hint := Hint(name, BIT, (Spot(self._place(test)),)))
        bit = code.block.load(self._place(test), self.plan.target.vector_bytes)
        return [code.select(term.name, hint.name, bit, *elements)]

    def _count(self, task: Task, reductions: int) -> None:
        assert task.products
        self.summary.reductions += reductions
        if reductions < len(task.products.pairs):
            sums = zip(task.results, task.products.sums, strict=True)
            self.summary.reduced_once += [(x.name.removesuffix("_products"), sum(map(bool, own))) for x, own in sums]

    # Calls.

    def _new_subroutine(self, products: Products | None) -> tuple[Subroutine, int]:
        """With its count of reductions. It leaves its results in the first slots. Without products, it tests for 0."""
        block = Block(hinted=True)
        if products is None:
            for lane in range(self.plan.target.lanes):
                code, place = scalar_code(self.plan, block), self._slot(0) + 8 * lane
                code.is_zero(code.input(place, f"x{lane}"), place)
            return Subroutine("is_zero", block), 0
        block.each_lane = self.plan.target.lanes > 1
        code = field_code(self.plan, block)
        operands = [code.input(self._slot(i), f"x{i}") for i in range(1 + max(map(max, products.pairs)))]
        results, reductions = sums_of_products(code, [f"y{i}" for i in range(len(products.sums))], products, operands)
        for i, result in enumerate(results):
            code.output(self._slot(i), code.exported(result))
        return Subroutine(f"products{self._subroutine.cache_info().currsize}", block), reductions

    def _call(self, task: Task) -> None:
        subroutine, reductions = self._subroutine(task.products)
        operands, block = list(task.operands), Block(note=f"for {', '.join(term.name for term in task.results)}")
        if task.products and len(task.products.pairs) == 1 and self._fixed.get(0) is operands[-1]:
            operands.reverse()
        copy = partial(copy_element, self.plan, block)
        for number, held in list(self._fixed.items()):
            stays = number < len(operands) and operands[number] is held
            is_lost = number < len(task.results) or (number < len(operands) and not stays)
            if is_lost and self._uses_left[held] > stays and held not in self._homes and held.kind != "constant":
                copy(self._slot(number), self._new_home(held))
        for number, term in enumerate(operands):
            if self._fixed.get(number) is term:
                continue
            if term.kind == "constant":
                code = field_code(self.plan, block)
                code.packing.store(self._slot(number), code.constant(*term.numbers).limbs)
            else:
                copy(self._place(term), self._slot(number))
            self._fixed[number] = term
        self._release(operands)
        self._fixed |= dict(enumerate(task.results))
        self.function.body += [block, subroutine] if block.ops else [subroutine]
        if task.products:
            self._count(task, reductions)
