"""What the self-test program is told: each function, with its layout and bounds or a known answer."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..build import Built
from ..chains.shape import digits_at
from ..dsl.names import ON_ONE_POINT
from ..dsl.spec import BinarySpec, PrimeSpec, Spec
from ..ir.hints import Form
from ..targets import Target
from .answers import binary_answer, curve_answer
from .dispatcher import Dispatcher

_KNOWN_ANSWERS = 2


@dataclass(frozen=True)
class Limbs:
    """A layout with its bounds."""

    shifts: tuple[int, ...]
    largest: tuple[int, ...]
    is_one_number: bool  # `largest` bounds the whole, and not each limb
    montgomery: int


@dataclass(frozen=True)
class Case:
    symbol: str
    operation: str  # or a formula's name
    target: Target
    lanes: int
    input: int = 0  # these two are places in the list of Limbs
    output: int = 0


def _limbs(form: Form) -> Limbs:
    largest = [high for _, high in form.bounds] if form.most is None else digits_at(form.most, form.shifts)
    return Limbs(form.shifts, tuple(largest), form.most is not None, form.montgomery)


def selftest_variables(
    spec: Spec, parts: Sequence[tuple[Spec, list[Built]]], dispatcher: Dispatcher
) -> dict[str, object]:
    layouts: dict[Limbs, int] = {}
    formulas = {t.formula.name: t.formula for _, x in parts for built in x for _, t in built.functions if t.formula}
    field_cases, binary_cases, curve_cases = [], [], []
    for built in (built for _, targets in parts for built in targets):
        target = built.target
        for function, terms in built.functions:
            if function.operation.startswith(ON_ONE_POINT):
                lanes = target.lanes if function.operation.endswith("_batch") else 1
                curve_cases.append(Case(function.symbol, function.operation.removesuffix("_batch"), target, lanes))
            elif isinstance(spec, BinarySpec):
                binary_cases.append(binary_answer(spec, function))
            else:
                forms = (terms.bounds.get(side, built.layout.form) for side in ("input", "output"))
                places = (layouts.setdefault(_limbs(form), len(layouts)) for form in forms)
                operation = terms.formula.name if terms.formula else function.operation
                field_cases.append(Case(function.symbol, operation, target, target.lanes, *places))
    return {
        "headers": [f"{part.name}.h" for part, _ in parts],
        "targets": [built.target for _, targets in parts for built in targets],
        "modulus": isinstance(spec, PrimeSpec) and spec.field.prime,
        "layouts": list(layouts),
        "field_cases": field_cases,
        "binary_cases": binary_cases,
        "curve_cases": curve_cases,
        "reads_all_bits": isinstance(spec, PrimeSpec) and not spec.field.curves,
        "formulas": formulas,
        "dispatcher": dispatcher,
        "chosen_symbols": [
            t.symbol for _, targets in parts for built in targets for _, t in built.functions if t.symbol
        ],
        "answers": [curve_answer(spec.curve, seed) for seed in range(_KNOWN_ANSWERS)] if spec.curve else [],
    }
