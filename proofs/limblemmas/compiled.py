"""Ledger entries for the chains that a spec compiles."""

from collections.abc import Sequence
from functools import partial

from limbsmith.chains.program import Program

from .chains import run_program
from .claims import Claim, decide_bounds
from .derivation import Derivation
from .limbs import weighted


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
        inputs, outputs = run_program(derivation, program, f"h{index}")
        if with_congruence:
            shape = program.shape
            derivation.require_congruent(weighted(outputs, shape), weighted(inputs, shape), shape.prime)
