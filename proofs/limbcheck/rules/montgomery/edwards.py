"""The twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2: its law, and its map to the Montgomery curve.

Trusted: the map, and that the law has no exceptional case among points of odd order (Hisil, Wong, Carter and Dawson,
"Twisted Edwards curves revisited", 2008).
"""

import operator
from functools import lru_cache

from ...contracts.contract import Curve, EdwardsHint
from ...engine.combinations import Combination, Multiple
from ...engine.rule import GENERATOR, Coordinates, Kind, Law, NonZero, Rule
from ...fields.base import PrimeField
from ...fields.polynomials import constant
from ...refusal import Obligation

_require = Obligation.HINT.require


class Edwards(Rule):
    """Every point has odd order. On the Montgomery curve it has u = sign (1 + y) / (1 - y)."""

    has_exceptions = False

    def __init__(self, p: int, curve: Curve, hint: EdwardsHint) -> None:
        """Establishes that the hint is this Montgomery curve's Edwards form, with its base point."""
        super().__init__()
        self.field, self.order = PrimeField(p), hint.order
        ratio = -(curve.A - 2) * pow(curve.A + 2, -1, p) % p
        _require(hint.d % p in (ratio, pow(ratio, -1, p)), "d does not belong to this Montgomery curve")
        _require(
            1 < self.order < 2 * p and self.order % 2 == 1, "the base point's order is not odd, or is out of range"
        )
        self.sign = 1 if hint.d % p == ratio else -1
        self.d = d = constant(self.field, hint.d)
        self.constants = {"d": d}
        self.affine = affine = Kind("affine", ("x", "y"), lambda x, y: (x * x * y * y, (y * y - x * x - 1) / d))
        self.laws = {
            "negate": Law((affine,), affine, lambda _, point: (-point[0], point[1]), operator.neg),
            "add": Law((affine, affine), affine, self._sum, operator.add),
            "double": Law((affine,), affine, lambda unit, point: self._sum(unit, point, point), lambda x: x + x),
        }
        self.base = constant(self.field, hint.x), constant(self.field, hint.y)
        Obligation.RESULT.require(self.contains(self.base), "the Edwards base point is not on the curve")
        Obligation.RESULT.require(self.is_in_subgroup(self.base), "the Edwards base point is not in the subgroup")
        is_base = (self.sign * (1 + hint.y) - curve.base_u * (1 - hint.y)) % p == 0
        _require(is_base, "the Edwards point is not the base point")
        # Each lane and target asks the same.
        self._is_in_subgroup = lru_cache(maxsize=64)(self.is_in_subgroup)
        self._times = lru_cache(maxsize=64)(self.times)

    def _sum(self, non_zero: NonZero, first: Coordinates, second: Coordinates) -> Coordinates:
        """Edwards's law."""
        (x1, y1), (x2, y2) = first, second
        twist = self.d * x1 * x2 * y1 * y2
        return (x1 * y2 + y1 * x2) / non_zero(1 + twist), (y1 * y2 + x1 * x2) / non_zero(1 - twist)

    def constant_point(self, kind: Kind, coordinates: Coordinates) -> Combination | None:
        """Any point of the subgroup is a generator of its own. A sum starts from one."""
        is_constant = all(coordinate.number is not None for coordinate in coordinates)
        if is_constant and self.contains(coordinates) and self._is_in_subgroup(coordinates):
            return Combination({coordinates: Multiple(1)})
        return None

    def is_constant_neutral(self, combination: Combination) -> bool:
        """Whether the part of it that depends on no bit is neutral, and only the base point's part depends on any."""
        neutral = constant(self.field, 0), constant(self.field, 1)
        total: Coordinates = neutral
        for generator, multiple in combination.parts.items():
            if generator != GENERATOR and multiple.weights:
                return False
            point = generator if isinstance(generator, tuple) else self.base
            total = self.compute("add", total, self._times(multiple.constant % self.order or self.order, point))
        return total == neutral


@lru_cache(maxsize=4)
def edwards(p: int, curve: Curve, hint: EdwardsHint) -> Edwards:
    """Functions over one curve share its multiples."""
    return Edwards(p, curve, hint)
