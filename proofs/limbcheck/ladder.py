"""The reference Montgomery ladder of RFC 7748, and the check that a function's rounds follow it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from .contract import Curve
from .graph import Graph, Node, const
from .hints import Step
from .machine import Machine
from .meanings import Meaning, Meanings
from .refusal import Obligation, Refusal

COORDINATES = ("X2", "Z2", "X3", "Z3")


def reference_round(state: list[Meaning], swap: int, x1: Meaning, a24: int) -> list[Meaning]:
    x2, z2, x3, z3 = state[2:] + state[:2] if swap else state
    aa, bb = (x2 + z2) ** 2, (x2 - z2) ** 2
    da, cb = (x3 - z3) * (x2 + z2), (x3 + z3) * (x2 - z2)
    return [aa * bb, (aa - bb) * (aa + a24 * (aa - bb)), (da + cb) ** 2, x1 * (da - cb) ** 2]


@dataclass(frozen=True)
class Coordinate:
    """A coordinate of the reference after some rounds, up to a non-zero factor shared by its point."""

    name: str
    lane: int
    rounds: int


class Ladder:
    """Each round is homogeneous in both points, so a common factor of X and Z never changes X / Z.

    After the last round X2 and Z2 mean `result`. No swap follows: the last bit is clamped to 0.
    """

    def __init__(
        self, curve: Curve, meanings: Meanings, x1: Meaning, machine: Machine, lane: int, result: Sequence[Meaning]
    ) -> None:
        self.meanings = meanings
        self.lane = lane
        self.result = result
        self.x1 = x1
        self.a24 = (curve.A - 2) * pow(4, -1, meanings.prime)
        self.rounds = 0
        self._matched: set[tuple[int, int, tuple[Meaning, ...]]] = set()
        length, cleared = meanings.prime.bit_length(), curve.cofactor.bit_length() - 1
        first = 8 * lane * ((length + 7) // 8)
        positions = range(first + cleared, first + length - 1)
        secret = [machine.graph.bits(machine.get(("k", i // 64 * 8)), i % 64, 1) for i in positions]
        # The clamped scalar from the top, after the 0 that the first swap is taken against.
        self.bits = [const(0, 1), const(1, 1), *reversed(secret), *[const(0, 1)] * cleared]

    @property
    def length(self) -> int:
        return len(self.bits) - 1

    def advance(self, step: Step, inputs: Mapping[str, Meaning], swap: Node) -> list[Meaning]:
        """The meanings of the outputs of the next round. `swap` is the value of its input of that name."""
        if self.rounds == self.length:
            raise Refusal(Obligation.RESULT, f"the ladder runs more than {self.length} rounds")
        one = self.meanings.ring.one
        start = [one, 0 * one, self.x1, one]
        swaps = self._swap_values(swap)
        # A round that only doubles (X2 : Z2) is shown by `_match` not to depend on the other point.
        used = 2 if swaps == {0} and len(step.outputs) == 2 else 4
        for name, first in zip(COORDINATES[:used], start, strict=False):
            if name in inputs and inputs[name] != (Coordinate(name, self.lane, self.rounds) if self.rounds else first):
                raise Refusal(Obligation.RESULT, f"round {self.rounds} of the ladder starts from a wrong {name}")
        if not all(isinstance(inputs[name], Coordinate) for name in COORDINATES[used:] if name in inputs):
            raise Refusal(Obligation.RESULT, f"in round {self.rounds}, X3 and Z3 are not coordinates of the ladder")
        others = {name: meaning for name, meaning in inputs.items() if name not in COORDINATES}
        for value in swaps:
            key = id(step), value, tuple(others.values())
            if key not in self._matched:
                self._match(step, value, others)
                self._matched.add(key)
        self.rounds += 1
        outputs = [Coordinate(name, self.lane, self.rounds) for name in COORDINATES[: len(step.outputs)]]
        return [*self.result, *outputs[2:]] if self.rounds == self.length else outputs

    def _swap_values(self, swap: Node) -> set[int]:
        """Checks that `swap` is this round's scalar bit xor the one before. Returns the values it can have."""
        pair = self.bits[self.rounds : self.rounds + 2]
        values = set()
        for chosen in product(*([bit] if bit.op == "const" else [const(0, 1), const(1, 1)] for bit in pair)):
            (actual,) = Graph(simplify=True).rebuild([swap], dict(zip(pair, chosen, strict=True)))
            if actual is not const(chosen[0].n ^ chosen[1].n, swap.width):
                number = self.length - 1 - self.rounds
                reason = f"round {self.rounds} does not swap by bits {number} and {number + 1} of the clamped scalar"
                raise Refusal(Obligation.RESULT, reason, swap.address)
            values.add(actual.n)
        return values

    def _match(self, step: Step, swap: int, others: Mapping[str, Meaning]) -> None:
        state = [self.meanings.variables[name] for name in COORDINATES]
        inputs = {"swap": self.meanings.ring(swap), **others, **dict(zip(COORDINATES, state, strict=True))}
        actual = self.meanings.outputs(step, inputs)
        expected = reference_round(state, swap, self.x1, self.a24)
        if len(actual) not in (2, 4):
            raise Refusal(Obligation.HINT, "a ladder round has two or four field elements as its outputs")
        for i in range(0, len(actual), 2):
            if not self.meanings.proportional(actual[i : i + 2], expected[i : i + 2]):
                reason = f"the round's ({COORDINATES[i]} : {COORDINATES[i + 1]}) is not that of the reference ladder"
                raise Refusal(Obligation.RESULT, reason)
