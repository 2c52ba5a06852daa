"""Proves one exported function over a binary field: a field operation, or a scalar multiplication."""

from collections.abc import Mapping, Sequence
from functools import partial

from ..cuts import Element
from ..execution import Execution
from ..graph import Node, unknown
from ..hints import Located, Step
from ..objects import ObjectFile
from ..operations import IN_A_GROUP, Signature, buffers_of, group_signature
from ..refusal import Obligation, Refusal
from ..steps import ProvedStep, label_address, prove_step, proving
from . import recoding
from .contract import BinaryContract, ClaimedStep
from .cuts import prove_cut
from .field import tower
from .formulas import SYSTEMS
from .operations import FIELD_OPERATIONS, SUBFIELD
from .polynomials import Polynomial, evaluate, parse_claim, variable
from .tracker import WORDS, Tracker, match_formula, systems

_RECODE = "recode"


def prove_function(image: ObjectFile, contract: BinaryContract, symbol: str) -> int:
    """Returns the count of obligations proved, or raises a Refusal."""
    operation = contract.functions[symbol].operation
    if operation not in contract.operations:
        raise Refusal(Obligation.CONTRACT, f"{operation[:40]!r} is not an operation of such a file")
    return (_CurveRun if operation in IN_A_GROUP else _FieldRun)(image, contract, symbol).prove()


class _Run(Execution[ClaimedStep]):
    def __init__(self, image: ObjectFile, contract: BinaryContract, symbol: str, signature: Signature) -> None:
        super().__init__(image, symbol, contract.target, signature, contract.functions[symbol].precautions)
        self.function = contract.functions[symbol]
        self.field = tower(contract.polynomial)
        self.may_be_redundant: set[tuple[int, str]] = set()  # results that are not shown canonical, by step and name

    def _steps(self) -> dict[int | None, ClaimedStep]:
        return {label_address(self.machine, self.symbol, x.step.start or ""): x for x in self.function.steps}

    def _prove_hints(self, hints: ClaimedStep) -> ProvedStep:
        return prove_step(hints.step, self.machine, self.symbol, self.target, 2, partial(self._prove_claims, hints))

    def _prove_claims(self, hints: ClaimedStep, step: Step, elements: Mapping[str, Element], _: int) -> int:
        known = {located.name: elements[located.name] for located in step.inputs}
        for name in (result.name for result in step.results):
            with proving(elements[name], f"{name} = {hints.claims[name][:200]}"):
                self._prove_claim(hints, name, elements[name], known)
            known[name] = elements[name]
        return len(step.results)

    def _prove_claim(self, hints: ClaimedStep, name: str, result: Element, known: Mapping[str, Element]) -> None:
        if any(len(element.limbs) not in (2, 4) for element in (result, *known.values())):
            raise Refusal(Obligation.HINT, "an element has 2 or 4 words")
        words = {other: [word for word, _, _ in element.limbs] for other, element in known.items()}
        claim = parse_claim(hints.claims[name], self.field)
        if not prove_cut(self.field, [word for word, _, _ in result.limbs], claim, words):
            self.may_be_redundant.add((id(hints), name))

    def _is_canonical(self, hints: ClaimedStep, outputs: Sequence[Located]) -> bool:
        return not any((id(hints), output.name) in self.may_be_redundant for output in outputs)

    def _outputs(self, hints: ClaimedStep, inputs: Mapping[str, Polynomial]) -> list[Polynomial]:
        """Composes the step's proved claims."""
        values = dict(inputs)
        for result in hints.step.results:
            values[result.name] = evaluate(parse_claim(hints.claims[result.name], self.field), values, self.field)
        return [values[output.name] for output in hints.step.outputs]

    def _words(self, *elements: Located) -> tuple[Node, ...]:
        return tuple(self.machine.get(place.cell(self.machine)) for x in elements for place in x.places)

    def _rename(self, *elements: Located) -> tuple[Node, ...]:
        """Gives their words new names, by which they are recognised wherever they are moved."""
        cells = [place.cell(self.machine) for x in elements for place in x.places]
        words = tuple(unknown() for _ in cells)
        self.machine.cells.update(zip(cells, words, strict=True))
        return words


class _FieldRun(_Run):
    def __init__(self, image: ObjectFile, contract: BinaryContract, symbol: str) -> None:
        operation = contract.functions[symbol].operation
        arguments, _, formula = FIELD_OPERATIONS[operation.removeprefix(SUBFIELD)]
        self.count = contract.words(operation)
        self.output, *inputs = arguments.split()
        super().__init__(image, contract, symbol, buffers_of(dict.fromkeys(arguments.split(), 8 * self.count)))
        self.known = {self._argument(name): variable(self.field, name) for name in inputs}
        self.wanted = formula(self.field.degree * self.count // 2, *self.known.values())
        self.canonical: set[tuple[Node, ...]] = set()

    def _argument(self, name: str) -> tuple[Node, ...]:
        return tuple(self.machine.get((name, 8 * i)) for i in range(self.count))

    def _run_step(self, hints: ClaimedStep) -> None:
        if unknown_names := [x.name for x in hints.step.inputs if self._words(x) not in self.known]:
            raise Refusal(Obligation.RESULT, f"the place of {unknown_names[0]} does not hold a proved element")
        inputs = {x.name: self.known[self._words(x)] for x in hints.step.inputs}
        self._proof(hints).replay(self.machine)
        for output, meaning in zip(hints.step.outputs, self._outputs(hints, inputs), strict=True):
            self.known[words := self._rename(output)] = meaning
            if self._is_canonical(hints, [output]):
                self.canonical.add(words)

    def _check_results(self) -> None:
        words = self._argument(self.output)
        if self.known.get(words) != self.wanted:
            raise Refusal(Obligation.RESULT, f"{self.output} is not what {self.function.operation} must give")
        if self.output == "out" and words not in self.canonical:
            raise Refusal(Obligation.BOUNDS, "out may not be canonical")


class _CurveRun(_Run):
    def __init__(self, image: ObjectFile, contract: BinaryContract, symbol: str) -> None:
        super().__init__(image, contract, symbol, group_signature(contract.functions[symbol].operation, 32))
        assert contract.curve
        self.tracker = Tracker(contract.curve, self.function.table, self.machine)

    def _prove_claim(self, hints: ClaimedStep, name: str, result: Element, known: Mapping[str, Element]) -> None:
        if hints.step.role == _RECODE:
            recoding.prove_congruent(result, recoding.parse_claim(hints.claims[name]), known)
        else:
            super()._prove_claim(hints, name, result, known)

    def _prove_hints(self, hints: ClaimedStep) -> ProvedStep:
        proof, step = super()._prove_hints(hints), hints.step
        if step.role != _RECODE:
            if any(len(x.places) != WORDS for x in (*step.inputs, *step.outputs)):
                raise Refusal(Obligation.HINT, f"a coordinate has {WORDS} words")
            inputs = {x.name: variable(self.field, x.name) for x in step.inputs}
            match_formula(self.tracker.curve, step.role, list(inputs), self._outputs(hints, inputs))
        return proof

    def _run_step(self, hints: ClaimedStep) -> None:
        step, proof = hints.step, self._proof(hints)
        if step.role == _RECODE:
            inputs = {x.name: self._words(x) for x in step.inputs}
            proof.replay(self.machine)
            results = [(x.name, len(x.places), hints.claims[x.name]) for x in step.results]
            self.tracker.scalars.recode(inputs, results, {x.name: self._rename(x) for x in step.outputs})
            return
        coordinates, operands = iter(step.inputs), []
        for system in systems(step.role, len(step.inputs)):
            point = [next(coordinates) for _ in range(SYSTEMS[system])]
            operands.append(self.tracker.take(system, self._words(*point), partial(self._rename, *point)))
        proof.replay(self.machine)
        self.tracker.give(step.role, operands, self._rename(*step.outputs), self._is_canonical(hints, step.outputs))

    def _check_results(self) -> None:
        self.tracker.finish()
