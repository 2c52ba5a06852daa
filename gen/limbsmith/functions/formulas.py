"""The exported function for a user's formula."""

from functools import partial

from ..dsl.traced import UserFormula
from ..fields.plan import Plan
from ..ir import Block, Function, Memory
from ..lowering.whole import Place, Reductions, Whole
from .arguments import keep_pointer

FORMULA = "formula"  # the operation of each
_FEW_PRODUCTS = 4  # a longer formula wipes


def formula_function(plan: Plan, formula: UserFormula) -> tuple[Function, Reductions]:
    """The checker knows the arguments as r, arg1, arg2 and so on."""
    buffers = [f"arg{number}" for number in range(1, len(formula.parameters) + 1)]
    function = Function(FORMULA, ("r", *buffers))

    def place(buffer: str, index: int, block: Block) -> Memory:
        return function.buffer(block, buffer) + index * plan.element_bytes

    lengths = zip(buffers, formula.parameters.values(), strict=True)
    places: list[Place] = [partial(place, buffer, i) for buffer, length in lengths for i in range(length or 1)]
    whole = Whole(function, plan, formula.code, formula.where)
    whole.write(
        dict(zip(formula.code.arguments, places, strict=True)), lambda first: keep_pointer(function, first, "r")
    )
    function.is_long = whole.summary.products > _FEW_PRODUCTS or len(function.body) > 3
    return function, whole.summary
