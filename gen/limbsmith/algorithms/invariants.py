"""Finds bounds that a loop's body keeps, by building the body for ever wider ones."""

from collections.abc import Callable

from ..chains.shape import union
from ..chains.trace import Overflow
from ..fields.code import field_code
from ..fields.plan import Bounds, Plan, contains
from ..fields.quads import SUMS
from ..ir import Block
from .cost import cost


def find_invariant(plan: Plan, start: Bounds, build: Callable[[Bounds], list[Bounds]]) -> Bounds:
    """Bounds that hold at the start, and that the body built for them keeps. `build` gives those of its results."""
    widen = field_code(plan, Block()).widen
    bounds = widen(start)
    for _ in range(10):
        results = build(bounds)
        if all(contains(bounds, result) for result in results):
            return bounds
        grown = tuple(union(*limbs) for limbs in zip(bounds, *results, strict=True))
        bounds = tuple(old if old == new else wide for old, new, wide in zip(bounds, grown, widen(grown), strict=True))
    raise Overflow(f"{plan.where}: the limbs keep growing from one round of a loop to the next")


def cheapest_sums(
    plan: Plan, start: Bounds, build: Callable[[Bounds, str], tuple[list[Block], list[Bounds]]]
) -> tuple[Bounds, list[Block]]:
    """The invariant and the blocks, for whichever of SUMS makes the first block cheapest."""

    def attempt(sums: str) -> tuple[Bounds, list[Block]]:
        blocks: list[Block] = []

        def results(bounds: Bounds) -> list[Bounds]:
            blocks[:], outputs = build(bounds, sums)
            return outputs

        return find_invariant(plan, start, results), blocks

    options, errors = [], []
    for sums in SUMS:
        try:
            options.append(attempt(sums))
        except Overflow as error:
            errors.append(error)
    if not options:
        raise errors[-1]
    return min(options, key=lambda option: cost(option[1][0], plan.target))
