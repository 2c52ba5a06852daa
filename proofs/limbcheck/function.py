"""Proves one exported function, from its entry to its return.

Control flow is public, so the code is simply run, on unknown data. Field arithmetic happens in steps. Each is
proved once, and each time it runs its outputs get a meaning. At the return the meanings must be the specified ones.
"""

from . import batch
from .contract import Contract
from .divsteps import inversion
from .execution import Execution
from .forms import BIT, Form
from .graph import Node, const, unknown
from .hints import Located, Step
from .ladder import COORDINATES, Ladder
from .meanings import IsZero, Meaning, Meanings
from .objects import ObjectFile
from .operations import Signature, signatures
from .refusal import Obligation, Refusal
from .steps import ProvedStep, label_address, prove_step
from .tables import tracker as tables
from .tables.edwards import Edwards


def prove_function(image: ObjectFile, contract: Contract, symbol: str) -> int:
    """Returns the count of obligations proved, or raises a Refusal."""
    calls = signatures(contract, contract.functions[symbol])
    return sum(Run(image, contract, symbol, signature).prove() for signature in calls)


def _is_judged_by_role(step: Step, given: Located) -> bool:
    """The ladder checks its bit of the scalar, and a table sum all its inputs. Others must be proved elements."""
    return step.role in tables.ROLES or (step.role, given.name, given.form) == ("ladder", "swap", BIT)


class Run(Execution[list[Step]]):
    """A group's rules extend this with roles and results of their own."""

    variables: tuple[str, ...] = COORDINATES  # that meanings can use, besides the inputs

    def __init__(self, image: ObjectFile, contract: Contract, symbol: str, signature: Signature) -> None:
        super().__init__(image, symbol, contract.target, signature, contract.functions[symbol].precautions)
        self.contract = contract
        self.operation = contract.functions[symbol].operation
        lanes = contract.lanes if self.operation in batch.OPERATIONS else 0
        names = [*(located.name for located in signature.inputs), *self.variables, *batch.variable_names(lanes)]
        self.meanings = Meanings(contract.prime, names)
        self.fractions = batch.Fractions(self.meanings, lanes) if lanes else None
        self.known: dict[tuple[Node, ...], tuple[Form, Meaning]] = {}
        for located in signature.inputs:  # where two inputs share their limbs, either name is right
            self.known[self._limbs(located)] = located.form, self.meanings.variables[located.name]
        self.arguments = {located.name: self._meaning(located) for located in signature.inputs}
        self.ladders: dict[int, Ladder] = {}  # by lane
        self.table_sums: dict[int, tables.TableSum] = {}
        if self.operation.startswith("scalarmult") and not contract.group:
            self._start_methods()

    def _start_methods(self) -> None:
        curve, edwards, meanings = self.contract.curve, self.contract.functions[self.symbol].edwards, self.meanings
        assert curve
        group = Edwards(meanings.prime, curve, edwards) if edwards and "u_0" not in self.arguments else None
        results = self.fractions.by_lane if self.fractions else [(meanings.variables["X2"], meanings.variables["Z2"])]
        for lane, result in enumerate(results):
            if group:
                self.table_sums[lane] = tables.TableSum(curve, group, meanings, self.machine, lane, result)
            else:
                x1 = self.arguments.get(f"u_{lane}", meanings.ring(curve.base_u))
                self.ladders[lane] = Ladder(curve, meanings, x1, self.machine, lane, result)

    def _limbs(self, located: Located) -> tuple[Node, ...]:
        machine = self.machine
        return tuple(machine.graph.bits(machine.get(p.cell(machine)), p.start, p.width) for p in located.places)

    def _meaning(self, located: Located) -> Meaning:
        return self._held(located, self._limbs(located))

    def _held(self, located: Located, limbs: tuple[Node, ...]) -> Meaning:
        if (found := self.known.get(limbs)) is None:
            raise Refusal(Obligation.RESULT, f"the place of {located.name} does not hold a proved element")
        if not located.form.contains(found[0]):
            raise Refusal(Obligation.BOUNDS, f"{located.name} is not known to have the layout and bounds it needs")
        return found[1]

    def _record(self, located: Located, meaning: Meaning) -> None:
        """Names the limbs that a step has just left, so that they are recognised wherever they are moved."""
        machine, limbs = self.machine, tuple(unknown(place.width) for place in located.places)
        for place, limb in zip(located.places, limbs, strict=True):
            cell = place.cell(machine)
            word = limb if place.width == 64 else machine.graph.deposit(machine.get(cell), place.start, limb)
            machine.cells[cell] = word
        self.known[limbs] = located.form, meaning

    def _run_step(self, lanes: list[Step]) -> None:
        """`lanes` has the step's hints for each lane, or just the step."""
        inputs = [{x.name: self._meaning(x) for x in step.inputs if not _is_judged_by_role(step, x)} for step in lanes]
        proof = self._proof(lanes)
        outputs = [self._outputs(step, lane, inputs[lane]) for lane, step in enumerate(lanes)]
        proof.replay(self.machine)
        for step, meanings in zip(lanes, outputs, strict=True):
            for located, meaning in zip(step.outputs, meanings, strict=True):
                self._record(located, meaning)

    def _prove_hints(self, hints: list[Step]) -> ProvedStep:
        return self._prove_step(batch.side_by_side(hints) if len(hints) > 1 else hints[0])

    def _prove_step(self, step: Step) -> ProvedStep:
        prove = inversion.prove_role if step.role in inversion.ROLES else prove_step
        return prove(step, self.machine, self.symbol, self.contract.target, self.contract.prime)

    def _outputs(self, step: Step, lane: int, inputs: dict[str, Meaning]) -> list[Meaning]:
        ladder, table_sum = self.ladders.get(lane), self.table_sums.get(lane)
        if table_sum and step.role in tables.ROLES:
            return table_sum.advance(step, self._meaning, self._limbs)
        if table_sum and table_sum.steps and not table_sum.complete:
            raise Refusal(Obligation.RESULT, f"after the last addition, {table_sum.discrepancy()}")
        if not step.role:
            return self.meanings.outputs(step, inputs)
        if step.role in inversion.ROLES:
            return inversion.role_outputs(step, inputs, self.meanings)
        if ladder and step.role == "ladder":
            swaps = [self._limbs(x)[0] for x in step.inputs if _is_judged_by_role(step, x)]
            return ladder.advance(step, inputs, swaps[0] if swaps else const(0))
        raise Refusal(Obligation.HINT, f"{self.operation} has no step in the role {step.role[:40]!r}")

    def _in_lanes(self, step: Step) -> list[Step]:
        if not step.each_lane:
            return [step]
        if step.role not in ("", "ladder", *tables.ROLES) or not self.fractions:
            raise Refusal(Obligation.HINT, "only a batch's ladder, table and plain steps can be for each lane")
        return [batch.in_lane(step, lane) for lane in range(self.contract.lanes)]

    def _steps(self) -> dict[int | None, list[Step]]:
        """By the address where each starts. Without hints, a function with a plain formula is one step."""
        if hinted := self.contract.functions[self.symbol].steps:
            return {label_address(self.machine, self.symbol, step.start or ""): self._in_lanes(step) for step in hinted}
        if all(result.claim for result in self.signature.results):
            return {self.machine.pc: [Step(None, None, tuple(self.signature.inputs), tuple(self.signature.results))]}
        raise Refusal(Obligation.HINT, f"{self.operation} cannot be proved without hints")

    def _check_results(self) -> None:
        for ladder in self.ladders.values():
            if ladder.rounds != ladder.length:
                raise Refusal(Obligation.RESULT, f"the ladder runs {ladder.rounds} rounds of {ladder.length}")
        results = [self._meaning(result) for result in self.signature.results]
        for lane, (located, result) in enumerate(zip(self.signature.results, results, strict=True)):
            if not self._is_right(located, lane, result, results):
                raise Refusal(Obligation.RESULT, f"{located.name} is not what {self.operation} must give")

    def _is_right(self, located: Located, lane: int, result: Meaning, results: list[Meaning]) -> bool:
        meanings, arguments, p = self.meanings, self.arguments, self.contract.prime
        if located.claim:
            return meanings.same_function(result, meanings.evaluate(located.claim, arguments))
        if self.operation == "inv":
            return meanings.same_function(result, arguments[f"a_{lane}"] ** (p - 2))
        if self.operation == "equal":
            return meanings.same_function(result, IsZero(arguments["a_0"] - arguments["b_0"]))
        if self.operation == "sqrt":
            # r^2 = a wherever a is 0 or a^((p - 1) / 2) = 1, which by Euler's criterion is on the squares.
            # So a is a square exactly when r^2 - a is zero.
            root, a = results[0], arguments["a_0"]
            if isinstance(root, IsZero) or not meanings.agree_on_powers(root * root, a, (p - 1) // 2):
                return False
            return meanings.same_function(results[1], IsZero(root * root - a))
        if self.fractions:
            return self.fractions.is_quotient(lane, result)
        return meanings.same_function(result, meanings.variables["X2"] * meanings.variables["Z2"] ** (p - 2))
