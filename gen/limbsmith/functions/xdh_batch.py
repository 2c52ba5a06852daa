"""RFC 7748's function in every lane (Cheng et al.), from bytes to bytes, with one inversion for all lanes."""

from .. import roles
from ..arithmetic.wide import WideArithmetic
from ..curves import edwards, montgomery
from ..dsl.montgomery import MontgomeryCurve
from ..fields.plan import Plan
from ..formulas.tracing import constants
from ..ir import Function, Memory, hints
from ..ir.hints import Hint
from ..lowering.calls import ByCalls
from ..lowering.copies import copy_element
from ..methods.digits import cut_in_lanes
from ..methods.ladder import LaneSwaps, ladder
from ..methods.lookups import lookup_for
from ..methods.windows import WindowedSum
from .arguments import Pointer, byte_string, clamp, keep_pointer, read_bytes
from .batch_division import divide
from .xdh import LADDER_START, combs_for, free_bits, sum_from_table


def scalarmult_batch(plan: Plan, scalar_plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> Function:
    """`plan` may work modulo a multiple of p. `scalar_plan` does the final division."""
    operation, points = ("scalarmult_base_batch", ()) if fixed_base else ("scalarmult_batch", ("u",))
    function = Function(operation, ("out", "k", *points))
    lowering, size = ByCalls(function, plan), plan.target.vector_bytes
    first = function.block(note="clamp each scalar, and put its words in its lane")
    out, u = keep_pointer(function, first, "out"), None if fixed_base else keep_pointer(function, first, "u")
    k, scalars = function.buffer(first, "k"), function.slot(size * scalar_plan.shape.words)
    for lane in range(plan.target.lanes):
        clamp(WideArithmetic(first, plan.target), k + lane * scalar_plan.byte_length, scalars + 8 * lane, curve, size)
    if not (fixed_base and _by_table(lowering, curve, scalars)):
        _by_ladder(lowering, curve, scalars, u)
    divide(lowering, scalar_plan, out)
    return function


def _by_table(lowering: ByCalls, curve: MontgomeryCurve, scalars: Memory) -> bool:
    """Whether the curve has a table, of which at least one row fits."""
    if not (group := curve.edwards_form()):
        return False
    lookup = lookup_for(lowering, edwards.edwards_model(group, signed=True))
    if not (combs := combs_for(lookup, curve)):
        return False
    (windows,), function, fraction = combs, lowering.function, edwards.montgomery_u(sign=group.sign)
    lowering.settle([*lookup.model.formulas, fraction])
    digits = cut_in_lanes(function, scalars, lowering.plan.target.lanes, free_bits(curve), windows.width)
    sum_from_table(WindowedSum(lookup), group, free_bits(curve), windows, digits)
    function.body.append(lowering.step(fraction))
    return True


def _by_ladder(lowering: ByCalls, curve: MontgomeryCurve, scalars: Memory, points: Pointer | None) -> None:
    function, plan, bits = lowering.function, lowering.plan, curve.field.prime.bit_length()
    round_ = montgomery.selecting_round(a24=curve.a24, **({} if points else {"X1": curve.base_u}))
    lowering.settle([round_])
    if points:
        _decode(lowering, points, bits)
        copy_element(plan, function.block(note="X3 = X1"), lowering["X1"], lowering["X3"])
    function.body.append(lowering.step(constants("start", LADDER_START | ({} if points else {"X3": curve.base_u}))))
    swaps = LaneSwaps(function, scalars, lowering.bit(roles.SWAP), plan.target.lanes)
    swaps.start(function.block())
    ladder([swaps], range(bits)[::-1], [lowering.step(round_)])


def _decode(lowering: ByCalls, points: Pointer, bits: int) -> None:
    code, length = lowering.lane_code(lowering.function.block(hinted=True)), (bits + 7) // 8
    source = points(code.block)
    for lane in range(lowering.plan.target.lanes):
        u, name = source + lane * length, f"u_{lane}"
        code.block.inputs.append(Hint(name, *byte_string(u, bits, (1 << bits) - 1)))
        lowering.put(code, "X1", code.from_number(read_bytes(code, u, bits), hints.named(name), f"X1_{lane}"), lane)
