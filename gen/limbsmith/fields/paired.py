"""Four elements in eight lanes: each has a pair of lanes, with its lower limbs in one and its upper in the other.

This is the 4x2-way arithmetic of Hisil, Egrice and Yassi, section 5. It serves the same formulas as quads.py.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..arithmetic.lanes import LaneArithmetic, Lanes
from ..arithmetic.pairs import LANES, PairArithmetic, Side, Terms, add_terms, sides
from ..chains.room import overflow_at
from ..chains.shape import Interval, union
from ..ir import Block, Memory, Value
from ..ir.hints import Spot
from .base import round_up
from .paired_products import PairedMultiplier
from .plan import Bounds, Plan
from .quads import Quad, QuadCode, dense_spots


def _both_lanes(elements: Sequence[int]) -> list[int]:
    return [2 * element + side for element in elements for side in (0, 1)]


class PairedCode(QuadCode):
    """Limb i of an element is side i // words of its value. A `lane` in the methods' arguments is a pair of them."""

    def __init__(self, plan: Plan, block: Block) -> None:
        super().__init__(plan, block)
        self.numbers = LaneArithmetic(block, replace(plan.target, lanes=4))  # it only counts the elements
        self.pairs = PairArithmetic(block)
        self.multiplier = PairedMultiplier(self.pairs, self.shape)

    def _sides(self, limbs: Sequence[Lanes]) -> list[Side]:
        return [Side(limb.value, i // self.words, limb.bounds) for i, limb in enumerate(limbs)]

    def _limbs(self, numbers: Sequence[Side]) -> list[Lanes]:
        return [Lanes(number.bounds, number.value) for number in numbers]

    def _from_words(self, words: Sequence[Value], bounds: Sequence[Interval]) -> list[Lanes]:
        return [Lanes(limb, words[i % self.words]) for i, limb in enumerate(bounds)]

    def _dense_words(self, quad: Quad) -> list[Value]:
        return [limb.value for limb in quad.limbs[: self.words]]

    def _mask(self, lanes: Sequence[int]) -> Value:
        return self.block.mask(_both_lanes(lanes))

    def _fix(self, element: Quad) -> list[list[Spot]]:
        words = [self.block.held(word) for word in self._dense_words(element)]
        element.limbs = self._from_words(words, [round_up(limb) for limb in element.bounds])
        numbers = self._sides(element.limbs)
        return [[Spot(number.value, 64 * (2 * lane + number.side)) for number in numbers] for lane in range(4)]

    def _lane_constants(self, lanes: Sequence[Sequence[int]]) -> list[Lanes]:
        bounds = [(min(digits), max(digits)) for digits in zip(*lanes, strict=True)]
        return self._from_words([self.block.constant(word) for word in self._packed(lanes)], bounds)

    def constant_limbs(self, value: int) -> list[Lanes]:
        return self._lane_constants([self.shape.digits(value)] * 4)

    def load_limbs(self, memory: Memory, bounds: Bounds) -> list[Lanes]:
        return self._from_words([self.block.load(memory + self.size * k, self.size) for k in range(self.words)], bounds)

    def memory_spots(self, memory: Memory, lane: int) -> tuple[Spot, ...]:
        return dense_spots(memory, self.plan, lane)

    def lanes_in_order(self, value: Value, order: Sequence[int]) -> Value:
        return self.pairs.moved(value, _both_lanes(order))

    def _swapper(self, swap: Memory) -> Callable[[Value], Value]:
        flip = self.block.pure("vshl", self.block.broadcast(swap, LANES), number=2)
        return lambda value: self.pairs.moved(value, range(LANES), flip)

    def plus_signed(self, total: Value, word: Value, signs: Sequence[int]) -> Value:
        if set(signs) == {1}:
            return self.block.pure("vadd", word, total)
        for name, sign in (("vadd", 1), ("vsub", -1)):
            if lanes := [lane for lane in range(4) if signs[lane] == sign]:
                total = self.block.masked(name, self._mask(lanes), total, total, word)
        return total

    def _blended(self, first: Quad, second: Quad, from_second: Sequence[int]) -> list[Lanes]:
        both = zip(self._dense_words(first), self._dense_words(second), strict=True)
        words = [self.block.pure("vselect", one, other, self._mask(from_second)) for one, other in both]
        return self._from_words(words, list(map(union, first.bounds, second.bounds)))

    def _small_multiples(self, limbs: list[Lanes], factors: Sequence[int]) -> list[Lanes]:
        numbers, bounds = self._sides(limbs), (min(factors), max(factors))
        constant = sides(self.block.constant([factor for factor in factors for _ in "01"]), bounds, bounds)
        pairs = [self.pairs.multiply(self.multiplier.pair(numbers, k), constant) for k in range(self.words)]
        return self._limbs([pairs[i % self.words][i // self.words] for i in range(len(limbs))])

    def _sums(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        return self._linear([(first, 1), (second, 1)])

    def _linear(self, terms: Sequence[tuple[list[Lanes], int]]) -> list[Lanes]:
        sums: list[Terms] = [{} for _ in range(self.shape.count)]
        for limbs, factor in terms:
            for total, number in zip(sums, self._sides(limbs), strict=True):
                add_terms(total, {number: factor})
        return self._limbs(self.multiplier.limbs(sums))

    def columns(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        a, strategy = self._sides(first), self.plan.square if first is second else self.plan.multiply
        with overflow_at(self.plan.where):
            return self._limbs(self.multiplier.columns(a, a if first is second else self._sides(second), strategy))

    def carried(self, columns: list[Lanes]) -> list[Lanes]:
        """The carries are always these. A spec's chain is for one element in each lane."""
        with overflow_at(self.plan.where):
            limbs = self._limbs(self.multiplier.carried(self._sides(columns)))
        self.require(tuple(limb.bounds for limb in limbs), self.ceiling, self.plan.where)
        return limbs

    def _reduced(self, limbs: list[Lanes], only_if_large: bool = False) -> list[Lanes]:
        return self.carried(limbs)
