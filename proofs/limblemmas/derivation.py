"""A straight-line computation on unbounded integers, and the goals that are claimed about it.

Every step is held twice: as SMT-LIB for the solver, and as Python for replaying a counterexample. Steps only
define new values, so the hypotheses are the inputs' bounds and nothing else. The bounds that a value carries
are not trusted: each is a goal, and later goals may use it only once it is proved.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from limbsmith.chains.program import Integers, Program, Register, Split, Step
from limbsmith.chains.shape import Interval, as_power, linear_bounds, product_bounds, split_bounds


@dataclass(frozen=True, eq=False)
class Value:
    bounds: Interval


Terms = Sequence[tuple[Value, int]]  # each value with its factor


@dataclass(frozen=True, eq=False)
class Definition:
    """In `formula`, {0}, {1}, ... stand for the operands and then the results."""

    operands: tuple[Value, ...]
    results: tuple[Value, ...]
    formula: str
    compute: Callable[..., Sequence[int]]
    linear: tuple[Terms, int] | None = None  # the first result as terms and a constant
    pinned: str = ""  # for a product: a linear special case, in which to look for counterexamples


@dataclass(frozen=True, eq=False)
class Goal:
    text: str
    operands: tuple[Value, ...]
    formula: str
    holds: Callable[..., bool]
    establishes: Value | None = None  # the goal is this value's own bounds
    is_congruence: bool = False
    where: str = ""  # the spec line


def numeral(number: int) -> str:
    return str(number) if number >= 0 else f"(- {-number})"


def between(name: str, bounds: Interval) -> str:
    return f"(<= {numeral(bounds[0])} {name} {numeral(bounds[1])})"


def linear_formula(factors: Sequence[int], constant: int = 0, first: int = 0) -> str:
    products = (f"(* {numeral(factor)} {{{i}}})" for i, factor in enumerate(factors, first))
    return f"(+ 0 {numeral(constant)} {' '.join(products)})"


def _stays(what: str, bounds: Interval) -> str:
    return f"{what} must stay from {as_power(bounds[0])} to {as_power(bounds[1])}"


class Derivation:
    """It is a Reading of a Program, with products added."""

    def __init__(self) -> None:
        self.inputs: dict[Value, str] = {}
        self.definitions: dict[Value, Definition] = {}  # in the order of computation
        self.goals: list[Goal] = []
        self.written: dict[Register, list[Value]] = defaultdict(list)  # all that a chain's register has held
        self.room: int | None = None  # if set, every sum is claimed to be an unsigned number of so many bits
        self.search_within: dict[Value, Interval] = {}  # where to look for a counterexample; no proof uses it
        self._products: dict[tuple[Value, Value], Value] = {}
        self._step: Step | None = None

    def input(self, name: str, bounds: Interval) -> Value:
        if bounds[0] > bounds[1]:
            raise ValueError(f"{name} has no values, so anything could be proved of it")
        value = Value(bounds)
        self.inputs[value] = name
        return value

    def limbs(self, name: str, bounds: Sequence[Interval]) -> list[Value]:
        return [self.input(f"{name}[{i}]", limb) for i, limb in enumerate(bounds)]

    # Steps.

    def sum(self, terms: Terms, constant: int = 0, bounds: Interval | None = None, what: str = "a sum") -> Value:
        low, high = bounds or linear_bounds([(value.bounds, factor) for value, factor in terms], constant)
        result = Value((low, high) if self.room is None else (max(low, 0), min(high, (1 << self.room) - 1)))
        factors = [factor for _, factor in terms]

        def compute(*numbers: int) -> list[int]:
            return [Integers().sum(list(zip(numbers, factors, strict=True)), constant, result.bounds)]

        formula = f"(= {{{len(terms)}}} {linear_formula(factors, constant)})"
        operands = tuple(value for value, _ in terms)
        self._define(Definition(operands, (result,), formula, compute, (terms, constant)), what)
        return result

    def split(self, number: Value, bits: int) -> tuple[Value, Value]:
        low, high = map(Value, split_bounds(number.bounds, bits))
        formula = f"(and (= {{0}} (+ {{1}} (* {1 << bits} {{2}}))) (<= 0 {{1}} {(1 << bits) - 1}))"
        linear = [(number, 1), (high, -(1 << bits))], 0
        self._define(Definition((number,), (low, high), formula, lambda x: Integers().split(x, bits), linear), "a part")
        return low, high

    def trim(self, number: Value, modulus: int, bounds: Interval) -> Value:
        result, taken = Value(bounds), Value((0, 1))
        formula = f"(and (= {{2}} (ite (>= {{0}} {modulus}) 1 0)) (= {{1}} (- {{0}} (* {modulus} {{2}}))))"

        def compute(x: int) -> tuple[int, int]:
            return Integers().trim(x, modulus, bounds), int(x >= modulus)

        linear = [(number, 1), (taken, -modulus)], 0
        self._define(Definition((number,), (result, taken), formula, compute, linear), "a difference")
        return result

    def product(self, first: Value, second: Value) -> Value:
        if (first, second) not in self._products:
            result = self._products[first, second] = Value(product_bounds(first.bounds, second.bounds))
            most = numeral(second.bounds[1])
            pinned = f"(and (= {{1}} {most}) (= {{2}} (* {most} {{0}})))"
            formula = "(= {2} (* {0} {1}))"
            self._define(
                Definition((first, second), (result,), formula, lambda x, y: [x * y], pinned=pinned), "a product"
            )
        return self._products[first, second]

    def run(self, program: Program, inputs: Sequence[Value]) -> list[Value]:
        outputs = program.run(self, inputs, lambda step: setattr(self, "_step", step))
        self._step = None
        return outputs

    def _define(self, definition: Definition, what: str) -> None:
        where = ""
        if step := self._step:
            register = step.source if isinstance(step, Split) else step.target
            what, where = f"limb {register}" if isinstance(register, int) else repr(register), step.where
            targets = (step.low, step.high) if isinstance(step, Split) else (step.target,)
            for target, result in zip(targets, definition.results, strict=False):
                self.written[target].append(result)
        for result in definition.results:
            self.definitions[result] = definition
            self._bound(result, result.bounds, what, establishes=result, where=where)

    # Goals.

    def _bound(self, value: Value, bounds: Interval, what: str, establishes: Value | None, where: str) -> None:
        def holds(number: int) -> bool:
            return bounds[0] <= number <= bounds[1]

        self.goals.append(Goal(_stays(what, bounds), (value,), between("{0}", bounds), holds, establishes, where=where))

    def require(self, value: Value, bounds: Interval, what: str) -> None:
        self._bound(value, bounds, what, establishes=None, where="")

    def require_limbs(self, limbs: Sequence[Value], bounds: Sequence[Interval], what: str = "output limb") -> None:
        for i, (limb, limit) in enumerate(zip(limbs, bounds, strict=True)):
            self.require(limb, limit, f"{what} {i}")

    def require_if(self, condition: Value, value: Value, bounds: Interval, what: str) -> None:
        """The bounds are claimed only where the condition is not zero."""

        def holds(number: int, flag: int) -> bool:
            return flag == 0 or bounds[0] <= number <= bounds[1]

        formula = f"(or (= {{1}} 0) {between('{0}', bounds)})"
        self.goals.append(Goal(_stays(what, bounds), (value, condition), formula, holds))

    def require_congruent(self, left: Terms, right: Terms, modulus: int) -> None:
        """The goal is left - right = modulus * quotient. Linear algebra proposes the quotient, and is not trusted."""
        difference = [*left, *((value, -factor) for value, factor in right)]
        factors = [factor for _, factor in difference]
        atoms, constant = self._expanded(difference)
        quotients = [(2 * factor + modulus) // (2 * modulus) for factor in (constant, *atoms.values())]
        quotient = linear_formula(quotients[1:], quotients[0], first=len(factors))

        def holds(*numbers: int) -> bool:
            return sum(number * factor for number, factor in zip(numbers, factors, strict=False)) % modulus == 0

        formula = f"(= {linear_formula(factors)} (* {modulus} {quotient}))"
        operands = (*(value for value, _ in difference), *atoms)
        self.goals.append(Goal("the value modulo p must not change", operands, formula, holds, is_congruence=True))

    def _expanded(self, terms: Terms) -> tuple[dict[Value, int], int]:
        """The same sum in terms of inputs, products and carries."""
        factors: dict[Value, int] = defaultdict(int)
        constant = 0
        for value, factor in terms:
            factors[value] += factor
        for value, definition in reversed(self.definitions.items()):
            if value in factors and definition.linear and value is definition.results[0]:
                factor = factors.pop(value)
                constant += factor * definition.linear[1]
                for operand, own in definition.linear[0]:
                    factors[operand] += factor * own
        return {value: factor for value, factor in factors.items() if factor}, constant

    def replay(self, inputs: Mapping[Value, int]) -> dict[Value, int]:
        """Every value, on Python's integers."""
        numbers = {value: inputs[value] for value in self.inputs}
        for definition in dict.fromkeys(self.definitions.values()):
            results = definition.compute(*(numbers[operand] for operand in definition.operands))
            numbers.update(zip(definition.results, results, strict=True))
        return numbers
