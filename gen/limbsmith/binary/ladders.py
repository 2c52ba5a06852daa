"""The ladders of Oliveira, Lopez and Rodriguez-Henriquez, on x-coordinates, with y recovered at the end.

Recovery works on the points plus S, the point of order 2. Those are never infinity, so no scalar needs a case.
"""

from ..fields.binary import SIZE
from ..ir import Block, Function, Item, Loop, Memory, Value
from ..mathematics.gls import GLSGroup
from .multiplication import Multiplication, copy, frame_words, indexed
from .points import coordinates, step

_BITS = 256


class _Pair:
    """A ladder's two points, which are exchanged while the last bit that was read is set."""

    def __init__(self, m: Multiplication, digits: Memory) -> None:
        self.digits = digits
        self.first, self.second = m.slot(2), m.slot(2)
        self.exchanged, self.mask = m.function.slot(8), m.function.slot(8)
        block = m.function.block()
        block.store(self.exchanged, block.constant(0))

    @property
    def coordinates(self) -> list[Memory]:
        return coordinates(self.first, 2) + coordinates(self.second, 2)

    def arrange(self, block: Block, position: Value | None) -> None:
        """For the bit at this position, or else as they were at the start."""
        block.note, change = "exchange the points, by a mask", block.load(self.exchanged)
        if position:
            (word,) = block.emit("load_indexed", ["word"], block.pure("shr", position, number=6), memory=self.digits)
            (wanted,) = block.emit("mask", ["word"], *block.emit("test_bit", ["carry"], word, position))
            change = block.pure("xor", change, wanted)
            block.store(self.exchanged, wanted)
        block.store(self.mask, change)
        mask = block.broadcast(self.mask, 2)
        for offset in range(0, 2 * SIZE, 16):
            a, b = (block.load(point + offset, 16) for point in (self.first, self.second))
            difference = block.pure("vand", block.pure("vxor", a, b), mask)
            for point, value in ((self.first, a), (self.second, b)):
                block.store(point + offset, block.pure("vxor", value, difference))


def _as_xs(m: Multiplication, affine: Memory, has_lambda: bool) -> list[Memory]:
    m.run("lift" if has_lambda else "to lambda", coordinates(affine, 2), point := m.slot(4))
    if has_lambda:
        m.run("join", coordinates(point, 4), point)
    m.run("to xs", coordinates(point, 3), point)
    return coordinates(point, 3)


def left_to_right(curve: GLSGroup, fixed_base: bool) -> Function:
    """Algorithm 1, from infinity and P, so that the scalar may have leading zeros."""
    m = Multiplication(curve, fixed_base)
    if fixed_base:
        m.put(m.point, *m.multiples(range(1), 1)[0])
    pair = _Pair(m, m.k)
    m.put(pair.first, 1, 0)
    m.run("ladder lift", [m.point], pair.second)
    block = Block()
    pair.arrange(block, block.load(m.counter))
    add = step(curve, "ladder add", [*pair.coordinates, m.point], pair.second)
    m.then(Loop(_BITS, m.counter, [block, add, step(curve, "ladder double", pair.coordinates[:2], pair.first)]))
    pair.arrange(m.function.block(), None)
    for point in (pair.first, pair.second):
        m.run("ladder add S", coordinates(point, 2), point)
    addend = _as_xs(m, m.point, has_lambda=fixed_base)
    m.run("recover", pair.coordinates + addend, result := m.slot(3))
    return m.finish(result)


def _halvings(m: Multiplication, rounds: int, last: Memory) -> Memory:
    """Stores the x of P / 2^rounds up to P / 2, and leaves -P at `last`."""
    table, point = m.slot(rounds), m.slot(3)
    m.run("to lambda", coordinates(m.point, 2), point)
    m.run("normalise", coordinates(point, 3), point)
    m.copy(point, last, 2)
    block = m.function.block(note="negate")
    block.store(last + SIZE, block.pure("xor", block.load(last + SIZE), block.constant(1)))
    block = Block(note="keep its x")
    copy(block, point, indexed(block, table, block.load(m.counter), SIZE), 1)
    m.then(Loop(rounds, m.counter, [step(m.curve, "halve", coordinates(point, 2), point), block]))
    return table


def right_to_left(curve: GLSGroup, fixed_base: bool, halving: bool, dimension: int) -> Function:
    """Algorithms 3, 4 and 6. R1 + R2 is the table's next point, which a set bit adds to R1 and a clear one to R2.

    With halving the table ends at P, and the scalar is multiplied to make up for it. R1 starts from S.
    """
    assert fixed_base or halving
    m, rounds = Multiplication(curve, fixed_base), _BITS // dimension
    first_exponent, addend, last = -rounds if halving else 0, m.slot(1), m.slot(2)
    digits = m.digits(dimension, 1 << -first_exponent)
    table: Value | Memory
    if fixed_base:
        *points, (x, slope) = m.multiples(range(first_exponent, first_exponent + rounds + 1), 1)
        table = Value("word", tuple(frame_words(*(x for x, _ in points))))
        m.put(last, x, slope ^ 1)
    else:
        table = _halvings(m, rounds, last)
    pairs = [_Pair(m, digits + rounds // 8 * j) for j in range(dimension)]  # (R2, R1)
    block = m.function.block(note="the table's first point")
    copy(block, indexed(block, table, block.constant(0), SIZE), addend, 1)
    for pair in pairs:
        m.run("ladder lift", [addend], pair.first)
        m.run("ladder add S", pair.coordinates[:2], pair.first)
        m.put(pair.second, 0, 1)

    block = Block(note="the table's next point")
    position = block.pure("xor", block.load(m.counter), block.constant(rounds - 1))
    copy(block, indexed(block, table, position, SIZE), addend, 1)
    body: list[Item] = [block]
    for pair in pairs:
        pair.arrange(block, position)
        body.append(step(curve, "ladder add affine", [addend, *pair.coordinates], pair.first))
    m.then(Loop(rounds, m.counter, body))

    negated_sum, results = _as_xs(m, last, has_lambda=True), [m.slot(3) for _ in pairs]
    for pair, result in zip(pairs, results, strict=True):
        pair.arrange(m.function.block(), None)
        m.run("recover", pair.coordinates[2:] + pair.coordinates[:2] + negated_sum, result)
    for result in results[1:]:
        m.run("psi", coordinates(result, 3), result)
    return m.finish(*results)
