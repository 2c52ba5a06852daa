"""Follows every point through a scalar multiplication, as a combination of P, psi(P) and S.

The checker has no copy of any method. The code is right if the result is k P, and if it is zeroed and refused exactly
where it should be. Until that last test, the point that was passed in is supposed to be valid.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..graph import Node, in_order
from ..machine import Machine
from ..refusal import Obligation, Refusal
from ..selections import Sum, Vague, Value, by_cases, evaluate, few
from .contract import Table
from .curve import Curve, eigenvalue
from .field import U
from .formulas import EXTENSIONS, NORMALISE, OPERATIONS, SYSTEMS, Conditions
from .multiples import INFINITY, PRECISION, Cases, Combination, S, constant, merged
from .polynomials import Polynomial, variable
from .recoding import Scalars

WORDS = 4  # in a coordinate
_REFUSED = (0,) * 8 + (2**32 - 1,)  # `out`, and the status


@dataclass(frozen=True, eq=False)
class Point:
    system: str
    words: tuple[Node, ...]
    cases: Cases


def systems(role: str, inputs: int) -> list[str]:
    """Those of the points that a step takes."""
    if role not in OPERATIONS:
        raise Refusal(Obligation.HINT, f"no point operation is called {role[:40]!r}")
    count = max(1, inputs // SYSTEMS["lambda"]) if role == NORMALISE else 1
    return list(OPERATIONS[role].takes) * count


def match_formula(curve: Curve, role: str, inputs: Sequence[str], outputs: Sequence[Polynomial]) -> None:
    """The step's outputs, as polynomials in the names of its inputs, must be those of the operation."""
    sizes = [SYSTEMS[system] for system in systems(role, len(inputs))]
    if sum(sizes) != len(inputs):
        raise Refusal(Obligation.HINT, f"{role!r} takes {sum(sizes)} coordinates")
    names, zero = iter(inputs), Polynomial(curve.field, {})
    points = [[variable(curve.field, next(names)) for _ in range(size)] for size in sizes]
    if list(outputs) != list(OPERATIONS[role].formula(zero.constant(U), zero.constant(curve.root_of_b), *points)):
        raise Refusal(Obligation.RESULT, f"the step does not compute the formula of {role!r}")


class Tracker:
    def __init__(self, curve: Curve, table: Table | None, machine: Machine) -> None:
        self.curve = curve
        self.table = table
        self.machine = machine
        self.scalars = Scalars(self._buffer("k", 4))
        self.conditions = Conditions(curve.order)
        self.owners: dict[Node, Point] = {}
        self.argument = self._buffer("point", 2 * WORDS) if "point" in machine.buffers else ()
        self.faults: Sequence[Node] = ()
        self.result: Point | None = None
        self._name(Point("affine", self.argument, Cases((), (constant(1),))))

    def _buffer(self, name: str, count: int) -> tuple[Node, ...]:
        return tuple(self.machine.get((name, 8 * i)) for i in range(count))

    def _name(self, point: Point) -> None:
        self.owners.update(dict.fromkeys(point.words, point))

    @cached_property
    def _constants(self) -> dict[tuple[str, tuple[int, ...]], Combination]:
        """The constant points that may be used. The base point's multiples are computed here, not read."""
        known: dict[tuple[str, tuple[int, ...]], Combination] = {("xz", (1, 0)): INFINITY, ("xz", (0, 1)): S}
        if self.table and not self.argument:
            for j, exponent, x, slope in self.curve.multiples(self.table.exponents, self.table.odd_multiples):
                known["x", (x,)] = known["lambda affine", (x, slope)] = constant(j, exponent)
                known["lambda affine", (x, slope ^ 1)] = constant(-j, exponent)
        return known

    def take(self, system: str, words: Sequence[Node], rename: Callable[[], tuple[Node, ...]]) -> Cases:
        """Which point the words hold. Words that were selected get new names, so that no selection grows long."""
        scalar, sources = {word: 64 * number for word, number in self.scalars.numbers.items()}, in_order(words)
        own_bits = (bit for node in sources if node in self.owners for bit in self.owners[node].cases.bits)
        bits, values = by_cases(words, scalar, own_bits)
        combinations = tuple(self._identify(system, chosen, bits, case) for case, chosen in enumerate(values))
        found = merged(bits, combinations)
        if scalar.keys() & sources:
            self._name(Point(system, rename(), found))
        # The sign of a ladder's difference is known only case by case.
        return Cases(tuple(bits), combinations) if system == "xz" else found

    def _identify(self, system: str, values: Sequence[Value], bits: Sequence[int], case: int) -> Combination:
        numbers = [value for value in values if isinstance(value, int)]
        if len(numbers) == len(values):
            groups = (numbers[i : i + WORDS] for i in range(0, len(numbers), WORDS))
            coordinates = tuple(sum(word << 64 * i for i, word in enumerate(group)) for group in groups)
            if (system, coordinates) not in self._constants:
                raise Refusal(Obligation.RESULT, "a constant point is not one of the base point's multiples")
            return self._constants[system, coordinates]
        first = next(iter(values[0].words)) if isinstance(values[0], Sum) else None
        point = self.owners.get(first) if first else None
        if point and point.system in (system, *EXTENSIONS.get(system, ())):
            exact = [Sum(frozenset([word])) for word in point.words[: len(values)]]
            if list(values) == exact:
                return point.cases.given(bits, case)
            if system == "lambda affine":  # adding 1 to lambda negates the point
                exact[WORDS] = Sum(exact[WORDS].words, 1)
                if list(values) == exact:
                    return -point.cases.given(bits, case)
        raise Refusal(Obligation.RESULT, f"an operand is not a proved point in {system!r} coordinates")

    def give(self, role: str, operands: Sequence[Cases], words: Sequence[Node], canonical: bool) -> None:
        """Names the words that a step has left."""
        operation = OPERATIONS[role]
        if operation.gives in ("faults", "result") and not canonical:
            raise Refusal(Obligation.BOUNDS, f"the outputs of {role!r} may not be canonical")
        if operation.gives == "faults":
            self.faults = words
            return
        size = WORDS * SYSTEMS[operation.gives]
        for i, group in enumerate([[x] for x in operands] if role == NORMALISE else [operands]):
            bits = few(bit for operand in group for bit in operand.bits)
            cases = ([operand.given(bits, case) for operand in group] for case in range(1 << len(bits)))
            found = merged(bits, [operation.effect(self.conditions, *points) for points in cases])
            self._name(point := Point(operation.gives, tuple(words[size * i : size * (i + 1)]), found))
            self.result = point if operation.gives == "result" else self.result

    def finish(self) -> None:
        if self.result is None or self.result.cases.bits or (total := self.result.cases.combinations[0]).with_s:
            raise Refusal(Obligation.RESULT, "there is no result, or it is not one multiple of the point")
        order, form = self.curve.order, total.a + total.b * eigenvalue(self.curve)
        form *= pow(2, -PRECISION, order)
        if discrepancy := self.scalars.discrepancy(form.constant, form.weights, order):
            raise Refusal(Obligation.RESULT, discrepancy)
        if self.argument and not self.faults:
            raise Refusal(Obligation.RESULT, "the point is not validated")
        self._check_status(self.result.words[: 2 * WORDS], self.result.words[2 * WORDS :])

    def _check_status(self, coordinates: Sequence[Node], z: Sequence[Node]) -> None:
        """Tries each way for an element to be non-zero: one of its words is, and the others are anything."""
        graph = self.machine.graph
        roots = [*self._buffer("out", 2 * WORDS), graph.bits(self.machine.get(("rax", 0)), 0, 32)]
        spare_bits = [graph.bits(word, 63, 1) for word in self.argument[1::2]]
        valid: dict[Node, Value] = dict.fromkeys([*spare_bits, *self.faults], 0)
        accepted: tuple[Value, ...] = (*(Sum(frozenset([word])) for word in coordinates), 0)

        def require(given: dict[Node, Value], wanted: tuple[Value, ...], otherwise: str) -> None:
            if evaluate(roots, {node: [value] for node, value in given.items()}, 1) != [wanted]:
                raise Refusal(Obligation.RESULT, otherwise)

        for bit in spare_bits:
            require({bit: 1}, _REFUSED, "a coordinate with its top bit set may not be refused")
        for word in self.faults:
            require({word: Vague.NOT_ZERO}, _REFUSED, "a point outside the group may not be refused")
        require(valid | dict.fromkeys(z, 0), _REFUSED, "a result that is infinity may not be refused")
        for word in z:
            require(valid | {word: Vague.NOT_ZERO}, accepted, "a finite result may not be written, with the status 0")
