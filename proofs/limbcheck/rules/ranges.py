"""Whether a number among the arguments is below p. No polynomial says that, so it is a variable of its own."""

from collections.abc import Mapping

from ..arithmetic.atoms import combine
from ..arithmetic.cuts import Case, Element, weighted
from ..arithmetic.forms import BIT, Form
from ..contracts.hints import Step
from ..engine.advice import Adviser
from ..engine.run import Limbs, Role, Run
from ..fields.polynomials import Polynomial, variable
from ..refusal import Obligation, Refusal
from .field import FieldFunction

RANGE_CHECK = "range check"
_MISUSE = "a range check takes the words of a number among the arguments, and has one output"


class RangeCheck(Role):
    """A step whose one output is 1 if its one input is below p, and 0 if not."""

    def __init__(self, run: Run, form: Form, flags: Mapping[Limbs, Polynomial]) -> None:
        """`flags` has the meaning of that output, by the words of each number that may be checked."""
        super().__init__(run)
        self._form = form
        self._flags = flags

    def prove(self, step: Step, elements: Mapping[str, Element]) -> int:
        """Establishes that the output is a bit, which is 1 just where the input is below p."""
        fits = len(step.inputs) == len(step.outputs) == 1 and step.inputs[0].form == self._form
        Obligation.RESULT.require(fits, _MISUSE)
        name, flag, p = step.inputs[0].name, elements[step.outputs[0].name], self.field.size
        case = Case({name: elements[name]}, {}, p)
        bit, number, solver = weighted(flag.form, case.result_limbs(flag)), case.sums[name], case.solver
        accepts_large = (bit, 1), (number, p)
        refuses_small = (combine((-1, bit)), 0), (combine((-1, number)), 1 - p)
        is_bit = flag.form == BIT and solver.within(bit, 0, 1)
        if not (is_bit and solver.impossible(*accepts_large) and solver.impossible(*refuses_small)):
            raise Refusal(Obligation.RESULT, "the flag does not say whether the number is below p")
        return 3

    def follow(self, step: Step, lane: int) -> list[Polynomial]:
        """The input must be the argument itself, and not a number congruent to it."""
        limbs = self.run.limbs(step.inputs[0])
        Obligation.RESULT.require(limbs in self._flags, _MISUSE)
        return [self._flags[limbs]]


class Decoding(FieldFunction):
    def __init__(self, run: Run, adviser: Adviser) -> None:
        super().__init__(run, adviser)
        number, words = run.whole(*run.signature.inputs)
        self._fits = variable(self.field, "in < p")
        self.roles[RANGE_CHECK] = RangeCheck(run, number.form, {words: self._fits})

    def check_results(self) -> None:
        """r is the number times the flag, and the flag is returned."""
        run = self.run
        result, returned = run.signature.results
        self.require(run.meaning(result) == self._fits * run.arguments["in_0"], result)
        self.require(run.meaning(returned) == self._fits, returned)
