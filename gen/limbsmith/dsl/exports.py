"""The DSL's export(), which checks its arguments at once."""

import re
from collections.abc import Sequence
from typing import Any

from ..chains.blocks import spec_line
from ..errors import BadInput
from ..targets import Target
from .fields import Export, Field
from .layouts import Saturated, Unsaturated
from .names import ON_ONE_POINT, check_symbol
from .traced import UserFormula

MOST_EXPORTS = 200
_TAKE_ELEMENTS = ("add", "sub", "neg", "mul", "sqr", "mul_small", "cswap", "to_bytes", "equal")
_GIVE_ELEMENTS = ("add", "sub", "neg", "mul", "sqr", "mul_small", "cswap", "from_bytes")


def export(
    field: Field,
    operation: str | UserFormula,
    symbol: str | None = None,
    *,
    target: Target | Sequence[Target] | None = None,
    layout: Saturated | Unsaturated | None = None,
    input: int | Sequence[int] | None = None,
    output: int | Sequence[int] | None = None,
) -> None:
    """Emits one function. A spec that calls this gets only the functions that it names."""
    if not isinstance(field, Field):
        raise BadInput("the first argument of export() is a Field")
    if len(field.exports) == MOST_EXPORTS:
        raise BadInput(f"a spec exports at most {MOST_EXPORTS} functions")
    operation = operation.name if isinstance(operation, UserFormula) else operation
    if not isinstance(operation, str) or not re.fullmatch(r"\w{1,64}", operation, re.ASCII):
        raise BadInput('the second argument of export() is a formula, or the name of an operation, such as "mul"')
    targets = _targets(target)
    if symbol is not None:
        check_symbol(symbol)
        if len(targets) != 1:
            raise BadInput(f"the symbol {symbol} needs exactly one target, as in target=maa")
    if layout is not None:
        if not targets or operation.startswith(ON_ONE_POINT):
            raise BadInput("layout= is for a field operation, and needs target=")
        trial = Field(field.prime)
        trial.layout(targets, layout)
        layout = trial.choices[targets[0]].layout
    taken, given = _maxima(input, "input"), _maxima(output, "output")
    for side, maxima, operations in (("input", taken, _TAKE_ELEMENTS), ("output", given, _GIVE_ELEMENTS)):
        if maxima and operation not in operations:
            raise BadInput(f"{side}= is for {', '.join(operations)}, and not for {operation}")
    if (taken or given) and (not targets or any(one.lanes > 1 for one in targets)):
        raise BadInput("input= and output= need target=, with scalar targets only")
    if operation == "cswap" and taken != given:
        raise BadInput("cswap only moves limbs, so its input= and output= must be the same")
    field.exports.append(Export(operation, symbol, targets, layout, taken, given, spec_line()))


def _targets(given: object) -> tuple[Target, ...]:
    targets = () if given is None else tuple(given) if isinstance(given, list | tuple) else (given,)
    if given is not None and not (targets and all(isinstance(target, Target) for target in targets)):
        raise BadInput("target= takes a target or a list of them, such as maa or [mxaa, maax], without quotes")
    return tuple(dict.fromkeys(targets))


def _maxima(given: object, side: str) -> tuple[int, ...]:
    if given is None:
        return ()
    values: list[Any] = list(given) if isinstance(given, list | tuple) and given else [given]
    for value in values:
        if type(value) is not int or value < 1:
            raise BadInput(f"{side}= is a positive whole number or a list of them, and {str(value)[:40]!r} is not one")
    return tuple(values)
