"""What a hint says that a result equals, in terms of elements named before it. There are three notations."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import prod

from ..fields.base import Field
from ..fields.polynomials import Polynomial, constant
from ..fields.tower import LINEAR_MAPS, Tower
from ..refusal import Obligation, Refusal
from .forms import Form

Values = Mapping[str, Polynomial]
_TERM = re.compile(r"(?:(-?\d{1,400})|([A-Za-z]\w*))((?:\*[A-Za-z]\w*){0,4})", re.ASCII)
_BINARY_FACTOR = re.compile(
    rf"(?P<constant>0x[0-9a-f]{{1,64}})|(?P<map>{'|'.join(LINEAR_MAPS)})\((?P<argument>\w+)\)"
    r"|(?P<name>[A-Za-z]\w*)(?:\^2\^(?P<count>\d{1,3}))?",
    re.ASCII,
)
_WORD_TERM = re.compile(r"(-?0x[0-9a-f]{1,160})(?:\*(\w+)\.(\d\d?))?", re.ASCII)


@dataclass(frozen=True)
class PrimeClaim:
    """A sum of terms, each a coefficient times named elements; or the test whether one element is zero.

    With `rows`, the one term is a product g * rows[0], formed as the sum of each limb of g times a row of its own.
    """

    terms: tuple[tuple[int, tuple[str, ...]], ...]
    is_zero_test: bool = False
    rows: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "PrimeClaim":
        """Like `a*b + -2*c + 1`, `iszero(a)` or `byrows(g, row0, row1)`."""
        if table := re.fullmatch(r"byrows\((\w+(?:, \w+)+)\)", text):
            factor, *rows = table[1].split(", ")
            return PrimeClaim(((1, (factor, rows[0])),), rows=tuple(rows))
        if test := re.fullmatch(r"iszero\((\w+)\)", text):
            return PrimeClaim(((1, (test[1],)),), is_zero_test=True)
        terms = []
        for part in text.split(" + "):
            if not (match := _TERM.fullmatch(part)):
                raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a polynomial")
            names = ([match[2]] if match[2] else []) + match[3].split("*")[1:]
            terms.append((int(match[1] or 1), tuple(names)))
        return PrimeClaim(tuple(terms))

    @property
    def names(self) -> list[str]:
        """Of the elements that it uses."""
        return list(dict.fromkeys([*(name for _, names in self.terms for name in names), *self.rows]))

    def __str__(self) -> str:
        if self.is_zero_test:
            return f"iszero({self.names[0]})"
        if self.rows:
            return f"byrows({', '.join((self.names[0], *self.rows))})"
        terms = ["*".join(([str(c)] if c != 1 or not names else []) + list(names)) for c, names in self.terms]
        return " + ".join(terms)

    def evaluate(self, field: Field, values: Values, forms: Mapping[str, Form]) -> Polynomial:
        """What the result means, once the claim is proved and the named elements mean `values`."""
        terms = (prod((values[name] for name in names), start=constant(field, c)) for c, names in self.terms)
        total = sum(terms, constant(field, 0))
        if self.rows:
            self._check_rows(values, forms[self.names[0]].shifts)
        return total.is_zero() if self.is_zero_test else total

    def _check_rows(self, values: Values, shifts: tuple[int, ...]) -> None:
        """The sum of limb i of g times row i is g * row 0, if each row is row 0 times the weight of its limb."""
        first = self.rows[0]
        Obligation.HINT.require(len(self.rows) == len(shifts), "a table has one row for each limb")
        for row, shift in zip(self.rows, shifts, strict=True):
            if values[row] != values[first] * (1 << shift):
                raise Refusal(Obligation.RESULT, f"the table's {row} is not 2^{shift} times its {first}")


@dataclass(frozen=True)
class Factor:
    """A named element of a binary field under one of the linear maps, or else squared `count` times."""

    name: str
    linear_map: str = ""
    count: int = 0


@dataclass(frozen=True)
class BinaryClaim:
    """A sum of terms over a binary field, each a coefficient times factors."""

    text: str
    terms: tuple[tuple[int, tuple[Factor, ...]], ...]

    @staticmethod
    def parse(text: str, field: Tower) -> "BinaryClaim":
        """Like `a*b + 0x2*a^2^127 + halftrace(c) + 0x1`."""
        terms = []
        for term in text.split(" + "):
            coefficient, factors = 1, []
            for part in term.split("*"):
                if not (match := _BINARY_FACTOR.fullmatch(part)):
                    raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a polynomial")
                if match["constant"]:
                    coefficient = field.times(coefficient, field.reduced(int(part, 16)))
                else:
                    name = match["name"] or match["argument"]
                    factors.append(Factor(name, match["map"] or "", int(match["count"] or 0)))
            terms.append((coefficient, tuple(factors)))
        return BinaryClaim(text, tuple(terms))

    @property
    def names(self) -> list[str]:
        """Of the elements that it uses."""
        return list(dict.fromkeys(factor.name for _, factors in self.terms for factor in factors))

    def __str__(self) -> str:
        return self.text[:200]

    def evaluate(self, field: Field, values: Values, forms: Mapping[str, Form]) -> Polynomial:
        """What the result means, once the claim is proved and the named elements mean `values`."""
        assert isinstance(field, Tower)
        total = constant(field, 0)
        for coefficient, factors in self.terms:
            term = constant(field, coefficient)
            for factor in factors:
                value = values[factor.name]
                term *= field.image(factor.linear_map, value) if factor.linear_map else value ** (1 << factor.count)
            total += term
        return total


@dataclass(frozen=True)
class WordClaim:
    """A linear form in the words of named integers, modulo 2^64 for each word of the result."""

    text: str
    terms: tuple[tuple[int, str, int], ...]  # a factor, a name and the number of a word; the constant has no name

    @staticmethod
    def parse(text: str) -> "WordClaim":
        """Like `0x5*k.0 + -0x3*q.2 + 0x1`, where q.2 is word 2 of q."""
        matches = [_WORD_TERM.fullmatch(term) for term in text.split(" + ")]
        if not all(matches):
            raise Refusal(Obligation.HINT, f"{text[:80]!r} is not a linear form in words")
        return WordClaim(text, tuple((int(x[1], 16), x[2] or "", int(x[3] or 0)) for x in matches if x))

    @property
    def names(self) -> list[str]:
        """Of the integers that it uses."""
        return list(dict.fromkeys(name for _, name, _ in self.terms if name))

    def __str__(self) -> str:
        return self.text[:200]

    def evaluate(self, field: Field, values: Values, forms: Mapping[str, Form]) -> Polynomial:
        """It says nothing of a field element."""
        raise Refusal(Obligation.HINT, "only a recoding of the scalar has claims on words")


Claim = PrimeClaim | BinaryClaim | WordClaim
