"""A chain spelt out for one prime and one range of inputs: word-level steps on named registers.

Register i is limb i; a string names a temporary. `Program.run` reads the steps in any arithmetic:
Python's integers here, Z3's terms in limblemmas, and the IR in limbsmith.arithmetic.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from .shape import Interval, Shape

Register = int | str
N = TypeVar("N")


@dataclass(frozen=True)
class Split:
    """low, high = source mod 2^bits, floor(source / 2^bits)"""

    source: Register
    bits: int
    low: Register
    high: Register
    where: str


@dataclass(frozen=True)
class Sum:
    """target = constant + the sum of each register times its factor. The code relies on `bounds`."""

    target: Register
    terms: tuple[tuple[Register, int], ...]
    constant: int
    bounds: Interval
    where: str


@dataclass(frozen=True)
class Trim:
    """target -= modulus, unless that would be negative. The code relies on `bounds`."""

    target: Register
    modulus: int
    bounds: Interval
    where: str


Step = Split | Sum | Trim


class Reading(Protocol[N]):
    def sum(self, terms: Sequence[tuple[N, int]], constant: int, bounds: Interval) -> N: ...
    def split(self, number: N, bits: int) -> tuple[N, N]: ...
    def trim(self, number: N, modulus: int, bounds: Interval) -> N: ...


class Integers:
    def sum(self, terms: Sequence[tuple[int, int]], constant: int, bounds: Interval) -> int:
        return constant + sum(number * factor for number, factor in terms)

    def split(self, number: int, bits: int) -> tuple[int, int]:
        return number % (1 << bits), number >> bits

    def trim(self, number: int, modulus: int, bounds: Interval) -> int:
        return number - modulus if number >= modulus else number


@dataclass(frozen=True)
class Program:
    """For inputs within their bounds, the outputs keep theirs and stand for the same residue over 2^divides."""

    name: str
    shape: Shape
    inputs: tuple[Interval, ...]
    steps: tuple[Step, ...]
    outputs: tuple[Interval, ...]
    divides: int = 0

    def run(
        self, reading: Reading[N], inputs: Sequence[N], before: Callable[[Step], None] = lambda step: None
    ) -> list[N]:
        registers: dict[Register, N] = dict(enumerate(inputs))
        for step in self.steps:
            before(step)
            if isinstance(step, Split):
                registers[step.low], registers[step.high] = reading.split(registers[step.source], step.bits)
            elif isinstance(step, Sum):
                terms = [(registers[register], factor) for register, factor in step.terms]
                registers[step.target] = reading.sum(terms, step.constant, step.bounds)
            else:
                registers[step.target] = reading.trim(registers[step.target], step.modulus, step.bounds)
        return [registers[i] for i in range(len(self.outputs))]
