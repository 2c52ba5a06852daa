"""What the field algorithms need from integers, whether scalar or vector."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..chains.program import Program, Split, Step
from ..chains.room import Overflow
from ..chains.shape import Interval
from ..ir import Block, Function, Kind, Memory, Value
from ..ir.hints import Spot
from ..targets import Target


@dataclass(frozen=True, eq=False)
class Number:
    bounds: Interval


N = TypeVar("N", bound=Number)


class Arithmetic(ABC, Generic[N]):
    kind: Kind
    lanes: int
    factor_bits: int  # of an operand of the multiplier

    def __init__(self, block: Block, target: Target) -> None:
        self.block = block
        self.target = target

    @abstractmethod
    def constant(self, value: int) -> N: ...

    @abstractmethod
    def sum(self, terms: Sequence[tuple[N, int]], constant: int = 0, bounds: Interval | None = None) -> N:
        """`bounds`, where given, are known to hold although intervals cannot show it."""

    @abstractmethod
    def split(self, number: N, bits: int) -> tuple[N, N]: ...

    @abstractmethod
    def trim(self, number: N, modulus: int, bounds: Interval) -> N: ...

    @abstractmethod
    def dot_products(self, columns: Sequence[Sequence[tuple[N, N]]]) -> list[N]:
        """For each column, the sum of its pairs' products."""

    @abstractmethod
    def in_one_word(self, number: N) -> N:
        """The number as a value of its own."""

    @abstractmethod
    def held(self, number: N, bounds: Interval) -> N:
        """The number in a place that a hint can name, with these wider bounds as far as the place allows."""

    @abstractmethod
    def in_every_lane(self, word: Value, bounds: Interval, function: Function) -> N: ...

    @abstractmethod
    def select(self, bit: Value, if_set: Sequence[N], if_clear: Sequence[N]) -> list[N]:
        """`bit` is 0 or 1, in each lane."""

    @abstractmethod
    def spot(self, number: N, lane: int) -> Spot: ...

    @abstractmethod
    def load(self, memory: Memory, bounds: Interval) -> N: ...

    @abstractmethod
    def store(self, memory: Memory, number: N) -> None: ...

    def widened(self, bounds: Interval, wider: Interval) -> Interval:
        """The wider bounds, as far as a number can have them at no cost."""
        return wider

    def run(self, program: Program, inputs: Sequence[N]) -> list[N]:
        """Compiles a chain, and notes it as a lemma that must be proved."""
        reached: list[Step] = []
        try:
            outputs = program.run(self, inputs, reached.append)
        except Overflow as error:
            register = reached[-1].source if isinstance(reached[-1], Split) else reached[-1].target
            what = f"limb {register}" if isinstance(register, int) else repr(register)
            raise Overflow(f"{reached[-1].where}: {what} {error}") from None
        if program.steps:
            self.block.lemmas.append(program)
        return outputs
