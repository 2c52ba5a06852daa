"""A few different elements in the same vectors, and the moves between their lanes (Nath, chapter 6)."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from ...arithmetic.lanes import LaneArithmetic, Lanes
from ...chains.shape import Interval, linear_bounds, union
from ...ir import Memory, Value
from ...ir.hints import Spot
from ..plan import Bounds, bounds_of
from .limbs import LimbPacking

SUMS = ("plain", "signed", "carried")  # ways to keep sums and differences within the room that a product has
LaneLimbs = list[Lanes]
Signs = Sequence[int]  # -1, 0 or 1 for each lane


class MixedPacking(LimbPacking[Lanes]):
    """Where a vector has room for two limbs of each element, limb i is beside limb i + ceil(count / 2)."""

    numbers: LaneArithmetic
    width = 4
    vector_bytes = 32
    limb_bytes: int
    sums: Sequence[str] = SUMS  # those that suit it
    signed = False  # whether elements keep negative limbs, so that a difference needs no multiple of p

    @abstractmethod
    def from_vectors(self, vectors: Sequence[Value], bounds: Sequence[Interval]) -> LaneLimbs: ...

    @abstractmethod
    def plus_signed(self, total: Value, vector: Value, signs: Signs) -> Value: ...

    @abstractmethod
    def blended(self, first: LaneLimbs, second: LaneLimbs, from_second: Collection[int]) -> LaneLimbs:
        """`first`, with the listed lanes taken from `second`."""

    def to_vectors(self, limbs: LaneLimbs) -> list[Value]:
        return [limb.value for limb in limbs[: self.vectors]]

    # In memory.

    @property
    def vectors(self) -> int:
        return -(-self.shape.count * self.width * self.limb_bytes // self.vector_bytes)

    @property
    def memory_bytes(self) -> int:
        return self.vectors * self.vector_bytes

    def place(self, memory: Memory, limb: int, lane: int) -> Memory:
        side, vector = divmod(limb, self.vectors)
        return memory + self.vector_bytes * vector + self.vector_bytes // self.width * lane + self.limb_bytes * side

    def memory_spots(self, memory: Memory, lane: int) -> tuple[Spot, ...]:
        return tuple(Spot(self.place(memory, limb, lane), 0, 8 * self.limb_bytes) for limb in range(self.shape.count))

    def load(self, memory: Memory, bounds: Bounds) -> LaneLimbs:
        offsets = range(0, self.memory_bytes, self.vector_bytes)
        return self.from_vectors([self.block.load(memory + offset, self.vector_bytes) for offset in offsets], bounds)

    def store(self, memory: Memory, limbs: LaneLimbs) -> None:
        for i, vector in enumerate(self.to_vectors(limbs)):
            self.block.store(memory + self.vector_bytes * i, vector)

    # Constants.

    def words_of(self, lanes: Sequence[Sequence[int]]) -> list[int]:
        """The 64-bit words that hold these limbs for each lane."""
        words = [0] * (self.memory_bytes // 8)
        for lane, limbs in enumerate(lanes):
            for i, limb in enumerate(limbs):
                word, byte = divmod(self.place(Memory(0), i, lane).offset, 8)
                words[word] |= limb % (1 << 8 * self.limb_bytes) << 8 * byte
        return words

    def _limbs_of_constant(self, value: int) -> Sequence[int]:
        return self.shape.digits((value << self.plan.montgomery) % self.shape.prime)

    def element_words(self, values: Sequence[int]) -> list[int]:
        """Likewise for an element in each lane."""
        return self.words_of([*map(self._limbs_of_constant, values)])

    def constant_vectors(self, lanes: Sequence[Sequence[int]]) -> list[Value]:
        words, step = self.words_of(lanes), self.vector_bytes // 8
        return [self.block.constant(words[i : i + step]) for i in range(0, len(words), step)]

    def constants(self, values: Sequence[int]) -> LaneLimbs:
        """An element in each lane."""
        return [self.numbers.constants(digits) for digits in zip(*map(self._limbs_of_constant, values), strict=True)]

    def constant(self, value: int) -> LaneLimbs:
        return [self.numbers.constants([digit] * self.width) for digit in self.shape.digits(value)]

    def factors(self, values: Sequence[int]) -> Lanes:
        """A small number for each lane, by which its limbs can be multiplied."""
        lanes = self.vector_bytes // 8 // self.width
        return self.numbers.constants([value for value in values for _ in range(lanes)])

    def in_each_half(self, low: Sequence[int], high: Sequence[int] | None = None) -> Value:
        pairs = zip(low, low if high is None else high, strict=True)
        return self.block.constant([lower % 2**32 + (upper % 2**32 << 32) for lower, upper in pairs])

    # Between lanes.

    def in_order(self, vector: Value, order: Sequence[int]) -> Value:
        """Lane i takes lane order[i]."""
        return vector if list(order) == [0, 1, 2, 3] else self.block.pure("vorder", vector, picks=order)

    def reordered(self, limbs: LaneLimbs, order: Sequence[int]) -> LaneLimbs:
        return [replace(limb, value=self.in_order(limb.value, order)) for limb in limbs]

    def exchanged(self, limbs: LaneLimbs, distance: int, bit: Memory) -> LaneLimbs:
        """If the word at `bit` is 1, lane i takes lane i xor `distance`, which is a power of two."""
        exchange = self._exchanger(distance, bit)
        return [replace(limb, value=exchange(limb.value)) for limb in limbs]

    def _exchanger(self, distance: int, bit: Memory) -> Callable[[Value], Value]:
        mask = self.block.pure("vsub", self.numbers.constant(0).value, self.block.broadcast(bit, 4))
        flip = self.block.pure("vand", mask, self.in_each_half([distance * 8 // self.width] * 4))
        index = self.block.pure("vxor", flip, self.in_each_half(range(0, 8, 2), range(1, 8, 2)))
        return lambda vector: self.block.pure("vpermute", index, vector)

    def selected(self, bit: Memory, if_set: LaneLimbs, if_clear: LaneLimbs) -> LaneLimbs:
        pure, lanes = self.block.pure, self.vector_bytes // 8
        spread, zero, one = (
            self.block.broadcast(bit, lanes),
            self.block.constant([0] * lanes),
            self.block.constant([1] * lanes),
        )
        is_set, is_clear = pure("vsub", zero, spread), pure("vsub", spread, one)
        pairs = zip(self.to_vectors(if_set), self.to_vectors(if_clear), strict=True)
        vectors = [pure("vadd", pure("vand", a, is_set), pure("vand", b, is_clear)) for a, b in pairs]
        return self.from_vectors(vectors, list(map(union, bounds_of(if_set), bounds_of(if_clear))))

    # Sums that differ from lane to lane.

    def butterfly(self, limbs: LaneLimbs, signs: Signs, centred: bool) -> LaneLimbs:
        """Each lane becomes its neighbour plus itself times its sign: the Hadamard transforms of section 6.6.5.

        Differences get a multiple of p to keep them positive, or if `centred`, sums lose p to centre them on zero.
        """
        count, neighbours = self.shape.count, [lane ^ 1 for lane in range(self.width)]
        raw = {sign: [linear_bounds([(limb, 1), (limb, sign)]) for limb in bounds_of(limbs)] for sign in set(signs)}
        bias = {sign: [0] * count for sign in raw}
        if centred:
            bias[1] = [-digit for digit in self.shape.digits(self.shape.prime)]
        else:
            bias[-1] = self._bias([low for low, _ in raw.get(-1, [(0, 0)] * count)])
        bounds = [union(*(linear_bounds([(raw[s][i], 1)], bias[s][i]) for s in raw)) for i in range(count)]
        vectors = []
        for vector, extra in zip(self.to_vectors(limbs), self.constant_vectors([bias[s] for s in signs]), strict=True):
            total = self.plus_signed(self.in_order(vector, neighbours), vector, signs)
            vectors.append(self.plus_signed(extra, total, [1] * self.width))
        return self.from_vectors(vectors, bounds)

    def signed_sum(self, terms: Sequence[tuple[LaneLimbs, Signs]]) -> LaneLimbs:
        """A lane that subtracts gets a multiple of p."""
        biases, bounds = [], []
        for lane in range(self.width):
            by_limb = ([(limbs[i].bounds, signs[lane]) for limbs, signs in terms] for i in range(self.shape.count))
            raw = list(map(linear_bounds, by_limb))
            biases.append(self._bias([low for low, _ in raw]))
            bounds.append([linear_bounds([(limb, 1)], bias) for limb, bias in zip(raw, biases[-1], strict=True)])
        if set(terms[0][1]) == {1} and not any(map(any, biases)):
            totals, terms = self.to_vectors(terms[0][0]), terms[1:]
        else:
            totals = self.constant_vectors(biases)
        for limbs, signs in terms:
            totals = [self.plus_signed(*pair, signs) for pair in zip(totals, self.to_vectors(limbs), strict=True)]
        return self.from_vectors(totals, [union(*limb) for limb in zip(*bounds, strict=True)])

    def _bias(self, lows: Sequence[int]) -> list[int]:
        if self.signed or min(lows) >= 0:
            return [0] * len(lows)
        return self.shape.multiple_above([-low for low in lows])
