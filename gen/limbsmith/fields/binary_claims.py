"""What a hint says that a binary field's element equals: a polynomial in named elements and linear maps of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..mathematics.towers import Tower

_Factor = tuple[str, int]  # a name, or a linear map of one, and how often it is squared
_Monomial = tuple[_Factor, ...]


@dataclass(frozen=True)
class BinaryClaim:
    field: Tower
    terms: tuple[tuple[_Monomial, int], ...] = ()  # each with its coefficient

    def _sum(self, terms: Iterable[tuple[_Monomial, int]]) -> "BinaryClaim":
        total: dict[_Monomial, int] = {}
        for monomial, coefficient in terms:
            total[monomial] = total.get(monomial, 0) ^ coefficient
        return BinaryClaim(self.field, tuple(term for term in total.items() if term[1]))

    def constant(self, value: int) -> "BinaryClaim":
        return self._sum([((), value)])

    def named(self, name: str) -> "BinaryClaim":
        return self._sum([(((name, 0),), 1)])

    @property
    def is_name(self) -> bool:
        return str(self).isidentifier()

    def __add__(self, other: "BinaryClaim") -> "BinaryClaim":
        return self._sum(self.terms + other.terms)

    def __mul__(self, other: "BinaryClaim") -> "BinaryClaim":
        return self._sum((tuple(sorted(x + y)), self.field.times(a, b)) for x, a in self.terms for y, b in other.terms)

    def frobenius(self, count: int) -> "BinaryClaim":
        """Squared so many times, which is done term by term."""
        period = 2 * self.field.degree
        return self._sum(
            (tuple((name, (own + count) % period) for name, own in monomial), self.field.frobenius(coefficient, count))
            for monomial, coefficient in self.terms
        )

    def __str__(self) -> str:
        terms = []
        for monomial, coefficient in self.terms:
            names = sorted(f"{name}^2^{count}" if count else name for name, count in monomial)
            terms.append("*".join(([] if coefficient == 1 and names else [hex(coefficient)]) + names))
        return " + ".join(sorted(terms)) or "0x0"
