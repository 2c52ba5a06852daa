"""Runs each formula inline on elements of a binary field's extension, as one block."""

from collections.abc import Sequence

from ..fields.binary import SIZE, BinaryCode, BinaryElement
from ..formulas.graph import Formula
from ..formulas.terms import Term
from ..ir import Block, Function, Memory
from ..mathematics.towers import Tower
from .base import Lowering
from .inline import computed


class InBinary(Lowering):
    def __init__(self, function: Function, field: Tower) -> None:
        super().__init__(function, SIZE)
        self.field = field

    def places(self, names: str) -> list[Memory]:
        return [self[name] for name in names.split()]

    def step(self, formula: Formula) -> Block:
        inputs = [self[term.name] for term in formula.inputs]
        return self.step_at(formula, inputs, [self[name] for name in formula.output_names])

    def step_at(self, formula: Formula, inputs: Sequence[Memory], outputs: Sequence[Memory]) -> Block:
        """With the elements at these places, in the formula's order."""
        code = BinaryCode(self.field, Block(hinted=True, role=formula.role, note=str(formula.role or formula.name)))
        places = {term.name: place for term, place in zip(formula.inputs, inputs, strict=True)}

        def mapped(term: Term, operands: list[BinaryElement]) -> BinaryElement:
            return code.mapped(term.map, *operands)

        results = dict(computed(formula, code, lambda name: code.input(places[name], name), formula.inputs, mapped))
        for term, place in zip(formula.outputs, outputs, strict=True):
            code.output(place, results[term], term.name)
        return code.block

    def put(self, block: Block, place: Memory, value: int) -> None:
        words = frame_words(value)
        for i in (0, 2):
            block.store(place + 8 * i, block.constant(words[i : i + 2]))

    def copy(self, block: Block, sources: Sequence[Memory], targets: Sequence[Memory]) -> None:
        for source, target in zip(sources, targets, strict=True):
            for offset in (0, 16):
                block.store(target + offset, block.load(source + offset, 16))

    def exchange(self, block: Block, bit: Memory, first: Sequence[Memory], second: Sequence[Memory]) -> None:
        """If the word at `bit` is 1."""
        block.note = "exchange the points, by a mask"
        word = self.function.place("mask")
        block.store(word, block.emit("sub", ["word", "carry"], block.constant(0), block.load(bit))[0])
        mask = block.broadcast(word, 2)
        for places in ((a + offset, b + offset) for a, b in zip(first, second, strict=True) for offset in (0, 16)):
            values = [block.load(place, 16) for place in places]
            difference = block.pure("vand", block.pure("vxor", *values), mask)
            for place, value in zip(places, values, strict=True):
                block.store(place, block.pure("vxor", value, difference))


def frame_words(element: int) -> list[int]:
    """A constant's words, in the order in which the frame holds them."""
    return [(element >> shift) % 2**64 for shift in (0, 128, 64, 192)]
