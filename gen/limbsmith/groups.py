"""What the driver needs from a curve whose functions take whole points, check them, and return a status."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from .targets import Target

if TYPE_CHECKING:
    from .dsl import Field
    from .fields.plan import Plan
    from .ir import Function


class Group(ABC):
    """Its functions are scalarmult(out, k, point) and scalarmult_base(out, k). A point is twice as long as k."""

    field: "Field"
    kind: str  # names the checker's rules for it
    title: str  # a few words, for the list of the catalog
    encoding: str  # a sentence for the header, on how scalars and points are written

    @abstractmethod
    def targets(self) -> list[Target]:
        """Those that suit it, the fastest first."""

    @abstractmethod
    def plan(self, target: Target) -> "Plan":
        """For the exported field functions."""

    @abstractmethod
    def functions(self, target: Target) -> "list[Function]":
        """The scalar multiplications."""

    @abstractmethod
    def numbers(self) -> dict[str, int]:
        """The parameters that the contract states."""

    @abstractmethod
    def equation(self) -> str:
        """The curve in words, for the top of a generated file."""

    @abstractmethod
    def spec_text(self) -> str:
        """As a spec would state it, over a Field in the variable `field`."""
