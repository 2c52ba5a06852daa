"""Proves a whole function: the checks on the point, the recoding of the scalar, the sum, and the result's bytes.

The checks give three bits, whose product `valid` is 1 just for a point on the curve. The function must give
(X, Y) * (valid Z)^(p - 2), which is zero if it refuses the point or reaches infinity, and return -1 if valid Z is zero.
"""

from collections.abc import Mapping
from dataclasses import replace

from ..contract import Contract
from ..cuts import Case, Element, weighted
from ..forms import BIT, Form
from ..function import Run
from ..graph import Node, const, unknown
from ..hints import Located, Place, Step
from ..meanings import IsZero, Meaning, Meanings
from ..multiples import Multiple
from ..objects import ObjectFile
from ..operations import Signature, group_signature
from ..polynomials import combine
from ..refusal import Obligation, Refusal
from ..selections import Sum, Value, by_cases
from ..steps import ProvedStep, prove_step
from .curve import Curve, curve_of
from .formulas import INPUTS
from .tracker import AFFINE, Ratio, Tracker

RANGE_CHECK, RECODING = "range check", "recoding of the scalar"
_STATUS = Located("the return value", Form((0,), (-1,), (0,)), (Place("rax", 0, 0, 32),))


def prove_function(image: ObjectFile, contract: Contract, symbol: str) -> int:
    """Returns the count of obligations proved, or raises a Refusal."""
    signature = group_signature(contract.functions[symbol].operation, contract.byte_length)
    return _Run(image, contract, symbol, signature, curve_of(contract)).prove()


class _Run(Run):
    # W is the one Z that is inverted for a table. The last four are bits.
    variables = ("k", "x", "y", "X", "Y", "Z", "W", "x_fits", "y_fits", "on_curve", "refused")

    def __init__(self, image: ObjectFile, contract: Contract, symbol: str, signature: Signature, curve: Curve) -> None:
        super().__init__(image, contract, symbol, signature)
        self.curve = curve
        self.v = v = self.meanings.variables
        size, has_point = contract.byte_length, "point" in signature.buffers
        self.numbers = {"k": self._big_endian("k", 0)}  # the arguments, as words
        self.numbers |= {"x": self._big_endian("point", 0), "y": self._big_endian("point", size)} if has_point else {}
        highs = tuple((1 << word.width) - 1 for word in self.numbers["k"])
        self.any_number = Form(tuple(range(0, 8 * size, 64)), (0,) * len(highs), highs)
        self.known |= {self.numbers[name]: (self.any_number, v[name]) for name in self.numbers if name != "k"}
        x, y = (v["x"], v["y"]) if has_point else map(self.meanings.ring, curve.base)
        self.tracker = Tracker(curve, self.meanings, (x, y))
        self.denominator = v["Z"] * v["x_fits"] * v["y_fits"] * v["on_curve"] if has_point else v["Z"]
        self.bits: dict[Node, int] = {}  # of the recoded scalar
        self.scalar: Multiple | None = None  # k modulo the order, in those bits
        self.inverted: Ratio | None = None  # what W stands for

    def _big_endian(self, buffer: str, offset: int) -> tuple[Node, ...]:
        graph, places = self.machine.graph, reversed(range(offset, offset + self.contract.byte_length))
        octets = [graph.bits(self.machine.get((buffer, at // 8 * 8)), at % 8 * 8, 8) for at in places]
        return tuple(graph.join(octets[i : i + 8]) for i in range(0, len(octets), 8))

    def _meaning(self, located: Located) -> Meaning:
        """For steps that work on polynomials."""
        meaning = super()._meaning(located)
        if isinstance(meaning, Ratio) and meaning.bottom == AFFINE and self.inverted in (None, meaning):
            self.inverted = meaning
            return self.v["W"]
        return meaning

    def _record(self, located: Located, meaning: Meaning) -> None:
        v = self.v
        tests = {"on_curve": v["y"] ** 2 - v["x"] ** 3 + 3 * v["x"] - self.curve.b, "refused": self.denominator}
        super()._record(located, next((v[name] for name, of in tests.items() if IsZero(of) == meaning), meaning))

    def _prove_step(self, step: Step) -> ProvedStep:
        place = step, self.machine, self.symbol, self.contract.target
        if step.role == RANGE_CHECK:
            return prove_step(*place, self.contract.prime, _prove_range_check)
        return prove_step(*place, self.curve.order) if step.role == RECODING else super()._prove_step(step)

    def _run_step(self, lanes: list[Step]) -> None:
        (step,) = lanes
        if step.role == RECODING:
            self._recode(step, self._proof(lanes))
            return
        if step.role == RANGE_CHECK:
            outputs = [self.v[f"{self._argument(step, 'x', 'y')}_fits"]]
            proof = self._proof(lanes)
        elif step.role in INPUTS:
            bits, cases = self._inputs_by_cases(step)
            proof = self._proof(lanes)
            outputs = self.tracker.advance(step, bits, cases)
        else:
            super()._run_step(lanes)
            return
        proof.replay(self.machine)
        for located, meaning in zip(step.outputs, outputs, strict=True):
            self._record(located, meaning)

    def _argument(self, step: Step, *names: str) -> str:
        """Which argument the step's one input is. It must be the number itself, not one congruent to it."""
        if len(step.inputs) == len(step.outputs) == 1 and step.inputs[0].form == self.any_number:
            for name in names:
                if self._limbs(step.inputs[0]) == self.numbers.get(name):
                    return name
        raise Refusal(Obligation.RESULT, f"a {step.role} takes the big-endian {' or '.join(names)}, and has one output")

    def _recode(self, step: Step, proof: ProvedStep) -> None:
        """The step is proved modulo the order. Its output is a k + c, in words whose bits then steer the rest."""
        self._argument(step, "k")
        order, (output,) = self.curve.order, step.outputs
        scalars = Meanings(order, ["k"])
        (value,) = scalars.outputs(step, {step.inputs[0].name: scalars.variables["k"]})
        form, machine = output.form, self.machine
        plain = min(form.low) >= 0 and not form.montgomery and all(place.width == 64 for place in output.places)
        if self.scalar or not plain or isinstance(value, IsZero) or value.degree() != 1:
            raise Refusal(Obligation.RESULT, "the scalar is recoded once, into plain words that hold a k + c")
        proof.replay(machine)
        inverse, weights = pow(int(value.LC), -1, order), dict[int, int]()
        for place, shift, high in zip(output.places, form.shifts, form.high, strict=True):
            bits = [unknown(1) for _ in range(max(1, high.bit_length()))]
            machine.cells[place.cell(machine)] = machine.graph.widen(machine.graph.join(bits))
            for i, bit in enumerate(bits):
                self.bits[bit] = len(weights)
                weights[len(weights)] = inverse << shift + i
        self.scalar = Multiple(-int(value.coeff(1)) * inverse, weights)

    def _inputs_by_cases(self, step: Step) -> tuple[list[int], list[dict[str, Meaning]]]:
        forms_fit = all((x.form == BIT) == (x.name in ("negate", "swap")) for x in step.inputs)
        if not forms_fit or sorted(x.name for x in step.inputs) != sorted(INPUTS[step.role]):
            raise Refusal(Obligation.HINT, f"the inputs of a {step.role} are {', '.join(INPUTS[step.role])}")
        bits, rows = by_cases([limb for x in step.inputs for limb in self._limbs(x)], self.bits)
        cases = []
        for words in map(iter, rows):
            cases.append({x.name: self._selected(x, tuple(next(words) for _ in x.places)) for x in step.inputs})
        return bits, cases

    def _selected(self, located: Located, words: tuple[Value, ...]) -> Meaning:
        form, p = located.form, self.contract.prime
        if len(numbers := [word for word in words if isinstance(word, int)]) == len(words):
            if not form.admits(numbers):
                raise Refusal(Obligation.BOUNDS, f"{located.name} is outside the bounds that the step was proved for")
            return numbers[0] if form == BIT else self.meanings.ring(form.element(numbers, p))
        if form == BIT:
            raise Refusal(Obligation.RESULT, f"{located.name} depends on more than the recoded scalar")
        meaning = self._held(located, tuple(map(_as_node, words)))
        if self.inverted and self.meanings.same_function(meaning, self.v["W"] ** (p - 2)):
            return Ratio(AFFINE, self.inverted.top)
        return meaning

    def _check_results(self) -> None:
        v, p, size = self.v, self.contract.prime, self.contract.byte_length
        if self.tracker.result is None or self.scalar is None:
            raise Refusal(Obligation.RESULT, "the function does not recode the scalar and reach a last addition")
        if fault := self.tracker.result.discrepancy(self.scalar, self.curve.order):
            raise Refusal(Obligation.RESULT, f"after the last addition, {fault}")
        for name, offset in (("X", 0), ("Y", size)):
            located = Located(f"the result's {name.lower()}", replace(self.any_number, most=p - 1), ())
            meaning = self._held(located, self._big_endian("out", offset))
            if not self.meanings.same_function(meaning, v[name] * self.denominator ** (p - 2)):
                raise Refusal(Obligation.RESULT, f"{located.name} is not {name} / Z, or 0 where the point is refused")
        if not self.meanings.same_function(self._meaning(_STATUS), -v["refused"]):
            raise Refusal(Obligation.RESULT, "the return value is not -1 for a bad point or infinity, and else 0")


def _as_node(value: Value) -> Node:
    if isinstance(value, Sum) and len(value.words) == 1 and not value.constant:
        return next(iter(value.words))
    return const(value) if isinstance(value, int) else unknown()


def _prove_range_check(step: Step, elements: Mapping[str, Element], prime: int) -> int:
    """The one output is 1 if the one input is below p, and 0 if not."""
    name, flag = step.inputs[0].name, elements[step.outputs[0].name]
    case = Case({name: elements[name]}, {}, prime)
    bit, number, solver = weighted(flag.form, case.result_limbs(flag)), case.sums[name], case.solver
    accepts_large = (bit, 1), (number, prime)
    refuses_small = (combine((-1, bit)), 0), (combine((-1, number)), 1 - prime)
    is_bit = flag.form == BIT and solver.within(bit, 0, 1)
    if not (is_bit and solver.impossible(*accepts_large) and solver.impossible(*refuses_small)):
        raise Refusal(Obligation.RESULT, "the flag does not say whether the coordinate is below p")
    return 3
