"""Judges a whole function: RFC 8032's strict decoding, the sum, and the encoding of the result.

A point is y, little-endian, with the parity of x in the top bit. `valid` is 1 just where y is below p, the curve has
such a point, and the bit is clear if x is 0. The function must encode (X, Y) * (valid Z)^(p - 2), which gives zeros if
it refuses the point. That identity holds for any X, Y and Z, and so also where the tracker knows nothing.
"""

from ...engine.advice import Adviser
from ...engine.rule import GENERATOR
from ...engine.run import Run
from ...fields.polynomials import constant
from ...refusal import Obligation
from ..encodings import Encodings, WithParity, words_of
from ..group import GroupFunction
from ..ranges import RANGE_CHECK
from .curve import CompleteEdwards

_require = Obligation.RESULT.require


class EdwardsFunction(GroupFunction):
    def __init__(self, run: Run, adviser: Adviser, rule: CompleteEdwards) -> None:
        self.size = size = run.contract.scalar_length
        scalars = [words_of(run, name, range(size)) for name in "kj" if name in run.signature.buffers]
        super().__init__(run, adviser, rule, *scalars)
        self.encodings, self.plain = Encodings(run), WithParity(run)
        self.roles[""] = self.plain
        self.valid = constant(self.field, 1)
        if "point" in run.signature.buffers:
            short = self.plain.names.short
            y, y_fits = self.encodings.coordinate("y", words_of(run, "point", range(size), without_top=True))
            is_odd = self.encodings.bit("sign", "point", 8 * size - 1)
            self.roles[RANGE_CHECK] = self.encodings.range_check()
            x, is_root = self.plain.root(short(y * y - 1), short(rule.d * y * y - rule.a), is_odd)
            self.tracker.take_argument((x, y), lambda *coordinates: coordinates, self.base)
            self.valid = y_fits * is_root * (1 - is_odd * x.is_zero())

    def check_results(self) -> None:
        """Establishes the module's statement. The argument may have any order, so its multiple must be k itself."""
        run, short = self.run, self.plain.names.short
        total, (x, y, z) = self.last_point(self.tracker.rule.affine, lambda x, y, scale: (x * scale, y * scale, scale))
        is_exact = "point" not in run.signature.buffers or total[GENERATOR] == self.scalars[GENERATOR]
        _require(is_exact, "the point is not multiplied by exactly k, as one of small or mixed order must be")
        self.require_scalars(total)
        denominator = short(self.valid * z)
        x, y = (short(numerator * denominator.inverse()) for numerator in (x, y))
        found = self.encodings.canonical("the result's y", words_of(run, "out", range(self.size), without_top=True))
        _require(found == y, "the result's y is not Y / Z, or 0 where the point is refused")
        found = self.encodings.written_bit("the result's sign", "out", 8 * self.size - 1)
        _require(found == WithParity.parity(x), "the result's top bit is not the parity of X / Z")
        self.encodings.require_status(denominator, "a bad point")
