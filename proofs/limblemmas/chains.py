"""Proves with Z3 that a chain keeps every bound that the generated code will rely on."""

import random
from collections.abc import Sequence
from functools import cache, partial

from limbsmith.chains.program import Integers, Program
from limbsmith.chains.shape import as_power

from .claims import Claim, decide_bounds
from .derivation import Derivation, Value
from .limbs import weighted
from .solver import discharge


class ChainFails(Exception):
    """The message names the spec line."""


def _run(derivation: Derivation, program: Program, name: str = "h") -> tuple[list[Value], list[Value]]:
    inputs = derivation.limbs(name, program.inputs)
    outputs = derivation.run(program, inputs)
    assert tuple(value.bounds for value in outputs) == program.outputs
    return inputs, outputs


@cache
def prove_program(program: Program) -> int:
    """Returns the count of obligations, or raises ChainFails with the spec line whose bound fails."""
    derivation = Derivation()
    inputs, _ = _run(derivation, program)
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


def compiled_claims(target: str, programs: Sequence[Program]) -> list[Claim]:
    """Ledger entries for the chains that a spec compiles for one target, on the inputs that they get there."""
    claims = []
    for name in sorted({program.name for program in programs}):
        named = [program for program in programs if program.name == name]
        # Montgomery's rounds drop a word that is zero by modular reasoning, which is left to the checker.
        with_congruence = not any(program.divides for program in named)
        kept = "its bounds and the value modulo p" if with_congruence else "its bounds"
        statement = f"As this spec compiles it, on the inputs that it gets there, the chain keeps {kept}."
        state = partial(_state_compiled, programs=named, with_congruence=with_congruence)
        claims.append(Claim(name, statement, target, frozenset(), partial(decide_bounds, state)))
    return claims


def _state_compiled(derivation: Derivation, programs: Sequence[Program], with_congruence: bool) -> None:
    for index, program in enumerate(programs):
        inputs, outputs = _run(derivation, program, f"h{index}")
        if with_congruence:
            shape = program.shape
            derivation.require_congruent(weighted(outputs, shape), weighted(inputs, shape), shape.prime)
