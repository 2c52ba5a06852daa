"""Reaching a function's arguments, and reading byte strings and scalars from them."""

from collections.abc import Callable
from itertools import pairwise

from ..arithmetic.wide import Wide, WideArithmetic
from ..dsl.montgomery import MontgomeryCurve
from ..fields.elements import FieldCode
from ..ir.blocks import Block
from ..ir.functions import Function
from ..ir.hints import Form, Spot
from ..ir.values import Memory

Pointer = Callable[[Block], Memory]  # reaches an argument's buffer from a block


def keep_pointer(function: Function, first: Block, name: str) -> Pointer:
    """Saves an argument in the frame, for later blocks."""
    slot = function.slot(8)
    first.store(slot, first.argument(function.arguments.index(name)))
    return lambda block: Memory(0, name, block.load(slot))


def read_bytes(code: FieldCode[Wide], memory: Memory, bits: int) -> Wide:
    """A little-endian number, without what its last byte has above so many bits."""
    return code.wide.split(code.wide.load_bytes(memory, (bits + 7) // 8), bits)[0]


def byte_string(memory: Memory, bits: int, high: int) -> tuple[Form, tuple[Spot, ...]]:
    """A number up to `high` in so many bits of a buffer, cut where the buffer's words end."""
    starts = (0, *range(-8 * memory.offset % 64 or 64, bits, 64))
    widths = [end - start for start, end in pairwise((*starts, bits))]
    bounds = tuple((0, min((1 << width) - 1, high >> start)) for start, width in zip(starts, widths, strict=True))
    by_words = sum(most << start for start, (_, most) in zip(starts, bounds, strict=True))
    spots = tuple(Spot(memory, start, width) for start, width in zip(starts, widths, strict=True))
    return Form(starts, bounds, high if high < by_words else None), spots


def clamp(wide: WideArithmetic, source: Memory, target: Memory, curve: MontgomeryCurve, stride: int = 8) -> None:
    """Bits from the prime's length up are left as they are, since the ladder never looks at them."""
    block, bits = wide.block, curve.field.prime.bit_length()
    for i, word in enumerate(wide.words_of_bytes(source, (bits + 7) // 8)):
        if i == 0:
            word = block.pure("and", word, block.constant(-curve.cofactor))
        if i == (bits - 1) // 64:
            word = block.pure("or", word, block.constant(1 << (bits - 1) % 64))
        block.store(target + stride * i, word)
