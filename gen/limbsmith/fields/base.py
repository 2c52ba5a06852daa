"""The field operations that formulas are written in, and the hints that they leave for the checker."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from ..arithmetic.base import Arithmetic, N
from ..arithmetic.wide import Wide, WideArithmetic, from_words
from ..chains.room import Overflow
from ..chains.shape import Interval, as_power, union
from ..chains.trace import Trace
from ..ir import Memory, Value, hints
from ..ir.hints import Form, Formula, Hint, Spot, word_form
from .plan import Bounds, Plan, contains

SMALL = 2**32  # constants below this multiply limb by limb
Names = str | Sequence[str]  # one name for all lanes, or one for each


@dataclass(eq=False)
class Element(Generic[N]):
    """`meaning` says what each lane equals. Once the element has been cut, that is just its own name."""

    limbs: list[N]
    meaning: list[Formula]
    names: Names
    is_cut: bool = False

    @property
    def bounds(self) -> Bounds:
        return tuple(limb.bounds for limb in self.limbs)


class FieldCode(ABC, Generic[N]):
    """Emits field operations into one block. Reductions appear only where the bounds call for them."""

    def __init__(self, plan: Plan, numbers: Arithmetic[N]) -> None:
        self.plan = plan
        self.shape = plan.shape
        self.numbers = numbers
        self.block = numbers.block
        self.wide = numbers if isinstance(numbers, WideArithmetic) else WideArithmetic(self.block, plan.target)

    # What each layout provides.

    @abstractmethod
    def form(self, bounds: Bounds) -> Form: ...

    @abstractmethod
    def widen(self, bounds: Bounds) -> Bounds:
        """Rounder bounds that contain these."""

    @abstractmethod
    def constant_limbs(self, value: int) -> list[N]: ...

    @abstractmethod
    def load_limbs(self, memory: Memory, bounds: Bounds) -> list[N]: ...

    @abstractmethod
    def store_limbs(self, memory: Memory, limbs: list[N]) -> None: ...

    @abstractmethod
    def _fix(self, element: Element[N]) -> list[list[Spot]]:
        """Puts each limb in a value of its own, and says where they are for each lane."""

    @abstractmethod
    def _linear(self, terms: Sequence[tuple[list[N], int]]) -> list[N]: ...

    @abstractmethod
    def _product(self, first: list[N], second: list[N]) -> list[N]:
        """Raises Overflow if the operands are too large."""

    @abstractmethod
    def _reduced(self, limbs: list[N]) -> list[N]: ...

    @abstractmethod
    def times_small(self, element: Element[N], small: Element[N]) -> Element[N]:
        """`small` is one limb of up to 32 bits."""

    @abstractmethod
    def limbs_of(self, number: Wide) -> list[N]: ...

    @abstractmethod
    def number_of(self, limbs: list[N]) -> Wide:
        """The limbs' sum. In Montgomery form this is not yet the element."""

    def least_residue(self, element: Element[N]) -> Wide:
        return self.canonical(self.number_of(element.limbs))

    def grown(self, bounds: Bounds, results: Sequence[Bounds]) -> Bounds:
        """Bounds that contain the results too. A limb that must grow is widened."""
        least = tuple(union(*limbs) for limbs in zip(bounds, *results, strict=True))
        return tuple(
            old if old == new else wide for old, new, wide in zip(bounds, least, self.widen(least), strict=True)
        )

    # Chains.

    def run(self, name: str, limbs: Sequence[N], write: Callable[[Trace], None], outputs: int) -> list[N]:
        trace = Trace(self.shape, [limb.bounds for limb in limbs])
        trace.where = self.plan.where
        write(trace)
        return self.numbers.run(trace.program(name, outputs), limbs)

    def canonical(self, number: Wide) -> Wide:
        trace = Trace(self.shape, [number.bounds])
        trace.where = self.plan.where
        while trace[0][1] >= 2 * self.shape.prime:
            trace.fold(self.shape.bits)
        trace.trim(0)
        return self.wide.run(trace.program("canonical form", 1), [number])[0]

    def require(self, bounds: Bounds, limits: Bounds, where: str) -> None:
        for i, (limb, limit) in enumerate(zip(bounds, limits, strict=True)):
            if not contains((limit,), (limb,)):
                what = f"limb {i}" if len(bounds) > 1 else f"the result (limb {self.shape.count - 1} with its carry)"
                reach = as_power(limb[1] if limb[1] > limit[1] else limb[0])
                raise Overflow(
                    f"{where}: after the chain, {what} can reach {reach}, but must lie from 0 to {as_power(limit[1])}; "
                    "the chain needs another carry or fold"
                )

    # Hints.

    def lane_names(self, names: Names) -> list[str]:
        if isinstance(names, str):
            return [names] if self.numbers.lanes == 1 else [f"{names}_{lane}" for lane in range(self.numbers.lanes)]
        return list(names)

    def claim(self, name: str, form: Form, spots: Sequence[Spot], claim: str) -> Formula:
        """Adds a result to the block's hints, under a name that is still free."""
        if self.block.hinted:
            taken = {hint.name for hint in self.block.inputs + self.block.results}
            name = name if name[0].isalpha() else f"lane_{name}"  # one that showed a constant
            while name in taken:
                name += "_"
            self.block.results.append(Hint(name, form, tuple(spots), claim))
        return hints.named(name)

    def named_number(self, name: str, number: Wide, form: Form, claim: str) -> tuple[Wide, Formula]:
        """Puts a number in whole words of that form, and names it for the checker."""
        words = [self.block.held(word) for word in self.wide.words(number, len(form.shifts))]
        return from_words(words, form.greatest), self.claim(name, form, [Spot(word) for word in words], claim)

    def cut(self, element: Element[N]) -> Element[N]:
        """Names the element for the checker, which proves what comes next from its bounds alone."""
        if not element.is_cut:
            spots, element.is_cut = self._fix(element), True
            form = self.form(element.bounds)
            lanes = zip(self.lane_names(element.names), spots, element.meaning, strict=True)
            element.meaning = [self.claim(name, form, at, hints.as_claim(meaning)) for name, at, meaning in lanes]
        return element

    def memory_spots(self, memory: Memory, lane: int) -> tuple[Spot, ...]:
        stride = 8 * self.plan.target.lanes
        return tuple(Spot(memory + stride * i + 8 * lane) for i in range(self.shape.count))

    def input(self, memory: Memory, name: str, bounds: Bounds | None = None) -> Element[N]:
        bounds, names = bounds or self.plan.taken or self.plan.bounds, self.lane_names(name)
        self.block.inputs += [Hint(n, self.form(bounds), self.memory_spots(memory, i)) for i, n in enumerate(names)]
        return Element(self.load_limbs(memory, bounds), [hints.named(n) for n in names], name, is_cut=True)

    def output(self, memory: Memory, element: Element[N], bounds: Bounds | None = None) -> None:
        """Without `bounds`, the element is first reduced to the exported ones."""
        if not bounds and (bounds := self.plan.given):
            element = Element(self._brought_within(element.limbs, bounds), element.meaning, element.names)
        element = element if bounds else self.reduce(element)
        self.store_limbs(memory, element.limbs)
        for lane, name in enumerate(self.lane_names(element.names)):
            form, claim = self.form(bounds or self.plan.bounds), hints.as_claim(element.meaning[lane])
            self.claim(name, form, self.memory_spots(memory, lane), claim)

    def _brought_within(self, limbs: list[N], limits: Bounds) -> list[N]:
        """By carries or folds if they can reach the limits, and otherwise by way of the least residue."""

        def write(trace: Trace) -> None:
            if len(limbs) > 1:
                trace.carry_within(limits)
            else:
                trace.settle_number(limits[0][1])
            self.require(tuple(trace[i] for i in range(len(limbs))), limits, trace.where)

        if contains(limits, tuple(limb.bounds for limb in limbs)):
            return limbs
        try:
            carried = self.run("carries to the stated bounds", limbs, write, len(limbs))
        except Overflow:
            return self.limbs_of(self.canonical(self.number_of(limbs)))
        return carried if len(limbs) == 1 else [self.numbers.in_one_word(limb) for limb in carried]

    def _note(self, names: Names, formula: str) -> None:
        self.block.note = f"{_shown(names)} = {formula}"

    # Field operations.

    def constant(self, value: int) -> Element[N]:
        meaning: Formula = {(): value}
        return Element(self.constant_limbs(value), [meaning] * self.numbers.lanes, f"{value:#x}"[:20], is_cut=True)

    def from_number(self, number: Wide, meaning: Formula, name: str) -> Element[N]:
        self.block.note = f"{name} in limbs"
        return Element(self.limbs_of(number), [meaning], name)

    def linear(self, name: Names, *terms: tuple[Element[N], int]) -> Element[N]:
        """A sum of small multiples."""
        for element, _ in terms:
            self.cut(element)
        parts = [f"{'-' if c < 0 else '+'} {'' if abs(c) == 1 else f'{abs(c)} '}{_shown(e.names)}" for e, c in terms]
        self._note(name, " ".join(parts).removeprefix("+ "))
        meaning = [hints.linear(*((e.meaning[lane], c) for e, c in terms)) for lane in range(self.numbers.lanes)]
        return Element(self._linear([(element.limbs, factor) for element, factor in terms]), meaning, name)

    def add(self, name: Names, first: Element[N], second: Element[N]) -> Element[N]:
        return self.linear(name, (first, 1), (second, 1))

    def sub(self, name: Names, first: Element[N], second: Element[N]) -> Element[N]:
        return self.linear(name, (first, 1), (second, -1))

    def scale(self, name: str, element: Element[N], factor: int, plus: Element[N] | None = None) -> Element[N]:
        """A multiple by any constant, with an addend if one is given."""
        if factor < SMALL and not self.plan.montgomery:
            return self.linear(name, *([(plus, 1)] if plus else []), (element, factor))
        product = self.mul(name, element, self.constant(factor))
        return self.add(name, product, plus) if plus else product

    def reduce(self, element: Element[N]) -> Element[N]:
        """The same element within the exported bounds."""
        return element if contains(self.plan.bounds, element.bounds) else self.tighten(element)

    def tighten(self, element: Element[N]) -> Element[N]:
        """The same element, as small as a product would be."""
        return Element(self._reduced(element.limbs), element.meaning, element.names)

    def mul(self, name: Names, first: Element[N], second: Element[N]) -> Element[N]:
        """Reduces one operand, or both, if the product has no room for them as they are."""
        self.cut(first)
        self.cut(second)
        options = [(False, False), (False, True), (True, False)] if first is not second else [(False, False)]
        for reduce_first, reduce_second in options:
            try:
                with self.block.attempt():
                    return self._mul(name, first, second, reduce_first, reduce_second)
            except Overflow:
                continue
        return self._mul(name, first, second, True, True)

    def mul_as_they_are(self, name: Names, first: Element[N], second: Element[N]) -> Element[N]:
        """Raises Overflow if the product has no room for the operands."""
        return self._mul(name, first, second, False, False)

    def _mul(self, name: Names, first: Element[N], second: Element[N], *reduce: bool) -> Element[N]:
        a = self.cut(self.reduce(first)) if reduce[0] else first
        b = a if second is first else self.cut(self.reduce(second)) if reduce[1] else second
        self._note(name, f"{_shown(a.names)}^2" if a is b else f"{_shown(a.names)} * {_shown(b.names)}")
        meaning = [hints.product(x, y) for x, y in zip(a.meaning, b.meaning, strict=True)]
        return Element(self._product(a.limbs, b.limbs), meaning, name)

    def sqr(self, name: Names, element: Element[N]) -> Element[N]:
        return self.mul(name, element, element)

    def half(self, name: str, element: Element[N]) -> Element[N]:
        return self.scale(name, element, self.shape.prime + 1 >> 1)

    def mul_sub(self, name: str, first: Sequence[Element[N]], second: Sequence[Element[N]]) -> Element[N]:
        """The product of the first two elements less that of the second two."""
        taken = self.mul("taken", *second)
        return self.sub(name, self.mul("product", *first), taken)

    def select(self, name: str, bit: Value, if_set: Element[N], if_clear: Element[N], by: str = "swap") -> Element[N]:
        """By the block's input named `by`, which `bit` holds. Scalar targets only."""
        (one,), (zero,) = self.cut(if_set).meaning, self.cut(if_clear).meaning
        self._note(name, f"{if_set.names} if {by} else {if_clear.names}")
        limbs = self.numbers.select(bit, if_set.limbs, if_clear.limbs)
        change = hints.product(hints.named(by), hints.linear((one, 1), (zero, -1)))
        return Element(limbs, [hints.linear((zero, 1), (change, 1))], name)

    def is_zero(self, element: Element[N], slot: Memory | None = None) -> None:
        """Makes the word at `slot`, or else the function's result, 1 if the element is zero, and 0 if not."""
        number = self.canonical(self.number_of(element.limbs))
        form = word_form(self.shape.words, number.bounds[1], self.plan.montgomery)
        number, ((name,),) = self.named_number("least", number, form, hints.as_claim(element.meaning[0]))
        self.block.note = f"whether {element.names} is zero"
        flag = self.wide.is_below(number, 1)
        if slot:
            self.wide.store(slot, flag)
        else:
            self.block.emit("result", [], *self.wide.words(flag, 1))
        self.claim("flag", hints.BIT, [Spot(slot) if slot else Spot("result", 0, 32)], f"iszero({name})")


def _shown(names: Names) -> str:
    return names if isinstance(names, str) else f"({', '.join(names)})"


def round_up(bounds: Interval) -> Interval:
    """Outwards to about 12 significant bits, which gives the checker's coarser reasoning a little room."""

    def outwards(value: int) -> int:
        dropped = max(0, value.bit_length() - 12)
        return ((value >> dropped) + 2 << dropped) - 1 if dropped else value

    return -outwards(-bounds[0]) if bounds[0] < 0 else 0, outwards(bounds[1])
