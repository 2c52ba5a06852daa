"""Follows an inversion through its four kinds of step, and gives its result a meaning.

The start sets (delta, f, g, d, e) = (0, p, x, 0, c), with x and c canonical, and a matrix that changes nothing.
Every update keeps x d = c f and x e = c g modulo p. After enough divsteps g is 0, so f is 1 or -1, and
d = c f / x. If x is 0, d stays 0 modulo p.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from sympy.polys.rings import PolyElement

from ..forms import BIT, Form
from ..hints import Claim, Located, Step
from ..machine import Machine
from ..meanings import Meaning, Meanings
from ..refusal import Obligation, Refusal
from ..steps import ProvedStep, prove_step
from .batch import prove_batch, prove_last_update
from .lemmas import prove_lemmas
from .state import LAST_STATE, NEW_STATE, STATE, require, state_form
from .termination import steps_needed

START, BATCH, LAST, END = ROLES = ("start of divsteps", "divsteps", "last update of divsteps", "end of divsteps")


@dataclass(frozen=True, eq=False)
class Progress:
    x: Meaning
    c: Meaning
    steps: int  # with those of the matrix
    size: int  # none of f, g, d and e is further from 0


@dataclass(frozen=True)
class Part:
    """The meaning of one part of the state. No claim can use it."""

    name: str
    progress: Progress
    is_last: bool  # no matrix is left to apply


def prove_role(step: Step, caller: Machine, function: str, target: str, prime: int) -> ProvedStep:
    """The start and the end are proved by their claims, like any step, but from forms that are set here."""
    if step.role in (START, END):
        return prove_step(_start(step, prime) if step.role == START else _end(step), caller, function, target, prime)
    proof = prove_step(step, caller, function, target, prime, prove_batch if step.role == BATCH else prove_last_update)
    return replace(proof, obligations=proof.obligations + prove_lemmas())


def _start(step: Step, prime: int) -> Step:
    """Bounds that leave each word one value fix delta, the matrix, f and d."""
    form = state_form(step.outputs, NEW_STATE)
    shifts, top, one = form.shifts, prime >> form.shifts[-1], form.high[0] + 1
    canonical = Form(shifts, (0,) * len(shifts), form.high, prime - 1)
    digits = (*((prime >> shift) % one for shift in shifts[:-1]), top)
    fixed = {"new_delta": (-1,), "new_matrix": (one, 0, 0, one), "new_f": digits, "new_d": canonical.low}

    def required(result: Located) -> Located:
        if words := fixed.get(result.name):
            return replace(result, form=Form((0,) * len(words), words, words), claim=Claim(((sum(words), ()),)))
        return replace(result, form=canonical) if result.name in NEW_STATE else result

    return replace(step, results=tuple(map(required, step.results)))


def _end(step: Step) -> Step:
    """Its claims cannot name f. They name `sign`, the top bit of f's top limb."""
    inputs = [
        Located("sign", BIT, (replace(x.places[-1], start=63, width=1),)) if x.name == "f" else x for x in step.inputs
    ]
    return replace(step, inputs=tuple(inputs))


def role_outputs(step: Step, inputs: Mapping[str, Meaning], meanings: Meanings) -> list[Meaning]:
    """The meanings of the outputs of a step that `prove_role` has proved."""
    p = meanings.prime
    if step.role == END:
        return _result(_end(step), inputs, meanings)
    form = state_form(step.outputs, LAST_STATE if step.role == LAST else NEW_STATE)
    if step.role == START:
        *_, x, _, c = meanings.outputs(_start(step, p), inputs)
        require(isinstance(x, PolyElement) and isinstance(c, PolyElement), "an inversion starts from field elements")
        progress = Progress(x, c, 0, p)
    else:
        before = _progress(inputs, STATE)
        progress = Progress(before.x, before.c, before.steps + form.shifts[1] * (step.role == BATCH), before.size + p)
    if not form.low[-1] <= -progress.size >> form.shifts[-1] <= progress.size >> form.shifts[-1] <= form.high[-1]:
        raise Refusal(Obligation.BOUNDS, f"after {progress.steps} divsteps, a top limb may leave its range")
    return [Part(x.name.removeprefix("new_"), progress, step.role == LAST) for x in step.outputs]


def _progress(inputs: Mapping[str, Meaning], names: tuple[str, ...], is_last: bool = False) -> Progress:
    first = inputs.get(names[0])
    if not isinstance(first, Part) or any(inputs.get(name) != Part(name, first.progress, is_last) for name in names):
        raise Refusal(Obligation.RESULT, f"{', '.join(names)} are not the state that this step of an inversion needs")
    return first.progress


def _result(step: Step, inputs: Mapping[str, Meaning], meanings: Meanings) -> list[Meaning]:
    progress, p = _progress(inputs, ("f", "d"), is_last=True), meanings.prime
    if progress.steps < steps_needed(p):
        raise Refusal(Obligation.RESULT, f"the inversion takes {progress.steps} divsteps, and needs {steps_needed(p)}")
    require(len(progress.x) == 1, "only a product of powers can be raised to p - 2")
    d = progress.c * progress.x ** (p - 2)
    positive, negative = (
        meanings.outputs(step, {**inputs, "sign": meanings.ring(sign), "d": (1 - 2 * sign) * d}) for sign in (0, 1)
    )
    if positive != negative:
        raise Refusal(Obligation.RESULT, "the inversion does not undo the sign of f")
    return positive
