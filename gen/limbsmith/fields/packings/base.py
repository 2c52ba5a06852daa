"""What every packing provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from ...arithmetic.base import Arithmetic, N
from ...arithmetic.wide import Wide, WideArithmetic
from ...chains.shape import Interval, union
from ...ir import Memory
from ...ir.hints import Form, Spot
from ..plan import Bounds, Plan

LimbSum = Sequence[tuple[list[N], int]]  # the limbs of some elements, each with a small factor


class Packing(ABC, Generic[N]):
    """An element is a list of limbs. In a vector, each limb serves `width` elements, which are called its lanes."""

    def __init__(self, plan: Plan, numbers: Arithmetic[N]) -> None:
        self.plan = plan
        self.shape = plan.shape
        self.numbers = numbers
        self.block = numbers.block
        self.wide = numbers if isinstance(numbers, WideArithmetic) else WideArithmetic(self.block, plan.target)

    @property
    def width(self) -> int:
        return self.numbers.lanes

    @abstractmethod
    def form(self, bounds: Bounds) -> Form: ...

    @abstractmethod
    def widen(self, bounds: Bounds) -> Bounds:
        """Rounder bounds that contain these."""

    @abstractmethod
    def constant(self, value: int) -> list[N]: ...

    @abstractmethod
    def load(self, memory: Memory, bounds: Bounds) -> list[N]: ...

    @abstractmethod
    def store_limb(self, memory: Memory, i: int, limb: N) -> None: ...

    @abstractmethod
    def held(self, limbs: list[N], bounds: Bounds) -> list[N]:
        """The limbs in values that a hint can name, with these wider bounds as far as the values allow."""

    @abstractmethod
    def spots(self, limbs: list[N], lane: int) -> list[Spot]:
        """Of limbs that are held."""

    @abstractmethod
    def in_words(self, limbs: list[N]) -> list[N]:
        """The limbs as values of their own. Raises Overflow if they do not fit."""

    @abstractmethod
    def limbs_of(self, number: Wide) -> list[N]:
        """Only scalar code converts between limbs and whole numbers."""

    @abstractmethod
    def number_of(self, limbs: list[N]) -> Wide:
        """The limbs' sum. In Montgomery form this is not yet the element."""

    def hinted_bounds(self, bounds: Bounds) -> Bounds:
        """What a hint says of limbs that have these bounds."""
        return self.widen(bounds)

    def sum(self, terms: LimbSum[N], bias: Sequence[int] = ()) -> list[N]:
        """Limb by limb, with no carries."""
        constants = bias or [0] * len(terms[0][0])
        return [self.numbers.sum([(limbs[i], f) for limbs, f in terms], c) for i, c in enumerate(constants)]

    def store(self, memory: Memory, limbs: list[N]) -> None:
        for i, limb in enumerate(limbs):
            self.store_limb(memory, i, limb)

    def memory_spots(self, memory: Memory, lane: int) -> tuple[Spot, ...]:
        stride = self.plan.target.vector_bytes
        return tuple(Spot(memory + stride * i + 8 * lane) for i in range(self.shape.count))

    def grown(self, bounds: Bounds, results: Sequence[Bounds]) -> Bounds:
        """Bounds that contain the results too. A limb that must grow is widened."""
        least = tuple(union(*limbs) for limbs in zip(bounds, *results, strict=True))
        return tuple(
            old if old == new else wide for old, new, wide in zip(bounds, least, self.widen(least), strict=True)
        )


def round_up(bounds: Interval) -> Interval:
    """Outwards to about 12 significant bits, which gives the checker's coarser reasoning a little room."""

    def outwards(value: int) -> int:
        dropped = max(0, value.bit_length() - 12)
        return ((value >> dropped) + 2 << dropped) - 1 if dropped else value

    return -outwards(-bounds[0]) if bounds[0] < 0 else 0, outwards(bounds[1])
