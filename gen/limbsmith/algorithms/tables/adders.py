"""Edwards additions and doublings on an accumulator (X : Y : Z : T) in the frame, with X Y = Z T."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ...arithmetic.wide import Wide
from ...fields.base import Element, FieldCode
from ...fields.plan import Bounds, Plan
from ...ir import Block, Memory, Value


class Adder(ABC):
    plan: Plan
    bounds: Bounds  # of the accumulator
    addition: Block  # adds the entry that `look_up` left in the frame
    doubling: Block
    entry_bytes: int

    @abstractmethod
    def start(self, block: Block, point: Sequence[int]) -> None:
        """Sets the accumulator's coordinates."""

    @abstractmethod
    def row_words(self, entries: Sequence[Sequence[int]]) -> list[int]:
        """A row of the table, as `look_up` wants it."""

    @abstractmethod
    def look_up(self, block: Block, row: Memory, count: int, index: Value, positive: Value) -> None:
        """Reads all `count` entries and keeps one, negated unless the bit `positive` is set."""

    @abstractmethod
    def result(self, code: FieldCode[Wide]) -> list[Element[Wide]]:
        """Y and Z, as elements of the scalar code that will finish."""
