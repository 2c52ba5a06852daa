"""Densely packed vector elements in memory, as scalar code and constant tables see them."""

from collections.abc import Sequence

from .. import hints
from ..arithmetic.wide import Wide, from_words
from ..dsl import Unsaturated
from ..hints import Hint
from ..ir import Memory
from .base import Element, FieldCode
from .code import scalar_code
from .plan import Bounds, Plan
from .quads import dense_place, dense_size, dense_spots


def dense_words(lanes: Sequence[Sequence[int]]) -> list[int]:
    """The 64-bit words that hold these limbs for each lane."""
    count = len(lanes[0])
    words = [0] * (dense_size(count) // 8)
    for lane, limbs in enumerate(lanes):
        for i, limb in enumerate(limbs):
            word, byte = divmod(dense_place(Memory(0), count, i, lane).offset, 8)
            words[word] |= limb << 8 * byte
    return words


def store_lane(code: FieldCode[Wide], element: Element[Wide], memory: Memory, lane: int, bounds: Bounds) -> None:
    """`code` is scalar code on the vector layout."""
    count = code.shape.count
    for i, limb in enumerate(element.limbs):
        code.block.store(dense_place(memory, count, i, lane), code.wide.words(limb, 1)[0], size=4)
    code.claim("start", code.form(bounds), dense_spots(memory, count, lane), hints.as_claim(element.meaning[0]))


def load_lane(code: FieldCode[Wide], plan: Plan, memory: Memory, lane: int, name: str, bounds: Bounds) -> Element[Wide]:
    """One lane of an element in the vector `plan`'s layout, converted to the layout of `code`."""
    lane_code, count = scalar_code(plan, code.block), plan.shape.count
    code.block.inputs.append(Hint(name, lane_code.form(bounds), dense_spots(memory, count, lane)))
    words = [code.block.load(dense_place(memory, count, i, lane), size=4) for i in range(count)]
    limbs = [from_words([word], high) for word, (_, high) in zip(words, bounds, strict=True)]
    number = lane_code.number_of(limbs)
    if isinstance(code.plan.layout, Unsaturated):  # its carries would leave a top limb that is just too large
        number = lane_code.canonical(number)
    return code.from_number(number, hints.named(name), name)
