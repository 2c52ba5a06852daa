"""Picks the field code that a plan's layout needs."""

from dataclasses import replace
from typing import Any

from ..arithmetic.lanes import LaneArithmetic
from ..arithmetic.madd import MaddArithmetic
from ..arithmetic.wide import Wide, WideArithmetic
from ..dsl.layouts import Montgomery, Saturated
from ..ir import Block
from .base import FieldCode
from .madd import MaddCode
from .madd_quads import MaddQuadCode
from .paired import PairedCode
from .plan import Plan
from .quads import LANES, QuadCode, is_paired
from .saturated import MontgomeryCode, SaturatedCode
from .unsaturated import UnsaturatedCode


def scalar_code(plan: Plan, block: Block) -> FieldCode[Wide]:
    """For a vector plan, this works on one lane of its elements in memory."""
    numbers = WideArithmetic(block, plan.target)
    if isinstance(plan.layout, Saturated):
        return (MontgomeryCode if isinstance(plan.layout, Montgomery) else SaturatedCode)(plan, numbers)
    return UnsaturatedCode(plan, numbers)


def field_code(plan: Plan, block: Block) -> FieldCode[Any]:
    if plan.target.has_madd:
        return MaddCode(plan, MaddArithmetic(block, plan.target))
    if plan.target.lanes > 1:
        return UnsaturatedCode(plan, LaneArithmetic(block, plan.target))
    return scalar_code(plan, block)


def quad_code(plan: Plan, block: Block) -> QuadCode:
    """For four different elements at once."""
    if is_paired(plan):
        return PairedCode(plan, block)
    narrow = replace(plan, target=replace(plan.target, lanes=LANES))
    return (MaddQuadCode if plan.target.has_madd else QuadCode)(narrow, block)
