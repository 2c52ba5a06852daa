"""Algebra on generic points: identities that hold for all points of a curve, wherever some factors are not zero."""

from ..fields.base import Field
from ..fields.polynomials import Polynomial, Variable, fresh
from .rule import Coordinates, Kind

_MOST_REWRITINGS = 64


class Generic:
    """A factor that is not zero gets a unit as its name, so that a law can divide by it."""

    def __init__(self, field: Field) -> None:
        self.field = field
        self.points: list[tuple[Kind, Coordinates]] = []
        self.definitions: dict[Variable, Polynomial] = {}  # of those units, each in earlier ones
        self._units: dict[Polynomial, Polynomial] = {}

    def point(self, kind: Kind) -> Coordinates:
        """New variables, of which only the kind's equation is assumed."""
        coordinates = tuple(fresh(self.field) for _ in kind.coordinates)
        self.points.append((kind, coordinates))
        return coordinates

    def non_zero(self, factor: Polynomial) -> Polynomial:
        """A unit that equals the factor. The caller vouches that it is not zero."""
        if factor not in self._units:
            self._units[factor] = unit = fresh(self.field, is_unit=True)
            self.definitions[unit.variables.pop()] = factor
        return self._units[factor]

    def is_zero(self, polynomial: Polynomial) -> bool:
        """Whether it is shown to vanish. It is only multiplied by units, and changed by multiples of equations."""
        for name, factor in reversed(self.definitions.items()):
            lowest = min((dict(monomial).get(name, 0) for monomial in polynomial.terms), default=0)
            polynomial = self._reduced((polynomial / self._units[factor] ** lowest).substituted({name: factor}))
        return not self._reduced(polynomial)

    def _reduced(self, polynomial: Polynomial) -> Polynomial:
        """Less multiples of each point's equation, until the leading term of that divides no term."""
        for kind, coordinates in self.points:
            if kind.equation:
                leading, rest = kind.equation(*coordinates)
                for _ in range(_MOST_REWRITINGS):
                    if not (quotient := _quotient(polynomial, leading)):
                        break
                    polynomial -= quotient * (leading - rest)
        return polynomial


def _quotient(polynomial: Polynomial, leading: Polynomial) -> Polynomial:
    """The terms that a monomial divides, divided by it."""
    (divisor,), terms = leading.terms, []
    for monomial, coefficient in polynomial.terms.items():
        exponents = dict(monomial)
        if all(exponents.get(name, 0) >= exponent for name, exponent in divisor):
            exponents.update({name: exponents[name] - exponent for name, exponent in divisor})
            terms.append((frozenset(factor for factor in exponents.items() if factor[1]), coefficient))
    return Polynomial(polynomial.field, terms)
