"""Judges a whole function: the checks on the point, the sum, and the result's bytes.

The checks give three bits, whose product `valid` is 1 just for a point on the curve. The function must give
(X, Y) * (valid Z)^(p - 2), which is zero if it refuses the point or reaches infinity, and return -1 if valid Z is zero.
That identity holds for any X, Y and Z, and so also where the point is refused and the tracker knows nothing.
"""

from collections.abc import Mapping
from dataclasses import replace

from ...arithmetic.atoms import combine
from ...arithmetic.cuts import Case, Element, weighted
from ...arithmetic.forms import BIT, Form
from ...contracts.hints import Located, Place, Step
from ...contracts.operations import RETURNED
from ...engine.advice import Adviser
from ...engine.run import Limbs, Role, Run
from ...fields.polynomials import Polynomial, constant, variable
from ...refusal import Obligation, Refusal
from ..group import GroupFunction
from .curve import PROJECTIVE, Weierstrass

RANGE_CHECK = "range check"
_require = Obligation.RESULT.require


def _big_endian(run: Run, buffer: str, offset: int) -> Limbs:
    """The number in these bytes, as words."""
    machine, places = run.machine, reversed(range(offset, offset + run.contract.byte_length))
    octets = [machine.graph.bits(machine.get((buffer, at // 8 * 8)), at % 8 * 8, 8) for at in places]
    return tuple(machine.graph.join(octets[i : i + 8]) for i in range(0, len(octets), 8))


class _RangeCheck(Role):
    """A step whose one output is 1 if its one input is below p, and 0 if not."""

    def __init__(self, run: Run, form: Form, flags: Mapping[Limbs, Polynomial]) -> None:
        """`flags` has the meaning of that output, by the words of each number that may be checked."""
        super().__init__(run)
        self._form = form
        self._flags = flags

    def prove(self, step: Step, elements: Mapping[str, Element]) -> int:
        """Establishes that the output is a bit, which is 1 just where the input is below p."""
        fits = len(step.inputs) == len(step.outputs) == 1 and step.inputs[0].form == self._form
        _require(fits, "a range check takes the big-endian x or y, and has one output")
        name, flag, p = step.inputs[0].name, elements[step.outputs[0].name], self.field.size
        case = Case({name: elements[name]}, {}, p)
        bit, number, solver = weighted(flag.form, case.result_limbs(flag)), case.sums[name], case.solver
        accepts_large = (bit, 1), (number, p)
        refuses_small = (combine((-1, bit)), 0), (combine((-1, number)), 1 - p)
        is_bit = flag.form == BIT and solver.within(bit, 0, 1)
        if not (is_bit and solver.impossible(*accepts_large) and solver.impossible(*refuses_small)):
            raise Refusal(Obligation.RESULT, "the flag does not say whether the coordinate is below p")
        return 3

    def follow(self, step: Step, lane: int) -> list[Polynomial]:
        """The input must be the argument itself, and not a number congruent to it."""
        limbs = self.run.limbs(step.inputs[0])
        _require(limbs in self._flags, "a range check takes the big-endian x or y, and has one output")
        return [self._flags[limbs]]


class WeierstrassFunction(GroupFunction):
    def __init__(self, run: Run, adviser: Adviser, rule: Weierstrass) -> None:
        k, size = _big_endian(run, "k", 0), run.contract.byte_length
        super().__init__(run, adviser, rule, k)
        highs = tuple((1 << word.width) - 1 for word in k)
        self.any_number = Form(tuple(range(0, 8 * size, 64)), (0,) * len(highs), highs)
        self.valid = constant(self.field, 1)
        if "point" in run.signature.buffers:
            x, y, x_fits, y_fits = (variable(self.field, name) for name in ("x", "y", "x < p", "y < p"))
            x_words, y_words = _big_endian(run, "point", 0), _big_endian(run, "point", size)
            run.known |= {x_words: (self.any_number, x), y_words: (self.any_number, y)}
            self.roles[RANGE_CHECK] = _RangeCheck(run, self.any_number, {x_words: x_fits, y_words: y_fits})
            self.tracker.take_argument((x, y), lambda *coordinates: coordinates)
            self.valid = x_fits * y_fits * (y * y - x**3 - rule.a * x - rule.b).mapped("iszero")

    def check_results(self) -> None:
        """Establishes the module's statement, for a projective point that is k times the argument."""
        run, p = self.run, self.field.size
        total, (x, y, z) = self.last_point(PROJECTIVE, lambda x, y, z, scale: (x * scale, y * scale, z * scale))
        self.require_scalar(total)
        denominator = self.valid * z
        for name, numerator, offset in (("X", x, 0), ("Y", y, run.contract.byte_length)):
            located = Located(f"the result's {name.lower()}", replace(self.any_number, most=p - 1), ())
            is_right = run.meaning(located, _big_endian(run, "out", offset)) == numerator * denominator.inverse()
            _require(is_right, f"{located.name} is not {name} / Z, or 0 where the point is refused")
        status = Located(RETURNED, Form((0,), (-1,), (0,)), (Place(run.contract.isa.result, 0, 0, 32),))
        is_right = run.meaning(status) == -denominator.mapped("iszero")
        _require(is_right, "the return value is not -1 for a bad point or infinity, and else 0")
