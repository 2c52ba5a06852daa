"""Elements of a binary field and of its extension, in IR.

An element c0 + c1 u is two vectors: the low words of c0 and c1, and their high words, so both parts reduce at once.
An element of the subfield uses lane 0 alone. Products stay unreduced until they are named, and names are hints.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..arithmetic.carryless import ONES, Lane, Vector, Vectors
from ..ir import Block, Memory, Value
from ..ir.hints import Form, Hint, Spot
from ..mathematics.towers import Tower, U, parts
from .binary_claims import BinaryClaim

SIZE = 32  # of an element in the frame
WORDS = Form((), ())  # any bits are allowed in an element's words, so there are no bounds to state
_FOLDS_BY_SHIFTS = 2**127 + 2**63 + 1  # z^128 is z^64 + z
_MOST_SQUARINGS = 10  # more than this take longer than one matrix
_Columns = tuple[list[Value], list[Value], list[Value]]  # to be summed, at the weights 1, z^64 and z^128


@dataclass(frozen=True)
class Element:
    code: "Code"
    low: Vector
    high: Vector
    claim: BinaryClaim
    extended: bool = True

    def __add__(self, other: "Element") -> "Element":
        assert self.extended == other.extended
        xor, claim = self.code.vectors.xor, self.claim + other.claim
        return Element(self.code, xor(self.low, other.low), xor(self.high, other.high), claim, self.extended)

    def __mul__(self, other: "Element") -> "Products":
        return Products(((self, other),))

    def squared(self) -> "Products":
        return self * self

    def _with(self, change: Callable[[Vector], Vector], claim: BinaryClaim) -> "Element":
        return Element(self.code, change(self.low), change(self.high), claim)

    def times_u(self) -> "Element":
        v = self.code.vectors
        return self._with(lambda x: v.xor(v.swapped(x), v.masked(x, 0, ONES)), self.claim * self.claim.constant(U))

    def conjugate(self) -> "Element":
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


@dataclass(frozen=True)
class Products:
    """A sum of products, which is reduced once."""

    pairs: tuple[tuple[Element, Element], ...]

    def __add__(self, other: "Products") -> "Products":
        return Products(self.pairs + other.pairs)

    def named(self, name: str) -> Element:
        return self.pairs[0][0].code.reduce(self, name)


def _spots(memory: Memory, offsets: Sequence[int]) -> tuple[Spot, ...]:
    return tuple(Spot(memory + offset) for offset in offsets)


_IN_THE_FRAME = (0, 16, 8, 24)


class Code:
    """Writes field arithmetic into one hinted block."""

    def __init__(self, field: Tower, block: Block) -> None:
        self.field = field
        self.block = block
        self.vectors = Vectors(block)
        self._zero = BinaryClaim(field)

    def constant(self, value: int, extended: bool = True) -> Element:
        c0, c1 = parts(value)
        low, high = (self.vectors.constant(c0 >> shift & ONES, c1 >> shift & ONES) for shift in (0, 64))
        return Element(self, low, high, self._zero.constant(value), extended)

    def _of_parts(self, planar: Sequence[Vector], claim: BinaryClaim) -> Element:
        if len(planar) == 1:
            return Element(self, planar[0], self.vectors.highs(planar[0], planar[0]), claim, extended=False)
        return Element(self, *self.vectors.transposed(*planar), claim)

    # The edges of a step.

    def input(self, memory: Memory, name: str) -> Element:
        self.block.inputs.append(Hint(name, WORDS, _spots(memory, _IN_THE_FRAME)))
        return Element(self, self.block.load(memory, 16), self.block.load(memory + 16, 16), self._zero.named(name))

    def output(self, memory: Memory, x: Element, name: str) -> None:
        for offset, vector in ((0, x.low), (16, x.high)):
            self.block.store(memory + offset, self.vectors.value(vector))
        self.block.results.append(Hint(name, WORDS, _spots(memory, _IN_THE_FRAME), str(x.claim)))

    def argument(self, memory: Memory, name: str, extended: bool) -> Element:
        size = 32 if extended else 16
        self.block.inputs.append(Hint(name, WORDS, _spots(memory, range(0, size, 8))))
        return self._of_parts([self.block.load(memory + i, 16) for i in range(0, size, 16)], self._zero.named(name))

    def result(self, memory: Memory, x: Element) -> None:
        for i, vector in enumerate(planar := x.planar()):
            self.block.store(memory + 16 * i, self.vectors.value(vector))
        self.block.results.append(Hint("result", WORDS, _spots(memory, range(0, 16 * len(planar), 8)), str(x.claim)))

    def named(self, x: Element, name: str) -> Element:
        """Later claims use the name, and not what it was computed from."""
        while any(hint.name == name for hint in (*self.block.inputs, *self.block.results)):
            name += "_"
        low, high = (self.block.held(self.vectors.value(vector)) for vector in (x.low, x.high))
        spots = tuple(Spot(vector, 64 * lane) for lane in range(1 + x.extended) for vector in (low, high))
        self.block.results.append(Hint(name, WORDS, spots, str(x.claim)))
        return Element(self, low, high, self._zero.named(name), x.extended)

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

    def _product(self, x: Element, y: Element) -> list[_Columns]:
        """For each part. Karatsuba's method is used over the words and over u, but in the subfield latency counts."""
        x, y = (y, x) if y.extended and not x.extended else (x, y)
        a, b = x.operands(), y.operands()
        if not y.extended:
            return [self._columns(part, b[0], x.extended) for part in a[:2]]
        first, second = (self._columns(a[i], b[i], True) for i in (0, 1))
        if x is y:
            return [_joined(first, second), second]
        return [_joined(first, second), _joined(first, self._columns(a[2], b[2], True))]

    def reduce(self, products: Products, name: str, in_subfield: bool = False) -> Element:
        """`in_subfield` promises that the sum has no second part."""
        claim = sum((x.claim * y.claim for x, y in products.pairs), self._zero)
        self.block.note = f"{name} = {claim}"[:100]
        extended = any(x.extended for x in products.pairs[0]) and not in_subfield
        return self.named(self._reduced(products, claim, extended), name)

    def _reduced(self, products: Products, claim: BinaryClaim, extended: bool) -> Element:
        by_part = [_joined(*terms) for terms in zip(*(self._product(*pair) for pair in products.pairs), strict=True)]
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
            return Element(self, v.xor(words[0], v.shifted(folded, 1)), upper, claim, extended)
        excess = Element(self, words[2], words[3], self._zero, extended)
        weight = self.field.times(1 << 64, 1 << 64)
        rest = self._mapped(excess, lambda a: self.field.times(a, weight), excess.claim)
        return Element(self, words[0], words[1], claim, extended) + rest

    # Linear maps, and inversion.

    def _mapped(self, x: Element, image: Callable[[int], int], claim: BinaryClaim) -> Element:
        """The result is canonical."""
        planar = x.planar()
        columns = [image(self.field.reduced(1 << i)) for i in range(128 * len(planar))]
        return self._of_parts(self.vectors.linear_map(planar, columns, len(planar)), claim)

    def canonical(self, x: Element) -> Element:
        self.block.note = "make it canonical"
        return self._mapped(x, lambda a: a, x.claim)

    def linear(self, linear_map: str, x: Element) -> Element:
        """A trace or a half-trace, of a named element."""
        self.block.note = linear_map
        return self.named(
            self._mapped(x, getattr(self.field, linear_map), self._zero.named(f"{linear_map}({x.claim})")), linear_map
        )

    def root(self, x: Element) -> Element:
        """The even bits, plus the odd bits times the root of z. In the extension that gives the root's conjugate."""
        v, count = self.vectors, self.field.degree - 1
        self.block.note = "square root"
        even, odd = (
            v.xor(v.even_bits(v.shifted(x.low, -i)), v.shifted(v.even_bits(v.shifted(x.high, -i)), 32)) for i in (0, 1)
        )
        claim = x.claim.frobenius(count)
        factor = self.constant(self.field.frobenius(2, count), extended=False)
        product = self._reduced(Element(self, odd, None, claim, x.extended) * factor, claim, x.extended)
        root = Element(self, v.xor(product.low, even), product.high, claim, x.extended)
        return self.named(root.conjugate() if x.extended else root, "root")

    def _frobenius(self, x: Element, count: int) -> Element:
        if count > _MOST_SQUARINGS:
            self.block.note = f"{count} squarings, as one matrix"
            power = self._mapped(x, lambda a: self.field.frobenius(a, count), x.claim.frobenius(count))
            return self.named(power, f"squares{count}")
        for _ in range(count):
            x = x.squared().named(f"square{len(self.block.results)}")
        return x

    def _ones(self, x: Element, count: int) -> Element:
        """x^(2^count - 1), by the method of Itoh and Tsujii."""
        if count == 1:
            return x
        factor = next((factor for factor in (2, 3) if count % factor == 0), 0)
        if not factor:
            return (self._frobenius(self._ones(x, count - 1), 1) * x).named(f"ones{count}")
        power = part = self._ones(x, count // factor)
        for i in range(2, factor + 1):
            power = (self._frobenius(power, count // factor) * part).named(f"ones{count // factor * i}")
        return power

    def inverse(self, x: Element) -> Element:
        """Zero gives zero. In the extension, it is the conjugate over the norm."""
        if not x.extended:
            return self._frobenius(self._ones(x, self.field.degree - 1), 1)
        conjugate = x.conjugate()
        return (conjugate * self.inverse(self.reduce(x * conjugate, "norm", in_subfield=True))).named("inverse")


def _joined(*terms: _Columns) -> _Columns:
    low, middle, high = ([value for columns in terms for value in columns[i]] for i in range(3))
    return low, middle, high
