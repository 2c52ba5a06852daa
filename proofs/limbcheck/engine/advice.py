"""The questions that the tracker puts to the untrusted search. It checks every answer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from ..fields.expressions import Names
from ..fields.polynomials import Polynomial
from .generic import Generic
from .rule import Coordinates, Kind, Rule


class Logarithm(NamedTuple):
    """odd 2^exponent times the base point."""

    odd: int
    exponent: int


class Adviser(Protocol):
    """search/adviser.py implements it."""

    def constant_points(
        self, rule: Rule, kind: Kind, name: str, expressions: Mapping[str, str], cases: Sequence[Names]
    ) -> list[list[Logarithm | Coordinates]]:
        """For each case of constant inputs, what the point of that name may be, up to its sign."""

    def new_values(
        self,
        rule: Rule,
        generic: Generic,
        names: Names,
        wanted: Sequence[str],
        outputs: Sequence[tuple[str, Polynomial]],
    ) -> dict[str, Polynomial]:
        """Values for the `wanted` scales and spares, with which each expression may equal its output."""
