"""Carries for elements in pairs of lanes. They are always these: a spec's chain is for one element in each lane."""

from ...arithmetic.lanes import Lanes
from ...arithmetic.pairs import Side, SideSum, add_terms, pair_of
from ...chains.room import Overflow, overflow_at
from ..packings.pairs import FourPairPacking, as_limbs, as_sides
from ..plan import bounds_of, require
from .carries import Carries

_MOST_LAPS = 4


class PairedCarries(Carries[Lanes]):
    packing: FourPairPacking

    def carried(self, columns: list[Lanes]) -> list[Lanes]:
        with overflow_at(self.plan.where):
            limbs = as_limbs(self._laps(as_sides(columns)))
        require(self.shape, bounds_of(limbs), self.ceiling, self.plan.where)
        return limbs

    def tight(self, limbs: list[Lanes]) -> list[Lanes]:
        return self.carried(limbs)

    def _laps(self, limbs: list[Side]) -> list[Side]:
        """Two runs of carries side by side, until no limb is more than a sixteenth over its width."""
        shape, pairs, half = self.shape, self.packing.pairs, self.packing.vectors
        if any(limb.bounds[0] < 0 for limb in limbs):
            bias = shape.multiple_above([max(0, -limb.bounds[0]) for limb in limbs])
            limbs = pairs.limbs([{limb: 1} for limb in limbs], half, bias)
        # The carries start near the top, so that the slow one which wraps around is not among the last.
        for k in [(k - 2) % half for k in range(half)] * _MOST_LAPS:
            own = range(k, shape.count, half)
            if all(limbs[i].bounds[1] <= (17 << shape.widths[i]) // 16 for i in own):
                continue
            try:
                low, rest = pairs.split(pair_of(limbs, k, half), (shape.widths[k], shape.widths[own[-1]]))
            except Overflow as error:
                raise Overflow(f"limb {k} or its partner {error}") from None
            limbs[k::half] = low[: len(own)]
            sums: list[SideSum] = [{limb: 1} for limb in limbs]
            for i, carry in zip(own, rest, strict=False):
                for limb, factor in (shape.wrap_fully(shape.bits) if i == shape.count - 1 else {i + 1: 1}).items():
                    add_terms(sums[limb], {carry: factor})
            limbs = pairs.limbs(sums, half)
        return limbs
