"""A long number as bit fields of words. Splitting and shifting cost nothing until whole words are needed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..ir import Block, Value


@dataclass(frozen=True)
class Piece:
    """Bits `start` and up of a value that is below 2^size, placed at bit `at` of the number."""

    value: Value
    size: int
    start: int
    width: int
    at: int

    @property
    def end(self) -> int:
        return self.at + self.width


def moved(pieces: Sequence[Piece], bits: int) -> list[Piece]:
    return [replace(piece, at=piece.at + bits) for piece in pieces]


def between(pieces: Sequence[Piece], first: int, end: int) -> list[Piece]:
    """Bits `first` to `end` - 1, moved down to bit 0."""
    inside = []
    for piece in pieces:
        at, stop = max(piece.at, first), min(piece.end, end)
        if at < stop:
            inside.append(replace(piece, start=piece.start + at - piece.at, width=stop - at, at=at - first))
    return inside


def overlap(first: Sequence[Piece], second: Sequence[Piece]) -> bool:
    return any(one.at < other.end and other.at < one.end for one in first for other in second)


def assemble(block: Block, pieces: Sequence[Piece]) -> Value:
    """One word, from pieces that lie within it."""
    constant, varying = 0, list[Piece]()
    for piece in sorted(pieces, key=lambda piece: piece.at):
        if piece.value.constant:
            constant |= (piece.value.constant[0] >> piece.start) % (1 << piece.width) << piece.at
        elif varying and _continues(varying[-1], piece):
            varying[-1] = _merged(block, varying[-1], piece)
        else:
            varying.append(piece)
    if not varying:
        return block.constant(constant)
    word = _isolate(block, varying[0])
    for piece in varying[1:]:
        word = block.add(word, _isolate(block, piece))
    return block.pure("or", word, block.constant(constant)) if constant else word


def _continues(first: Piece, second: Piece) -> bool:
    same_word = first.value is second.value and first.start + first.width == second.start
    next_word = first.start + first.width == 64 and second.start == 0
    return first.end == second.at and (same_word or next_word)


def _merged(block: Block, first: Piece, second: Piece) -> Piece:
    width = first.width + second.width
    if second.start:
        return replace(first, width=width)
    funnelled = block.pure("funnel", first.value, second.value, number=first.start)
    return Piece(funnelled, min(64, first.width + second.size), 0, width, first.at)


def _isolate(block: Block, piece: Piece) -> Value:
    word, distance = piece.value, piece.at - piece.start
    stray_above = piece.start + piece.width < piece.size and piece.end < 64
    stray_below = piece.start > 0 and piece.at > 0
    if distance:
        word = block.pure("shl" if distance > 0 else "shr", word, number=abs(distance))
    if stray_above or stray_below:
        word = block.pure("and", word, block.constant((1 << piece.end) - (1 << piece.at)))
    return word
