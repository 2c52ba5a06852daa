"""Writes the contract file: the parameters, the exported bounds, and each function's hints."""

import re
from collections.abc import Sequence
from typing import Any

from ..backend.function import PlacedHint, PlacedStep
from ..build import Built
from ..dsl.spec import BinarySpec, PrimeSpec, Spec
from ..dsl.traced import UserFormula
from ..formulas.listing import listing
from ..ir.hints import Form
from ..jsontext import laid_out
from ..roles import OnPoints

FORMAT = 2


def _form(form: Form) -> dict[str, Any]:
    entry: dict[str, Any] = {"shifts": form.shifts}
    entry |= {"low": [hex(low) for low, _ in form.bounds], "high": [hex(high) for _, high in form.bounds]}
    entry |= {} if form.most is None else {"max": hex(form.most)}
    return entry | ({"montgomery": form.montgomery} if form.montgomery else {})


def _own_bounds(form: Form) -> dict[str, Any]:
    return {key: _form(form).get(key) for key in ("low", "high", "max")}


def _formula(role: OnPoints, results: Sequence[PlacedHint]) -> dict[str, Any]:
    """An output's hint has no labels. Where an input has its name, it gets `new_` before it or underscores after."""
    outputs = (result.name for result in results if not any(" " in place for place in result.places))
    gives = {name: role.gives[name.removeprefix("new_").rstrip("_")] for name in outputs}
    texts = " ".join(text for expressions in (*role.takes, gives) for text in expressions.values())
    scales, spares = (sorted(set(re.findall(rf"(?<![\w.]){letters}\d*\b", texts))) for letters in ("[zw]", "m"))
    return _given({"points": role.points, "scales": scales, "spares": spares, "takes": role.takes, "gives": gives})


def contract_text(spec: Spec, built: Built) -> str:
    forms: dict[Form, str] = {}

    def hint(placed: PlacedHint) -> dict[str, Any]:
        form = forms.setdefault(placed.form, f"f{len(forms)}") if placed.form.shifts else None
        about = {"name": placed.name, "is": placed.claim, "form": form, "canonical": placed.form.is_canonical}
        return _given(about | {"at": placed.places})

    def step(placed: PlacedStep) -> dict[str, Any]:
        about = _given(
            {"from": placed.start, "to": placed.end, "role": str(placed.role), "each_lane": placed.each_lane}
        )
        about |= {"formula": _formula(placed.role, placed.results)} if isinstance(placed.role, OnPoints) else {}
        return about | {"inputs": [*map(hint, placed.inputs)], "results": [*map(hint, placed.results)]}

    functions = {}
    for function, terms in built.functions:
        bounds = {side: _own_bounds(form) for side, form in terms.bounds.items()}
        hints = _given({**function.table_hint, "steps": [*map(step, function.steps)]})
        claims = _given(function.precautions)
        functions[function.symbol] = {
            **_operation(spec, function.operation, terms.formula),
            **claims,
            **bounds,
            **hints,
        }
    contract = {"format": FORMAT, "target": built.target.name, **_parameters(spec, built), "functions": functions}
    return laid_out(contract | _given({"forms": {name: _form(form) for form, name in forms.items()}})) + "\n"


def _operation(spec: Spec, name: str, formula: UserFormula | None) -> dict[str, Any]:
    if formula:
        arguments = [name + (f"[{length}]" if length else "") for name, length in formula.parameters.items()]
        lines, results = listing(formula.claim)
        return {
            "operation": name,
            name: {"name": formula.name, "arguments": arguments, "lines": lines, "results": results},
        }
    takes_all_bits = isinstance(spec, PrimeSpec) and not spec.field.curves
    return {"operation": name.replace("from_bytes", "from_all_bytes") if takes_all_bits else name}


def _parameters(spec: Spec, built: Built) -> dict[str, Any]:
    group = _given({"group": spec.group and spec.group.as_json()})
    if isinstance(spec, BinarySpec):
        return {"polynomial": hex(spec.field.polynomial), "extended": spec.field.extended, **group}
    curve = spec.curve and {"A": hex(spec.curve.A), "base_u": hex(spec.curve.base_u), "cofactor": spec.curve.cofactor}
    element = {"lanes": built.target.lanes, "element": _form(built.layout.form)}
    return {"prime": hex(spec.field.prime), "curve": curve, **group, **element}


def _given(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}
