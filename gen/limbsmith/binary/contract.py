"""The contract of a file over a binary field."""

from collections.abc import Sequence
from typing import Any

from ..backend.function import Compiled, PlacedHint, PlacedStep
from ..contract import FORMAT
from ..ir import Function
from ..targets import clmul
from .multiplication import CurveFunction
from .spec import BinarySpec


def _hint(placed: PlacedHint) -> dict[str, Any]:
    return {"name": placed.name, **({"is": placed.claim} if placed.claim else {}), "at": placed.places}


def _step(step: PlacedStep) -> dict[str, Any]:
    role = {"role": step.role} if step.role else {}
    hints = {"inputs": list(map(_hint, step.inputs)), "results": list(map(_hint, step.results))}
    return {"from": step.start, "to": step.end, **role, **hints}


def contract(spec: BinarySpec, functions: Sequence[Function], compiled: Sequence[Compiled]) -> dict[str, Any]:
    entries = {}
    for function, code in zip(functions, compiled, strict=True):
        table = {"table": function.table} if isinstance(function, CurveFunction) and function.table else {}
        entries[code.symbol] = {"operation": code.operation, **table, "steps": list(map(_step, code.steps))}
    return {
        "format": FORMAT,
        "target": clmul.name,
        "polynomial": hex(spec.field.polynomial),
        "extended": spec.field.extended,
        "curve": spec.curve and {key: hex(number) for key, number in spec.curve.numbers().items()},
        "functions": entries,
    }
