"""Puts a field together, from the packing, the multiplier and the reduction that a plan needs."""

from dataclasses import replace
from typing import Any

from ..arithmetic.base import N
from ..arithmetic.lanes import LaneArithmetic, Lanes
from ..arithmetic.madd import MaddArithmetic
from ..arithmetic.signed_pairs import SignedPairArithmetic
from ..arithmetic.wide import Wide, WideArithmetic
from ..chains.shape import is_trinomial
from ..dsl.layouts import Saturated
from ..ir import Block
from .elements import FieldCode
from .multipliers.limbs import LimbMultiplier
from .multipliers.madd import MaddMultiplier
from .multipliers.paired import PairedMultiplier
from .multipliers.signed_pairs import SignedPairMultiplier
from .multipliers.unfolded import UnfoldedMultiplier
from .multipliers.words import WordMultiplier
from .packings.base import Packing
from .packings.limbs import LimbPacking
from .packings.mixed import MixedPacking
from .packings.montgomery import MontgomeryLimbPacking
from .packings.pairs import FourPairPacking, TwoPairPacking
from .packings.quads import DenseQuadPacking, FullQuadPacking, MontgomeryQuadPacking
from .packings.words import WordPacking
from .plan import Plan
from .reductions.carries import Carries, LateCarries
from .reductions.digits import DigitFolds
from .reductions.folds import Folds
from .reductions.montgomery import MontgomeryReduction
from .reductions.montgomery_lanes import LateMontgomery, MontgomeryInLanes, OneLane
from .reductions.paired import PairedCarries


def scalar_code(plan: Plan, block: Block) -> FieldCode[Wide]:
    """For a vector plan, this works on one lane of its elements in memory."""
    wide = WideArithmetic(block, plan.target)
    if isinstance(plan.layout, Saturated):
        reduction = MontgomeryReduction if plan.montgomery else Folds
        return FieldCode(reduction(WordPacking(plan, wide), WordMultiplier(plan, wide)))
    if plan.montgomery:
        return FieldCode(OneLane(MontgomeryLimbPacking(plan, wide), LimbMultiplier(plan, wide)))
    return _by_carries(LimbPacking(plan, wide))


def field_code(plan: Plan, block: Block) -> FieldCode[Any]:
    """One element in each lane."""
    if plan.target.lanes == 1:
        return scalar_code(plan, block)
    numbers = _lane_arithmetic(plan, block)
    if plan.montgomery:
        return FieldCode(MontgomeryInLanes(MontgomeryLimbPacking(plan, numbers), UnfoldedMultiplier(numbers)))
    return _in_lanes(LimbPacking(plan, numbers))


def is_paired(plan: Plan) -> bool:
    """Whether each of four elements has two lanes. A long delta folds too slowly there."""
    short_fold = plan.shape.delta < 2**33 or is_trinomial(plan.prime)
    return plan.target.lanes == 8 and not plan.target.has_madd and short_fold


def mixed_packing(plan: Plan, block: Block) -> MixedPacking:
    """For a few different elements at once."""
    if plan.two_way:
        return TwoPairPacking(plan, LaneArithmetic(block, plan.target))
    if is_paired(plan):
        return FourPairPacking(plan, LaneArithmetic(block, plan.target))
    narrow = replace(plan, target=replace(plan.target, lanes=4))
    kind = MontgomeryQuadPacking if plan.montgomery else FullQuadPacking if plan.target.has_madd else DenseQuadPacking
    return kind(narrow, _lane_arithmetic(narrow, block))


def mixed_code(packing: MixedPacking) -> FieldCode[Lanes]:
    if isinstance(packing, TwoPairPacking):
        return FieldCode(DigitFolds(packing, SignedPairMultiplier(SignedPairArithmetic(packing.block))))
    if isinstance(packing, FourPairPacking):
        return FieldCode(PairedCarries(packing, PairedMultiplier(packing.plan, packing.pairs)))
    if isinstance(packing, MontgomeryQuadPacking):
        return FieldCode(LateMontgomery(packing, UnfoldedMultiplier(packing.numbers)))
    return _in_lanes(packing)


def _lane_arithmetic(plan: Plan, block: Block) -> LaneArithmetic:
    return (MaddArithmetic if plan.target.has_madd else LaneArithmetic)(block, plan.target)


def _in_lanes(packing: Packing[Lanes]) -> FieldCode[Lanes]:
    if isinstance(packing.numbers, MaddArithmetic):
        return FieldCode(LateCarries(packing, MaddMultiplier(packing.plan, packing.numbers)))
    return _by_carries(packing)


def _by_carries(packing: Packing[N]) -> FieldCode[N]:
    return FieldCode(Carries(packing, LimbMultiplier(packing.plan, packing.numbers)))
