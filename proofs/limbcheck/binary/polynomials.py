"""What an element means: a polynomial over the extension field, in named elements and linear maps of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..polynomials import check_size
from ..refusal import Obligation, Refusal
from .field import Tower

LINEAR_MAPS = ("trace", "halftrace", "subfield_halftrace")  # each is the method of Tower with that name
_FACTOR = re.compile(
    rf"(?P<constant>0x[0-9a-f]{{1,64}})|(?P<map>{'|'.join(LINEAR_MAPS)})\((?P<argument>\w+)\)"
    r"|(?P<name>[A-Za-z]\w*)(?:\^2\^(?P<count>\d{1,3}))?",
    re.ASCII,
)
Variable = str | tuple[str, "Polynomial"]  # a name, or one of the linear maps and its argument
Monomial = frozenset[tuple[Variable, int]]
ONE: Monomial = frozenset()


class Polynomial:
    """Exponents are reduced by a^(size of the field) = a."""

    def __init__(self, field: Tower, terms: Mapping[Monomial, int]) -> None:
        self.field = field
        self.terms = {monomial: c for monomial, c in terms.items() if c}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))

    def constant(self, value: int) -> "Polynomial":
        return Polynomial(self.field, {ONE: value})

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial(self.field, self.terms | {m: self.terms.get(m, 0) ^ c for m, c in other.terms.items()})

    def _monomial(self, exponents: Mapping[Variable, int]) -> Monomial:
        return frozenset((name, (e - 1) % (self.field.size - 1) + 1) for name, e in exponents.items())

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        check_size(len(self.terms) * len(other.terms))
        terms: dict[Monomial, int] = {}
        for first, a in self.terms.items():
            for second, b in other.terms.items():
                left = dict(first)
                monomial = self._monomial(left | {name: left.get(name, 0) + e for name, e in second})
                terms[monomial] = terms.get(monomial, 0) ^ self.field.times(a, b)
        return Polynomial(self.field, terms)

    def frobenius(self, count: int) -> "Polynomial":
        """The 2^count-th power, which in characteristic 2 is taken term by term."""
        terms = {
            self._monomial({name: e << count for name, e in monomial}): self.field.frobenius(c, count)
            for monomial, c in self.terms.items()
        }
        return Polynomial(self.field, terms)

    def __pow__(self, exponent: int) -> "Polynomial":
        power = self.constant(1)
        for i in range(exponent.bit_length()):
            if exponent >> i & 1:
                power *= self.frobenius(i)
        return power

    def conjugate(self) -> "Polynomial":
        return self.frobenius(self.field.degree)

    def root(self) -> "Polynomial":
        return self.frobenius(2 * self.field.degree - 1)

    def inverse(self) -> "Polynomial":
        """Zero gives zero."""
        return self ** (self.field.size - 2)

    def mapped(self, linear_map: str) -> "Polynomial":
        if self.terms.keys() <= {ONE}:
            return self.constant(getattr(self.field, linear_map)(self.terms.get(ONE, 0)))
        return variable(self.field, (linear_map, self))


def variable(field: Tower, name: Variable) -> Polynomial:
    return Polynomial(field, {frozenset([(name, 1)]): 1})


@dataclass(frozen=True)
class Factor:
    """A named element under one of the linear maps, or else squared `count` times."""

    name: str
    linear_map: str = ""
    count: int = 0


Claim = list[tuple[int, list[Factor]]]  # a sum of terms, each a coefficient times factors


def parse_claim(text: str, field: Tower) -> Claim:
    """Like `a*b + 0x2*a^2^127 + halftrace(c) + 0x1`."""
    claim: Claim = []
    for term in text.split(" + "):
        coefficient, factors = 1, []
        for part in term.split("*"):
            if not (match := _FACTOR.fullmatch(part)):
                raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a polynomial")
            if match["constant"]:
                coefficient = field.times(coefficient, field.reduced(int(part, 16)))
            else:
                factors.append(Factor(match["name"] or match["argument"], match["map"] or "", int(match["count"] or 0)))
        claim.append((coefficient, factors))
    return claim


def evaluate(claim: Claim, values: Mapping[str, Polynomial], field: Tower) -> Polynomial:
    total = Polynomial(field, {})
    for coefficient, factors in claim:
        term = total.constant(coefficient)
        for factor in factors:
            value = values[factor.name]
            term *= value.mapped(factor.linear_map) if factor.linear_map else value.frobenius(factor.count)
        total += term
    return total
