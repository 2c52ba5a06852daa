"""The twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, as a form of a Montgomery curve.

Trusted: the map, and that the law has no exceptional case among points of odd order (Hisil, Wong, Carter and Dawson,
"Twisted Edwards curves revisited", 2008).
"""

from functools import lru_cache

from ...contracts.contract import Curve, EdwardsHint
from ...engine.combinations import Combination, Multiple
from ...engine.rule import GENERATOR, Coordinates, Kind
from ...refusal import Obligation
from ..edwards.curve import EdwardsLaws

_require = Obligation.HINT.require


class Edwards(EdwardsLaws):
    """Every point has odd order. On the Montgomery curve it has u = sign (1 + y) / (1 - y)."""

    def __init__(self, p: int, curve: Curve, hint: EdwardsHint) -> None:
        """Establishes that the hint is this Montgomery curve's Edwards form, with its base point."""
        ratio = -(curve.A - 2) * pow(curve.A + 2, -1, p) % p
        _require(hint.d % p in (ratio, pow(ratio, -1, p)), "d does not belong to this Montgomery curve")
        _require(
            1 < hint.order < 2 * p and hint.order % 2 == 1, "the base point's order is not odd, or is out of range"
        )
        self.sign = 1 if hint.d % p == ratio else -1
        super().__init__(p, -1, hint.d, (hint.x, hint.y), hint.order)
        Obligation.RESULT.require(self.contains(self.base), "the Edwards base point is not on the curve")
        Obligation.RESULT.require(self.is_in_subgroup(self.base), "the Edwards base point is not in the subgroup")
        is_base = (self.sign * (1 + hint.y) - curve.base_u * (1 - hint.y)) % p == 0
        _require(is_base, "the Edwards point is not the base point")
        # Each lane and target asks the same.
        self._is_in_subgroup = lru_cache(maxsize=64)(self.is_in_subgroup)
        self._times = lru_cache(maxsize=64)(self.times)

    def constant_point(self, kind: Kind, coordinates: Coordinates) -> Combination | None:
        """Any point of the subgroup is a generator of its own. A sum starts from one."""
        is_constant = all(coordinate.number is not None for coordinate in coordinates)
        if is_constant and self.contains(coordinates) and self._is_in_subgroup(coordinates):
            return Combination({coordinates: Multiple(1)})
        return None

    def is_constant_neutral(self, combination: Combination) -> bool:
        """Whether the part of it that depends on no bit is neutral, and only the base point's part depends on any."""
        total = self.neutral
        for generator, multiple in combination.parts.items():
            if generator != GENERATOR and multiple.weights:
                return False
            point = generator if isinstance(generator, tuple) else self.base
            total = self.compute("add", total, self._times(multiple.constant % self.order or self.order, point))
        return total == self.neutral


@lru_cache(maxsize=4)
def edwards(p: int, curve: Curve, hint: EdwardsHint) -> Edwards:
    """Functions over one curve share its multiples."""
    return Edwards(p, curve, hint)
