"""Finds bounds that a loop's body keeps, by building the body for ever wider ones."""

from collections.abc import Callable

from ..chains.room import Overflow, with_room
from ..fields.code import field_code
from ..fields.plan import Bounds, Plan, contains
from ..fields.quads import SUMS
from ..ir import Block
from ..ir.cost import cost


def find_invariant(plan: Plan, start: Bounds, build: Callable[[Bounds], list[Bounds]]) -> Bounds:
    """Bounds that hold at the start, and that the body built for them keeps. `build` gives those of its results."""
    code = field_code(plan, Block())
    bounds = code.widen(start)
    for _ in range(10):
        results = build(bounds)
        if all(contains(bounds, result) for result in results):
            return bounds
        bounds = code.grown(bounds, results)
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

    return min(with_room(SUMS, attempt, blamed=-1), key=lambda option: cost(option[1][0], plan.target))
