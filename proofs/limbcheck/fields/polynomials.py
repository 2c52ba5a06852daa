"""What an element means: a polynomial over a finite field.

Exponents are reduced by a^size = a, so equal polynomials are equal functions. Any hashable value is a variable.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import NamedTuple

from ..refusal import Obligation, Refusal, check_size
from .base import Field

Variable = Hashable
Monomial = frozenset[tuple[Variable, int]]  # each variable with its exponent, which is not 0
ONE: Monomial = frozenset()


class Unit(NamedTuple):
    """A variable that is known not to be zero. Its exponents count modulo size - 1, and may be negative."""

    unit: Hashable


class Polynomial:
    """It never changes. An integer in an operation stands for a constant."""

    def __init__(self, field: Field, terms: Iterable[tuple[Monomial, int]]) -> None:
        """The sum of the terms, whose monomials and coefficients are already reduced."""
        total: dict[Monomial, int] = {}
        for monomial, coefficient in terms:
            total[monomial] = field.plus(total[monomial], coefficient) if monomial in total else coefficient
        self.field = field
        self.terms = {monomial: coefficient for monomial, coefficient in total.items() if coefficient}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms.items()))

    def __bool__(self) -> bool:
        return bool(self.terms)

    @property
    def variables(self) -> set[Variable]:
        """Those that occur in it."""
        return {name for monomial in self.terms for name, _ in monomial}

    @property
    def number(self) -> int | None:
        """Its value, if it is a constant."""
        return self.terms.get(ONE, 0) if self.terms.keys() <= {ONE} else None

    @property
    def is_unit(self) -> bool:
        """Whether it is a product of units and a constant that is not zero, and so is never zero."""
        return len(self.terms) == 1 and all(isinstance(name, Unit) for name in self.variables)

    def _operand(self, other: "Polynomial | int") -> "Polynomial":
        """The other side of an operator, as a polynomial."""
        return constant(self.field, other) if isinstance(other, int) else other

    def _monomial(self, exponents: Iterable[tuple[Variable, int]]) -> Monomial:
        """Reduces exponents by Fermat's little theorem. A unit's goes to the one nearest 0."""
        period, reduced = self.field.size - 1, []
        for name, exponent in exponents:
            if not isinstance(name, Unit):
                reduced.append((name, (exponent - 1) % period + 1))
            elif nearest := (exponent + period // 2) % period - period // 2:
                reduced.append((name, nearest))
        return frozenset(reduced)

    def _product(self, first: Monomial, second: Monomial) -> Monomial:
        """Of two monomials, with its exponents reduced."""
        if not (first and second):
            return first or second
        exponents = dict(first)
        for name, exponent in second:
            exponents[name] = exponents.get(name, 0) + exponent
        return self._monomial(exponents.items())

    def __add__(self, other: "Polynomial | int") -> "Polynomial":
        return Polynomial(self.field, [*self.terms.items(), *self._operand(other).terms.items()])

    def __neg__(self) -> "Polynomial":
        return self * (self.field.characteristic - 1)

    def __sub__(self, other: "Polynomial | int") -> "Polynomial":
        return self + -self._operand(other)

    def __rsub__(self, other: int) -> "Polynomial":
        return -self + other

    def __mul__(self, other: "Polynomial | int") -> "Polynomial":
        others, times = self._operand(other).terms.items(), self.field.times
        check_size(len(self.terms) * len(others) * self.field.cost)
        return Polynomial(
            self.field, ((self._product(x, y), times(a, b)) for x, a in self.terms.items() for y, b in others)
        )

    __radd__, __rmul__ = __add__, __mul__

    def __truediv__(self, other: "Polynomial | int") -> "Polynomial":
        return self * self._operand(other) ** -1

    def __pow__(self, exponent: int) -> "Polynomial":
        """Only a unit has negative powers. In characteristic 2, squares are taken term by term."""
        field = self.field
        if exponent == 0:
            return constant(field, 1)
        if exponent < 0 and not self.is_unit:
            raise Refusal(Obligation.RESULT, "it divides by something that may be zero")
        if len(self.terms) <= 1 or (field.characteristic == 2 and exponent.bit_count() == 1):
            return Polynomial(field, (self._term_power(*term, exponent) for term in self.terms.items()))
        power = self
        for bit in f"{exponent:b}"[1:]:
            power = power * power * self if bit == "1" else power * power
        return power

    def _term_power(self, monomial: Monomial, coefficient: int, exponent: int) -> tuple[Monomial, int]:
        """One term to a power, which may be negative if the term is a unit."""
        base = self.field.inverse(coefficient) if exponent < 0 else coefficient
        return self._monomial((name, own * exponent) for name, own in monomial), self.field.power(base, abs(exponent))

    def inverse(self) -> "Polynomial":
        """1 / a, or 0 where a is 0."""
        return self ** (self.field.size - 2)

    def substituted(self, values: Mapping[Variable, "Polynomial"]) -> "Polynomial":
        """With each variable that has a value replaced by it."""
        cofactors: defaultdict[Monomial, list[tuple[Monomial, int]]] = defaultdict(list)
        for monomial, coefficient in self.terms.items():
            replaced = frozenset(factor for factor in monomial if factor[0] in values)
            cofactors[replaced].append((monomial - replaced, coefficient))
        terms: list[tuple[Monomial, int]] = []
        for replaced, cofactor in cofactors.items():
            product = Polynomial(self.field, cofactor)
            for name, exponent in replaced:
                product *= values[name] ** exponent
            terms += product.terms.items()
            check_size(len(terms))
        return Polynomial(self.field, terms)

    def is_zero(self) -> "Polynomial":
        """1 where it is zero, and 0 elsewhere."""
        return self.mapped("iszero") if self.number is None else constant(self.field, not self)

    def mapped(self, function: str) -> "Polynomial":
        """A function of it that is no small polynomial, such as a trace, as a variable of which nothing is assumed."""
        return variable(self.field, (function, self))


def constant(field: Field, value: int) -> Polynomial:
    """The element that the integer stands for."""
    return Polynomial(field, [(ONE, field.reduced(value))])


def variable(field: Field, name: Variable) -> Polynomial:
    """The variable of that name, as a polynomial."""
    return Polynomial(field, [(frozenset([(name, 1)]), 1)])


def fresh(field: Field, is_unit: bool = False) -> Polynomial:
    """A variable that nothing has used before."""
    return variable(field, Unit(object()) if is_unit else object())
