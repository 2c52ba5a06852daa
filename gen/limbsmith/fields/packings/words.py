"""An element as one long limb, in full words."""

from ...arithmetic.wide import Wide, from_words
from ...ir import Memory
from ...ir.hints import Form, Spot, word_form
from ..plan import Bounds
from .base import Packing


class WordPacking(Packing[Wide]):
    def form(self, bounds: Bounds) -> Form:
        return word_form(self.shape.count, bounds[0][1], self.plan.montgomery)

    def widen(self, bounds: Bounds) -> Bounds:
        top = 1 << self.shape.bits
        excess = max(0, bounds[0][1] - top)
        return ((0, max(bounds[0][1], min(top + (1 << excess.bit_length()), self.plan.bounds[0][1]))),)

    def hinted_bounds(self, bounds: Bounds) -> Bounds:
        return bounds

    def constant(self, value: int) -> list[Wide]:
        return [self.wide.constant(value)]

    def load(self, memory: Memory, bounds: Bounds) -> list[Wide]:
        return [self.wide.load(memory, bounds[0])]

    def store_limb(self, memory: Memory, i: int, limb: Wide) -> None:
        for j, word in enumerate(self.wide.words(limb, self.shape.count)):
            self.block.store(memory + 8 * j, word)

    def held(self, limbs: list[Wide], bounds: Bounds) -> list[Wide]:
        words = self.wide.words(limbs[0], self.shape.count)
        return [from_words([self.block.held(word) for word in words], bounds[0][1])]

    def spots(self, limbs: list[Wide], lane: int) -> list[Spot]:
        return [Spot(self.block.held(word)) for word in self.wide.words(limbs[0], self.shape.count)]

    def in_words(self, limbs: list[Wide]) -> list[Wide]:
        return [from_words(self.wide.words(limbs[0], self.shape.count), limbs[0].bounds[1])]

    def limbs_of(self, number: Wide) -> list[Wide]:
        return self.in_words([number])

    def number_of(self, limbs: list[Wide]) -> Wide:
        return limbs[0]
