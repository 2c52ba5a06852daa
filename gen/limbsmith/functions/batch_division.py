"""Divides X2 by Z2 in every lane with one inversion, by Montgomery's trick, in scalar code.

A point of low order ends with Z2 = 0, which would make the product of all denominators zero. Such a lane goes on
with 0 / 1 instead.
"""

from collections.abc import Sequence
from functools import partial

from ..arithmetic.wide import from_words
from ..fields.code import scalar_code
from ..fields.plan import Plan
from ..ir import Block, Memory, Subroutine, hints
from ..ir.hints import BIT, Spot, word_form
from ..lowering.calls import ByCalls
from ..lowering.copies import copy_elements, product_in_place
from ..methods.inversion import invert
from .arguments import Pointer, byte_string


def divide(lowering: ByCalls, plan: Plan, out: Pointer) -> None:
    """`plan` is the scalar one. The quotients go to `out` as bytes."""
    function, lanes = lowering.function, range(lowering.plan.target.lanes)
    x, y = (function.slot(plan.element_bytes) for _ in "xy")
    numerators, denominators = ([function.slot(plan.element_bytes) for _ in lanes] for _ in "XZ")
    product = Subroutine("multiply_words", product_in_place(plan, x, y))
    copy = partial(copy_elements, function, plan)

    def multiply(note: str, target: Memory, first: Memory, second: Memory) -> None:
        copy(note, (first, x), (second, y))
        function.body.append(product)
        copy("", (x, target))

    fraction = Subroutine("nonzero_fraction", _nonzero_fraction(lowering, plan, x, y))
    running = function.slot(plan.element_bytes)
    for lane in lanes:
        if lane:
            _move_to_lane_0(function.block(note=f"lane {lane}"), lowering, lane)
        function.body.append(fraction)
        copy("", (x, numerators[lane]), (y, denominators[lane] if lane else running))
        if lane:
            multiply("the numerator times the denominators before it", numerators[lane], numerators[lane], running)
            multiply("all denominators so far", running, running, denominators[lane])
    invert(function, plan, running)
    for lane in reversed(lanes):
        multiply(f"the quotient of lane {lane}", numerators[lane], numerators[lane], running)
        if lane:
            multiply("the inverse of the denominators before it", running, running, denominators[lane])
    _encode(function.block(hinted=True, note="out = the least residue of each quotient"), plan, numerators, out)


def _move_to_lane_0(block: Block, lowering: ByCalls, lane: int) -> None:
    for name in ("X2", "Z2"):
        for offset in range(0, lowering.plan.element_bytes, lowering.plan.target.vector_bytes):
            block.store(lowering[name] + offset, block.load(lowering[name] + offset + 8 * lane))


def _nonzero_fraction(lowering: ByCalls, plan: Plan, numerator: Memory, denominator: Memory) -> Block:
    block = Block(hinted=True, note="(X2, Z2) of lane 0, or (0, 1) if Z2 is zero")
    lane, code = lowering.lane_code(block), scalar_code(plan, block)
    least = []
    for name in ("X2", "Z2"):
        number = code.reduction.canonical(lane.packing.number_of(lowering.get(lane, name).limbs))
        least.append(code.named_number(f"least_{name}", number, word_form(plan.shape.words, plan.prime - 1), name)[0])
    x, z = hints.named("least_X2"), hints.named("least_Z2")
    (bit,) = code.wide.words(code.wide.is_below(least[1], 1), 1)
    zero = code.claim("zero", BIT, [Spot(bit)], "iszero(least_Z2)")
    (masked,) = code.wide.select(bit, [code.wide.constant(0)], least[:1])
    code.output(numerator, code.from_number(masked, hints.linear((x, 1), (hints.product(zero, x), -1)), "numerator"))
    raised = code.wide.sum([(least[1], 1), (from_words([bit], 1), 1)])
    code.output(denominator, code.from_number(raised, hints.linear((z, 1), (zero, 1)), "denominator"))
    return block


def _encode(block: Block, plan: Plan, quotients: Sequence[Memory], out: Pointer) -> None:
    """One step for all lanes, since two of them may share a word of the output."""
    code, length, start = scalar_code(plan, block), plan.byte_length, out(block)
    for lane, quotient in enumerate(quotients):
        target = start + lane * length
        code.wide.store_bytes(target, code.least_residue(code.input(quotient, f"x_{lane}")), length)
        code.claim(f"out_{lane}", *byte_string(target, 8 * length, plan.prime - 1), f"x_{lane}")
