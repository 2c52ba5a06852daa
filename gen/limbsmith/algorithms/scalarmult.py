"""RFC 7748's function from bytes to bytes: run a ladder or sum from a table, divide, and encode."""

from ..arithmetic.wide import WideArithmetic
from ..dsl.montgomery import MontgomeryCurve
from ..fields.code import scalar_code
from ..fields.plan import Plan
from ..ir import Block, Function, Loop, hints
from ..ir.hints import Hint
from .arguments import byte_string, clamp, keep_pointer, next_swap, read_bytes
from .inversion import invert
from .rounds import Rounds
from .scalar_rounds import ScalarRounds
from .tables.edwards import edwards_form
from .tables.windows import TableSum
from .vector_rounds import VectorRounds


def rounds_for(function: Function, plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> Rounds:
    return (VectorRounds if plan.target.lanes > 1 else ScalarRounds)(function, plan, curve, fixed_base)


def scalarmult(plan: Plan, scalar_plan: Plan, curve: MontgomeryCurve, fixed_base: bool) -> Function:
    """`scalar_plan` does the final division, which has only one lane's worth of work."""
    function = Function("scalarmult_base", ("out", "k")) if fixed_base else Function("scalarmult", ("out", "k", "u"))
    first = function.block()
    out = keep_pointer(function, first, "out")
    if fixed_base and (edwards := edwards_form(curve)):
        table_sum = TableSum(function, plan, curve, edwards)
        table_sum.emit(first, function.buffer(first, "k"))
        fraction = table_sum.fraction
    else:
        fraction = _ladder(function, first, plan, scalar_plan, curve).result

    numerator, denominator = (function.slot(scalar_plan.element_bytes) for _ in "XZ")
    code = scalar_code(scalar_plan, function.block(hinted=True, note="x = Z2"))
    for element, slot in zip(fraction(code), (numerator, denominator), strict=True):
        code.output(slot, element)
    invert(function, scalar_plan, denominator)
    code = scalar_code(scalar_plan, function.block(hinted=True))
    code.output(numerator, code.mul("quotient", code.input(numerator, "X2"), code.input(denominator, "inverse")))

    code = scalar_code(scalar_plan, function.block(hinted=True, note="out = the least residue of X2 / Z2"))
    target = out(code.block)
    code.wide.store_bytes(target, code.least_residue(code.input(numerator, "x")), plan.byte_length)
    code.claim("out", *byte_string(target, 8 * plan.byte_length, plan.prime - 1), "x")
    return function


def _ladder(function: Function, first: Block, plan: Plan, scalar_plan: Plan, curve: MontgomeryCurve) -> Rounds:
    fixed_base = "u" not in function.arguments
    bits, cleared = plan.shape.bits, curve.cofactor.bit_length() - 1
    rounds = rounds_for(function, plan, curve, fixed_base)
    scalar, previous, counter = function.slot(8 * -(-bits // 64)), function.slot(8), function.slot(8)

    first.note = "clamp the scalar"
    point = None if fixed_base else keep_pointer(function, first, "u")
    clamp(WideArithmetic(first, plan.target), function.buffer(first, "k"), scalar, curve)
    first.store(previous, first.constant(0))

    code = scalar_code(scalar_plan, function.block(hinted=True, note="start from (1 : 0) and (X1 : 1)"))
    if point:
        u = point(code.block)
        code.block.inputs.append(Hint("u", *byte_string(u, bits, (1 << bits) - 1)))
        rounds.start(code.block, read_bytes(code, u, bits), hints.named("u"))
    else:
        rounds.start(code.block, code.wide.constant(curve.base_u), {(): curve.base_u})

    phases = (
        [(rounds.round, bits, cleared), (rounds.doubling, cleared, 0)] if rounds.doubling else [(rounds.round, bits, 0)]
    )
    for block, top, bottom in phases:
        function.body.append(
            Loop(top - bottom, counter, [next_swap(scalar, counter, bottom, previous, rounds.swap), block])
        )
    return rounds
