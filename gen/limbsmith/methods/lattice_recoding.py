"""Turns any scalar into digits: one integer, or with an endomorphism two of half the length.

The vectors (m1, m2) with m1 + m2 * eigenvalue = 0 modulo the order are a lattice. Each word of the scalar is given a
short vector for its weight. Their sum is brought near the middle of the digits' range by two rounded quotients.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import floor

from .. import roles
from ..ir import Block, Memory, Value
from ..ir.hints import Form, Hint, Spot, word_form
from ..mathematics.lattices import Basis, coordinates_in

_PRECISION_WORDS = 2  # of a quotient, below its point
_Multiple = tuple[int, str, Value | None]  # a factor, and the name and value of a word; neither for a constant


def _shortened(weight: int, basis: Basis, corner: Sequence[Fraction]) -> tuple[list[int], list[Fraction]]:
    """The vector for a weight that lies in the cell with this corner, and its coordinates there."""
    vector = [weight, 0][: len(basis)]
    places = coordinates_in(basis, [x - c for x, c in zip(vector, corner, strict=True)])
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


def bits_needed(basis: Basis) -> int:
    """By each digit: the width of a cell, with room for the quotients' error."""
    widest = max(sum(map(abs, column)) for column in zip(*basis, strict=True))
    return (widest + (widest >> 16)).bit_length()


def recode(
    basis: Basis,
    k: Sequence[Memory],
    digits: Memory,
    bits: int,
    factor: int,
    offset: int,
    form: Callable[[int], Form] = word_form,
) -> Block:
    """Stores digits of so many bits, each in whole words, whose value is factor * k + offset, modulo the order.

    `form` gives that of so many words.
    """
    block = Block(hinted=True, role=roles.LATTICE_RECODING, note="recode the scalar")
    block.inputs.append(Hint("k", form(len(k)), tuple(map(Spot, k))))
    dimension, count = len(basis), -(-bits // 64)
    corner = [(1 << bits - 1) - Fraction(sum(column), 2) for column in zip(*basis, strict=True)]
    words: list[tuple[str, Value | None]] = [(f"k.{i}", block.load(place)) for i, place in enumerate(k)]
    shortened = [_shortened(factor << 64 * i, basis, [Fraction()] * dimension) for i in range(len(k))]
    rows = list(zip([*shortened, _shortened(offset, basis, corner)], [*words, ("", None)], strict=True))
    quotients = []
    for j in range(dimension):
        terms = [(_fixed_point(places[j], 96 if word[1] else 32), *word) for (_, places), word in rows]
        quotients.append(_sum(block, terms, _PRECISION_WORDS + 2))
        block.results.append(Hint(f"q{j}", form(len(quotients[j])), tuple(map(Spot, quotients[j])), _claim(terms)))
    for axis in range(dimension):
        terms = [(vector[axis], *word) for (vector, _), word in rows]
        for j, quotient in enumerate(quotients):
            upper = enumerate(quotient[_PRECISION_WORDS:])
            terms += [(-basis[j][axis] << 64 * i, f"q{j}.{_PRECISION_WORDS + i}", word) for i, word in upper]
        places = [digits + 8 * (count * axis + i) for i in range(count)]
        for place, word in zip(places, _sum(block, terms, count), strict=True):
            block.store(place, word)
        block.results.append(Hint(f"m{axis}", form(count), tuple(map(Spot, places)), _claim(terms)))
    return block
