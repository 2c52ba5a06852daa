"""Keeps the meanings of a long computation small, by giving each value a name and its definition.

A name always equals its definition, so polynomials in names that are equal are equal values. Two values get the same
name only once their difference has been expanded to zero. Samples only say which differences are worth expanding.
"""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from ..refusal import Obligation, Refusal
from .base import Field
from .polynomials import Polynomial, Variable, variable

MOST_TERMS_EXPANDED = 500_000  # in one comparison
_MOST_WASTED = 20 * MOST_TERMS_EXPANDED  # in all the comparisons that fail
_LEAST_WASTED = 100  # by each of those
_HIGHEST_POWER = 1000  # of a sum. Any higher one has too many terms to multiply out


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
        self._wasted = 0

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
        while work <= MOST_TERMS_EXPANDED and (names := [x for x in difference.variables if isinstance(x, Name)]):
            name = max(names)
            definition = self._definitions[name.number]
            power = max(exponent for monomial in difference.terms for x, exponent in monomial if x == name)
            if len(definition.terms) > 1 and power > _HIGHEST_POWER:
                break
            work += len(difference.terms)
            try:
                difference = difference.substituted({name: definition})
            except Refusal:
                work += MOST_TERMS_EXPANDED
        if difference:
            self._wasted += max(work, _LEAST_WASTED)
            Obligation.RESULT.require(
                self._wasted <= _MOST_WASTED, "too many values look equal but are not shown to be"
            )
        return not difference
