"""What is special about one scalar multiplication in each lane: steps that hold for every lane, and the one inversion.

The lanes can share an inversion only if no denominator is zero, and a point of low order does end with Z = 0. So a
lane's Z is written as W - z, where z is 1 if Z is zero and 0 if not. Then W is never zero, and

    X Z^(p - 2) = X (1 - z) W^(p - 2).

X, W and z are variables of their own in each lane, so a result in that form cannot depend on another lane.
"""

from dataclasses import replace
from math import prod

from sympy.polys.rings import PolyElement

from .hints import Claim, Located, Step
from .meanings import Meaning, Meanings

OPERATIONS = ("scalarmult_batch", "scalarmult_base_batch")


def in_lane(step: Step, lane: int) -> Step:
    """The hints of a step that is marked `each_lane` are for lane 0. Every other lane is one word further on."""

    def moved(located: Located) -> Located:
        return replace(located, places=tuple(replace(x, offset=x.offset + 8 * lane) for x in located.places))

    return replace(step, inputs=tuple(map(moved, step.inputs)), results=tuple(map(moved, step.results)))


def side_by_side(lanes: list[Step]) -> Step:
    """One step with the claims of all lanes. Each lane's claims can name that lane's elements only."""

    def renamed(located: Located, suffix: str) -> Located:
        if claim := located.claim:
            terms = tuple((factor, tuple(name + suffix for name in names)) for factor, names in claim.terms)
            claim = Claim(terms, claim.is_zero_test, tuple(name + suffix for name in claim.rows))
        return replace(located, name=located.name + suffix, claim=claim)

    inputs = tuple(renamed(x, f"[{lane}]") for lane, step in enumerate(lanes) for x in step.inputs)
    results = tuple(renamed(x, f"[{lane}]") for lane, step in enumerate(lanes) for x in step.results)
    return replace(lanes[0], inputs=inputs, results=results)


def variable_names(lanes: int) -> list[str]:
    return [f"{name}_{lane}" for lane in range(lanes) for name in ("X", "W", "z")]


class Fractions:
    """The (X : Z) that each lane's ladder or table ends with."""

    def __init__(self, meanings: Meanings, lanes: int) -> None:
        self.meanings = meanings
        self._variables = [[meanings.variables[f"{name}_{lane}"] for name in "XWz"] for lane in range(lanes)]
        self.by_lane = [(x, w - z) for x, w, z in self._variables]
        meanings.zero_tests.update({w - z: z for _, w, z in self._variables})

    def is_quotient(self, lane: int, result: Meaning) -> bool:
        """Both sides are multiplied by every W. That changes nothing, since none is zero."""
        x, w, z = self._variables[lane]
        every_w, expected = prod(w for _, w, _ in self._variables), x * (1 - z) * w ** (self.meanings.prime - 2)
        return isinstance(result, PolyElement) and self.meanings.same_function(result * every_w, expected * every_w)
