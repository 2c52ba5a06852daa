"""Follows the accumulator through additions and doublings, as a linear form in the bits of the scalar.

The form is a point, plus a point for each bit that is set. The checker has no copy of the method or the table:
the code is right if the form ends as the clamped scalar times the base point.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..contract import Curve
from ..forms import BIT, Form
from ..graph import Node
from ..hints import Located, Step
from ..machine import Machine
from ..meanings import Meaning, Meanings
from ..refusal import Obligation, Refusal
from ..selections import by_cases
from .edwards import NEUTRAL, Edwards, Point, reference_double, reference_sum

ROLES = ("table addition", "doubling")
COORDINATES = ("X", "Y", "Z", "T")
ENTRY = ("minus", "plus", "product")  # inputs of an addition that come from the table
SIGN = "positive"  # an addition may have this input too, and must then subtract the entry where it is 0


@dataclass(frozen=True)
class Coordinate:
    """A coordinate of the accumulator after so many steps. All four may share a non-zero factor."""

    name: str
    lane: int
    steps: int


class TableSum:
    def __init__(
        self, curve: Curve, group: Edwards, meanings: Meanings, machine: Machine, lane: int, result: Sequence[Meaning]
    ) -> None:
        self.meanings = meanings
        self.group = group
        self.lane = lane
        self.result = result
        self.length = meanings.prime.bit_length()
        self.secret_bits = range(curve.cofactor.bit_length() - 1, self.length - 1)
        first = 8 * lane * ((self.length + 7) // 8)
        self.scalar = {machine.get(("k", at // 8)): at - first for at in range(0, first + self.length, 64)}
        self.steps = 0
        self.offset = NEUTRAL
        self.per_bit: dict[int, Point] = {}
        self.complete = False
        self._matched: set[int] = set()

    def advance(
        self, step: Step, meaning: Callable[[Located], Meaning], limbs: Callable[[Located], tuple[Node, ...]]
    ) -> list[Meaning]:
        """The meanings of the step's outputs. Once the sum is complete, `result` is its Montgomery u, as (X : Z)."""
        inputs = {located.name: located for located in step.inputs}
        adds = step.role == ROLES[0]
        looked_up = (*ENTRY, *[SIGN] * (SIGN in inputs)) if adds else ()
        if self.complete or sorted(x.name for x in step.inputs) != sorted(COORDINATES + looked_up):
            raise Refusal(Obligation.HINT, f"this {step.role} has the wrong inputs, or comes after the result")
        self._match(step, adds)
        state = [meaning(inputs[name]) for name in COORDINATES]
        if not self.steps:
            self._start(state)
        elif state != [Coordinate(name, self.lane, self.steps) for name in COORDINATES]:
            raise Refusal(Obligation.RESULT, f"this {step.role} does not start from the result of the one before")
        if adds:
            self._add_entry({name: (inputs[name].form, limbs(inputs[name])) for name in looked_up})
        else:
            self.offset = self.group.add(self.offset, self.offset)
            self.per_bit = {bit: self.group.add(point, point) for bit, point in self.per_bit.items()}
        self.steps += 1
        outputs: list[Meaning] = [Coordinate(name, self.lane, self.steps) for name in COORDINATES]
        self.complete = len(self.per_bit) >= len(self.secret_bits) and not self.discrepancy()
        if self.complete:
            numerator, denominator = self.result[0], self.group.sign * self.result[1]
            outputs[1:3] = (numerator - denominator) / 2, (numerator + denominator) / 2
        return outputs

    def discrepancy(self) -> str:
        """How the form differs from the clamped scalar times the base point, or nothing."""
        power = self.group.base
        for bit in range(max([self.length - 1, *self.per_bit]) + 1):
            if not self.group.equal(self.per_bit.get(bit, NEUTRAL), power if bit in self.secret_bits else NEUTRAL):
                return f"bit {bit} of the scalar does not count as it should"
            if bit == self.length - 1 and not self.group.equal(self.offset, power):
                return "the sum is off by a constant point"
            power = self.group.add(power, power)
        return ""

    def _match(self, step: Step, adds: bool) -> None:
        if id(step) not in self._matched:
            free = Meanings(self.meanings.prime, COORDINATES + ENTRY)
            *state, minus, plus, product = free.variables.values()
            entries = {1: (minus, plus, product), 0: (plus, minus, -product)}
            for sign in (0, 1) if any(x.name == SIGN for x in step.inputs) else (1,):
                expected = reference_sum(state, *entries[sign]) if adds else reference_double(state)
                if not free.proportional(free.outputs(step, {**free.variables, SIGN: free.ring(sign)}), expected):
                    raise Refusal(Obligation.RESULT, f"the {step.role} is not that of the Edwards curve")
            self._matched.add(id(step))

    def _start(self, state: list[Meaning]) -> None:
        p = self.meanings.prime
        if not all(getattr(value, "is_ground", False) for value in state):
            raise Refusal(Obligation.RESULT, "the accumulator does not start from a constant point")
        x, y, z, t = (int(value.LC) for value in state)
        if (z - 1) % p or (x * y - t) % p:
            raise Refusal(Obligation.RESULT, "the accumulator does not start as (x : y : 1 : x y)")
        self.offset = self.group.point(x, y)
        self.group.require_odd_order(self.offset)

    def _add_entry(self, entry: Mapping[str, tuple[Form, tuple[Node, ...]]]) -> None:
        if SIGN in entry and entry[SIGN][0] != BIT:
            raise Refusal(Obligation.HINT, "an entry's sign is one bit")
        bits, cases = by_cases([limb for _, limbs in entry.values() for limb in limbs], self.scalar)
        if min(bits, default=0) < 0:
            raise Refusal(Obligation.RESULT, "a table entry depends on the scalar of another lane")
        if not all(isinstance(limb, int) for case in cases for limb in case):
            raise Refusal(Obligation.RESULT, "a table entry depends on more than the scalar and the file's constants")
        forms = tuple(form for form, _ in entry.values())
        if not (linear := _linear_form(self.group, forms, tuple(cases))):
            raise Refusal(Obligation.RESULT, f"the entry chosen by bits {bits} of the scalar is not linear in them")
        self.offset = self.group.add(self.offset, linear[0])
        for bit, change in zip(bits, linear[1:], strict=True):
            self.per_bit[bit] = self.group.add(self.per_bit.get(bit, NEUTRAL), change)


@lru_cache(maxsize=256)  # a row is read in every pass and every lane
def _linear_form(group: Edwards, forms: tuple[Form, ...], cases: tuple[tuple[int, ...], ...]) -> list[Point] | None:
    """The point of case 0 and what each bit adds to it, if that gives every case. A case is an entry's limbs."""
    points = []
    for limbs in map(iter, cases):
        minus, plus, product, *positive = (
            _element(form, [next(limbs) for _ in form.shifts], group.p) for form in forms
        )
        points.append(group.point(plus - minus if all(positive) else minus - plus, plus + minus))
        if (group.d * (plus - minus) * (plus + minus) - product) % group.p:
            raise Refusal(Obligation.RESULT, "a table entry's third part is not d x y")
    changes = [group.subtract(points[1 << j], points[0]) for j in range(len(points).bit_length() - 1)]
    for point in (points[0], *changes):
        group.require_odd_order(point)
    for case in range(1, len(points)):
        top = case.bit_length() - 1
        if not group.equal(points[case], group.add(points[case - (1 << top)], changes[top])):
            return None
    return [points[0], *changes]


def _element(form: Form, limbs: list[int], p: int) -> int:
    if min(form.low) < 0 or not form.admits(limbs):
        raise Refusal(Obligation.BOUNDS, "a table entry is outside the bounds that the addition was proved for")
    return form.element(limbs, p)
