"""Densely packed vector elements in memory, as scalar code sees them."""

from ..arithmetic.wide import Wide, from_words
from ..dsl.layouts import Unsaturated
from ..ir import Memory, hints
from ..ir.hints import Hint
from .base import Element, FieldCode
from .code import scalar_code
from .plan import Bounds, Plan
from .quads import dense_limb_bytes, dense_place, dense_spots


def store_lane(code: FieldCode[Wide], element: Element[Wide], memory: Memory, lane: int, bounds: Bounds) -> None:
    """`code` is scalar code on the vector layout."""
    plan = code.plan
    for i, limb in enumerate(element.limbs):
        code.block.store(dense_place(memory, plan, i, lane), code.wide.words(limb, 1)[0], dense_limb_bytes(plan))
    code.claim("start", code.form(bounds), dense_spots(memory, plan, lane), hints.as_claim(element.meaning[0]))


def load_lane(code: FieldCode[Wide], plan: Plan, memory: Memory, lane: int, name: str, bounds: Bounds) -> Element[Wide]:
    """One lane of an element in the vector `plan`'s layout, converted to the layout of `code`."""
    lane_code = scalar_code(plan, code.block)
    code.block.inputs.append(Hint(name, lane_code.form(bounds), dense_spots(memory, plan, lane)))
    words = [
        code.block.load(dense_place(memory, plan, i, lane), dense_limb_bytes(plan)) for i in range(plan.shape.count)
    ]
    limbs = [from_words([word], high) for word, (_, high) in zip(words, bounds, strict=True)]
    number = lane_code.number_of(limbs)
    if isinstance(code.plan.layout, Unsaturated):  # its carries would leave a top limb that is just too large
        number = lane_code.canonical(number)
    return code.from_number(number, hints.named(name), name)
