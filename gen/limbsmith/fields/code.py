"""Picks the field code that a plan's layout needs."""

from typing import Any

from ..arithmetic.lanes import LaneArithmetic
from ..arithmetic.wide import Wide, WideArithmetic
from ..dsl import Montgomery, Saturated
from ..ir import Block
from .base import FieldCode
from .plan import Plan
from .saturated import MontgomeryCode, SaturatedCode
from .unsaturated import UnsaturatedCode


def scalar_code(plan: Plan, block: Block) -> FieldCode[Wide]:
    """For a vector plan, this works on one lane of its elements in memory."""
    numbers = WideArithmetic(block, plan.target)
    if isinstance(plan.layout, Saturated):
        return (MontgomeryCode if isinstance(plan.layout, Montgomery) else SaturatedCode)(plan, numbers)
    return UnsaturatedCode(plan, numbers)


def field_code(plan: Plan, block: Block) -> FieldCode[Any]:
    if plan.target.lanes > 1:
        return UnsaturatedCode(plan, LaneArithmetic(block, plan.target))
    return scalar_code(plan, block)
