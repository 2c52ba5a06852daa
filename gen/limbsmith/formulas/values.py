"""A user's formula in Python's integers."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import prod
from random import Random

from .graph import Formula, needed_by
from .terms import Term

_MOST_TRIALS = 60


def values_of(formula: Formula, p: int, inputs: Sequence[int]) -> dict[Term, int]:
    values = {term: value % p for term, value in zip(formula.arguments, inputs, strict=True)}
    for term in formula.terms:
        operands = [values[operand] for operand in term.operands]
        match term.kind:
            case "constant":
                value = term.numbers[0]
            case "sum":
                value = sum(x * factor for x, factor in zip(operands, term.numbers, strict=True))
            case "power":
                value = pow(operands[0], term.numbers[0], p)
            case "is_zero":
                value = operands[0] == 0
            case "select":
                value = operands[1] if operands[0] else operands[2]
            case _:
                value = prod(operands)
        values[term] = value % p
    return values


def results_of(formula: Formula, p: int, inputs: Sequence[int]) -> list[int]:
    values = values_of(formula, p, inputs)
    return [values[term] for term in formula.outputs]


def _trials(formulas: Sequence[Formula], p: int) -> Iterator[list[int]]:
    """Small inputs, which are easy to follow; random ones; and those that make a tested element zero."""
    count, random = len(formulas[0].arguments), Random(0)
    yield list(range(2, count + 2))
    yield (drawn := [random.randrange(p) for _ in range(count)])
    yield from ([value] * count for value in (0, 1, p - 1))
    for formula in formulas:
        for test in (term.operands[0] for term in formula.terms if term.kind == "is_zero"):
            sources = set(needed_by([test]))
            for i in (i for i, x in enumerate(formula.arguments) if x in sources):
                at_0, at_1 = (values_of(formula, p, [*drawn[:i], x, *drawn[i + 1 :]])[test] for x in (0, 1))
                root = at_0 * pow(at_0 - at_1, -1, p) % p if at_0 != at_1 else 0  # right if it is linear in that input
                yield [*drawn[:i], root, *drawn[i + 1 :]]


def difference(code: Formula, claim: Formula, p: int) -> str | None:
    """An input on which they differ, in words, if one is found. It is the checker that proves them equal."""
    for inputs in islice(_trials([code, claim], p), _MOST_TRIALS):
        pairs = zip(results_of(code, p, inputs), results_of(claim, p, inputs), strict=True)
        for i, (got, wanted) in enumerate(pairs):
            if got != wanted:
                given = ", ".join(f"{x.name} = {_shown(n, p)}" for x, n in zip(code.arguments, inputs, strict=True))
                return f"for {given}, result {i} is {_shown(got, p)}, and should be {_shown(wanted, p)}"
    return None


def _shown(value: int, p: int) -> str:
    return str(value) if value < 1 << 32 else f"p - {p - value}" if p - value < 1 << 32 else hex(value)
