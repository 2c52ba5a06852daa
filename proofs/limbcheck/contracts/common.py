"""Reads the parts that contracts over both kinds of field have."""

from typing import Any

from ..isa import ISAS
from ..machine.precautions import Precautions
from ..refusal import Obligation
from .contract import Group
from .entries import entry, integer

PRECAUTIONS = ("wipes", "sets_timing_mode")  # keys of a function


def read_target(data: Any, default: str) -> str:
    """One that the checker has a model of."""
    target = entry(data, "target", str, default)
    Obligation.CONTRACT.require(target in ISAS, f"the target {target[:40]!r} is unknown")
    return target


def read_functions(data: Any) -> dict[str, Any]:
    """At least one, since an empty contract would prove nothing."""
    functions = entry(data, "functions", dict)
    Obligation.CONTRACT.require(bool(functions), "it lists no function")
    return functions


def read_precautions(function: Any, version: int) -> Precautions:
    """Format 1 claims none, and cannot."""
    wipes, sets_timing_mode = (entry(function, key, bool, False) for key in PRECAUTIONS)
    if version == 1 and (wipes or sets_timing_mode):
        raise ValueError("'wipes' and 'sets_timing_mode' need \"format\": 2")
    return Precautions(version > 1, wipes, sets_timing_mode)


def read_group(data: Any, *kinds: str) -> Group | None:
    """`kinds` are those that the field has."""
    if "group" not in data:
        return None
    group = entry(data, "group", dict)
    kind, known = entry(group, "kind", str), " or ".join(map(repr, kinds))
    Obligation.CONTRACT.require(
        kind in kinds, f"the kind of group {kind[:40]!r} is unknown: over this field it is {known}"
    )
    return Group(kind, {key: integer(value) for key, value in group.items() if key != "kind"})
