"""Four elements in four lanes: two limbs to a lane, or for a 52-bit multiplier one."""

from collections.abc import Collection, Sequence

from ...arithmetic.lanes import Lanes, fits_half
from ...chains.room import Overflow
from ...chains.shape import Interval, as_power, linear_bounds, union
from ...ir import Value
from .mixed import LaneLimbs, MixedPacking, Signs
from .montgomery import MontgomeryLimbPacking


class QuadPacking(MixedPacking):
    def blended(self, first: LaneLimbs, second: LaneLimbs, from_second: Collection[int]) -> LaneLimbs:
        halves, limbs = [2 * lane + half for lane in sorted(from_second) for half in (0, 1)], []
        for one, other in zip(first, second, strict=True):
            bounds = union(one.bounds, other.bounds)
            if one.half == other.half:
                values, half = (one.value, other.value), one.half
            elif fits_half(bounds, bounds[0] < 0):
                values, half = (self.numbers.low_half(one), self.numbers.low_half(other)), 0
            else:
                values, half = (self.numbers.whole_lane(one), self.numbers.whole_lane(other)), None
            limbs.append(Lanes(bounds, self.block.pure("vblend", *values, picks=halves), half))
        return limbs


class DenseQuadPacking(QuadPacking):
    """Linear steps work on two limbs in each lane, so that each instruction does twice as much."""

    limb_bytes = 4

    def from_vectors(self, vectors: Sequence[Value], bounds: Sequence[Interval]) -> LaneLimbs:
        for i, limb in enumerate(bounds):
            if not fits_half(limb, limb[0] < 0):
                reach = as_power(limb[1])
                raise Overflow(f"{self.plan.where}: limb {i} can reach {reach}, too much to pack in 32 bits")
        return [Lanes(limb, vectors[i % self.vectors], i // self.vectors) for i, limb in enumerate(bounds)]

    def to_vectors(self, limbs: LaneLimbs) -> list[Value]:
        vectors = []
        for i, low in enumerate(limbs[: self.vectors]):
            high = limbs[i + self.vectors] if i + self.vectors < self.shape.count else None
            vector = self.numbers.low_half(low)
            if high and not (high.value is vector and high.half == 1):
                raised = high.value if high.half == 1 else self.block.pure("vswap_halves", high.value)
                vector = self.block.pure("vblend", vector, raised, picks=range(1, 8, 2))
            vectors.append(vector)
        return vectors

    def plus_signed(self, total: Value, vector: Value, signs: Signs) -> Value:
        signed = vector if set(signs) == {1} else self.block.pure("vsign", vector, self.in_each_half(signs))
        return self.block.pure("vadd32", signed, total)


class FullQuadPacking(QuadPacking):
    """A factor has next to no room, so sums are always carried. Masks say which lanes add and which subtract."""

    limb_bytes = 8
    sums = ("carried",)

    def from_vectors(self, vectors: Sequence[Value], bounds: Sequence[Interval]) -> LaneLimbs:
        return [Lanes(limb, vector) for limb, vector in zip(bounds, vectors, strict=True)]

    def plus_signed(self, total: Value, vector: Value, signs: Signs) -> Value:
        for name, sign in (("vadd", 1), ("vsub", -1)):
            if lanes := [lane for lane, own in enumerate(signs) if own == sign]:
                total = self.block.masked(name, self.block.mask(lanes), total, total, vector)
        return total

    def shifted(self, limbs: LaneLimbs, counts: Sequence[int]) -> LaneLimbs:
        """Each lane times 2 to its own count."""
        if not any(counts):
            return limbs
        each = self.block.constant(counts)
        return [Lanes((0, x.bounds[1] << max(counts)), self.block.pure("vshl_each", x.value, each)) for x in limbs]

    def butterfly(self, limbs: LaneLimbs, signs: Signs, centred: bool) -> LaneLimbs:
        """The multiple of p comes in with the subtraction, which saves an instruction."""
        bias, results = self.shape.multiple_above([limb.bounds[1] for limb in limbs]), []
        negative = self.block.mask(lane for lane, sign in enumerate(signs) if sign < 0)
        for limb, offset in zip(limbs, bias, strict=True):
            neighbours = self.in_order(limb.value, (1, 0, 3, 2))
            own = self.block.masked("vsub", negative, limb.value, self.numbers.constant(offset).value, limb.value)
            if all(signs):
                total = self.block.pure("vadd", neighbours, own)
            else:
                counted = self.block.mask(lane for lane, sign in enumerate(signs) if sign)
                total = self.block.masked("vadd", counted, neighbours, neighbours, own)
            ends = (linear_bounds([(limb.bounds, 1), (limb.bounds, s)], offset * (s < 0)) for s in signs)
            results.append(Lanes(union(*ends), total))
        return results


class MontgomeryQuadPacking(MontgomeryLimbPacking[Lanes], FullQuadPacking):
    """The same, in Montgomery form."""
