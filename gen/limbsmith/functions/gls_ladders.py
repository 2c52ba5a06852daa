"""The ladders of Oliveira, Lopez and Rodriguez-Henriquez, on x-coordinates, with y recovered at the end.

Recovery works on the points plus S, the point of order 2. Those are never infinity, so no scalar needs a case.
"""

from ..curves import gls
from ..fields.binary import SIZE
from ..ir import Block, Function, Loop, Memory, Value
from ..lowering.binary import frame_words
from ..mathematics.gls import GLSGroup
from ..methods.digits import indexed
from ..methods.ladder import Swaps, ladder
from .gls_frame import Multiplication, Places

_BITS = 256


class _Pair:
    """A ladder's two points, which are exchanged while the last bit that was read is set."""

    def __init__(self, m: Multiplication, scalar: Memory) -> None:
        self.m = m
        self.first, self.second = m.new_point(2), m.new_point(2)
        self.swaps = Swaps(m.function, scalar, m.function.slot(8))
        self.swaps.start(m.function.block())

    def exchange(self, block: Block) -> None:
        self.m.lowering.exchange(block, self.swaps.swap, self.first, self.second)

    def restore(self) -> None:
        block = self.m.function.block()
        self.swaps.last(block)
        self.exchange(block)


def _multiples(m: Multiplication, exponents: range) -> list[tuple[int, int]]:
    """x and the slope of the base times each power of two."""
    m.uses_multiples(exponents, 1)
    return [m.group.with_lambda(point) for (point,) in m.group.rows(exponents, 1)]


def _as_xs(m: Multiplication, affine: Places, has_slope: bool) -> Places:
    point = m.run(gls.join(), m.run(gls.lift(), affine)) if has_slope else m.run(gls.to_lambda(), affine)
    return m.run(gls.to_xs(), point, point)


def left_to_right(group: GLSGroup, fixed_base: bool) -> Function:
    """Algorithm 1, from infinity and P, so that the scalar may have leading zeros."""
    m = Multiplication(group, fixed_base)
    if fixed_base:
        m.put(m.point, *_multiples(m, range(1))[0])
    pair, x = _Pair(m, m.k), m.point[:1]
    m.put(pair.first, 1, 0)
    m.run(gls.ladder_lift(), x, pair.second)
    add = m.lowering.step_at(gls.ladder_add(), pair.first + pair.second + x, pair.second)
    double = m.lowering.step_at(gls.ladder_double(c=m.c), pair.first, pair.first)
    ladder([pair.swaps], range(_BITS)[::-1], [add, double], lambda block, _: pair.exchange(block))
    pair.restore()
    for point in (pair.first, pair.second):
        m.run(gls.ladder_add_S(c=m.c), point, point)
    return m.finish(m.run(gls.recover(), [*pair.first, *pair.second, *_as_xs(m, m.point, has_slope=fixed_base)]))


def _halvings(m: Multiplication, rounds: int, last: Places) -> Memory:
    """Stores the x of P / 2^rounds up to P / 2, and leaves -P at `last`."""
    table, counter = m.function.slot(SIZE * rounds), m.function.place("counter")
    point = m.run(gls.normalise(1), m.run(gls.to_lambda(), m.point))
    m.copy(point, last)
    block = m.function.block(note="negate")
    block.store(last[1], block.pure("xor", block.load(last[1]), block.constant(1)))
    block = Block(note="keep its x")
    m.lowering.copy(block, point[:1], [indexed(block, table, block.load(counter), SIZE)])
    m.function.body.append(Loop(rounds, counter, [m.lowering.step_at(gls.halve(), point, point), block]))
    return table


def right_to_left(group: GLSGroup, fixed_base: bool, halving: bool, dimension: int) -> Function:
    """Algorithms 3, 4 and 6. R1 + R2 is the table's next point, which a set bit adds to R1 and a clear one to R2.

    With halving the table ends at P, and the scalar is multiplied to make up for it. R1 starts from S.
    """
    assert fixed_base or halving
    m, rounds = Multiplication(group, fixed_base), _BITS // dimension
    first_exponent, addend, last = -rounds if halving else 0, m.new_point(1), m.new_point(2)
    digits = m.recoded(dimension, 1 << -first_exponent)
    table: Value | Memory
    if fixed_base:
        *points, (x, slope) = _multiples(m, range(first_exponent, first_exponent + rounds + 1))
        table = Value("word", tuple(word for x, _ in points for word in frame_words(x)))
        m.put(last, x, slope ^ 1)
    else:
        table = _halvings(m, rounds, last)
    pairs = [_Pair(m, digits + rounds // 8 * j) for j in range(dimension)]  # (R2, R1)

    def fetch(block: Block, position: Value) -> None:
        block.note = "the table's next point"
        m.lowering.copy(block, [indexed(block, table, position, SIZE)], addend)

    def prepare(block: Block, position: Value) -> None:
        fetch(block, position)
        for pair in pairs:
            pair.exchange(block)

    block = m.function.block()
    fetch(block, block.constant(0))
    for pair in pairs:
        m.run(gls.ladder_lift(), addend, pair.first)
        m.run(gls.ladder_add_S(c=m.c), pair.first, pair.first)
        m.put(pair.second, 0, 1)
    additions = [m.lowering.step_at(gls.ladder_add_affine(), addend + x.first + x.second, x.first) for x in pairs]
    ladder([pair.swaps for pair in pairs], range(rounds), additions, prepare)

    negated_sum, results = _as_xs(m, last, has_slope=True), []
    for pair in pairs:
        pair.restore()
        results.append(m.run(gls.recover(), [*pair.second, *pair.first, *negated_sum]))
    for result in results[1:]:
        m.run(gls.psi(), result, result)
    return m.finish(*results)
