"""The loop of every ladder. Each round exchanges its two points if its bit of the scalar differs from the last."""

from collections.abc import Callable, Iterator, Sequence

from ..ir import Block, Function, Item, Loop, Memory, Value


class Swaps:
    """Turns the bits of a scalar, in words of the frame, into a ladder's exchanges. Each is left at `swap`."""

    def __init__(self, function: Function, scalar: Memory, swap: Memory, where_equal: bool = False) -> None:
        self.function = function
        self.scalar = scalar
        self.swap = swap
        self.where_equal = where_equal  # and not where the bits differ
        self.previous = self._slot()

    def _slot(self) -> Memory:
        return self.function.slot(8)

    def start(self, block: Block) -> None:
        """From the bit before the first that changes nothing."""
        block.store(self.previous, block.constant(int(self.where_equal)))

    def stretches(self, bits: range) -> Iterator[range]:
        """Each takes one loop."""
        yield bits

    def next(self, block: Block, position: Value) -> None:
        (word,) = block.emit("load_indexed", ["word"], block.pure("shr", position, number=6), memory=self.scalar)
        bit = block.bit(*block.emit("test_bit", ["carry"], word, position))
        swap = block.pure("xor", bit, block.load(self.previous))
        block.store(self.swap, block.pure("xor", swap, block.constant(1)) if self.where_equal else swap)
        block.store(self.previous, bit)

    def last(self, block: Block) -> None:
        """One more exchange, by the last bit alone."""
        block.store(self.swap, block.load(self.previous))


class LaneSwaps(Swaps):
    """For a scalar in each lane, whose bits are shifted out of the top of one word after another."""

    def __init__(self, function: Function, scalar: Memory, swap: Memory, lanes: int) -> None:
        self.size = 8 * lanes
        super().__init__(function, scalar, swap)
        self.word = self._slot()

    def _slot(self) -> Memory:
        return self.function.slot(self.size)

    def start(self, block: Block) -> None:
        block.store(self.previous, block.constant([0] * (self.size // 8)))

    def stretches(self, bits: range) -> Iterator[range]:
        for word in dict.fromkeys(position // 64 for position in bits):
            top, bottom = min(bits[0], 64 * word + 63), max(bits[-1], 64 * word)
            block = self.function.block(note=f"bits {top} to {bottom} of each scalar")
            value, unused = block.load(self.scalar + self.size * word, self.size), 63 - top % 64
            block.store(self.word, block.pure("vshl", value, number=unused) if unused else value)
            yield range(top, bottom - 1, -1)

    def next(self, block: Block, position: Value) -> None:
        rest = block.load(self.word, self.size)
        bit = block.pure("vshr", rest, number=63)
        block.store(self.swap, block.pure("vxor", bit, block.load(self.previous, self.size)))
        block.store(self.previous, bit)
        block.store(self.word, block.pure("vshl", rest, number=1))


def ladder(
    scalars: Sequence[Swaps],
    bits: range,
    steps: Sequence[Item],
    prepare: Callable[[Block, Value], None] = lambda block, position: None,
) -> None:
    """Runs the steps for each of these bits, down or up. `prepare` adds to what is done before them."""
    function = scalars[0].function
    counter = function.place("counter")
    for stretch in scalars[0].stretches(bits):
        block = Block(note="swap = this bit of the scalar xor the one before")
        left = block.load(counter)
        if stretch.step > 0:
            position = block.emit("sub", ["word", "carry"], block.constant(stretch[-1]), left)[0]
        else:
            position = block.add(left, stretch[-1]) if stretch[-1] else left
        for swaps in scalars:
            swaps.next(block, position)
        prepare(block, position)
        function.body.append(Loop(len(stretch), counter, [block, *steps]))
