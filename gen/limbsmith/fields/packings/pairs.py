"""Each element in a pair of lanes, with its lower limbs on one side and its upper limbs on the other."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence

from ...arithmetic.lanes import LaneArithmetic, Lanes
from ...arithmetic.pairs import LANES, PairArithmetic, Side, SideSum, add_terms
from ...chains.shape import Interval, union
from ...ir import Memory, Value
from ...ir.hints import Spot
from ..plan import Bounds, Plan, bounds_of
from .base import LimbSum
from .mixed import LaneLimbs, MixedPacking, Signs


def _both_sides(lanes: Iterable[int]) -> list[int]:
    return [2 * lane + side for lane in lanes for side in (0, 1)]


def as_sides(limbs: Sequence[Lanes]) -> list[Side]:
    half = (len(limbs) + 1) // 2
    return [Side(limb.value, i // half, limb.bounds) for i, limb in enumerate(limbs)]


def as_limbs(numbers: Iterable[Side]) -> LaneLimbs:
    return [Lanes(number.bounds, number.value) for number in numbers]


class PairPacking(MixedPacking):
    limb_bytes = 8

    @abstractmethod
    def _blend(self, first: Value, second: Value, from_second: list[int]) -> Value:
        """By 64-bit lanes."""

    def from_vectors(self, vectors: Sequence[Value], bounds: Sequence[Interval]) -> LaneLimbs:
        return [Lanes(limb, vectors[i % self.vectors]) for i, limb in enumerate(bounds)]

    def held(self, limbs: LaneLimbs, bounds: Bounds) -> LaneLimbs:
        return self.from_vectors([self.block.held(vector) for vector in self.to_vectors(limbs)], bounds)

    def spots(self, limbs: LaneLimbs, lane: int) -> list[Spot]:
        return [Spot(number.value, 64 * (2 * lane + number.side)) for number in as_sides(limbs)]

    def constants(self, values: Sequence[int]) -> LaneLimbs:
        lanes = list(map(self.shape.digits, values))
        bounds = [(min(digits), max(digits)) for digits in zip(*lanes, strict=True)]
        return self.from_vectors(self.constant_vectors(lanes), bounds)

    def blended(self, first: LaneLimbs, second: LaneLimbs, from_second: Collection[int]) -> LaneLimbs:
        pairs = zip(self.to_vectors(first), self.to_vectors(second), strict=True)
        vectors = [self._blend(*pair, _both_sides(sorted(from_second))) for pair in pairs]
        return self.from_vectors(vectors, list(map(union, bounds_of(first), bounds_of(second))))


class FourPairPacking(PairPacking):
    """The 4x2-way arithmetic of Hisil, Egrice and Yassi, section 5, on eight lanes that have masks."""

    vector_bytes = 8 * LANES

    def __init__(self, plan: Plan, numbers: LaneArithmetic) -> None:
        super().__init__(plan, numbers)
        self.pairs = PairArithmetic(self.block)

    def _blend(self, first: Value, second: Value, from_second: list[int]) -> Value:
        return self.block.pure("vselect", first, second, self.block.mask(from_second))

    def in_order(self, vector: Value, order: Sequence[int]) -> Value:
        return self.pairs.moved(vector, _both_sides(order))

    def _exchanger(self, distance: int, bit: Memory) -> Callable[[Value], Value]:
        flip = self.block.pure("vshl", self.block.broadcast(bit, LANES), number=distance.bit_length())
        return lambda vector: self.pairs.moved(vector, range(LANES), flip)

    def plus_signed(self, total: Value, vector: Value, signs: Signs) -> Value:
        if set(signs) == {1}:
            return self.block.pure("vadd", vector, total)
        for name, sign in (("vadd", 1), ("vsub", -1)):
            if lanes := [lane for lane, own in enumerate(signs) if own == sign]:
                total = self.block.masked(name, self.block.mask(_both_sides(lanes)), total, total, vector)
        return total

    def sum(self, terms: LimbSum[Lanes], bias: Sequence[int] = ()) -> LaneLimbs:
        sums: list[SideSum] = [{} for _ in range(self.shape.count)]
        for limbs, factor in terms:
            for total, number in zip(sums, as_sides(limbs), strict=True):
                add_terms(total, {number: factor})
        return as_limbs(self.pairs.limbs(sums, self.vectors, bias))


class TwoPairPacking(PairPacking):
    """The 2-way arithmetic of Huang et al., on four lanes."""

    width = 2
    sums = ("plain",)
    signed = True

    def _blend(self, first: Value, second: Value, from_second: list[int]) -> Value:
        return self.block.pure("vblend", first, second, picks=_both_sides(from_second))

    def in_order(self, vector: Value, order: Sequence[int]) -> Value:
        return super().in_order(vector, _both_sides(order))

    def plus_signed(self, total: Value, vector: Value, signs: Signs) -> Value:
        for name, sign in (("vadd", 1), ("vsub", -1)):
            if set(signs) == {sign}:
                return self.block.pure(name, total, vector)
            if sign in signs:
                mask = self.factors([-(own == sign) for own in signs]).value
                total = self.block.pure(name, total, self.block.pure("vand", vector, mask))
        return total

    def sum(self, terms: LimbSum[Lanes], bias: Sequence[int] = ()) -> LaneLimbs:
        assert not bias and all(abs(factor) == 1 for _, factor in terms)
        return self.signed_sum([(limbs, [factor] * self.width) for limbs, factor in terms])
