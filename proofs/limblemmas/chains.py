"""Proves with Z3 that a chain keeps every bound that the generated code will rely on."""

import random
from collections.abc import Sequence
from functools import cache

import z3

from limbsmith.chains.program import Integers, Program, Split, Step
from limbsmith.chains.shape import Interval, as_power, split_bounds
from limbsmith.errors import NotProved

RESOURCE_LIMIT = 20_000_000
Term = tuple[str, Interval]  # an SMT-LIB variable, and bounds that have been proved for it


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


class Z3Reading:
    """Each step defines new integers. Their bounds are proved before a later step may use them.

    A bound is tried against its own step first, which usually suffices, and then against the whole chain.
    """

    def __init__(self) -> None:
        self.declared: list[str] = []
        self.facts: list[str] = []
        self.local: list[str] = []  # the current step, and its operands' bounds
        self.pending: list[tuple[list[str], list[str], Term, Step]] = []
        self.step: Step | None = None

    def variable(self, bounds: Interval) -> Term:
        self.declared.append(f"(declare-const x{len(self.declared)} Int)")
        return f"x{len(self.declared) - 1}", bounds

    def _define(self, operands: Sequence[Term], definition: str, results: Sequence[Term]) -> None:
        assert self.step
        self.facts.append(definition)
        for result in results:
            self.pending.append(([*map(within, operands), definition], list(self.facts), result, self.step))
        self.facts += map(within, results)

    def sum(self, terms: Sequence[tuple[Term, int]], constant: int, bounds: Interval) -> Term:
        result = self.variable(bounds)
        total = " ".join(f"(* {_number(factor)} {name})" for (name, _), factor in terms)
        self._define([term for term, _ in terms], f"(= {result[0]} (+ 0 {_number(constant)} {total}))", [result])
        return result

    def split(self, number: Term, bits: int) -> tuple[Term, Term]:
        low, high = map(self.variable, split_bounds(number[1], bits))
        definition = f"(and (= {number[0]} (+ {low[0]} (* {1 << bits} {high[0]}))) (<= 0 {low[0]} {(1 << bits) - 1}))"
        self._define([number], definition, [low, high])
        return low, high

    def trim(self, number: Term, modulus: int, bounds: Interval) -> Term:
        result, name = self.variable(bounds), number[0]
        self._define([number], f"(= {result[0]} (ite (>= {name} {modulus}) (- {name} {modulus}) {name}))", [result])
        return result


def within(term: Term) -> str:
    name, (low, high) = term
    return f"(<= {_number(low)} {name} {_number(high)})"


@cache
def prove_program(program: Program) -> int:
    """Returns the count of obligations, or raises NotProved with the spec line whose bound fails."""
    reading = Z3Reading()
    inputs = [reading.variable(bounds) for bounds in program.inputs]
    reading.facts += map(within, inputs)
    outputs = program.run(reading, inputs, lambda step: setattr(reading, "step", step))
    assert [bounds for _, bounds in outputs] == list(program.outputs)
    solver = z3.SimpleSolver()
    solver.set("rlimit", RESOURCE_LIMIT)
    solver.from_string("".join(reading.declared))

    def refute(facts: list[str], goal: Term) -> z3.CheckSatResult:
        solver.push()
        solver.from_string(f"(assert (and {' '.join(facts)} (not {within(goal)})))")
        verdict = solver.check()
        if verdict != z3.sat or len(facts) < len(everything):
            solver.pop()
        return verdict

    for local, everything, goal, step in reading.pending:
        if refute(local, goal) != z3.unsat and (verdict := refute(everything, goal)) != z3.unsat:
            register = step.source if isinstance(step, Split) else step.target
            what = f"limb {register}" if isinstance(register, int) else repr(register)
            claim = f"{step.where}: {what} must stay from {as_power(goal[1][0])} to {as_power(goal[1][1])}"
            if verdict != z3.sat:
                raise NotProved(f"{claim}, and Z3 could not decide whether it does")
            values = [solver.model().eval(z3.Int(name), model_completion=True).as_long() for name, _ in (goal, *inputs)]
            example = ", ".join(map(hex, values[1:]))
            raise NotProved(f"{claim}, but reaches {as_power(values[0])}: a carry is lost for the input {example}")
    _test_congruence(program)
    return len(reading.pending)


def _test_congruence(program: Program) -> None:
    """Only a test, to name the spec line early. The checker proves congruence on the machine code."""
    shape, choices = program.shape, random.Random(0)
    for _ in range(8):
        inputs = [choices.choice([low, high, choices.randint(low, high)]) for low, high in program.inputs]
        before, after = (
            sum(limb << shift for limb, shift in zip(limbs, shape.shifts, strict=False))
            for limbs in (inputs, program.run(Integers(), inputs))
        )
        if (before - (after << program.divides)) % shape.prime:
            example = ", ".join(map(hex, inputs))
            raise NotProved(f"{program.steps[-1].where}: the chain changes the value modulo p, for the input {example}")
