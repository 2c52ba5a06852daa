"""Follows an inversion through its four kinds of step, and gives its result a meaning.

The start sets (delta, f, g, d, e) = (0, p, x, 0, c), with x and c canonical, and a matrix that changes nothing.
Every update keeps x d = c f and x e = c g modulo p. After enough divsteps g is 0, so f is 1 or -1, and
d = c f / x. If x is 0, d stays 0 modulo p.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...arithmetic.claims import PrimeClaim
from ...arithmetic.cuts import Element
from ...arithmetic.forms import BIT, Form
from ...contracts.hints import Located, Step
from ...engine.run import Limbs, Role, Run
from ...fields.polynomials import Polynomial, constant, fresh
from ...refusal import Obligation, Refusal
from .batch import prove_batch, prove_last_update
from .lemmas import prove_lemmas
from .state import LAST_STATE, NEW_STATE, STATE, require, state_form
from .termination import steps_needed

START, BATCH, LAST, END = ROLES = ("start of divsteps", "divsteps", "last update of divsteps", "end of divsteps")


@dataclass(frozen=True, eq=False)
class Progress:
    """How far an inversion of x has come. Two are equal only if they are the same object."""

    x: Polynomial
    c: Polynomial
    steps: int  # with those of the matrix
    size: int  # none of f, g, d and e is further from 0
    is_last: bool  # no matrix is left to apply


class Divsteps(Role):
    """A part of the state is an integer, so it is known by its very limbs. Its meaning would fix it only modulo p."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.prime = run.contract.prime
        self._parts: dict[Limbs, tuple[str, Progress]] = {}
        self._waiting: dict[Polynomial, tuple[str, Progress]] = {}  # from `follow` to `record`

    def adapted(self, step: Step) -> Step:
        """The start and the end are proved by their claims, like any step, but from forms that are set here."""
        if step.role == START:
            return _with_fixed_start(step, self.prime)
        return _with_sign(step) if step.role == END else step

    def prove(self, step: Step, elements: Mapping[str, Element]) -> int:
        """The start and the end are plain steps. The others have their own proofs, which rest on the lemmas."""
        if step.role in (START, END):
            return super().prove(step, elements)
        return (prove_batch if step.role == BATCH else prove_last_update)(step, elements, self.prime) + prove_lemmas()

    def follow(self, step: Step, lane: int) -> list[Polynomial]:
        """Counts the divsteps, and establishes the bounds on the top limbs, which no batch proves."""
        inputs, p = self.inputs(step), self.prime
        if step.role == END:
            return self._result(step, inputs)
        form = state_form(step.outputs, LAST_STATE if step.role == LAST else NEW_STATE)
        if step.role == START:
            *_, x, _, c = self.adapted(step).evaluate(self.field, inputs)
            progress = Progress(x, c, 0, p, is_last=False)
        else:
            before = self._progress(step, STATE, is_last=False)
            steps = before.steps + (form.shifts[1] if step.role == BATCH else 0)
            progress = Progress(before.x, before.c, steps, before.size + p, is_last=step.role == LAST)
        least, greatest = -progress.size >> form.shifts[-1], progress.size >> form.shifts[-1]
        if least < form.low[-1] or greatest > form.high[-1]:
            raise Refusal(Obligation.BOUNDS, f"after {progress.steps} divsteps, a top limb may leave its range")
        parts = {fresh(self.field): (x.name.removeprefix("new_"), progress) for x in step.outputs}
        self._waiting |= parts
        return list(parts)

    def record(self, located: Located, meaning: Polynomial) -> None:
        """Notes the limbs of a part of the state."""
        limbs = self.run.record(located, meaning)
        if meaning in self._waiting:
            self._parts[limbs] = self._waiting.pop(meaning)

    def _progress(self, step: Step, names: tuple[str, ...], is_last: bool) -> Progress:
        """Establishes that the inputs of these names are the parts of one state."""
        parts = {located.name: self._parts.get(self.run.limbs(located)) for located in step.inputs}
        if first := parts.get(names[0]):
            _, progress = first
            if progress.is_last == is_last and all(parts.get(name) == (name, progress) for name in names):
                return progress
        raise Refusal(Obligation.RESULT, f"{', '.join(names)} are not the state that this step of an inversion needs")

    def _result(self, step: Step, inputs: dict[str, Polynomial]) -> list[Polynomial]:
        """d is c / x times the sign of f, so the outputs must mean the same for both signs."""
        progress, needed = self._progress(step, ("f", "d"), is_last=True), steps_needed(self.prime)
        if progress.steps < needed:
            raise Refusal(Obligation.RESULT, f"the inversion takes {progress.steps} divsteps, and needs {needed}")
        require(len(progress.x.terms) == 1, "only a product of powers can be raised to p - 2")
        quotient, step = progress.c * progress.x.inverse(), _with_sign(step)
        positive, negative = (
            step.evaluate(self.field, {**inputs, "sign": constant(self.field, sign), "d": (1 - 2 * sign) * quotient})
            for sign in (0, 1)
        )
        if positive != negative:
            raise Refusal(Obligation.RESULT, "the inversion does not undo the sign of f")
        return positive


def _with_fixed_start(step: Step, prime: int) -> Step:
    """Bounds that leave each word one value fix delta, the matrix, f and d."""
    form = state_form(step.outputs, NEW_STATE)
    shifts, top, one = form.shifts, prime >> form.shifts[-1], form.high[0] + 1
    canonical = Form(shifts, (0,) * len(shifts), form.high, prime - 1)
    digits = (*((prime >> shift) % one for shift in shifts[:-1]), top)
    fixed = {"new_delta": (-1,), "new_matrix": (one, 0, 0, one), "new_f": digits, "new_d": canonical.low}

    def required(result: Located) -> Located:
        if words := fixed.get(result.name):
            return replace(result, form=Form((0,) * len(words), words, words), claim=PrimeClaim(((sum(words), ()),)))
        return replace(result, form=canonical) if result.name in NEW_STATE else result

    return replace(step, results=tuple(map(required, step.results)))


def _with_sign(step: Step) -> Step:
    """Its claims cannot name f. They name `sign`, the top bit of f's top limb."""
    inputs = [
        Located("sign", BIT, (replace(x.places[-1], start=63, width=1),)) if x.name == "f" else x for x in step.inputs
    ]
    return replace(step, inputs=tuple(inputs))
