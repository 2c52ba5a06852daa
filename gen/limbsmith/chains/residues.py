"""Whether a chain keeps its input's residue, and an input on which it does not."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from .program import Integers, Program, Register, Split, Sum
from .shape import Interval, split_bounds

# A sum of multiples of inputs and of high parts. Limb i is -1 - i, and a high part is its split's place.
Linear = dict[int | None, int]  # None is for the constant
_TRIALS = 16
_RESOURCE_LIMIT = 5_000_000  # in Z3's own count of work


def combination(terms: Sequence[tuple[Linear, int]], modulus: int = 0) -> Linear:
    total = Counter[int | None]()
    for linear, factor in terms:
        total.update({atom: own * factor for atom, own in linear.items()})
    reduced = ((atom, factor % modulus if modulus else factor) for atom, factor in total.items())
    return {atom: factor for atom, factor in reduced if factor}


class Residues:
    """A low part is its source less the high part, so a chain is linear, and it is right if `surplus` is empty."""

    def __init__(self, program: Program) -> None:
        self.program = program
        modulus = program.shape.prime
        self.p = modulus // (modulus & -modulus)  # batches may work modulo p times a power of two
        self.held: list[dict[Register, Linear]] = []  # before each step
        registers = self._run()
        terms = [(registers[i], weight) for i, weight in self.outputs.items()]
        terms += [({-1 - i: 1}, -weight) for i, weight in self.inputs.items()]
        self.surplus = combination(terms, self.p)

    @property
    def inputs(self) -> dict[int, int]:
        """The weight of each."""
        return {i: 1 << self.program.shape.column_shifts[i] for i in range(len(self.program.inputs))}

    @property
    def outputs(self) -> dict[int, int]:
        return {i: 1 << self.program.shape.shifts[i] for i in range(len(self.program.outputs))}

    def _run(self) -> dict[Register, Linear]:
        registers: dict[Register, Linear] = {i: {-1 - i: 1} for i in self.inputs}
        bounds: dict[Register, Interval] = dict(enumerate(self.program.inputs))
        first_splits: dict[object, int] = {}
        for place, step in enumerate(self.program.steps):
            self.held.append(dict(registers))
            if isinstance(step, Split):
                source, (low, (least, most)) = registers[step.source], split_bounds(bounds[step.source], step.bits)
                atom = first_splits.setdefault((frozenset(source.items()), step.bits), place)
                high: Linear = {None: least} if least == most else {atom: 1}
                registers[step.low], bounds[step.low] = combination([(source, 1), (high, -1 << step.bits)]), low
                registers[step.high], bounds[step.high] = high, (least, most)
                continue
            bounds[step.target] = step.bounds
            if isinstance(step, Sum):
                terms = [(registers[register], factor) for register, factor in step.terms]
                registers[step.target] = combination([*terms, ({None: 1}, step.constant)])
            else:
                registers[step.target] = combination([(registers[step.target], 1), ({place: 1}, -step.modulus)])
        return registers

    def _change(self, inputs: Sequence[Any], outputs: Sequence[Any]) -> Any:
        after = sum(outputs[i] * weight for i, weight in self.outputs.items())
        return after - sum(inputs[i] * weight for i, weight in self.inputs.items())

    def counterexample(self) -> list[int] | None:
        """A surplus is harmless if its high parts are always zero, so only an input shows the chain wrong."""
        for inputs in self._trials() if self.surplus else ():
            if self._change(inputs, self.program.run(Integers(), inputs)) % self.p:
                return inputs
        return None

    def _trials(self) -> Iterator[list[int]]:
        """A last carry may need one input in 2^200, which only a solver finds."""
        random, bounds = Random(0), self.program.inputs
        yield [high for _, high in bounds]
        yield from ([random.randint(*limb) for limb in bounds] for _ in range(_TRIALS))
        for atom in self.surplus:
            if atom is not None and atom >= 0 and (inputs := _with_a_high_part(self.program, atom)):
                yield inputs


class _Constraints:
    """A Reading in Z3's integers."""

    def __init__(self, z3: Any) -> None:
        self.z3, self.context = z3, z3.Context()
        self.solver = z3.SimpleSolver(ctx=self.context)
        self.solver.set("rlimit", _RESOURCE_LIMIT)
        self.high: Any = None  # of the latest split

    def number(self, low: int, high: int) -> Any:
        number = self.z3.FreshInt(ctx=self.context)
        self.solver.add(low <= number, number <= high)
        return number

    def sum(self, terms: Sequence[tuple[Any, int]], constant: int, bounds: Interval) -> Any:
        return Integers().sum(terms, self.z3.IntVal(constant, self.context), bounds)

    def split(self, number: Any, bits: int) -> tuple[Any, Any]:
        low, self.high = self.number(0, (1 << bits) - 1), self.z3.FreshInt(ctx=self.context)
        self.solver.add(number == low + self.high * (1 << bits))
        return low, self.high

    def trim(self, number: Any, modulus: int, bounds: Interval) -> Any:
        return self.z3.If(number >= modulus, number - modulus, number)


def _with_a_high_part(program: Program, place: int) -> list[int] | None:
    """An input for which the split at this place has one."""
    import z3  # slow, and a right chain seldom comes here

    reading = _Constraints(z3)
    inputs = [reading.number(*bounds) for bounds in program.inputs]
    Program("", program.shape, program.inputs, program.steps[: place + 1], ()).run(reading, inputs)
    if reading.solver.check(reading.high != 0) != z3.sat:
        return None
    return [reading.solver.model().eval(x, model_completion=True).as_long() for x in inputs]
