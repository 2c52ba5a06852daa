"""Keeps the meanings of a long computation small, by giving each value a name and its definition.

A name always equals its definition, so polynomials in names that are equal are equal values. Two values get the same
name only once their difference has been expanded to zero. Samples only say which differences are worth expanding.
"""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from ..refusal import Refusal
from .base import Field
from .polynomials import Polynomial, Variable, variable

MOST_TERMS_EXPANDED = 500_000  # in one comparison


@dataclass(frozen=True, order=True)
class Name:
    number: int  # a definition has only names with lower numbers


class Abbreviations:
    def __init__(self, field: Field) -> None:
        self.field = field
        self._definitions: list[Polynomial] = []
        self._known: defaultdict[int, list[Polynomial]] = defaultdict(list)  # by their samples
        self._samples: dict[Variable, int] = {}
        self._random = Random(0)

    def short(self, value: Polynomial) -> Polynomial:
        """The same value as one term in at most one variable. If it can, it gives the term that it gave before."""
        sample = self.sample(value)
        for known in self._known[sample]:
            if self._expands_to_zero(value - known):
                return known
        if len(value.terms) > 1 or len(value.variables) > 1:
            name = Name(len(self._definitions))
            self._definitions.append(value)
            self._samples[name], value = sample, variable(self.field, name)
        self._known[sample].append(value)
        return value

    def sample(self, value: Polynomial) -> int:
        """Its value at one fixed point, where each variable without a definition is drawn at random."""
        field, total = self.field, 0
        for monomial, term in value.terms.items():
            for name, exponent in monomial:
                if name not in self._samples:
                    self._samples[name] = self._random.randrange(field.size)
                term = field.times(term, field.power(self._samples[name], exponent))
            total = field.plus(total, term)
        return total

    def _expands_to_zero(self, difference: Polynomial) -> bool:
        """Replaces the latest name by its definition until nothing is left. False if that takes too long."""
        work = 0
        while names := [name for name in difference.variables if isinstance(name, Name)]:
            work += len(difference.terms)
            if work > MOST_TERMS_EXPANDED:
                return False
            try:
                difference = difference.substituted({max(names): self._definitions[max(names).number]})
            except Refusal:
                return False
        return not difference
