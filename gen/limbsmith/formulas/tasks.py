"""A user's formula as a list of tasks, in which sums of products are gathered so that each is reduced once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from .graph import Formula
from .terms import Term

_MOST_PRODUCTS = 12  # that are reduced together
_MOST_OTHERS = 3  # addends beside them, which are added after the reduction
_LARGEST_WEIGHT = 24  # the sum of their factors' sizes
_Parts = dict[Term, int]


@dataclass(frozen=True)
class Products:
    """Sums of products, by the numbers of a task's operands. Tasks that have the same can share their code."""

    pairs: tuple[tuple[int, int], ...]
    sums: tuple[tuple[int, ...], ...]  # for each result, a factor for each pair


@dataclass(frozen=True, eq=False)
class Task:
    """Without `products`, it computes its one result as that term's kind says, but from these operands."""

    results: tuple[Term, ...]
    operands: tuple[Term, ...]
    factors: tuple[int, ...] = ()  # of a sum
    products: Products | None = None


@dataclass(frozen=True, eq=False)
class Gathering:
    """The tasks that stand in for some sums: one for their products, and one for each sum that has other addends."""

    task: Task
    rest: tuple[Task, ...]


def _products(results: Sequence[Term], sums: Sequence[_Parts]) -> Task:
    products = list(dict.fromkeys(product for parts in sums for product in parts))
    products.sort(key=lambda product: product.serial)
    operands = tuple(dict.fromkeys(operand for product in products for operand in product.operands))
    pairs = tuple((operands.index(x.operands[0]), operands.index(x.operands[1])) for x in products)
    factors = tuple(tuple(parts.get(product, 0) for product in products) for parts in sums)
    return Task(tuple(results), operands, products=Products(pairs, factors))


def _reduced_sums(formula: Formula) -> dict[Term, tuple[_Parts, _Parts]]:
    """Each term that is needed as an element, and is a sum of products that are not: those, and its other addends."""
    needed = {*formula.outputs, *(x for term in formula.terms if term.kind != "sum" for x in term.operands)}
    opened: dict[Term, tuple[_Parts, _Parts]] = {}
    for term in formula.terms:
        if term.kind == "product" and term not in needed:
            opened[term] = {term: 1}, {}
        elif term.kind == "sum":
            products, others = Counter[Term](), Counter[Term]()
            for operand, factor in term.addends:
                own = opened[operand] if operand in opened and operand not in needed else ({}, {operand: 1})
                for total, addends in zip((products, others), own, strict=True):
                    total.update({part: factor * times for part, times in addends.items()})
            parts = {x: n for x, n in products.items() if n}, {x: n for x, n in others.items() if n}
            weight = sum(abs(factor) for each in parts for factor in each.values())
            if 0 < len(parts[0]) <= _MOST_PRODUCTS and len(parts[1]) <= _MOST_OTHERS and weight <= _LARGEST_WEIGHT:
                opened[term] = parts
            else:
                needed.update(term.operands)
    return {term: parts for term, parts in opened.items() if term in needed}


def _depths(formula: Formula) -> dict[Term, int]:
    depths = defaultdict[Term, int](int)
    for term in formula.terms:
        depths[term] = (term.kind == "product") + max((depths[x] for x in term.operands), default=0)
    return depths


def gatherings(formula: Formula) -> list[Gathering]:
    """Those that save a reduction. Sums that share products go together, if none of those can wait for another."""
    sums, depths = _reduced_sums(formula), _depths(formula)
    group_of: dict[Term, list[Term]] = {}  # by each product, the sums that it is linked to
    for term, (products, _) in sums.items():
        linked = [*dict.fromkeys(x for product in products for x in group_of.get(product, ())), term]
        group_of |= {product: linked for x in linked[-2 * _MOST_PRODUCTS :] for product in sums[x][0]}
    found = []
    for group in {id(group): group for group in group_of.values()}.values():
        products = {product: 1 for term in group for product in sums[term][0]}
        is_level = len(group) == 1 or len({depths[product] for product in products}) == 1
        if is_level and len(group) < len(products) <= _MOST_PRODUCTS:
            totals = [Term("sum", name=f"{x.name}_products", frame=None) if sums[x][1] else x for x in group]
            rest = (
                Task((term,), (total, *sums[term][1]), (1, *sums[term][1].values()))
                for term, total in zip(group, totals, strict=True)
                if total is not term
            )
            found.append(Gathering(_products(totals, [sums[term][0] for term in group]), tuple(rest)))
    return found


def _plain(term: Term, largest_factor: int) -> Task:
    if term.kind == "sum" and abs(term.numbers[0]) > largest_factor:
        factor = Term("constant", numbers=term.numbers, frame=None)
        return _products([term], [{replace(term, operands=(*term.operands, factor)): 1}])
    return _products([term], [{term: 1}]) if term.kind == "product" else Task((term,), term.operands, term.numbers)


def tasks_of(formula: Formula, gathered: Iterable[Gathering], largest_factor: int) -> list[Task]:
    """In the order of the formula, as far as it can be kept. A larger factor is multiplied as a constant element."""
    maker = {term: _plain(term, largest_factor) for term in formula.terms if term.kind != "constant"}
    maker |= {result: task for one in gathered for task in (one.task, *one.rest) for result in task.results}

    def in_order(wanted: Sequence[Term]) -> dict[Task, None]:
        order, waiting = dict[Task, None](), [maker[term] for term in reversed(wanted) if term in maker]
        while waiting:
            task = waiting.pop()
            if earlier := [maker[x] for x in reversed(task.operands) if x in maker and maker[x] not in order]:
                waiting += [task, *earlier]
            else:
                order[task] = None
        return order

    used = in_order(formula.outputs)
    return list(in_order([term for term in formula.terms if maker.get(term) in used]))
