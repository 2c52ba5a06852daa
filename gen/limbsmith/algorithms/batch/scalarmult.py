"""RFC 7748's function in every lane, from bytes to bytes."""

from ...arithmetic.wide import WideArithmetic
from ...dsl.montgomery import MontgomeryCurve
from ...fields.plan import Plan
from ...ir import Function
from ..arguments import clamp, keep_pointer
from ..tables.edwards import edwards_form
from .division import divide
from .ladders import ladders
from .routines import Workspace
from .table_sums import table_sums, windows_for


def scalarmult_batch(plan: Plan, scalar_plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> Function:
    """`plan` may work modulo a multiple of p. `scalar_plan` does the final division."""
    operation, points = ("scalarmult_base_batch", ()) if fixed_base else ("scalarmult_batch", ("u",))
    function = Function(operation, ("out", "k", *points))
    space, size = Workspace(function, plan), plan.target.vector_bytes
    first = function.block(note="clamp each scalar, and put its words in its lane")
    out, u = keep_pointer(function, first, "out"), None if fixed_base else keep_pointer(function, first, "u")
    k, scalars = function.buffer(first, "k"), function.slot(size * scalar_plan.shape.words)
    for lane in range(plan.target.lanes):
        clamp(WideArithmetic(first, plan.target), k + lane * scalar_plan.byte_length, scalars + 8 * lane, curve, size)
    if fixed_base and (edwards := edwards_form(curve)) and (windows := windows_for(plan, curve)):
        bounds = table_sums(space, edwards, windows, scalars)
    else:
        bounds = ladders(space, curve, scalars, u)
    divide(space, bounds, scalar_plan, out)
    return function
