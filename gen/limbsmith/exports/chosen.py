"""Turns all that a target can compute into just what the spec exports."""

from dataclasses import dataclass, field

from ..dsl import Export, Field
from ..errors import BadInput
from ..fields.code import field_code
from ..fields.plan import Plan
from ..hints import Form
from ..ir import Block, Function
from ..targets import Target
from .bounded import bounded_function, stated_bounds


@dataclass(frozen=True)
class Terms:
    """Where a function differs from the usual."""

    symbol: str | None = None
    bounds: dict[str, Form] = field(default_factory=dict)  # of its "input" and its "output"


def exports_on(field: Field, target: Target) -> list[Export]:
    return [export for export in field.exports if target in export.targets or not export.targets]


def is_wanted(field: Field, target: Target, operation: str) -> bool:
    return not field.exports or any(export.operation == operation for export in exports_on(field, target))


def exported(field: Field, plan: Plan, functions: list[Function]) -> list[tuple[Function, Terms]]:
    """In the spec's order. Without any export, that is every function."""
    if not field.exports:
        return [(function, Terms()) for function in functions]
    choice, found = field.choices.get(plan.target), []
    for export in exports_on(field, plan.target):
        usual = [function for function in functions if function.operation == export.operation]
        if not usual:
            raise BadInput(
                f"{export.where}: this spec has no operation {export.operation!r} on {plan.target}. "
                "docs/api.md says which it has, and target= leaves a target out"
            )
        if not (export.input or export.output):
            found += [(function, Terms(export.symbol)) for function in usual]
            continue
        forms = map(field_code(plan, Block()).form, stated_bounds(plan, export))
        sides = {side: form for side, form in zip(("input", "output"), forms, strict=True) if getattr(export, side)}
        function = bounded_function(plan, export, keep_algorithms=bool(choice and (choice.reduce or choice.multiply)))
        found.append((function, Terms(export.symbol, sides)))
    return found
