"""A rough cost of a block, in instructions, for choosing between ways to compute the same thing."""

from ..ir import Block
from ..targets import Target

_WEIGHTS = {"load": 0.0, "argument": 0.0, "mul_wide": 2.0, "funnel": 4.0, "vmul": 1.2, "vmul_signed": 1.2}


def cost(block: Block, target: Target) -> float:
    return sum(_WEIGHTS.get(op.name, 1.0) for op in block.live_ops())
