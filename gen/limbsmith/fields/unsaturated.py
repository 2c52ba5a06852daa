"""Elements as limbs with room to spare, in 64-bit words or in vector lanes."""

from collections.abc import Sequence
from typing import cast

from ..arithmetic.base import N
from ..arithmetic.wide import Wide
from ..chains.room import overflow_at
from ..chains.shape import linear_bounds
from ..chains.trace import Trace
from ..ir import Memory, hints
from ..ir.hints import Form, Spot
from .base import Element, FieldCode, round_up
from .plan import Bounds
from .products import Multiplier


class UnsaturatedCode(FieldCode[N]):
    @property
    def ceiling(self) -> Bounds:
        """A chain must bring every limb within two bits of the widest, and within one word."""
        return ((0, min(4 << max(self.shape.widths), 2**self.numbers.factor_bits) - 1),) * self.shape.count

    def form(self, bounds: Bounds) -> Form:
        return Form(self.shape.shifts, bounds)

    def widen(self, bounds: Bounds) -> Bounds:
        return tuple(map(round_up, bounds))

    def constant_limbs(self, value: int) -> list[N]:
        return [self.numbers.constant(digit) for digit in self.shape.digits(value)]

    def load_limbs(self, memory: Memory, bounds: Bounds) -> list[N]:
        return [self.numbers.load(memory + 8 * self.plan.target.lanes * i, limb) for i, limb in enumerate(bounds)]

    def store_limbs(self, memory: Memory, limbs: list[N]) -> None:
        for i, limb in enumerate(limbs):
            self.numbers.store(memory + 8 * self.plan.target.lanes * i, limb)

    def _fix(self, element: Element[N]) -> list[list[Spot]]:
        element.limbs = [self.numbers.held(limb, round_up(limb.bounds)) for limb in element.limbs]
        return [[self.numbers.spot(limb, lane) for limb in element.limbs] for lane in range(self.numbers.lanes)]

    def _linear(self, terms: Sequence[tuple[list[N], int]]) -> list[N]:
        by_limb = [[(limbs[i], factor) for limbs, factor in terms] for i in range(self.shape.count)]
        lows = [linear_bounds([(limb.bounds, factor) for limb, factor in column])[0] for column in by_limb]
        bias = self.shape.multiple_above([-low for low in lows]) if min(lows) < 0 else [0] * len(lows)
        largest = max(factor for _, factor in terms)
        if self.numbers.lanes == 1 and largest > 8 and min(lows) >= 0:
            return self._scaled_in_words(terms)
        limbs = [self.numbers.sum(column, constant) for column, constant in zip(by_limb, bias, strict=True)]
        return self._reduced(limbs) if any(limb.bounds[1] >> self.numbers.factor_bits for limb in limbs) else limbs

    def _scaled_in_words(self, terms: Sequence[tuple[list[N], int]]) -> list[N]:
        """Algorithm 5.4: a constant is scaled up so that each limb's carry is exactly a product's high word."""
        numbers, count = self.numbers, self.shape.count
        addends: list[list[tuple[N, int]]] = [[] for _ in range(count)]
        for limbs, factor in terms:
            for i, (limb, width) in enumerate(zip(limbs, self.shape.widths, strict=True)):
                if factor <= 8:
                    addends[i].append((limb, factor))
                    continue
                spare = 64 - width if factor >> width == 0 else 0
                low, carry = numbers.split(numbers.sum([(limb, factor << spare)]), width + spare)
                addends[i].append((numbers.split(low, spare)[1] if spare else low, 1))
                for target, times in self.shape.wrap(self.shape.bits) if i == count - 1 else [(i + 1, 1)]:
                    addends[target].append((carry, times))
        return self._reduced([numbers.sum(column) for column in addends], only_if_large=True)

    def _reduced(self, limbs: list[N], only_if_large: bool = False) -> list[N]:
        def write(trace: Trace) -> None:
            trace.make_nonnegative()
            trace.settle_limbs()

        if only_if_large and not any(limb.bounds[1] >> 64 for limb in limbs):
            return limbs
        return self._in_words(self.run("carries", limbs, write, self.shape.count))

    def _in_words(self, limbs: list[N]) -> list[N]:
        self.require(tuple(limb.bounds for limb in limbs), ((0, 2**64 - 1),) * len(limbs), self.plan.where)
        return [self.numbers.in_one_word(limb) for limb in limbs]

    def columns(self, first: list[N], second: list[N]) -> list[N]:
        strategy = self.plan.square if first is second else self.plan.multiply
        with overflow_at(self.plan.where):
            return Multiplier(self.numbers, self.shape, self.plan.variant.tile).columns(first, second, strategy)

    def carried(self, columns: list[N]) -> list[N]:
        """Runs the plan's chain."""
        chain = self.plan.reduce
        assert chain

        def write(trace: Trace) -> None:
            trace.make_nonnegative()
            chain.expand(trace)
            self.require(tuple(trace[i] for i in range(self.shape.count)), self.ceiling, trace.where)

        return self._in_words(self.run(chain.lemma or "the spec's chain", columns, write, self.shape.count))

    def _product(self, first: list[N], second: list[N]) -> list[N]:
        columns = self.columns(first, second)
        by_karatsuba = (self.plan.square if first is second else self.plan.multiply).lower
        if by_karatsuba and self.numbers.lanes == 1 and any(times > 1 for _, times in self.shape.wrap(self.shape.bits)):
            # These double words are differences. The checker shows only that the top one's carry is above -1,
            # which is not enough once that is multiplied. Adding 2p keeps it clear of zero.
            digits = self.shape.digits(2 * self.shape.prime)
            columns = [self.numbers.sum([(column, 1)], digit) for column, digit in zip(columns, digits, strict=True)]
        return self.carried(columns)

    def _times_limb(self, limbs: list[N], factor: N) -> list[N]:
        return self.numbers.dot_products([[(factor, limb)] for limb in limbs])

    def times_small(self, element: Element[N], small: Element[N]) -> Element[N]:
        limbs = self._times_limb(element.limbs, small.limbs[0])
        meaning = [hints.product(x, y) for x, y in zip(element.meaning, small.meaning, strict=True)]
        return Element(self._reduced(limbs), meaning, "r")

    # Only scalar code converts between limbs and whole numbers.

    def limbs_of(self, number: Wide) -> list[N]:
        limbs = []
        for width in self.shape.widths[:-1]:
            limb, number = self.wide.split(number, width)
            limbs.append(limb)
        return self._in_words(cast(list[N], [*limbs, number]))

    def number_of(self, limbs: list[N]) -> Wide:
        shifts = self.shape.shifts
        return self.wide.sum([(limb, 1 << shift) for limb, shift in zip(cast(list[Wide], limbs), shifts, strict=True)])
