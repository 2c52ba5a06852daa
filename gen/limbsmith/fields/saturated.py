"""Elements as one number in full words: reduced by folding, or in Montgomery form."""

from collections.abc import Sequence

from ..arithmetic.wide import Wide, from_words
from ..chains.room import Overflow
from ..chains.shape import is_trinomial
from ..chains.trace import Trace
from ..ir import Memory, hints
from ..ir.hints import Form, Spot, word_form
from .base import Element, FieldCode
from .plan import Bounds, contains


class SaturatedCode(FieldCode[Wide]):
    def form(self, bounds: Bounds) -> Form:
        return word_form(self.shape.count, bounds[0][1], self.plan.montgomery)

    def widen(self, bounds: Bounds) -> Bounds:
        top = 1 << self.shape.bits
        excess = max(0, bounds[0][1] - top)
        return ((0, max(bounds[0][1], min(top + (1 << excess.bit_length()), self.plan.bounds[0][1]))),)

    def constant_limbs(self, value: int) -> list[Wide]:
        return [self.wide.constant((value << self.plan.montgomery) % self.shape.prime)]

    def load_limbs(self, memory: Memory, bounds: Bounds) -> list[Wide]:
        return [self.wide.load(memory, bounds[0])]

    def store_limbs(self, memory: Memory, limbs: list[Wide]) -> None:
        for i, word in enumerate(self.wide.words(limbs[0], self.shape.count)):
            self.block.store(memory + 8 * i, word)

    def _in_words(self, number: Wide) -> list[Wide]:
        return [from_words(self.wide.words(number, self.shape.count), number.bounds[1])]

    def _fix(self, element: Element[Wide]) -> list[list[Spot]]:
        words = [self.block.held(word) for word in self.wide.words(element.limbs[0], self.shape.count)]
        element.limbs = [from_words(words, element.bounds[0][1])]
        return [[Spot(word) for word in words]]

    def _linear(self, terms: Sequence[tuple[list[Wide], int]]) -> list[Wide]:
        """Only as far as fitting the words: a product can often take more than the exported bound."""

        def write(trace: Trace) -> None:
            trace.settle_number((1 << 64 * self.shape.count) - 1)

        total = self.wide.sum([(limbs[0], factor) for limbs, factor in terms])
        is_algorithm_5_2 = total.bounds[0] < 0 and is_trinomial(self.shape.prime) and self.shape.bits % 64 == 0
        return self._in_words(*self.run("Nath, Theorem 5.2" if is_algorithm_5_2 else "short folds", [total], write, 1))

    def _reduced(self, limbs: list[Wide]) -> list[Wide]:
        return self.run("short folds", limbs, lambda trace: trace.settle_number(self.plan.bounds[0][1]), 1)

    def _columns(self, first: Wide, second: Wide) -> list[Wide]:
        """mulSLa: each half of a word product joins the column of its weight, and upper columns are folded."""
        count, wide = self.shape.count, self.wide
        a, b = (self._words_of(number) for number in (first, second))
        columns: list[list[tuple[Wide, int]]] = [[] for _ in range(2 * count)]
        for i in range(count):
            for j in range(i if first is second else 0, count):
                halves = wide.split(wide.dot_products([[(a[i], b[j])]])[0], 64)
                for k, half in enumerate(halves, i + j):
                    columns[k] += [(half, 1)] * (2 if first is second and i != j else 1)
        factor = pow(2, 64 * count, self.shape.prime)
        return [wide.sum([*columns[k], (wide.sum(columns[k + count]), factor)]) for k in range(count)]

    def _words_of(self, number: Wide) -> list[Wide]:
        words = self.wide.words(number, self.shape.count)
        return [from_words([word], min(2**64 - 1, number.bounds[1] >> 64 * i)) for i, word in enumerate(words)]

    def _product(self, first: list[Wide], second: list[Wide]) -> list[Wide]:
        chain, nominal = (
            self.plan.reduce,
            all(contains(self.plan.bounds, (x[0].bounds,)) for x in (first, second)),
        )
        assert chain
        in_columns = self.plan.multiply.columns
        inputs = self._columns(first[0], second[0]) if in_columns else [self.wide.multiply(first[0], second[0])]

        def write(trace: Trace) -> None:
            chain.expand(trace)
            if trace.takes_spec_on_trust and not nominal:
                raise Overflow("the spec's claims are about reduced operands")
            limbs = [i for i in range(self.shape.count) if i in trace.bounds]
            if limbs != [0]:
                trace.sum(0, *((i, 1 << 64 * i) for i in limbs))
            self.require((trace[0],), self.plan.bounds, trace.where)

        return self._in_words(*self.run(chain.lemma or "the spec's chain", inputs, write, 1))

    def half(self, name: str, element: Element[Wide]) -> Element[Wide]:
        (meaning,), p = self.cut(element).meaning, self.shape.prime
        self._note(name, f"{element.names} / 2")
        return Element(self._in_words(self.wide.half(element.limbs[0], p)), [hints.linear((meaning, p + 1 >> 1))], name)

    def times_small(self, element: Element[Wide], small: Element[Wide]) -> Element[Wide]:
        return Element([self.wide.multiply(element.limbs[0], small.limbs[0])], _product_of(element, small), "r")

    def limbs_of(self, number: Wide) -> list[Wide]:
        return self._in_words(*self._reduced([number]))

    def number_of(self, limbs: list[Wide]) -> Wide:
        return limbs[0]


class MontgomeryCode(SaturatedCode):
    """Every element is kept below p."""

    def _divided(self, number: Wide, rounds: int) -> list[Wide]:
        """number / 2^(64 rounds) mod p, for a number below p * 2^(64 rounds)."""

        def write(trace: Trace) -> None:
            trace.montgomery_rounds(rounds)
            if trace[0][1] == 2 * self.shape.prime:  # intervals lose one, round by round
                trace.sum(0, (0, 1), within=(0, trace[0][1] - 1))
            trace.trim(0)
            self.require((trace[0],), self.plan.bounds, trace.where)

        return self._in_words(*self.run("Montgomery reduction", [number], write, 1))

    def _linear(self, terms: Sequence[tuple[list[Wide], int]]) -> list[Wide]:
        def write(trace: Trace) -> None:
            if trace[0][0] < 0:
                trace.fold(self.plan.montgomery, factor=(1 << self.plan.montgomery) - self.shape.prime)
            trace.trim(0)

        total = self.wide.sum([(limbs[0], factor) for limbs, factor in terms])
        return self._in_words(*self.run("one correction by p", [total], write, 1))

    def _product(self, first: list[Wide], second: list[Wide]) -> list[Wide]:
        return self._divided(self.wide.multiply(first[0], second[0]), self.shape.count)

    def mul_sub(self, name: str, first: Sequence[Element[Wide]], second: Sequence[Element[Wide]]) -> Element[Wide]:
        """With one reduction. A negative difference first gets p added to its upper half."""
        if self.shape.bits <= self.plan.montgomery - 32:  # a product has no top word to borrow from
            return super().mul_sub(name, first, second)
        a, b, c, d = map(self.cut, (*first, *second))
        self._note(name, f"{a.names} * {b.names} - {c.names} * {d.names}")
        taken, product = (self.wide.multiply(x.limbs[0], y.limbs[0]) for x, y in ((c, d), (a, b)))
        bits = self.plan.montgomery

        def write(trace: Trace) -> None:
            trace.split(0, bits, "lower", 0)
            trace.fold(bits, factor=(1 << bits) - self.shape.prime)
            trace.sum(0, ("lower", 1), (0, 1 << bits))

        (difference,) = self.run("one correction by p", [self.wide.sum([(product, 1), (taken, -1)])], write, 1)
        meaning = hints.linear((_product_of(a, b)[0], 1), (_product_of(c, d)[0], -1))
        count, high = self.shape.count, difference.bounds[1]
        words = self.wide.words(difference, 2 * count)
        meaning = self.claim("wide", word_form(2 * count, high, 2 * bits), [*map(Spot, words)], hints.as_claim(meaning))
        return Element(self._divided(from_words(words, high), count), [meaning], name)

    def _entered(self, number: Wide, words: int) -> list[Wide]:
        """A number of so many words, in Montgomery form."""
        factor = pow(2, self.plan.montgomery + 64 * words, self.shape.prime)
        return self._divided(self.wide.multiply(number, self.wide.constant(factor)), words)

    def times_small(self, element: Element[Wide], small: Element[Wide]) -> Element[Wide]:
        self.block.hinted = True  # the checker must see the factor once it is in Montgomery form
        return self.mul("r", element, Element(self._entered(small.limbs[0], 1), small.meaning, "factor"))

    def limbs_of(self, number: Wide) -> list[Wide]:
        return self._entered(number, self.shape.count)

    def least_residue(self, element: Element[Wide]) -> Wide:
        return self._divided(element.limbs[0], self.shape.count)[0]


def _product_of(first: Element[Wide], second: Element[Wide]) -> list[hints.Formula]:
    return [hints.product(first.meaning[0], second.meaning[0])]
