"""Moving elements about a function's frame."""

from ..fields.code import field_code
from ..fields.plan import Plan
from ..ir.blocks import Block
from ..ir.functions import Function
from ..ir.values import Memory


def copy_element(plan: Plan, block: Block, source: Memory, target: Memory) -> None:
    size = 8 * plan.target.lanes
    for offset in range(0, plan.element_bytes, size):
        block.store(target + offset, block.load(source + offset, size))


def copy_elements(function: Function, plan: Plan, note: str, *moves: tuple[Memory, Memory]) -> None:
    """In a block of their own. Each move is a source and a target."""
    block = function.block(note=note)
    for source, target in moves:
        copy_element(plan, block, source, target)


def product_in_place(plan: Plan, x: Memory, y: Memory | None) -> Block:
    """A step that sets x to x y, or without y to its square."""
    code = field_code(plan, Block(hinted=True))
    first = code.input(x, "x")
    code.output(x, code.mul("result", first, code.input(y, "y") if y else first))
    return code.block
