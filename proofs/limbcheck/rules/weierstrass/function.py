"""Judges a whole function: the checks on the point, the sum, and the result's bytes.

The checks give three bits, whose product `valid` is 1 just for a point on the curve. The function must give
(X, Y) * (valid Z)^(p - 2), which is zero if it refuses the point or reaches infinity, and return -1 if valid Z is zero.
That identity holds for any X, Y and Z, and so also where the point is refused and the tracker knows nothing.
"""

from ...engine.advice import Adviser
from ...engine.run import Limbs, Run
from ...fields.polynomials import constant
from ...refusal import Obligation
from ..encodings import Encodings, WithParity, bits_of, words_of
from ..field import FieldFunction
from ..group import GroupFunction
from ..ranges import RANGE_CHECK
from .curve import Weierstrass

_require = Obligation.RESULT.require


def _big_endian(run: Run, buffer: str, offset: int) -> Limbs:
    """The number that starts there, as words."""
    return words_of(run, buffer, reversed(range(offset, offset + run.contract.byte_length)))


class WeierstrassFunction(GroupFunction):
    def __init__(self, run: Run, adviser: Adviser, rule: Weierstrass) -> None:
        scalars = [_big_endian(run, name, 0) for name in "kj" if name in run.signature.buffers]
        super().__init__(run, adviser, rule, *scalars)
        self.rule, self.encodings = rule, Encodings(run)
        self.valid = constant(self.field, 1)
        if "point" in run.signature.buffers:
            x, x_fits = self.encodings.coordinate("x", _big_endian(run, "point", 0))
            y, y_fits = self.encodings.coordinate("y", _big_endian(run, "point", run.contract.byte_length))
            self.roles[RANGE_CHECK] = self.encodings.range_check()
            self.tracker.take_argument((x, y), lambda *coordinates: coordinates, self.base)
            self.valid = x_fits * y_fits * (y * y - x**3 - rule.a * x - rule.b).is_zero()

    def check_results(self) -> None:
        """Establishes the module's statement, for a projective point that is the sum of the scalars' multiples."""
        kind = self.rule.projective
        total, (x, y, z) = self.last_point(kind, lambda x, y, z, scale: (x * scale, y * scale, z * scale))
        self.require_scalars(total)
        denominator = self.valid * z
        for name, numerator, offset in (("X", x, 0), ("Y", y, self.run.contract.byte_length)):
            what = f"the result's {name.lower()}"
            found = self.encodings.canonical(what, _big_endian(self.run, "out", offset))
            _require(
                found == numerator * denominator.inverse(), f"{what} is not {name} / Z, or 0 where the point is refused"
            )
        self.encodings.require_status(denominator, "a bad point or infinity")


class Decompression(FieldFunction):
    """SEC 1's. `valid` is 1 just where the first byte is 2 or 3, x is below p, and the curve has a point with it."""

    def __init__(self, run: Run, adviser: Adviser, rule: Weierstrass) -> None:
        super().__init__(run, adviser)
        self.encodings, plain = Encodings(run), WithParity(run)
        short = plain.names.short
        is_odd = self.encodings.bit("sign", "in", 0)
        half_of_tag = self.encodings.number("tag", (bits_of(run, "in", 1, 7),))
        x, x_fits = self.encodings.coordinate("x", _big_endian(run, "in", 1))
        self.roles = {"": plain, RANGE_CHECK: self.encodings.range_check()}
        y, is_root = plain.root(short(x**3 + rule.a * x + rule.b), 1, is_odd)  # no y is 0, since the order is odd
        self.valid = short(short(half_of_tag - 1).is_zero() * x_fits * is_root)
        self.point = short(self.valid * x), short(self.valid * y)

    def check_results(self) -> None:
        """The point is x and y times `valid`."""
        for name, wanted, offset in zip("xy", self.point, (0, self.run.contract.byte_length), strict=True):
            found = self.encodings.canonical(f"the point's {name}", _big_endian(self.run, "point", offset))
            _require(
                found == wanted, f"the point's {name} is not the one that `in` stands for, or 0 where it is refused"
            )
        self.encodings.require_status(self.valid, "a string that is no point")
