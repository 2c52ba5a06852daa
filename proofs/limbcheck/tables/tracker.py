"""Follows the accumulator through additions and doublings, as a linear form in the bits of the scalar.

The form is a point, plus a point for each bit that is set. The checker has no copy of the method or the table:
the code is right if the form ends as the clamped scalar times the base point.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ..contract import Curve, EdwardsHint
from ..forms import Form
from ..graph import Node
from ..hints import Located, Step
from ..machine import Machine
from ..meanings import Meaning, Meanings
from ..refusal import Obligation, Refusal
from .edwards import NEUTRAL, Edwards, Point, reference_double, reference_sum
from .lookups import tabulate

ROLES = ("table addition", "doubling")
COORDINATES = ("X", "Y", "Z", "T")
ENTRY = ("minus", "plus", "product")  # inputs of an addition that come from the table


@dataclass(frozen=True)
class Coordinate:
    """A coordinate of the accumulator after so many steps. All four may share a non-zero factor."""

    name: str
    steps: int


class TableSum:
    def __init__(self, curve: Curve, hint: EdwardsHint, meanings: Meanings, machine: Machine) -> None:
        self.meanings = meanings
        self.group = Edwards(meanings.prime, curve, hint)
        self.length = meanings.prime.bit_length()
        self.secret_bits = range(curve.cofactor.bit_length() - 1, self.length - 1)
        self.scalar = {machine.get(("k", first // 8)): first for first in range(0, self.length, 64)}
        self.steps = 0
        self.offset = NEUTRAL
        self.per_bit: dict[int, Point] = {}
        self.complete = False
        self._matched: set[int] = set()

    def advance(
        self, step: Step, meaning: Callable[[Located], Meaning], limbs: Callable[[Located], tuple[Node, ...]]
    ) -> list[Meaning]:
        """The meanings of the step's outputs. Once the sum is complete, X2 / Z2 is its Montgomery u."""
        inputs = {located.name: located for located in step.inputs}
        adds = step.role == ROLES[0]
        if self.complete or sorted(x.name for x in step.inputs) != sorted(COORDINATES + (ENTRY if adds else ())):
            raise Refusal(Obligation.HINT, f"this {step.role} has the wrong inputs, or comes after the result")
        self._match(step, adds)
        state = [meaning(inputs[name]) for name in COORDINATES]
        if not self.steps:
            self._start(state)
        elif state != [Coordinate(name, self.steps) for name in COORDINATES]:
            raise Refusal(Obligation.RESULT, f"this {step.role} does not start from the result of the one before")
        if adds:
            self._add_entry({name: (inputs[name].form, limbs(inputs[name])) for name in ENTRY})
        else:
            self.offset = self.group.add(self.offset, self.offset)
            self.per_bit = {bit: self.group.add(point, point) for bit, point in self.per_bit.items()}
        self.steps += 1
        outputs: list[Meaning] = [Coordinate(name, self.steps) for name in COORDINATES]
        self.complete = len(self.per_bit) >= len(self.secret_bits) and not self.discrepancy()
        if self.complete:
            numerator, denominator = self.meanings.variables["X2"], self.group.sign * self.meanings.variables["Z2"]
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
            state, entry = ([free.variables[name] for name in names] for names in (COORDINATES, ENTRY))
            expected = reference_sum(state, *entry) if adds else reference_double(state)
            if not free.proportional(free.outputs(step, free.variables), expected):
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
        group = self.group
        bits, table = tabulate([limb for _, limbs in entry.values() for limb in limbs], self.scalar)
        points = []
        for values in map(iter, zip(*table, strict=True)):
            minus, plus, product = (
                self._element(form, [next(values) for _ in limbs]) for form, limbs in entry.values()
            )
            points.append(group.point(plus - minus, plus + minus))
            if (group.d * points[-1][0] * points[-1][1] - product) % group.p:
                raise Refusal(Obligation.RESULT, "a table entry's third part is not d x y")
        for case in (0, *(1 << j for j in range(len(bits)))):
            group.require_odd_order(points[case])
        changes = [group.subtract(points[1 << j], points[0]) for j in range(len(bits))]
        for case in range(1, len(points)):
            top = case.bit_length() - 1
            if not group.equal(points[case], group.add(points[case - (1 << top)], changes[top])):
                raise Refusal(Obligation.RESULT, f"the entry chosen by bits {bits} of the scalar is not linear in them")
        self.offset = group.add(self.offset, points[0])
        for bit, change in zip(bits, changes, strict=True):
            self.per_bit[bit] = group.add(self.per_bit.get(bit, NEUTRAL), change)

    def _element(self, form: Form, limbs: list[int]) -> int:
        total = sum(limb << shift for limb, shift in zip(limbs, form.shifts, strict=True))
        in_range = all(0 <= low <= limb <= high for low, limb, high in zip(form.low, limbs, form.high, strict=True))
        if not in_range or total > form.greatest_sum:
            raise Refusal(Obligation.BOUNDS, "a table entry is outside the bounds that the addition was proved for")
        return total * pow(2, -form.montgomery, self.group.p) % self.group.p
