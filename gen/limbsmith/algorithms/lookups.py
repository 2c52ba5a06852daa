"""Constant-time lookups by windows of a scalar, in words. A window v of w bits stands for 2 v - (2^w - 1)."""

from collections.abc import Iterator

from ..arithmetic.wide import Wide, WideArithmetic
from ..ir.blocks import Block
from ..ir.values import Memory, Value


def store_windows(wide: WideArithmetic, number: Wide, width: int, count: int, digits: Memory) -> None:
    """One to a word, the lowest first."""
    for i in range(count):
        digit, number = wide.split(number, width)
        wide.store(digits + 8 * i, digit)


def sign_and_index(block: Block, window: Value, width: int) -> tuple[Value, Value]:
    """A mask that is set if the window's digit is negative, and the digit's place among the odd numbers."""
    entries = 1 << width - 1
    (negative,) = block.emit("mask", ["word"], block.is_below(window, entries))
    return negative, block.pure("and", block.pure("xor", negative, window), block.constant(entries - 1))


def chosen_words(
    block: Block, row: Memory, entries: int, entry_bytes: int, index: Value, at_once: int
) -> Iterator[tuple[int, Value]]:
    """Reads every entry of the row, and gives the offset and value of each word of one. So many are kept at once."""
    offsets = range(0, entry_bytes, 8)
    group = -(-len(offsets) // -(-len(offsets) // at_once))
    for part in (offsets[first : first + group] for first in range(0, len(offsets), group)):
        kept = [block.load(row + (entries - 1) * entry_bytes + offset) for offset in part]
        for entry in reversed(range(entries - 1)):
            wanted = block.is_below(index, entry + 1)
            offered = [block.load(row + entry * entry_bytes + offset) for offset in part]
            kept = [block.emit("select", ["word"], wanted, *pair)[0] for pair in zip(offered, kept, strict=True)]
        yield from zip(part, kept, strict=True)
