"""The numbers that arguments hold as bytes, as words in the frame."""

from ..arithmetic.pieces import Piece
from ..arithmetic.wide import Wide, WideArithmetic
from ..fields.elements import Element, FieldCode
from ..ir import Block, Function, Memory, Value, hints
from ..ir.hints import BIT, Hint, Spot, word_form


class Numbers:
    """Each has `length` bytes, of which so many `bits` count. The checker recognises the words that they make."""

    def __init__(self, function: Function, length: int, is_big_endian: bool = True, bits: int = 0) -> None:
        self.function = function
        self.length = length
        self.is_big_endian = is_big_endian
        self.bits = bits or 8 * length
        self.widths = [min(64, self.bits - at) for at in range(0, self.bits, 64)]

    def slot(self, name: str) -> Memory:
        return self.function.place(f"number {name}", 8 * len(self.widths))

    def spots(self, name: str) -> tuple[Spot, ...]:
        return tuple(Spot(self.slot(name) + 8 * i, 0, width) for i, width in enumerate(self.widths))

    def take(self, block: Block, source: Memory, name: str) -> None:
        """A short top word is read together with the bytes beside it."""
        block.note = f"{name}, from {'big' if self.is_big_endian else 'little'}-endian bytes"
        for i, width in enumerate(self.widths):
            beside = max(0, 8 * i + 8 - self.length)
            if self.is_big_endian:
                word = block.pure("reverse", block.load(source + (self.length - 8 * i - 8 + beside)))
            else:
                word = block.load(source + (8 * i - beside))
            word = block.pure("shr", word, number=8 * beside) if beside else word
            is_masked = width < 64 - 8 * beside
            block.store(
                self.slot(name) + 8 * i, block.pure("and", word, block.constant(2**width - 1)) if is_masked else word
            )

    def give(self, block: Block, name: str, target: Memory) -> None:
        """Big-endian. A short top word is stored first, and the next word overwrites its padding."""
        for i, width in reversed(list(enumerate(self.widths))):
            word = block.load(self.slot(name) + 8 * i)
            word = block.pure("shl", word, number=64 - width) if width < 64 else word
            block.store(target + max(0, self.length - 8 * i - 8), block.pure("reverse", word))

    def give_with_sign(self, block: Block, name: str, sign: Value, target: Memory) -> None:
        """Little-endian, with the lowest bit of `sign` on top. The top word is stored first, as in `give`."""
        *lower, top = (block.load(self.slot(name) + 8 * i) for i in range(len(self.widths)))
        top = block.pure("funnel", block.pure("shl", top, number=64 - self.widths[-1]), sign, number=1)
        block.store(target + (self.length - 8), top)
        for i, word in enumerate(lower):
            block.store(target + 8 * i, word)

    def input(self, block: Block, name: str) -> Wide:
        high = (1 << self.bits) - 1
        block.inputs.append(Hint(name, word_form(len(self.widths), high), self.spots(name)))
        pieces = (Piece(block.load(self.slot(name) + 8 * i), 64, 0, w, 64 * i) for i, w in enumerate(self.widths))
        return Wide((0, high), tuple(pieces))

    def output(self, code: FieldCode[Wide], name: str, element: Element[Wide]) -> None:
        code.block.note, count = f"{name} = the least residue", len(self.widths)
        for i, word in enumerate(code.wide.words(code.least_residue(element), count)):
            code.block.store(self.slot(name) + 8 * i, word)
        code.claim(name, word_form(count, code.plan.prime - 1), self.spots(name), hints.as_claim(element.meaning[0]))

    def check_range(self, wide: WideArithmetic, name: str, prime: int, flag: Memory) -> None:
        """The block must be a step of its own, in the role of a range check."""
        wide.block.note = f"whether {name} is below p"
        wide.store(flag, wide.is_below(self.input(wide.block, name), prime))
        wide.block.results.append(Hint("fits", BIT, (Spot(flag),)))
