"""What curves of different kinds have in common."""

from abc import ABC, abstractmethod

from ..chains.blocks import whole_number
from ..errors import BadInput

TABLE_BYTES = 48 << 10


def checked_table_bytes(table_bytes: int) -> int:
    if 0 < whole_number(table_bytes, "table_bytes", 0, 1 << 20) < 2048:
        raise BadInput("table_bytes is 0, for no table, or at least 2,048")
    return table_bytes


class Group(ABC):
    """A curve whose functions take whole points, check them, and return a status. A point is twice as long as k."""

    kind: str  # names the checker's rules for it
    title: str  # a few words, for the list of the catalog
    encoding: str  # a sentence for the header, on how scalars and points are written

    @abstractmethod
    def numbers(self) -> dict[str, int]:
        """The parameters that the contract states."""

    @abstractmethod
    def equation(self) -> str:
        """The curve in words, for the top of a generated file."""

    @abstractmethod
    def spec_text(self) -> str:
        """As a spec would state it, over the variable `field`."""

    def as_json(self) -> dict[str, str]:
        return {"kind": self.kind, **{key: hex(number) for key, number in self.numbers().items()}}
