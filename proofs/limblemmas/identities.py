"""Decides identities between rational functions with SymPy, on a curve or for all values of the variables."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from inspect import signature
from itertools import islice, product
from typing import Any

from sympy import GF, ZZ
from sympy.polys.rings import ring

from .claims import Claim, Outcome, Verdict
from .primes import PRIMES

_EXAMPLES_TRIED = 1000


@dataclass(frozen=True)
class Ratio:
    """A fraction of polynomials, or of numbers in a replay. Nothing is cancelled, so a division by zero shows."""

    top: Any
    bottom: Any = 1

    def __add__(self, other: "Ratio | int") -> "Ratio":
        other = _ratio(other)
        if self.bottom == other.bottom:
            return Ratio(self.top + other.top, self.bottom)
        return Ratio(self.top * other.bottom + other.top * self.bottom, self.bottom * other.bottom)

    def __mul__(self, other: "Ratio | int") -> "Ratio":
        other = _ratio(other)
        return Ratio(self.top * other.top, self.bottom * other.bottom)

    def __truediv__(self, other: "Ratio | int") -> "Ratio":
        other = _ratio(other)
        if other.bottom == 0:
            raise ZeroDivisionError
        return Ratio(self.top * other.bottom, self.bottom * other.top)

    def __neg__(self) -> "Ratio":
        return Ratio(-self.top, self.bottom)

    def __sub__(self, other: "Ratio | int") -> "Ratio":
        return self + -other

    def __pow__(self, exponent: int) -> "Ratio":
        return Ratio(self.top**exponent, self.bottom**exponent)

    __rmul__ = __mul__


def _ratio(value: Ratio | int) -> Ratio:
    return value if isinstance(value, Ratio) else Ratio(value)


@dataclass(frozen=True)
class Equations:
    sides: Sequence[tuple[Ratio, Ratio | int]]
    given: Sequence[Ratio] = ()  # polynomials that are zero, such as a curve's equation at each point


Identity = Callable[..., Equations]  # its positional parameters are the variables; list each point's y first


def _variables(identity: Identity) -> list[str]:
    parameters = signature(identity).parameters.values()
    return [one.name for one in parameters if one.kind is one.POSITIONAL_OR_KEYWORD]


def _differences(equations: Equations) -> list[Ratio]:
    return [left - right for left, right in equations.sides]


def decide_identity(identity: Identity, binary: bool = False) -> Outcome:
    """Proved if, modulo the given polynomials, each difference has numerator zero and a denominator that is not."""
    names = _variables(identity)
    polynomials, *variables = ring(names, GF(2) if binary else ZZ)
    equations = identity(*map(Ratio, variables))
    divisors = [relation.top for relation in equations.given]

    def vanishes(polynomial: Any) -> bool:
        return not (polynomials(polynomial).rem(divisors) if divisors else polynomials(polynomial))

    differences = _differences(equations)
    if not differences or any(vanishes(difference.bottom) for difference in differences):
        return Outcome(Verdict.UNDECIDED, reason="there is no equation, or one of them divides by zero")
    if all(vanishes(difference.top) for difference in differences):
        return Outcome(Verdict.PROVED, identities=len(differences))
    return _refutation(identity, names, binary)


def _refutation(identity: Identity, names: list[str], binary: bool) -> Outcome:
    """Replays the formulas on small integers; in characteristic 2, on small polynomials in a generator t."""
    t = ring("t", GF(2))[1]
    candidates = [t, t + 1, t**2 + t + 1] if binary else [2, 3, 5]
    for numbers in islice(product(candidates, repeat=len(names)), _EXAMPLES_TRIED):
        try:
            equations = identity(*map(Ratio, numbers))
        except ZeroDivisionError:
            continue
        differences = _differences(equations)
        if any(relation.top != 0 for relation in equations.given) or any(one.bottom == 0 for one in differences):
            continue
        for index, difference in enumerate(differences, 1):
            if difference.top != 0:
                example = {name: str(number) for name, number in zip(names, numbers, strict=True)}
                reason = f"the two sides of equation {index} differ"
                return Outcome(Verdict.REFUTED, identities=len(differences), reason=reason, example=example)
    return Outcome(Verdict.UNDECIDED, reason="the sides do not reduce to one another, but no small example parts them")


@dataclass(frozen=True)
class Family:
    """The curves that a group of formulas is about, and the primes over which the papers use them."""

    name: str
    primes: Collection[str] = ()
    binary: bool = False

    def claim(self, source: str, statement: str, identity: Identity, holds: bool = True) -> Claim:
        primes = frozenset(PRIMES[name] for name in self.primes)
        expected = Verdict.PROVED if holds else Verdict.REFUTED
        return Claim(source, statement, self.name, primes, partial(decide_identity, identity, self.binary), expected)
