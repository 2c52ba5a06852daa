"""What the generator tells the checker about a block: which values are a field element, and what it equals."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .chains.shape import Interval

if TYPE_CHECKING:
    from .ir import Memory, Value

Formula = dict[tuple[str, ...], int]  # a polynomial in the names of earlier elements


def named(name: str) -> Formula:
    return {(name,): 1}


def by_rows(factor: str, rows: list[str]) -> Formula:
    """factor * rows[0], as the sum of each limb of the factor times its row. Nothing can be added to it."""
    return named(f"byrows({', '.join([factor, *rows])})")


def linear(*terms: tuple[Formula, int]) -> Formula:
    """Terms that cancel stay, with coefficient 0: the checker must still see where their limbs went."""
    total: Formula = {}
    for formula, factor in terms:
        for names, coefficient in formula.items() if factor else ():
            total[names] = total.get(names, 0) + factor * coefficient
    return total


def product(first: Formula, second: Formula) -> Formula:
    return linear(*(({tuple(sorted(x + y)): a}, b) for x, a in first.items() for y, b in second.items()))


def as_claim(formula: Formula) -> str:
    terms = ["*".join(([] if c == 1 and names else [str(c)]) + list(names)) for names, c in formula.items()]
    return " + ".join(terms) or "0"


@dataclass(frozen=True)
class Form:
    shifts: tuple[int, ...]
    bounds: tuple[Interval, ...]
    most: int | None = None  # of the whole sum
    montgomery: int = 0


BIT = Form((0,), ((0, 1),))


@dataclass(frozen=True)
class Spot:
    """Some bits of a value or of memory. Bits are counted through all lanes of a vector."""

    holder: "Value | Memory | str"  # a string is a register at the block's edge
    start: int = 0
    width: int = 64


@dataclass(frozen=True)
class Hint:
    name: str
    form: Form
    spots: tuple[Spot, ...]
    claim: str = ""
