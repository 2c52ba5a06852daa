"""Proves with Z3 that a chain keeps every bound that the generated code will rely on."""

import random
from functools import cache

from limbsmith.chains.program import Integers, Program
from limbsmith.chains.shape import as_power

from .derivation import Derivation, Value
from .solver import discharge


class ChainFails(Exception):
    """The message names the spec line."""


def run_program(derivation: Derivation, program: Program, name: str = "h") -> tuple[list[Value], list[Value]]:
    inputs = derivation.limbs(name, program.inputs)
    outputs = derivation.run(program, inputs)
    assert tuple(value.bounds for value in outputs) == program.outputs
    return inputs, outputs


@cache
def prove_program(program: Program) -> int:
    """Returns the count of obligations, or raises ChainFails with the spec line whose bound fails."""
    derivation = Derivation()
    inputs, _ = run_program(derivation, program)
    obligations, failure = discharge(derivation)
    if failure:
        claim = f"{failure.goal.where}: {failure.goal.text}"
        if failure.numbers is None:
            raise ChainFails(f"{claim}, and Z3 could not decide whether it does")
        reached = as_power(failure.numbers[failure.goal.operands[0]])
        example = ", ".join(hex(failure.numbers[value]) for value in inputs)
        raise ChainFails(f"{claim}, but reaches {reached}: a carry is lost for the input {example}")
    _test_congruence(program)
    return len(obligations)


def _test_congruence(program: Program) -> None:
    """Only a test, to name the spec line early. The checker proves congruence on the machine code."""
    shape, choices = program.shape, random.Random(0)
    for _ in range(8):
        inputs = [choices.choice([low, high, choices.randint(low, high)]) for low, high in program.inputs]
        before, after = (
            sum(limb << shift for limb, shift in zip(limbs, shape.column_shifts, strict=False))
            for limbs in (inputs, program.run(Integers(), inputs))
        )
        if (before - (after << program.divides)) % shape.prime:
            example = ", ".join(map(hex, inputs))
            raise ChainFails(
                f"{program.steps[-1].where}: the chain changes the value modulo p, for the input {example}"
            )
