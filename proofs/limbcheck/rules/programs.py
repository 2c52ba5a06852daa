"""Judges a function against a straight-line program, node by node: a user's formula, or a square root's method."""

from ..contracts.hints import Located, Step
from ..contracts.signatures import element_name
from ..engine.advice import Adviser
from ..engine.run import Role, Run
from ..fields.abbreviations import Abbreviations
from ..fields.polynomials import Polynomial, constant
from ..refusal import Obligation, Refusal
from .field import FieldFunction


class Abbreviating(Role):
    """Plain steps, each of whose results gets a short meaning."""

    def __init__(self, run: Run, names: Abbreviations) -> None:
        super().__init__(run)
        self.names = names

    def follow(self, step: Step, lane: int) -> list[Polynomial]:
        """An input may also be a constant that has been copied from the file."""
        inputs = {located.name: self._meaning(located) for located in step.inputs}
        return step.evaluate(self.field, inputs, self.names.short)

    def _meaning(self, located: Located) -> Polynomial:
        """Establishes that it is a proved element or a constant, and within its form."""
        limbs = self.run.limbs(located)
        numbers = [limb.n for limb in limbs]
        if all(limb.op == "const" for limb in limbs) and located.form.admits(numbers):
            return constant(self.field, located.form.element(numbers, self.field.size))
        return self.run.meaning(located, limbs)


class ProgramFunction(FieldFunction):
    """A subclass runs its program first, so that the code's values are given the names of the program's."""

    def __init__(self, run: Run, adviser: Adviser) -> None:
        self.run = run
        self.field = run.field
        self.names = Abbreviations(run.field)
        self.roles = {"": Abbreviating(run, self.names)}
        for argument in run.arguments.values():
            self.names.short(argument)

    def require_value(self, result: Located, wanted: Polynomial) -> None:
        """Establishes that the result has its form, and this value."""
        value, wanted = self.names.short(self.run.meaning(result)), self.names.short(wanted)
        if value != wanted and self.names.sample(value) == self.names.sample(wanted):
            reason = f"{result.name} may be right, but the code's way to it is too far from the formula's to compare"
            raise Refusal(Obligation.RESULT, reason)
        self.require(value == wanted, result)


class FormulaFunction(ProgramFunction):
    def __init__(self, run: Run, adviser: Adviser) -> None:
        super().__init__(run, adviser)
        program, (result, *taken) = run.function.program, run.signature.operation.arguments
        assert program
        self._wanted: dict[str, Polynomial] = {}
        for lane in range(run.signature.lanes):
            arguments = [[run.arguments[element_name(x, i, lane)] for i in range(x.length)] for x in taken]
            try:
                values = program.evaluate(self.field, arguments, self.names.short)
            except Refusal as refusal:
                raise Refusal(Obligation.CONTRACT, f"its formula cannot be followed: {refusal.reason}") from None
            self._wanted |= {f"{element_name(result, i, lane)}'": value for i, value in enumerate(values)}

    def check_results(self) -> None:
        """In each lane, each result is the program's."""
        for result in self.run.signature.results:
            self.require_value(result, self._wanted[result.name])
