"""Square roots in constant time, for any odd prime. Each method leaves a root of a in the accumulator, if a has one."""

from itertools import count

from ..fields.code import scalar_code
from ..ir import Block, Loop, Memory, Subroutine, Value
from ..ir.hints import BIT, Hint, Spot
from ..lowering.copies import copy_element
from .digits import indexed
from .powers import Powers


def square_root(powers: Powers, a: Memory) -> None:
    p = powers.plan.prime
    if p % 4 == 3:
        powers.copy(a, powers.accumulator)
        powers.raise_to((p + 1) // 4)
    elif p % 8 == 5:
        _atkin(powers, a)
    else:
        root_of_ratio(powers, a, a)


def root_of_ratio(powers: Powers, u: Memory, uv: Memory) -> None:
    """Of u / v, with no division."""
    _TonelliShanks(powers).write(u, uv)


def _atkin(powers: Powers, a: Memory) -> None:
    """With x = (2a)^((p - 5) / 8), 2a x^2 is a square root of -1, and the root is a x (2a x^2 - 1)."""
    function, plan, x = powers.function, powers.plan, powers.accumulator
    code = scalar_code(plan, function.block(hinted=True))
    element = code.input(a, "a")
    code.output(x, code.add("x", element, element))
    powers.raise_to((plan.prime - 5) // 8)
    power, product = powers.new_element(), powers.new_element()
    powers.copy(x, power)
    powers.multiply_by(a, "a x")
    powers.copy(x, product)
    powers.multiply_by(power, "a x^2")
    code = scalar_code(plan, function.block(hinted=True))
    half = code.input(x, "half")
    code.output(x, code.sub("factor", code.add("i", half, half), code.constant(1)))
    powers.multiply_by(product, "the root")


class _TonelliShanks:
    """With p - 1 = q 2^s and g of order 2^s, (u v)^q is g^(2e), and the root is u (u v)^((q - 1) / 2) / g^e.

    The logarithm e is found by halves, which takes about s log s products. A table has each 1 / g^(2^j).
    """

    def __init__(self, powers: Powers) -> None:
        self.powers, self.function, self.plan = powers, powers.function, powers.plan
        p, function, plan, x = self.plan.prime, self.function, self.plan, powers.accumulator
        self.s = ((p - 1) & (1 - p)).bit_length() - 1
        inverse, words = pow(next(n for n in count(2) if pow(n, p >> 1, p) == p - 1), -(p >> self.s), p), []
        for _ in range(self.s - 1):
            words += plan.shape.digits((inverse << plan.montgomery) % p)
            inverse = inverse * inverse % p
        self._table = Value("word", tuple(words))
        self._flags = function.slot(8 * self.s)  # for each bit of e, whether it is 0
        self._flag, self._counter, self._row, self._bit = (function.slot(8) for _ in range(4))
        self._entry = powers.new_element()

        code = scalar_code(plan, Block(hinted=True))
        code.is_zero(code.sub("difference", code.input(x, "t"), code.constant(1)), self._flag)
        self._is_one = Subroutine("is_one", code.block)

        block = Block(note="the next bit of e, and its entry of the table")
        counter = block.load(self._counter)
        bit, row = (block.add(block.load(first), counter) for first in (self._bit, self._row))
        block.store(self._flag, block.emit("load_indexed", ["word"], bit, memory=self._flags)[0])
        copy_element(plan, block, indexed(block, self._table, row, plan.element_bytes), self._entry)
        self._fetch = Subroutine("fetch", block)

        code = scalar_code(plan, Block(hinted=True, inputs=[Hint("clear", BIT, (Spot(self._flag),))]))
        entry = code.input(self._entry, "entry")
        factor = code.select("factor", "clear", code.block.load(self._flag), code.constant(1), entry)
        code.output(x, code.exported(code.mul("result", code.input(x, "x"), factor)))
        self._divide = Subroutine("divide", code.block)

    def write(self, u: Memory, uv: Memory) -> None:
        powers, x, half = self.powers, self.powers.accumulator, self.plan.prime >> self.s + 1
        z, power = powers.new_element(), powers.new_element()
        powers.copy(uv if half else u, x)
        if half:
            powers.raise_to(half)
            powers.copy(x, power)
            powers.multiply_by(u, "z = u (u v)^((q - 1) / 2)")
        if self.s == 1:
            return
        powers.copy(x, z)
        powers.copy(power if half else uv, x)
        if half:
            powers.square()
            powers.multiply_by(uv, "t = (u v)^q")
        self._logarithm(0, self.s - 1, depth=0)
        powers.copy(z, x, "the root is z / g^e")
        self._divided(range(self.s - 1), 0)

    def _logarithm(self, first: int, bits: int, depth: int) -> None:
        """Finds so many bits of e from `first` on. The accumulator's order divides 2^bits."""
        powers, x, lower = self.powers, self.powers.accumulator, bits // 2
        if bits == 1:
            self.function.body.append(self._is_one)
            block = self.function.block(note=f"whether bit {first} of e is 0")
            block.store(self._flags + 8 * first, block.load(self._flag))
            return
        kept = self.function.place(("logarithm", depth), self.plan.element_bytes)
        powers.copy(x, kept)
        powers.square(bits - lower)
        self._logarithm(first, lower, depth + 1)
        powers.copy(kept, x)
        self._divided(range(first, first + lower), self.s - bits)
        self._logarithm(first + lower, bits - lower, depth)

    def _divided(self, bits: range, row: int) -> None:
        """For each of these bits that is set, multiplies by an entry of the table. The lowest has the one in `row`."""
        block = self.function.block()
        block.store(self._bit, block.constant(bits.start))
        block.store(self._row, block.constant(row))
        self.function.body.append(Loop(len(bits), self._counter, [self._fetch, self._divide]))
