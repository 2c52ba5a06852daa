"""A Montgomery ladder in each lane."""

from ...dsl.montgomery import MontgomeryCurve
from ...fields.code import scalar_code
from ...fields.plan import Bounds
from ...ir import Block, Loop, Memory, hints
from ...ir.hints import Hint
from ..arguments import Pointer, byte_string, read_bytes
from ..frames import copy_element
from .routines import Workspace, cheapest_method
from .terms import constants, round_formula


def ladders(space: Workspace, curve: MontgomeryCurve, scalars: Memory, points: Pointer | None) -> Bounds:
    """Leaves X2 and Z2 in the workspace, within the bounds returned. Without `points`, it is the base point."""
    function, plan, bits = space.function, space.plan, curve.field.prime.bit_length()
    start = constants("start", {"X2": 1, "Z2": 0, "Z3": 1} | ({} if points else {"X3": curve.base_u}))
    formula = round_formula(curve, fixed_base=not points)
    method = cheapest_method([formula], space)
    if points:
        _decode(space, points, bits, method.tight)
        copy_element(plan, function.block(note="X3 = X1"), space["X1"], space["X3"])
    function.body.append(method.routine(start, space))

    size, round_ = plan.target.vector_bytes, method.routine(formula, space)
    word, previous, counter = function.slot(size), function.slot(size), function.slot(8)
    block = function.block()
    block.store(previous, block.constant([0] * plan.target.lanes))
    for low in reversed(range(0, bits, 64)):
        length = min(64, bits - low)
        block = function.block(note=f"bits {low + length - 1} to {low} of each scalar")
        value = block.load(scalars + size * (low // 64), size)
        block.store(word, block.pure("vshl", value, number=64 - length) if length < 64 else value)
        function.body.append(Loop(length, counter, [_next_swap(word, previous, space.bit, size), round_]))
    return method.loose


def _decode(space: Workspace, points: Pointer, bits: int, bounds: Bounds) -> None:
    code, length = scalar_code(space.plan, space.function.block(hinted=True)), (bits + 7) // 8
    source = points(code.block)
    for lane in range(space.plan.target.lanes):
        u, name = source + lane * length, f"u_{lane}"
        code.block.inputs.append(Hint(name, *byte_string(u, bits, (1 << bits) - 1)))
        number = read_bytes(code, u, bits)
        code.output(space["X1"] + 8 * lane, code.from_number(number, hints.named(name), f"X1_{lane}"), bounds)


def _next_swap(word: Memory, previous: Memory, swap: Memory, size: int) -> Block:
    block = Block(note="swap = this bit of the scalar xor the one before")
    rest = block.load(word, size)
    bit = block.pure("vshr", rest, number=63)
    block.store(swap, block.pure("vxor", bit, block.load(previous, size)))
    block.store(previous, bit)
    block.store(word, block.pure("vshl", rest, number=1))
    return block
