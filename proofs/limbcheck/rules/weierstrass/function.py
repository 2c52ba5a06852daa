"""Judges a whole function: the checks on the point, the sum, and the result's bytes.

The checks give three bits, whose product `valid` is 1 just for a point on the curve. The function must give
(X, Y) * (valid Z)^(p - 2), which is zero if it refuses the point or reaches infinity, and return -1 if valid Z is zero.
That identity holds for any X, Y and Z, and so also where the point is refused and the tracker knows nothing.
"""

from dataclasses import replace

from ...arithmetic.forms import Form, any_bits
from ...contracts.hints import Located, Place
from ...contracts.operations import RETURNED
from ...engine.advice import Adviser
from ...engine.run import Limbs, Run
from ...fields.polynomials import constant, variable
from ...refusal import Obligation
from ..group import GroupFunction
from ..ranges import RANGE_CHECK, RangeCheck
from .curve import PROJECTIVE, Weierstrass

_require = Obligation.RESULT.require


def _big_endian(run: Run, buffer: str, offset: int) -> Limbs:
    """The number in these bytes, as words."""
    machine, places = run.machine, reversed(range(offset, offset + run.contract.byte_length))
    octets = [machine.graph.bits(machine.get((buffer, at // 8 * 8)), at % 8 * 8, 8) for at in places]
    return tuple(machine.graph.join(octets[i : i + 8]) for i in range(0, len(octets), 8))


class WeierstrassFunction(GroupFunction):
    def __init__(self, run: Run, adviser: Adviser, rule: Weierstrass) -> None:
        k, size = _big_endian(run, "k", 0), run.contract.byte_length
        super().__init__(run, adviser, rule, k)
        self.any_number = any_bits([word.width for word in k])
        self.valid = constant(self.field, 1)
        if "point" in run.signature.buffers:
            x, y, x_fits, y_fits = (variable(self.field, name) for name in ("x", "y", "x < p", "y < p"))
            x_words, y_words = _big_endian(run, "point", 0), _big_endian(run, "point", size)
            run.known |= {x_words: (self.any_number, x), y_words: (self.any_number, y)}
            self.roles[RANGE_CHECK] = RangeCheck(run, self.any_number, {x_words: x_fits, y_words: y_fits})
            self.tracker.take_argument((x, y), lambda *coordinates: coordinates)
            self.valid = x_fits * y_fits * (y * y - x**3 - rule.a * x - rule.b).is_zero()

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
        is_right = run.meaning(status) == -denominator.is_zero()
        _require(is_right, "the return value is not -1 for a bad point or infinity, and else 0")
