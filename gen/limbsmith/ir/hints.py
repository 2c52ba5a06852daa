"""What the generator tells the checker about a block: which values are a field element, and what it equals."""

from dataclasses import dataclass

from ..chains.shape import Interval
from .values import Memory, Value

Polynomial = dict[tuple[str, ...], int]  # in the names of earlier elements


def named(name: str) -> Polynomial:
    return {(name,): 1}


def by_rows(factor: str, rows: list[str]) -> Polynomial:
    """factor * rows[0], as the sum of each limb of the factor times its row. Nothing can be added to it."""
    return named(f"byrows({', '.join([factor, *rows])})")


def linear(*terms: tuple[Polynomial, int]) -> Polynomial:
    """Terms that cancel stay, with coefficient 0: the checker must still see where their limbs went."""
    total: Polynomial = {}
    for polynomial, factor in terms:
        for names, coefficient in polynomial.items() if factor else ():
            total[names] = total.get(names, 0) + factor * coefficient
    return total


def product(first: Polynomial, second: Polynomial) -> Polynomial:
    return linear(*(({tuple(sorted(x + y)): a}, b) for x, a in first.items() for y, b in second.items()))


def choice(bit: str, if_set: Polynomial, if_clear: Polynomial) -> Polynomial:
    return linear((if_clear, 1), (product(named(bit), linear((if_set, 1), (if_clear, -1))), 1))


def as_claim(polynomial: Polynomial) -> str:
    terms = ["*".join(([] if c == 1 and names else [str(c)]) + list(names)) for names, c in polynomial.items()]
    return " + ".join(terms) or "0"


@dataclass(frozen=True)
class Form:
    shifts: tuple[int, ...]
    bounds: tuple[Interval, ...]
    most: int | None = None  # of the whole sum
    montgomery: int = 0
    is_canonical: bool = False  # over a binary field, where there are no shifts or bounds

    @property
    def greatest(self) -> int:
        by_limbs = sum(high << shift for (_, high), shift in zip(self.bounds, self.shifts, strict=True))
        return by_limbs if self.most is None else self.most


BIT = Form((0,), ((0, 1),))


@dataclass(frozen=True)
class Spot:
    """Some bits of a value or of memory. Bits are counted through all lanes of a vector."""

    holder: Value | Memory | str  # a string is a register at the block's edge
    start: int = 0
    width: int = 64


@dataclass(frozen=True)
class Hint:
    name: str
    form: Form
    spots: tuple[Spot, ...]
    claim: str = ""


def word_form(count: int, high: int | None = None, montgomery: int = 0) -> Form:
    """A number in so many words, up to `high` if that is given."""
    high = (1 << 64 * count) - 1 if high is None else high
    bounds = tuple((0, min(2**64 - 1, high >> 64 * i)) for i in range(count))
    by_words = sum(most << 64 * i for i, (_, most) in enumerate(bounds))
    return Form(tuple(range(0, 64 * count, 64)), bounds, high if high < by_words else None, montgomery)
