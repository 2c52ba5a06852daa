"""Runs a Python function on terms, and keeps the graph. Each term takes the name of the variable that held it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from inspect import signature

from ..roles import Role
from .graph import Formula, Grouping, needed_by
from .terms import Term, as_term

Results = Sequence[Term | int]


def formula(
    outputs: str, role: Role = "", grouping: Grouping | None = None
) -> Callable[[Callable[..., Results]], Callable[..., Formula]]:
    """Decorates a function that returns these outputs. Calling it then gives the formula: its keyword arguments are
    constants, and every other parameter becomes an input."""

    def decorate(function: Callable[..., Results]) -> Callable[..., Formula]:
        def traced(**constants: object) -> Formula:
            parameters = signature(function).parameters.values()
            inputs = [x.name for x in parameters if x.kind is not x.KEYWORD_ONLY and x.name not in constants]

            def by_name(*terms: Term) -> Results:
                return function(**dict(zip(inputs, terms, strict=True)), **constants)

            return replace(trace(function.__name__, by_name, inputs, outputs.split(), role), grouping=grouping)

        return traced

    return decorate


def constants(name: str, values: Mapping[str, int]) -> Formula:
    """A formula that only sets its outputs."""
    return trace(name, partial(list, values.values()), (), list(values))


def trace(
    name: str, function: Callable[..., Results], inputs: Sequence[str], outputs: Sequence[str], role: Role = ""
) -> Formula:
    arguments = tuple(Term("input", name=name) for name in inputs)
    results: list[Term] = []
    for result in map(as_term, function(*arguments)):
        results.append(1 * result if result.kind == "input" or result in results else result)
    _absorb_multiples(results)
    terms = needed_by(results)
    variables = _variables(terms)
    for term, output in zip(results, outputs, strict=True):
        term.name = output
    _name(terms, variables, taken={*inputs, *outputs})
    return Formula(name, arguments, tuple(results), variables, role)


def _absorb_multiples(outputs: Sequence[Term]) -> None:
    """A multiple that only one sum needs becomes a factor of that sum. No sum gets more than one such factor."""
    terms = needed_by(outputs)
    uses = Counter([*outputs, *(operand for term in terms for operand in term.operands)])

    for term in (term for term in terms if term.kind == "sum"):
        for i, (operand, factor) in enumerate(term.addends):
            is_lone_multiple = operand.kind == "sum" and len(operand.operands) == 1 and uses[operand] == 1
            if is_lone_multiple and (abs(operand.numbers[0]) == 1 or max(map(abs, term.numbers)) == 1):
                addends = term.addends
                addends[i] = operand.operands[0], factor * operand.numbers[0]
                term.operands, term.numbers = zip(*addends, strict=True)


def _variables(terms: Sequence[Term]) -> dict[str, Term]:
    """Those of the functions that made the terms. Of two with one name, that of the earlier function counts."""
    variables: dict[str, Term] = {}
    for frame in dict.fromkeys(term.frame for term in terms if term.frame and term.kind != "input"):
        for name, value in frame.f_locals.items():
            if isinstance(value, Term) and value.kind != "input":
                variables.setdefault(name, value)
    return variables


def _name(terms: Sequence[Term], variables: Mapping[str, Term], taken: set[str]) -> None:
    held_by = {term: name for name, term in reversed(list(variables.items()))}
    for number, term in enumerate(terms):
        term.frame = None
        if not term.name:
            term.name = held_by.get(term, f"t{number}")
            while term.name in taken:
                term.name += "_"
            taken.add(term.name)
