"""What each law does to a combination (a + b psi) P, perhaps plus S, and the conditions under which it holds."""

from functools import reduce
from operator import or_

from ...engine.combinations import Combination, Multiple
from ...engine.rule import GENERATOR
from ...refusal import Obligation, Refusal

PSI = "psi P"  # the second generator
S = Combination({}, plus_half=True)


def _common_power_of_two(*forms: Multiple) -> int:
    """The greatest that divides every constant and weight, or 0 if all are zero."""
    bits = reduce(or_, (number for form in forms for number in (form.constant, *form.weights.values())), 0)
    return bits & -bits


def _is_never_zero(form: Multiple) -> bool:
    """Whether its constant is not divisible by a power of two that divides every weight."""
    step = _common_power_of_two(Multiple(0, form.weights))
    return bool(form.constant % step if step else form.constant)


class Effects:
    def __init__(self, order: int) -> None:
        self.order = order

    def is_finite(self, point: Combination) -> bool:
        """Whether it is shown that no scalar makes the point infinity.

        If (a + b psi) P is infinity then so is (a^2 + b^2) P, and the order divides a^2 + b^2. That is ruled out
        where, without their common power of two, a and b are too small, and one of them is not zero.
        """
        if point.plus_half:
            return True
        a, b = point[GENERATOR], point[PSI]
        greatest_norm = sum(max(map(abs, form.bounds)) ** 2 for form in (a, b))
        is_small = greatest_norm < self.order * _common_power_of_two(a, b) ** 2
        return is_small and (_is_never_zero(a) or _is_never_zero(b))

    def _require_finite(self, otherwise: str, *points: Combination) -> None:
        """Refuses unless each is shown to be finite."""
        Obligation.RESULT.require(all(map(self.is_finite, points)), f"it may meet an exceptional case: {otherwise}")

    def add(self, p: Combination, q: Combination) -> Combination:
        """The chord needs two different x."""
        self._require_finite("equal or opposite points", p + q, p - q)
        return p + q

    def halve(self, p: Combination) -> Combination:
        """The generators are P and psi P halved many times, so a half is exact until that is used up."""
        if _common_power_of_two(*p.parts.values()) == 1:
            raise Refusal(Obligation.HINT, "a point is halved too often")
        halves = {
            g: Multiple(x.constant // 2, {bit: w // 2 for bit, w in x.weights.items()}) for g, x in p.parts.items()
        }
        return Combination(halves)

    def psi(self, p: Combination) -> Combination:
        """It squares to -1, and fixes S."""
        self._require_finite("infinity", p)
        return Combination({GENERATOR: p[PSI] * -1, PSI: p[GENERATOR]}, p.plus_half)

    def ladder_add(self, p: Combination, q: Combination, difference: Combination) -> Combination:
        """All three are known only up to sign, so the result is whichever of p + q and p - q the third is not."""
        self._require_finite("a difference that is infinity", difference)
        for second in (q, -q):
            if p - second in (difference, -difference):
                return p + second
        raise Refusal(Obligation.RESULT, "the third point is not the difference of the other two")

    def recover(self, p: Combination, total: Combination, addend: Combination) -> Combination:
        """p, with the sign for which `total` is p + addend."""
        self._require_finite("infinity, or a known point of order 2", p, total, addend, addend + S)
        for first in (p, -p):
            if first + addend in (total, -total):
                return first
        raise Refusal(Obligation.RESULT, "the second point is not the sum of the other two")

    def add_with_s(self, p: Combination, q: Combination) -> Combination:
        """The denominator vanishes only where p = q + S or p = -q + S."""
        self._require_finite("infinity, or points that differ by the point of order 2", p, q, p + q + S, p - q + S)
        return p + q + S

    def add_s(self, p: Combination) -> Combination:
        """In xs coordinates, for a finite point."""
        self._require_finite("infinity", p)
        return p + S
