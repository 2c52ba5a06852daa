"""Inputs that make a rare carry happen.

Z3 solves only the last additions before the result, over the integers. How those behave depends mostly on the
result's residue, so one operand is then drawn at random and the other chosen to give that residue.
"""

from collections.abc import Iterator, Mapping
from random import Random

import z3
from sympy.ntheory import sqrt_mod

from ...arithmetic.atoms import Monomial, Poly, combine
from ...arithmetic.claims import PrimeClaim
from ...arithmetic.congruence import expand, prove_congruent, small_form
from ...arithmetic.cuts import Case, Element, weighted
from ...arithmetic.forms import BIT
from ...contracts.hints import Located
from ...machine.graph import const, unknown
from ...refusal import Refusal
from ...rules.field import as_one_step
from .guessed import random_limbs
from .trials import Inputs, Trials
from .values import evaluate, split

_DEPTHS = (1, 2, 3, 5, 1 << 30)
_LARGEST_SLICE = 120
_MOST_SUSPECTS = 4
_RESOURCE_LIMIT = 500_000
_NUDGES = (0, 0, 0, 1, -1, 2, -2, 3, -3, 1 << 8, -1 << 8, 1 << 32, -1 << 32)  # a solution lies at its region's edge
Goal = tuple[Poly, int]  # the polynomial is to reach the threshold


def solved_inputs(trials: Trials, random: Random) -> Iterator[Inputs]:
    signature, p = trials.signature, trials.contract.prime
    results = as_one_step(trials.contract, trials.symbol, signature).results  # or a refusal, which ends the search
    if any(x.form == BIT for x in signature.inputs):
        return
    words = {(place.base, place.offset): unknown() for x in signature.inputs for place in x.places}
    for x in signature.inputs:  # a small factor is fixed at its greatest, which makes its products linear
        if x.places[0].base not in signature.buffers:
            words[x.places[0].base, 0] = const(x.form.high[0])
    machine = trials.run(words)
    operands = {
        x.name: Element(x.form, tuple((words[at.base, at.offset], at.start, at.width) for at in x.places))
        for x in signature.inputs
    }
    for located in results:
        assert isinstance(located.claim, PrimeClaim)
        limbs = tuple((machine.get(at.cell(machine)), at.start, at.width) for at in located.places)
        case = Case({name: operands[name] for name in located.claim.names}, {}, p)
        case.assume_sum_bounds(located.claim)
        for residue, solved in _solutions(case, Element(located.form, limbs), located.claim):
            yield {x.name: solved.get(x.name) or random_limbs(x.form, random) for x in signature.inputs}
            for nudge in _NUDGES:
                target = residue + nudge * pow(2, -located.form.montgomery, p)
                yield from _operands_giving(target, located.claim, signature.inputs, p, random)


def _solutions(case: Case, result: Element, claim: PrimeClaim) -> Iterator[tuple[int, Inputs]]:
    """The right result's residue in a state that goes wrong, and operands, which serve if the code is linear."""
    form, p, limbs = result.form, case.prime, case.result_limbs(result)
    total, difference = weighted(form, limbs), case.difference(form, limbs, claim)
    rest: Poly = {}
    try:
        prove_congruent(case.atoms, case.solver, difference, p)
        ranges = [*zip(limbs, form.low, form.high, strict=True), (total, form.least_sum, form.greatest_sum)]
        ranges = [entry for entry in ranges if not case.solver.within(*entry)]
    except Refusal:
        rest = {m: c for m, c in expand(case.atoms, difference, p).items() if _may_be_nonzero(case, m)}
        suspects = [{monomial: 1} for monomial in sorted(rest, reverse=True) if monomial]
        ranges = [(poly, 0, 0) for poly in [small_form(rest, p), *suspects]] if len(rest) <= 64 else []
    goals = [
        x for poly, low, high in ranges[:_MOST_SUSPECTS] for x in ((poly, high + 1), (combine((-1, poly)), 1 - low))
    ]
    claimed = combine((pow(2, -form.montgomery, p), total), (-1, rest))
    start, tried = {atom for poly in (total, rest) for monomial in poly for atom in monomial}, []
    for depth in _DEPTHS:
        defined = case.solver.slice(start, depth)
        if defined in tried or len(defined) > _LARGEST_SLICE:
            continue
        tried.append(defined)
        for goal in goals:
            if model := _solve(case, defined, goal, start):
                operands = {name: [_at(limb, model) for limb in polys] for name, polys in case.limbs.items()}
                yield _at(claimed, model), operands


def _may_be_nonzero(case: Case, monomial: Monomial) -> bool:
    return case.atoms.monomial_interval(monomial) != (0, 0)


def _at(poly: Poly, model: Mapping[Monomial, int]) -> int:
    return sum(c * (model.get(monomial, 0) if monomial else 1) for monomial, c in poly.items())


def _solve(case: Case, defined: list[int], goal: Goal, wanted: set[int]) -> dict[Monomial, int] | None:
    """Integers that satisfy the slice and the goal. A product of words is any number within its bounds."""
    context, atoms = z3.Context(), case.atoms  # a context of its own leaves the prover's as it was
    solver = z3.SimpleSolver(ctx=context)
    solver.set("rlimit", _RESOURCE_LIMIT)
    variables: dict[Monomial, z3.ArithRef] = {}

    def variable(monomial: Monomial) -> z3.ArithRef:
        if monomial not in variables:
            x = variables[monomial] = z3.Int(f"v{len(variables)}", context)
            low, high = atoms.monomial_interval(monomial)
            solver.add(low <= x, x <= high)
            bit = next(filter(atoms.is_bit, monomial), None)
            if len(monomial) > 1 and bit is not None:
                solver.add(x == z3.If(variable((bit,)) == 1, variable(tuple(a for a in monomial if a != bit)), 0))
        return variables[monomial]

    def linear(poly: Poly) -> z3.ArithRef:
        return z3.Sum(z3.IntVal(poly.get((), 0), context), *(c * variable(m) for m, c in poly.items() if m))

    solver.add(linear(goal[0]) >= goal[1])
    for atom in sorted(wanted):
        variable((atom,))
    for atom in defined:
        solver.add(variable((atom,)) == linear(atoms.atoms[atom].definition or {}))
    for poly, low, high in case.solver.facts:
        if all(monomial in variables for monomial in poly if monomial):
            solver.add(low <= linear(poly), linear(poly) <= high)
    if solver.check() != z3.sat:
        return None
    model = solver.model()
    return {monomial: model.eval(x, model_completion=True).as_long() for monomial, x in variables.items()}


def _operands_giving(target: int, claim: PrimeClaim, inputs: list[Located], p: int, random: Random) -> Iterator[Inputs]:
    """Random operands, but for the claim's first. That is a root of the target, or follows from it linearly."""
    drawn = {x.name: random_limbs(x.form, random) for x in inputs}
    values = {x.name: x.form.element(drawn[x.name], p) for x in inputs}
    free = next(x for x in inputs if x.name == claim.names[0])
    at_0, at_1 = (evaluate(claim, {**values, free.name: x}, p) for x in (0, 1))
    if at_0 == at_1:
        return
    value = (target - at_0) * pow(at_1 - at_0, -1, p) % p
    if any(names.count(free.name) == 2 for _, names in claim.terms):
        value = sqrt_mod(value, p)
        if value is None:
            return
        value *= random.choice((1, -1))
    least = (value << free.form.montgomery) % p
    lifted = split(free.form, least + p * random.randint(0, max(free.form.greatest_sum - least, 0) // p))
    yield {**drawn, free.name: lifted if free.form.admits(lifted) else split(free.form, least)}
