"""An element in Montgomery form, as limbs of one width. Only the top limb's bound limits its size."""

from dataclasses import replace

from ...arithmetic.base import N
from ...ir.hints import Form
from ..plan import Bounds
from .limbs import LimbPacking


class MontgomeryLimbPacking(LimbPacking[N]):
    def form(self, bounds: Bounds) -> Form:
        return replace(super().form(bounds), montgomery=self.plan.montgomery)

    def widen(self, bounds: Bounds) -> Bounds:
        """A limb that keeps its exported bound still does."""
        each = zip(bounds, super().widen(bounds), self.plan.bounds, strict=True)
        return tuple((0, min(wider[1], limit[1])) if own[1] <= limit[1] else wider for own, wider, limit in each)
