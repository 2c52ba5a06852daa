"""A field function whose operands and result have the bounds that an export states."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..chains import library
from ..chains.blocks import Chain, chain, fold
from ..chains.room import with_room
from ..chains.shape import is_trinomial
from ..chains.trace import Trace
from ..dsl.fields import Export
from ..dsl.layouts import Saturated, Strategy
from ..dsl.strategies import schoolbook
from ..errors import BadInput
from ..fields.plan import Bounds, Plan
from ..functions.prime_field import field_function
from ..ir import Function
from ..ir.cost import total_cost


def stated_bounds(plan: Plan, export: Export) -> tuple[Bounds, Bounds]:
    """Of the operands and of the result. What the export leaves open is as for the layout's other functions."""
    taken = _bounds(plan, export.input, f"{export.where}: input=")
    return taken, _bounds(plan, export.output, f"{export.where}: output=")


def _bounds(plan: Plan, maxima: tuple[int, ...], what: str) -> Bounds:
    if not maxima:
        return plan.bounds
    shape, p = plan.shape, plan.prime
    if plan.montgomery:
        if maxima != (p - 1,):
            raise BadInput(f"{what} can only be p - 1 in a Montgomery layout")
    elif isinstance(plan.layout, Saturated):
        if len(maxima) > 1 or not p - 1 <= maxima[0] < 1 << 64 * shape.count:
            raise BadInput(f"{what} bounds a saturated element by one number, from p - 1 to 2^{64 * shape.count} - 1")
    else:
        maxima *= shape.count if len(maxima) == 1 else 1
        if len(maxima) != shape.count:
            raise BadInput(f"{what} has {len(maxima)} bounds for {shape.count} limbs")
        for limb, (most, width) in enumerate(zip(maxima, shape.widths, strict=True)):
            if not (1 << width) - 1 <= most < 2**64:
                raise BadInput(f"{what} must bound limb {limb} by a number from 2^{width} - 1 to 2^64 - 1")
    return tuple((0, most) for most in maxima)


def bounded_function(plan: Plan, export: Export, keep_algorithms: bool) -> Function:
    """Unless the spec has stated the plan's algorithms, a product takes those that are cheapest for these bounds."""
    taken, given = stated_bounds(plan, export)
    plans = [replace(plan, taken=taken, given=given, where=export.where)]
    if export.operation in ("mul", "sqr") and not keep_algorithms and not plan.montgomery:
        plans += _other_products(plans[0], given)
    functions = with_room(plans, lambda candidate: field_function(candidate, export.operation))
    return min(functions, key=lambda function: total_cost(function.body, plan.target))


def _other_products(plan: Plan, given: Bounds) -> Iterator[Plan]:
    shape = plan.shape
    if isinstance(plan.layout, Saturated):
        words = fold(64 * shape.count)
        chains = [library.reduceSLPMP(), library.reduceSLPMP(full=True), words + words + words]
        chains += [library.trinomial_fold()] if is_trinomial(shape.prime) else []
        yield from (replace(plan, reduce=one, bounds=((0, (1 << 64 * shape.count) - 1),)) for one in chains)
        return
    limits = tuple((0, min(most, (4 << width) - 1)) for (_, most), width in zip(given, shape.widths, strict=True))
    strategies: list[Strategy] = [plan.multiply, schoolbook(), schoolbook(expand=True)]
    for strategy in dict.fromkeys(strategies):
        for one in _laps(limits):
            yield replace(plan, multiply=strategy, square=strategy, reduce=one)


def _laps(limits: Bounds) -> list[Chain]:
    """A lap that starts near the top brings the wrapped carry to limb 0 before that limb is carried."""
    starts = dict.fromkeys([0, len(limits) - 1, len(limits) - 2])
    laps = [chain("", partial(Trace.carry_within, limits=limits, start=start)) for start in starts]
    laps.append(chain("", lambda trace: trace.carry_at_once(range(len(limits)))) + laps[0])
    return [replace(lap, lemma="carries to the stated bounds") for lap in laps]
