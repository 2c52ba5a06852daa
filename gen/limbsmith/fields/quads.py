"""Four different elements in the lanes of one vector element, and the moves between lanes (Nath, chapter 6).

Linear steps work on densely packed limbs: two to a lane, so that each instruction does twice as much.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..arithmetic.lanes import LaneArithmetic, Lanes, fits_half
from ..chains.room import Overflow
from ..chains.shape import Interval, as_power, is_trinomial, linear_bounds, union
from ..ir import Block, Memory, Value, hints
from ..ir.hints import Hint, Spot
from .base import Element, Names
from .plan import Bounds, Plan
from .unsaturated import UnsaturatedCode

Quad = Element[Lanes]
LANES = 4
QUAD_BYTES = 8 * LANES
SUMS = ("plain", "signed", "carried")  # ways to keep sums and differences within the room that a product has
SWAPPED = (2, 3, 0, 1)


def is_paired(plan: Plan) -> bool:
    """Whether each of the four elements has two lanes, as in paired.py. A long delta folds too slowly there."""
    short_fold = plan.shape.delta < 2**33 or is_trinomial(plan.prime)
    return plan.target.lanes == 2 * LANES and not plan.target.has_madd and short_fold


def dense_limb_bytes(plan: Plan) -> int:
    return 8 if plan.target.has_madd or is_paired(plan) else 4


def dense_vector_bytes(plan: Plan) -> int:
    return 2 * QUAD_BYTES if is_paired(plan) else QUAD_BYTES


def dense_size(plan: Plan) -> int:
    vector = dense_vector_bytes(plan)
    return vector * -(-plan.shape.count * LANES * dense_limb_bytes(plan) // vector)


def dense_place(memory: Memory, plan: Plan, limb: int, lane: int) -> Memory:
    """Where a vector has room for two limbs of each element, limb i is beside limb i + ceil(count / 2)."""
    vector = dense_vector_bytes(plan)
    half, word = divmod(limb, dense_size(plan) // vector)
    return memory + vector * word + vector // LANES * lane + dense_limb_bytes(plan) * half


def dense_spots(memory: Memory, plan: Plan, lane: int) -> tuple[Spot, ...]:
    places = (dense_place(memory, plan, limb, lane) for limb in range(plan.shape.count))
    return tuple(Spot(place, 0, 8 * dense_limb_bytes(plan)) for place in places)


def dense_words(plan: Plan, lanes: Sequence[Sequence[int]]) -> list[int]:
    """The 64-bit words that hold these limbs for each lane."""
    words = [0] * (dense_size(plan) // 8)
    for lane, limbs in enumerate(lanes):
        for i, limb in enumerate(limbs):
            word, byte = divmod(dense_place(Memory(0), plan, i, lane).offset, 8)
            words[word] |= limb % (1 << 8 * dense_limb_bytes(plan)) << 8 * byte
    return words


class QuadCode(UnsaturatedCode[Lanes]):
    numbers: LaneArithmetic
    arithmetic = LaneArithmetic

    def __init__(self, plan: Plan, block: Block) -> None:
        super().__init__(plan, self.arithmetic(block, plan.target))
        self.size = dense_vector_bytes(plan)
        self.words = dense_size(plan) // self.size

    def _halves(self, per_lane: Sequence[int], high: Sequence[int] | None = None) -> Value:
        pairs = zip(per_lane, per_lane if high is None else high, strict=True)
        return self.block.constant([low % 2**32 + (upper % 2**32 << 32) for low, upper in pairs])

    def _from_words(self, words: Sequence[Value], bounds: Sequence[Interval]) -> list[Lanes]:
        for i, limb in enumerate(bounds):
            if not fits_half(limb, limb[0] < 0):
                raise Overflow(
                    f"{self.plan.where}: limb {i} can reach {as_power(limb[1])}, too much to pack in 32 bits"
                )
        return [Lanes(limb, words[i % self.words], i // self.words) for i, limb in enumerate(bounds)]

    def _dense_words(self, quad: Quad) -> list[Value]:
        words = []
        for i, low in enumerate(quad.limbs[: self.words]):
            high = quad.limbs[i + self.words] if i + self.words < self.shape.count else None
            word = self.numbers.low_half(low)
            if high and not (high.value is word and high.half == 1):
                raised = high.value if high.half == 1 else self.block.pure("vswap_halves", high.value)
                word = self.block.pure("vblend", word, raised, number=0xAA)
            words.append(word)
        return words

    def dense_input(self, memory: Memory, names: Sequence[str | None], bounds: Bounds) -> Quad:
        """A lane whose name is None holds nothing of use."""
        for lane, name in enumerate(names):
            if name:
                self.block.inputs.append(Hint(name, self.form(bounds), dense_spots(memory, self.plan, lane)))
        words = [self.block.load(memory + self.size * i, self.size) for i in range(self.words)]
        shown = [name or "_" for name in names]
        return Element(self._from_words(words, bounds), [hints.named(name) for name in shown], shown, is_cut=True)

    def dense_output(self, memory: Memory, quad: Quad, bounds: Bounds) -> None:
        for i, word in enumerate(self._dense_words(quad)):
            self.block.store(memory + self.size * i, word)
        for lane, name in enumerate(self.lane_names(quad.names)):
            spots = dense_spots(memory, self.plan, lane)
            self.claim(name, self.form(bounds), spots, hints.as_claim(quad.meaning[lane]))

    def _moved(self, quad: Quad, move: Callable[[Value], Value]) -> list[Lanes]:
        return [replace(limb, value=move(limb.value)) for limb in quad.limbs]

    def lanes_in_order(self, value: Value, order: Sequence[int]) -> Value:
        if list(order) == list(range(LANES)):
            return value
        return self.block.pure("vorder", value, number=sum(lane << 2 * i for i, lane in enumerate(order)))

    def reorder(self, quad: Quad, order: Sequence[int]) -> Quad:
        limbs = self._moved(quad, lambda value: self.lanes_in_order(value, order))
        names = self.lane_names(quad.names)
        return Element(limbs, [quad.meaning[i] for i in order], [names[i] for i in order], quad.is_cut)

    def swap_points(self, quad: Quad, swap: Memory) -> Quad:
        """Exchanges lanes 0 and 1 with lanes 2 and 3 if the block's input `swap` is 1."""
        self.block.note = "exchange the points if swap"
        meaning = [
            hints.linear(
                (own, 1),
                (hints.product(hints.named("swap"), hints.linear((quad.meaning[i], 1), (own, -1))), 1),
            )
            for own, i in zip(quad.meaning, SWAPPED, strict=True)
        ]
        return Element(self._moved(quad, self._swapper(swap)), meaning, quad.names)

    def _swapper(self, swap: Memory) -> Callable[[Value], Value]:
        bit = self.block.broadcast(swap, LANES)
        mask = self.block.pure("vsub", self.numbers.constant(0).value, bit)
        in_place = self._halves(range(0, 8, 2), range(1, 8, 2))
        index = self.block.pure("vxor", self.block.pure("vand", mask, self._halves([4] * LANES)), in_place)
        return lambda value: self.block.pure("vpermute", index, value)

    def hadamard(self, names: Names, quad: Quad, signs: Sequence[int], sums: str | None) -> Quad:
        """A butterfly that is ready to multiply, in one of the ways in SUMS."""
        result = self._butterfly(names, quad, signs, signed=sums == "signed")
        return self.cut(self.reduce(result) if sums == "carried" else result)

    def _butterfly(self, names: Names, quad: Quad, signs: Sequence[int], signed: bool) -> Quad:
        """Each lane becomes its neighbour plus itself times its sign: the Hadamard transforms of section 6.6.5.

        Unsigned, differences get a multiple of p to keep them positive. Signed, sums lose p to centre them on zero.
        """
        self._note(names, "sums and differences of neighbouring lanes")
        count = self.shape.count
        raw = {sign: [linear_bounds([(limb, 1), (limb, sign)]) for limb in quad.bounds] for sign in set(signs)}
        bias = {sign: [0] * count for sign in raw}
        if signed:
            bias[1] = [-digit for digit in self.shape.digits(self.shape.prime)]
        else:
            bias[-1] = self.shape.multiple_above([high for _, high in quad.bounds])
        bounds = [union(*(linear_bounds([(raw[s][i], 1)], bias[s][i]) for s in raw)) for i in range(count)]
        words = []
        for word, extra in zip(self._dense_words(quad), self._packed([bias[sign] for sign in signs]), strict=True):
            total = self.plus_signed(self.lanes_in_order(word, (1, 0, 3, 2)), word, signs)
            words.append(self.plus_signed(self.block.constant(extra), total, (1,) * LANES))
        meaning = [hints.linear((quad.meaning[i ^ 1], 1), (quad.meaning[i], sign)) for i, sign in enumerate(signs)]
        return Element(self._from_words(words, bounds), meaning, names)

    def signed_sum(self, names: Names, *terms: tuple[Quad, Sequence[int]]) -> Quad:
        """The sum of quads whose lanes are each taken -1, 0 or 1 times. A lane that subtracts gets a multiple of p."""
        self._note(names, "a signed sum in each lane")
        meaning, biases, bounds = [], [], []
        for lane in range(LANES):
            meaning.append(hints.linear(*((self.cut(quad).meaning[lane], signs[lane]) for quad, signs in terms)))
            limbs = range(self.shape.count)
            raw = [linear_bounds([(quad.bounds[i], signs[lane]) for quad, signs in terms]) for i in limbs]
            lows = [-low for low, _ in raw]
            biases.append(self.shape.multiple_above(lows) if max(lows) > 0 else [0] * len(lows))
            bounds.append([linear_bounds([(limb, 1)], bias) for limb, bias in zip(raw, biases[-1], strict=True)])
        totals = [self.block.constant(words) for words in self._packed(biases)]
        for quad, signs in terms:
            totals = [self.plus_signed(*pair, signs) for pair in zip(totals, self._dense_words(quad), strict=True)]
        return Element(self._from_words(totals, [union(*limb) for limb in zip(*bounds, strict=True)]), meaning, names)

    def _packed(self, lanes: Sequence[Sequence[int]]) -> list[list[int]]:
        """Each vector of a constant with these limbs in each lane."""
        words, step = dense_words(self.plan, lanes), self.size // 8
        return [words[i : i + step] for i in range(0, len(words), step)]

    def plus_signed(self, total: Value, word: Value, signs: Sequence[int]) -> Value:
        signed = word if set(signs) == {1} else self.block.pure("vsign", word, self._halves(signs))
        return self.block.pure("vadd32", signed, total)

    def blend(self, first: Quad, second: Quad, from_second: Sequence[int]) -> Quad:
        """`first`, with the listed lanes taken from `second`."""
        sources = [second if lane in from_second else first for lane in range(LANES)]
        meaning = [source.meaning[lane] for lane, source in enumerate(sources)]
        names = [self.lane_names(source.names)[lane] for lane, source in enumerate(sources)]
        return Element(self._blended(first, second, from_second), meaning, names, first.is_cut and second.is_cut)

    def _blended(self, first: Quad, second: Quad, from_second: Sequence[int]) -> list[Lanes]:
        number = sum(3 << 2 * lane for lane in from_second)
        limbs = []
        for one, other in zip(first.limbs, second.limbs, strict=True):
            bounds = union(one.bounds, other.bounds)
            if one.half == other.half:
                values, half = (one.value, other.value), one.half
            elif fits_half(bounds, bounds[0] < 0):
                values, half = (self.numbers.low_half(one), self.numbers.low_half(other)), 0
            else:
                values, half = (self.numbers.whole_lane(one), self.numbers.whole_lane(other)), None
            limbs.append(Lanes(bounds, self.block.pure("vblend", *values, number=number), half))
        return limbs

    def _lane_constants(self, lanes: Sequence[Sequence[int]]) -> list[Lanes]:
        """With these limbs in each lane."""
        return [self.numbers.constants(digits) for digits in zip(*lanes, strict=True)]

    def _sums(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        return [self.numbers.sum([(a, 1), (b, 1)]) for a, b in zip(first, second, strict=True)]

    def constants(self, values: Sequence[int]) -> Quad:
        limbs = self._lane_constants([self.shape.digits(value) for value in values])
        return Element(limbs, [{(): value} for value in values], [f"{v:#x}"[:12] for v in values], is_cut=True)

    def scaled(self, names: Names, quad: Quad, factors: Sequence[int], plus: Quad | None = None) -> Quad:
        """Each lane times its own small constant, plus the first two lanes of `plus`. Not carried."""
        self.cut(quad)
        self._note(names, f"small multiples {tuple(factors)}")
        meaning = [hints.linear((own, factor)) for own, factor in zip(quad.meaning, factors, strict=True)]
        product = Element(self._small_multiples(quad.limbs, factors), meaning, names)
        return self.plus_first_two(product, plus) if plus else product

    def _small_multiples(self, limbs: list[Lanes], factors: Sequence[int]) -> list[Lanes]:
        return [self.numbers.multiply(limb, self.numbers.constants(factors)) for limb in limbs]

    def plus_first_two(self, quad: Quad, addend: Quad) -> Quad:
        zero = Element(self.constant_limbs(0), [{}] * LANES, "0", is_cut=True)
        return self.plus_all(quad, self.blend(addend, zero, (2, 3)))

    def plus_all(self, quad: Quad, addend: Quad) -> Quad:
        limbs = self._sums(quad.limbs, addend.limbs)
        meaning = [hints.linear((a, 1), (b, 1)) for a, b in zip(quad.meaning, addend.meaning, strict=True)]
        return Element(limbs, meaning, quad.names)

    def uncarried_square(self, names: Names, quad: Quad) -> Quad:
        self.cut(quad)
        self._note(names, "squares")
        return Element(self.columns(quad.limbs, quad.limbs), [hints.product(own, own) for own in quad.meaning], names)

    def carry(self, quad: Quad) -> Quad:
        """By the plan's chain, as after a product."""
        return Element(self.carried(quad.limbs), quad.meaning, quad.names)
