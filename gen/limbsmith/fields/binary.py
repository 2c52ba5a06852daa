"""Elements of a binary field and of its extension, in IR.

An element c0 + c1 u is two vectors: the low words of c0 and c1, and their high words, so both parts reduce at once.
An element of the subfield uses lane 0 alone. A sum of products is reduced once, and then named for the checker.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..arithmetic.carryless import ONES, Lane, Vector, Vectors
from ..ir import Block, Memory, Value
from ..ir.hints import Form, Hint, Spot
from ..mathematics.towers import Tower, U, parts
from .binary_claims import BinaryClaim

SIZE = 32  # of an element in the frame
WORDS = Form((), ())  # any bits are allowed in an element's words, so there are no bounds to state
_CANONICAL = Form((), (), is_canonical=True)
_FOLDS_BY_SHIFTS = 2**127 + 2**63 + 1  # z^128 is z^64 + z
_MOST_SQUARINGS = 10  # more than this take longer than one matrix
_Columns = tuple[list[Value], list[Value], list[Value]]  # to be summed, at the weights 1, z^64 and z^128


@dataclass(frozen=True)
class BinaryElement:
    code: "BinaryCode"
    low: Vector
    high: Vector
    claim: BinaryClaim
    extended: bool = True
    value: int | None = None  # of a constant
    form: Form = WORDS

    def __add__(self, other: "BinaryElement") -> "BinaryElement":
        assert self.extended == other.extended
        xor, claim = self.code.vectors.xor, self.claim + other.claim
        return BinaryElement(self.code, xor(self.low, other.low), xor(self.high, other.high), claim, self.extended)

    def _with(self, change: Callable[[Vector], Vector], claim: BinaryClaim) -> "BinaryElement":
        return BinaryElement(self.code, change(self.low), change(self.high), claim)

    def times_u(self) -> "BinaryElement":
        v = self.code.vectors
        return self._with(lambda x: v.xor(v.swapped(x), v.masked(x, 0, ONES)), self.claim * self.claim.constant(U))

    def conjugate(self) -> "BinaryElement":
        v = self.code.vectors
        return self._with(lambda x: v.xor(x, v.highs(x, None)), self.claim.frobenius(self.code.field.degree))

    def planar(self) -> list[Vector]:
        """A vector for each part, as in memory."""
        return list(self.code.vectors.transposed(self.low, self.high))[: 1 + self.extended]

    def operands(self) -> list[list[Lane | None]]:
        """For c0, c1 and c0 + c1: its low word, the sum of its words, and its high word."""
        v = self.code.vectors
        both = v.xor(self.low, self.high)
        found = [[(x, lane) if x else None for x in (self.low, both, self.high)] for lane in range(1 + self.extended)]
        if self.extended and (total := v.xor(*self.planar())) and (middle := v.xor(total, v.swapped(total))):
            found.append([(total, 0), (middle, 0), (total, 1)])
        return found


def _spots(memory: Memory, offsets: Sequence[int]) -> tuple[Spot, ...]:
    return tuple(Spot(memory + offset) for offset in offsets)


_Pairs = Sequence[tuple[BinaryElement, BinaryElement]]
_IN_THE_FRAME = (0, 16, 8, 24)


class BinaryCode:
    """Writes field arithmetic into one hinted block."""

    def __init__(self, field: Tower, block: Block) -> None:
        self.field = field
        self.block = block
        self.vectors = Vectors(block)
        self._zero = BinaryClaim(field)

    def constant(self, value: int, extended: bool = True) -> BinaryElement:
        c0, c1 = parts(value)
        low, high = (self.vectors.constant(c0 >> shift & ONES, c1 >> shift & ONES) for shift in (0, 64))
        return BinaryElement(self, low, high, self._zero.constant(value), extended, value)

    def _of_parts(self, planar: Sequence[Vector], claim: BinaryClaim) -> BinaryElement:
        if len(planar) == 1:
            return BinaryElement(self, planar[0], self.vectors.highs(planar[0], planar[0]), claim, extended=False)
        return BinaryElement(self, *self.vectors.transposed(*planar), claim)

    # The edges of a step.

    def input(self, memory: Memory, name: str) -> BinaryElement:
        self.block.inputs.append(Hint(name, WORDS, _spots(memory, _IN_THE_FRAME)))
        return BinaryElement(
            self, self.block.load(memory, 16), self.block.load(memory + 16, 16), self._zero.named(name)
        )

    def output(self, memory: Memory, x: BinaryElement, name: str) -> None:
        for offset, vector in ((0, x.low), (16, x.high)):
            self.block.store(memory + offset, self.vectors.value(vector))
        self.block.results.append(Hint(self.block.free_name(name), x.form, _spots(memory, _IN_THE_FRAME), str(x.claim)))

    def argument(self, memory: Memory, name: str, extended: bool) -> BinaryElement:
        size = 32 if extended else 16
        self.block.inputs.append(Hint(name, WORDS, _spots(memory, range(0, size, 8))))
        return self._of_parts([self.block.load(memory + i, 16) for i in range(0, size, 16)], self._zero.named(name))

    def result(self, memory: Memory, x: BinaryElement) -> None:
        for i, vector in enumerate(planar := x.planar()):
            self.block.store(memory + 16 * i, self.vectors.value(vector))
        self.block.results.append(Hint("result", x.form, _spots(memory, range(0, 16 * len(planar), 8)), str(x.claim)))

    def named(self, x: BinaryElement, name: str) -> BinaryElement:
        """Later claims use the name, and not what it was computed from."""
        name = self.block.free_name(name)
        low, high = (self.block.held(self.vectors.value(vector)) for vector in (x.low, x.high))
        spots = tuple(Spot(vector, 64 * lane) for lane in range(1 + x.extended) for vector in (low, high))
        self.block.results.append(Hint(name, WORDS, spots, str(x.claim)))
        return BinaryElement(self, low, high, self._zero.named(name), x.extended)

    # What formulas are lowered to. An integer is the element that has its bits, and signs mean nothing.

    def linear(self, name: str, *terms: tuple[BinaryElement, int]) -> BinaryElement:
        first, *others = (x if abs(factor) == 1 else self.times_constant(name, x, abs(factor)) for x, factor in terms)
        return sum(others, first)

    def mul(self, name: str, first: BinaryElement, second: BinaryElement) -> BinaryElement:
        return self.sum_of_products(name, (first, second, 1))

    def times_constant(self, name: str, element: BinaryElement, value: int) -> BinaryElement:
        return self.mul(name, element, self.constant(value))

    def sum_of_products(self, name: str, *terms: tuple[BinaryElement, BinaryElement, int]) -> BinaryElement:
        """A product by u takes no multiplication, and one by a constant of the subfield takes fewer."""
        pairs = [
            (x, y if y.value is None or y.value >= U else self.constant(y.value, extended=False))
            for x, y, _ in terms
            if y.value != U
        ]
        first, *others = [
            *([self._named_sum(name, pairs)] if pairs else []),
            *(x.times_u() for x, y, _ in terms if y.value == U),
        ]
        return sum(others, first)

    def mapped(self, name: str, x: BinaryElement) -> BinaryElement:
        """By one of the maps that a formula can name."""
        if name in ("conjugate", "canonical"):
            return x.conjugate() if name == "conjugate" else replace(self._canonical(x), form=_CANONICAL)
        x = x if x.claim.is_name else self.named(x, "operand")
        if name in ("root", "inverse"):
            return self._root(x) if name == "root" else self._inverse(x)
        return self._trace(name if x.extended else f"subfield_{name}", x)

    # Products.

    def _columns(self, a: Sequence[Lane | None], b: Sequence[Lane | None], karatsuba: bool) -> _Columns:
        def product(x: Lane | None, y: Lane | None) -> list[Value]:
            return [self.vectors.product(x, y)] if x and y else []

        low, high = product(a[0], b[0]), product(a[2], b[2])
        if a == b:
            return low, [], high
        if karatsuba and low and high:
            return low, low + product(a[1], b[1]) + high, high
        return low, product(a[0], b[2]) + product(a[2], b[0]), high

    def _product(self, x: BinaryElement, y: BinaryElement) -> list[_Columns]:
        """For each part. Karatsuba's method is used over the words and over u, but in the subfield latency counts."""
        x, y = (y, x) if y.extended and not x.extended else (x, y)
        a, b = x.operands(), y.operands()
        if not y.extended:
            return [self._columns(part, b[0], x.extended) for part in a[:2]]
        first, second = (self._columns(a[i], b[i], True) for i in (0, 1))
        if x is y:
            return [_joined(first, second), second]
        return [_joined(first, second), _joined(first, self._columns(a[2], b[2], True))]

    def _named_sum(self, name: str, pairs: _Pairs, in_subfield: bool = False) -> BinaryElement:
        """`in_subfield` promises that the sum has no second part."""
        claim = sum((x.claim * y.claim for x, y in pairs), self._zero)
        self.block.note = f"{name} = {claim}"[:100]
        extended = any(x.extended for x in pairs[0]) and not in_subfield
        return self.named(self._reduced(pairs, claim, extended), name)

    def _reduced(self, pairs: _Pairs, claim: BinaryClaim, extended: bool) -> BinaryElement:
        by_part = [_joined(*terms) for terms in zip(*(self._product(*pair) for pair in pairs), strict=True)]
        v = self.vectors
        sums = v.sums([column for columns in by_part[: 1 + extended] for column in columns])
        if extended:
            low, middle, high = (v.transposed(sums[i], sums[3 + i]) for i in range(3))
        else:
            low, middle, high = ((x, v.highs(x, x)) for x in sums)
        words = low[0], v.xor(low[1], middle[0]), v.xor(middle[1], high[0]), high[1]
        if self.field.polynomial == _FOLDS_BY_SHIFTS:
            folded = v.xor(words[2], words[3])
            # Its top bit is clear in a square, and in a product with one word.
            carry = v.shifted(folded, -63) if middle[0] and high[0] else None
            upper = v.xor(v.xor(words[1], v.shifted(words[3], 1)), v.xor(folded, carry))
            return BinaryElement(self, v.xor(words[0], v.shifted(folded, 1)), upper, claim, extended)
        excess = BinaryElement(self, words[2], words[3], self._zero, extended)
        weight = self.field.times(1 << 64, 1 << 64)
        rest = self._mapped(excess, lambda a: self.field.times(a, weight), excess.claim)
        return BinaryElement(self, words[0], words[1], claim, extended) + rest

    # Linear maps, and inversion.

    def _mapped(self, x: BinaryElement, image: Callable[[int], int], claim: BinaryClaim) -> BinaryElement:
        """The result is canonical."""
        planar = x.planar()
        columns = [image(self.field.reduced(1 << i)) for i in range(128 * len(planar))]
        return self._of_parts(self.vectors.linear_map(planar, columns, len(planar)), claim)

    def _canonical(self, x: BinaryElement) -> BinaryElement:
        self.block.note = "make it canonical"
        return self._mapped(x, lambda a: a, x.claim)

    def _trace(self, linear_map: str, x: BinaryElement) -> BinaryElement:
        """A trace or a half-trace, of a named element."""
        self.block.note = linear_map
        return self.named(
            self._mapped(x, getattr(self.field, linear_map), self._zero.named(f"{linear_map}({x.claim})")), linear_map
        )

    def _root(self, x: BinaryElement) -> BinaryElement:
        """The even bits, plus the odd bits times the root of z. In the extension that gives the root's conjugate."""
        v, count = self.vectors, self.field.degree - 1
        self.block.note = "square root"
        even, odd = (
            v.xor(v.even_bits(v.shifted(x.low, -i)), v.shifted(v.even_bits(v.shifted(x.high, -i)), 32)) for i in (0, 1)
        )
        claim = x.claim.frobenius(count)
        factor = self.constant(self.field.frobenius(2, count), extended=False)
        product = self._reduced([(BinaryElement(self, odd, None, claim, x.extended), factor)], claim, x.extended)
        root = BinaryElement(self, v.xor(product.low, even), product.high, claim, x.extended)
        return self.named(root.conjugate() if x.extended else root, "root")

    def _frobenius(self, x: BinaryElement, count: int) -> BinaryElement:
        if count > _MOST_SQUARINGS:
            self.block.note = f"{count} squarings, as one matrix"
            power = self._mapped(x, lambda a: self.field.frobenius(a, count), x.claim.frobenius(count))
            return self.named(power, f"squares{count}")
        for _ in range(count):
            x = self.mul(f"square{len(self.block.results)}", x, x)
        return x

    def _ones(self, x: BinaryElement, count: int) -> BinaryElement:
        """x^(2^count - 1), by the method of Itoh and Tsujii."""
        if count == 1:
            return x
        factor = next((factor for factor in (2, 3) if count % factor == 0), 0)
        if not factor:
            return self.mul(f"ones{count}", self._frobenius(self._ones(x, count - 1), 1), x)
        power = part = self._ones(x, count // factor)
        for i in range(2, factor + 1):
            power = self.mul(f"ones{count // factor * i}", self._frobenius(power, count // factor), part)
        return power

    def _inverse(self, x: BinaryElement) -> BinaryElement:
        """Zero gives zero. In the extension, it is the conjugate over the norm."""
        if not x.extended:
            return self._frobenius(self._ones(x, self.field.degree - 1), 1)
        conjugate = x.conjugate()
        norm = self._named_sum("norm", [(x, conjugate)], in_subfield=True)
        return self.mul("inverse", conjugate, self._inverse(norm))


def _joined(*terms: _Columns) -> _Columns:
    low, middle, high = ([value for columns in terms for value in columns[i]] for i in range(3))
    return low, middle, high
