"""Writes the contract file: the parameters, the exported bounds, and each function's hints."""

import json
from typing import Any

from .backend.function import Compiled, PlacedHint
from .dsl import MontgomeryCurve
from .fields.code import field_code
from .fields.plan import Plan
from .groups import Group
from .hints import Form
from .ir import Block

FORMAT = 1


def element_form(plan: Plan) -> Form:
    return field_code(plan, Block()).form(plan.bounds)


def _form(form: Form) -> dict[str, Any]:
    entry: dict[str, Any] = {"shifts": form.shifts}
    entry |= {"low": [hex(low) for low, _ in form.bounds], "high": [hex(high) for _, high in form.bounds]}
    entry |= {} if form.most is None else {"max": hex(form.most)}
    return entry | ({"montgomery": form.montgomery} if form.montgomery else {})


def _own_bounds(form: Form) -> dict[str, Any]:
    return {key: _form(form).get(key) for key in ("low", "high", "max")}


def contract_text(
    plan: Plan,
    curve: MontgomeryCurve | None,
    functions: list[Compiled],
    group: Group | None,
    bounds: dict[str, dict[str, Form]],
) -> str:
    """`bounds` has those that differ from the element's, by symbol and side."""
    forms: dict[Form, str] = {}

    def hint(placed: PlacedHint) -> dict[str, Any]:
        claim = {"is": placed.claim} if placed.claim else {}
        return {
            "name": placed.name,
            **claim,
            "form": forms.setdefault(placed.form, f"f{len(forms)}"),
            "at": placed.places,
        }

    entries = {}
    for function in functions:
        steps = [
            {
                "from": step.start,
                "to": step.end,
                **({"role": step.role} if step.role else {}),
                **({"each_lane": True} if step.each_lane else {}),
                "inputs": [hint(placed) for placed in step.inputs],
                "results": [hint(placed) for placed in step.results],
            }
            for step in function.steps
        ]
        edwards = {"edwards": {key: hex(value) for key, value in function.edwards.items()}} if function.edwards else {}
        own = {side: _own_bounds(form) for side, form in bounds.get(function.symbol, {}).items()}
        hinted = {"steps": steps} if steps else {}
        entries[function.symbol] = {"operation": function.operation, **own, **edwards, **hinted}
    contract = {
        "format": FORMAT,
        "target": plan.target.name,
        "prime": hex(plan.prime),
        "curve": curve and {"A": hex(curve.A), "base_u": hex(curve.base_u), "cofactor": curve.cofactor},
        **({"group": {"kind": group.kind, **{key: hex(x) for key, x in group.numbers().items()}}} if group else {}),
        "lanes": plan.target.lanes,
        "element": _form(element_form(plan)),
        "functions": entries,
        "forms": {name: _form(form) for form, name in forms.items()},
    }
    return laid_out(contract, "") + "\n"


def laid_out(data: Any, indent: str) -> str:
    """JSON with each innermost object on one line, so that a change shows as a small difference."""
    items = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    if not any(
        isinstance(item, dict) or (isinstance(item, list) and item and isinstance(item[0], dict)) for item in items
    ):
        return json.dumps(data)
    keys = [json.dumps(key) + ": " for key in data] if isinstance(data, dict) else [""] * len(items)
    lines = [f"{indent} {key}{laid_out(item, indent + ' ')}" for key, item in zip(keys, items, strict=True)]
    opening, closing = "{}" if isinstance(data, dict) else "[]"
    return f"{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"
