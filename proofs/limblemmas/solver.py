"""Discharges a Derivation's goals with Z3, in order. Only `unsat` proves a goal, and only a replay refutes one.

A goal is tried against the few steps just before it, and then against more. Leaving steps out only drops
hypotheses, so a proof from some of them is a proof.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import z3

from .derivation import Definition, Derivation, Goal, Value, between

RESOURCE_LIMIT = 20_000_000  # Z3's own count of work: the same on every machine, as a time limit would not be
_DEPTHS = (6, 24, 48)
_EVERY_STEP = 1 << 30
_SEARCH_TACTICS = ("simplify", "propagate-values", "solve-eqs", "smt")  # a search fixes many values: substitute them


@dataclass(frozen=True)
class Obligation:
    goal: str
    script: str  # declarations and assertions, the last of which denies the goal
    is_linear: bool
    answer: str  # "unsat"; or "sat", for the query that gave a counterexample


@dataclass(frozen=True)
class Failure:
    goal: Goal
    numbers: Mapping[Value, int] | None  # a replay that breaks the goal, or None if Z3 could not decide


@dataclass(frozen=True)
class _Query:
    script: str
    names: dict[Value, str]
    is_linear: bool
    is_complete: bool  # going deeper would add nothing


def _query(derivation: Derivation, goal: Goal, proved: set[Value], depth: int, search: bool = False) -> _Query:
    """A product is only a number within its bounds, unless those are the goal.

    A `search` adds assumptions, such as a fixed second factor. It can give a counterexample but never a proof.
    """
    names: dict[Value, str] = {}
    steps: dict[Definition, str] = {}
    is_linear = True

    def filled(formula: str, values: tuple[Value, ...]) -> str:
        return formula.format(*(names.setdefault(value, f"x{len(names)}") for value in values))

    denial = f"(not {filled(goal.formula, goal.operands)})"
    frontier = list(goal.operands)
    while frontier and depth:
        reached, frontier, depth = frontier, [], depth - 1
        for value in reached:
            step = derivation.definitions.get(value)
            if not step or step in steps or (step.pinned and not search and value is not goal.establishes):
                continue
            is_linear &= search or not step.pinned
            steps[step] = filled(step.pinned if search and step.pinned else step.formula, step.operands + step.results)
            frontier += step.operands
    facts = [between(name, value.bounds) for value, name in names.items() if value in proved]
    if search:
        facts += [between(names[value], box) for value, box in derivation.search_within.items() if value in names]
    lines = [f"(declare-const {name} Int)" for name in names.values()]
    lines += [f"(assert {fact})" for fact in (*facts, *reversed(steps.values()), denial)]
    return _Query("\n".join(lines), names, is_linear, not frontier)


def _new_solver(search: bool = False) -> z3.Solver:
    """With a context of its own, so that its work does not depend on what was asked before."""
    context = z3.Context()
    solver = z3.Then(*_SEARCH_TACTICS, ctx=context).solver() if search else z3.SimpleSolver(ctx=context)
    solver.set("rlimit", RESOURCE_LIMIT)
    return solver


@cache
def _solver_of_single_steps() -> tuple[z3.Solver, set[str]]:
    """Shared, as starting a solver costs more than such a query. Its declarations outlive a pop, so they are noted."""
    return _new_solver(), set()


@cache
def _single_step_holds(script: str) -> bool:
    solver, declared = _solver_of_single_steps()
    lines = [line for line in script.splitlines() if line not in declared]
    declared.update(line for line in lines if line.startswith("(declare-const "))
    solver.push()
    try:
        solver.from_string("".join(lines))
        return bool(solver.check() == z3.unsat)
    finally:
        solver.pop()


@cache
def _ask(script: str, search: bool = False) -> tuple[str, dict[str, int]]:
    """The answer, and for `sat` the model."""
    solver = _new_solver(search)
    solver.from_string(script)
    answer = solver.check()
    if answer != z3.sat:
        return str(answer), {}
    model = solver.model()
    return "sat", {name.name(): model[name].as_long() for name in model.decls() if name.arity() == 0}


def _single_step_proof(derivation: Derivation, goal: Goal, proved: set[Value]) -> _Query | None:
    if goal.is_congruence:
        return None
    query = _query(derivation, goal, proved, depth=1 if goal.establishes else 0)
    return query if _single_step_holds(query.script) else None


def _longer_proof(derivation: Derivation, goal: Goal, proved: set[Value]) -> _Query | None:
    for depth in (*(() if goal.is_congruence else _DEPTHS), _EVERY_STEP):
        query = _query(derivation, goal, proved, depth)
        if _ask(query.script)[0] == "unsat":
            return query
        if query.is_complete:
            break
    return None


def _counterexample(derivation: Derivation, goal: Goal, query: _Query) -> dict[Value, int] | None:
    answer, model = _ask(query.script, search=True)
    if answer != "sat":
        return None
    inputs = {value: model.get(query.names.get(value, ""), value.bounds[0]) for value in derivation.inputs}
    numbers = derivation.replay(inputs)
    is_allowed = all(value.bounds[0] <= number <= value.bounds[1] for value, number in inputs.items())
    return numbers if is_allowed and not goal.holds(*(numbers[value] for value in goal.operands)) else None


def _decide(derivation: Derivation, goal: Goal, proved: set[Value]) -> tuple[_Query, Failure | None]:
    if proof := _single_step_proof(derivation, goal, proved):
        return proof, None
    # A narrowed search is quick, and spares the attempts to prove a false goal.
    if not derivation.search_within and (proof := _longer_proof(derivation, goal, proved)):
        return proof, None
    search = _query(derivation, goal, proved, _EVERY_STEP, search=True)
    numbers = _counterexample(derivation, goal, search)
    if numbers is None and derivation.search_within and (proof := _longer_proof(derivation, goal, proved)):
        return proof, None
    return search, Failure(goal, numbers)


def discharge(derivation: Derivation) -> tuple[list[Obligation], Failure | None]:
    """The queries that decided the goals, up to the first goal that is not proved."""
    obligations, proved = [], set(derivation.inputs)
    for goal in derivation.goals:
        query, failure = _decide(derivation, goal, proved)
        if failure is None or failure.numbers is not None:
            obligations.append(Obligation(goal.text, query.script, query.is_linear, "sat" if failure else "unsat"))
        if failure:
            return obligations, failure
        if goal.establishes:
            proved.add(goal.establishes)
    return obligations, None
