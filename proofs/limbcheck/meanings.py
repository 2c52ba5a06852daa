"""What an element means: a polynomial over GF(p) in the function's inputs, or whether such a one is zero."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sympy import GF
from sympy.polys.rings import PolyElement, ring

from .hints import Claim, Located, Step
from .polynomials import check_size
from .refusal import Obligation, Refusal

Meaning = Any  # a SymPy polynomial, an IsZero, or a ladder coordinate


@dataclass(frozen=True)
class IsZero:
    of: Meaning


class Meanings:
    def __init__(self, prime: int, names: Iterable[str]) -> None:
        self.prime = prime
        names = list(names)
        self.ring, *variables = ring(names, GF(prime))
        self.variables: dict[str, Meaning] = dict(zip(names, variables, strict=True))
        self.zero_tests: dict[Meaning, Meaning] = {}  # polynomials for which a variable says whether they are zero

    def evaluate(self, claim: Claim, values: Mapping[str, Meaning], elements: Iterable[Located] = ()) -> Meaning:
        total = self.ring.zero
        for coefficient, names in claim.terms:
            term = self.ring(coefficient)
            for name in names:
                if not isinstance(values[name], PolyElement):
                    raise Refusal(Obligation.RESULT, f"{name} is a flag, or comes from an unfinished ladder")
                check_size(len(term) * len(values[name]))
                term *= values[name]
            total += term
        if claim.rows:
            _check_rows(claim, values, elements)
        return self.zero_tests.get(total, IsZero(total)) if claim.is_zero_test else total

    def outputs(self, step: Step, inputs: Mapping[str, Meaning]) -> list[Meaning]:
        """Composes the step's proved claims."""
        values = dict(inputs)
        for result in step.results:
            assert result.claim
            values[result.name] = self.evaluate(result.claim, values, (*step.inputs, *step.results))
        return [values[output.name] for output in step.outputs]

    def proportional(self, actual: list[Meaning], expected: list[Meaning]) -> bool:
        """Whether each is the expected polynomial times one and the same non-zero constant."""
        if len(actual) != len(expected) or not all(isinstance(value, PolyElement) for value in actual):
            return False
        factor = actual[0].LC / expected[0].LC
        return bool(factor) and actual == [factor * value for value in expected]

    def agree_on_powers(self, first: Meaning, second: Meaning, order: int) -> bool:
        """Whether two polynomials agree wherever every variable is 0 or has x^order = 1."""
        if not isinstance(first, PolyElement):
            return False
        reduced = self.ring.zero
        for exponents, coefficient in (first - second).terms():
            reduced += self.ring({tuple(e and (e - 1) % order + 1 for e in exponents): coefficient})
        return bool(reduced == 0)

    def same_function(self, first: Meaning, second: Meaning) -> bool:
        """Equality on all of GF(p), by Fermat's little theorem."""
        if isinstance(second, IsZero):
            return isinstance(first, IsZero) and self.same_function(first.of, second.of)
        return self.agree_on_powers(first, second, self.prime - 1)


def _check_rows(claim: Claim, values: Mapping[str, Meaning], elements: Iterable[Located]) -> None:
    """The sum of limb i of g times row i is g * row 0, if each row is row 0 times the weight of its limb."""
    factor, first = claim.terms[0][1]
    shifts = next((located.form.shifts for located in elements if located.name == factor), ())
    if len(shifts) != len(claim.rows):
        raise Refusal(Obligation.HINT, "a table has one row for each limb")
    for row, shift in zip(claim.rows, shifts, strict=True):
        if not isinstance(values[row], PolyElement) or values[row] != values[first] * (1 << shift):
            raise Refusal(Obligation.RESULT, f"the table's {row} is not 2^{shift} times its {first}")
