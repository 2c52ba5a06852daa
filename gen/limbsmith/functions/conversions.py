"""The exported functions between bytes and elements."""

from dataclasses import replace

from .. import roles
from ..arithmetic.wide import WideArithmetic
from ..dsl.layouts import MontgomeryLimbs, Unsaturated
from ..fields.code import field_code, scalar_code
from ..fields.elements import Element
from ..fields.plan import Plan
from ..fields.reductions.montgomery_lanes import MontgomeryInLanes
from ..ir import Function, hints
from ..ir.hints import BIT, Hint, Spot
from .arguments import byte_string, keep_pointer, read_bytes
from .numbers import Numbers


def conversion(plan: Plan, operation: str) -> Function:
    if operation.startswith("to_bytes"):
        function = Function(operation, ("out", "a"))
        in_form = isinstance(plan.layout, MontgomeryLimbs)
        (_to_big_endian if operation.endswith("_be") else _out_of_lanes if in_form else _to_bytes)(function, plan)
        return function
    function = Function(operation, ("r", "in"))
    if operation == "from_bytes":
        (_into_lanes if isinstance(plan.layout, MontgomeryLimbs) else _from_bytes)(function, plan)
    else:
        _from_number(function, plan)
    return function


def _bits_read(plan: Plan) -> int:
    return plan.shape.bits if plan.ignores_top_bits else 8 * plan.byte_length


def _from_bytes(function: Function, plan: Plan) -> None:
    code = scalar_code(plan, function.block())
    source, target = (function.buffer(code.block, name) for name in ("in", "r"))
    numbers = [read_bytes(code, source + i * plan.byte_length, _bits_read(plan)) for i in range(plan.target.lanes)]
    for lane, number in enumerate(numbers):
        code.output(target + 8 * lane, code.from_number(number, {}, "r"))


def _to_bytes(function: Function, plan: Plan) -> None:
    code = scalar_code(plan, function.block(note="the least residue of a"))
    source, target = (function.buffer(code.block, name) for name in ("a", "out"))
    numbers = [code.least_residue(code.input(source + 8 * lane, "a")) for lane in range(plan.target.lanes)]
    for lane, number in enumerate(numbers):
        code.wide.store_bytes(target + lane * plan.byte_length, number, plan.byte_length)


def _from_number(function: Function, plan: Plan) -> None:
    """By way of words in the frame."""
    operation, first = function.operation.removesuffix("_be"), function.block()
    length = plan.byte_length * (2 if operation == "from_wide_bytes" else 1)
    bits = _bits_read(plan) if operation == "from_bytes" else 8 * length
    numbers, result = (
        Numbers(function, length, operation != function.operation, bits),
        keep_pointer(function, first, "r"),
    )
    numbers.take(first, function.buffer(first, "in"), "number")
    flag = function.slot(8)
    if operation == "decode":
        wide = WideArithmetic(function.block(hinted=True, role=roles.RANGE_CHECK), plan.target)
        numbers.check_range(wide, "number", plan.prime, flag)
    code = scalar_code(plan, function.block(hinted=True))
    block, element = code.block, code.from_any_number(numbers.input(code.block, "number"), hints.named("number"), "r")
    if operation == "decode":
        block.inputs.append(Hint("fits", BIT, (Spot(flag),)))
        element = code.select("r", "fits", block.load(flag), element, code.constant(0))
    code.output(result(block), code.exported(element))
    if operation == "decode":
        block.emit("result", [], block.load(flag))
        code.claim("flag", BIT, [Spot("result", 0, 32)], "fits")


def _to_big_endian(function: Function, plan: Plan) -> None:
    numbers, code = Numbers(function, plan.byte_length), scalar_code(plan, function.block(hinted=True))
    out = keep_pointer(function, code.block, "out")
    numbers.output(code, "number", code.input(function.buffer(code.block, "a"), "a"))
    block = function.block(note="out = those words, big-endian")
    numbers.give(block, "number", out(block))


# In Montgomery form, scalar code moves each lane between bytes and limbs, and one vector product serves all of them.


def _plain(plan: Plan) -> Plan:
    """The same limbs, out of that form."""
    return replace(plan, layout=Unsaturated(plan.shape.widths))


def _into_lanes(function: Function, plan: Plan) -> None:
    slot, one = function.slot(plan.element_bytes), scalar_code(_plain(plan), function.block(hinted=True))
    result, source, bits = keep_pointer(function, one.block, "r"), function.buffer(one.block, "in"), _bits_read(plan)
    for lane in range(plan.target.lanes):
        place, name = source + lane * plan.byte_length, f"in{lane}"
        one.block.inputs.append(Hint(name, *byte_string(place, bits, (1 << bits) - 1)))
        number, meaning = read_bytes(one, place, bits), hints.named(name)
        if bits > plan.montgomery:
            number, meaning = one.canonical(number, meaning, 0)
        element = Element(one.packing.limbs_of(number), [meaning], "x")
        one.output(slot + 8 * lane, element, element.bounds)
    code = field_code(plan, function.block(hinted=True, note="into Montgomery form"))
    code.block.each_lane = True
    assert isinstance(code.reduction, MontgomeryInLanes)
    form = one.packing.form(element.bounds)
    code.block.inputs.append(Hint("x", form, one.packing.memory_spots(slot, 0)))
    limbs = code.reduction.in_form(code.packing.load(slot, element.bounds))
    code.output(result(code.block), Element(limbs, [hints.named("x")] * plan.target.lanes, "r"))


def _out_of_lanes(function: Function, plan: Plan) -> None:
    slot, code = function.slot(plan.element_bytes), field_code(plan, function.block(hinted=True))
    code.block.each_lane, code.block.note = True, "out of Montgomery form"
    assert isinstance(code.reduction, MontgomeryInLanes)
    out = keep_pointer(function, code.block, "out")
    limbs = code.reduction.out_of_form(code.input(function.buffer(code.block, "a"), "a").limbs)
    bounds = code.packing.widen(tuple(limb.bounds for limb in limbs))
    code.packing.store(slot, limbs)
    one = scalar_code(_plain(plan), function.block(hinted=True))
    code.claim("x", one.packing.form(bounds), one.packing.memory_spots(slot, 0), "a")
    target = out(one.block)
    for lane in range(plan.target.lanes):
        x, place = one.input(slot + 8 * lane, f"x{lane}", bounds), target + lane * plan.byte_length
        number, meaning = one.canonical(one.packing.number_of(x.limbs), x.meaning[0], 0)
        one.wide.store_bytes(place, number, plan.byte_length)
        one.claim(f"out{lane}", *byte_string(place, 8 * plan.byte_length, plan.prime - 1), hints.as_claim(meaning))
