"""Turns any 256-bit scalar into digits: one integer of 256 bits, or with the endomorphism two of 128.

The vectors (m1, m2) with m1 + m2 * eigenvalue = 0 modulo the order are a lattice. Each word of the scalar is given a
short vector for its weight. Their sum is brought near the middle of the digits' range by two rounded quotients.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from .. import roles
from ..fields.binary import WORDS
from ..ir import Block, Memory, Value
from ..ir.hints import Hint, Spot
from ..mathematics.gls import GLSGroup

SCALAR_WORDS = 4
_PRECISION_WORDS = 2  # of a quotient, below its point
_Multiple = tuple[int, str, Value | None]  # a factor, and the name and value of a word; neither for a constant


def _basis(group: GLSGroup, dimension: int) -> list[tuple[int, ...]]:
    """Its vectors are at right angles, and each has the order as its norm."""
    if dimension == 1:
        return [(group.order,)]
    larger, a = group.order, group.eigenvalue
    while a * a > group.order:  # Cornacchia's algorithm, for a^2 + b^2 = order
        larger, a = a, larger % a
    b = next(b for b in (larger % a, -(larger % a)) if (a + b * group.eigenvalue) % group.order == 0)
    return [(a, b), (-b, a)]


def _shortened(
    weight: int, basis: Sequence[tuple[int, ...]], corner: Sequence[Fraction]
) -> tuple[list[int], list[Fraction]]:
    """The vector for a weight that lies in the cell with this corner, and its coordinates there."""
    vector = [weight, 0][: len(basis)]
    places = [
        sum(((x - c) * y for x, c, y in zip(vector, corner, row, strict=True)), Fraction()) / sum(y * y for y in row)
        for row in basis
    ]
    for place, row in zip(places, basis, strict=True):
        vector = [x - floor(place) * y for x, y in zip(vector, row, strict=True)]
    return vector, [place % 1 for place in places]


def _fixed_point(place: Fraction, bits: int) -> int:
    """To so many bits. The digits have room for far more error than that."""
    return floor(place * (1 << bits)) << 64 * _PRECISION_WORDS - bits


def _sum(block: Block, terms: Sequence[_Multiple], count: int) -> list[Value]:
    """Modulo 2^(64 count)."""

    def words(number: int) -> list[int]:
        return [number >> 64 * i & 2**64 - 1 for i in range(count)]

    total = [block.constant(word) for word in words(sum(factor for factor, _, value in terms if not value))]
    for factor, _, value in terms:
        pairs = enumerate(words(factor))
        products = {i: block.emit("mul_wide", ["word"] * 2, value, block.constant(x)) for i, x in pairs if value and x}
        for half in (0, 1) if products else ():
            carry: list[Value] = []
            for i in range(min(products) + half, count):
                addend = products[i - half][half] if i - half in products else block.constant(0)
                total[i], *carry = block.emit("add", ["word", "carry"], total[i], addend, *carry)
    return total


def _claim(terms: Sequence[_Multiple]) -> str:
    return " + ".join(f"{factor:#x}*{name}" if name else hex(factor) for factor, name, _ in terms)


def recode(group: GLSGroup, k: Memory, digits: Memory, dimension: int, factor: int, offset: int) -> Block:
    """Stores digits whose value is factor * k + offset, modulo the order."""
    block = Block(hinted=True, role=roles.LATTICE_RECODING, note="recode the scalar")
    block.inputs.append(Hint("k", WORDS, tuple(Spot(k + 8 * i) for i in range(SCALAR_WORDS))))
    basis, count = _basis(group, dimension), SCALAR_WORDS // dimension
    corner = [(1 << 64 * count - 1) - Fraction(sum(column), 2) for column in zip(*basis, strict=True)]
    words: list[tuple[str, Value | None]] = [(f"k.{i}", block.load(k + 8 * i)) for i in range(SCALAR_WORDS)]
    shortened = [_shortened(factor << 64 * i, basis, [Fraction()] * dimension) for i in range(SCALAR_WORDS)]
    rows = list(zip([*shortened, _shortened(offset, basis, corner)], [*words, ("", None)], strict=True))
    quotients = []
    for j in range(dimension):
        terms = [(_fixed_point(places[j], 96 if word[1] else 32), *word) for (_, places), word in rows]
        quotients.append(_sum(block, terms, _PRECISION_WORDS + 2))
        block.results.append(Hint(f"q{j}", WORDS, tuple(map(Spot, quotients[j])), _claim(terms)))
    for axis in range(dimension):
        terms = [(vector[axis], *word) for (vector, _), word in rows]
        for j, quotient in enumerate(quotients):
            upper = enumerate(quotient[_PRECISION_WORDS:])
            terms += [(-basis[j][axis] << 64 * i, f"q{j}.{_PRECISION_WORDS + i}", word) for i, word in upper]
        places = [digits + 8 * (count * axis + i) for i in range(count)]
        for place, word in zip(places, _sum(block, terms, count), strict=True):
            block.store(place, word)
        block.results.append(Hint(f"m{axis}", WORDS, tuple(map(Spot, places)), _claim(terms)))
    return block
