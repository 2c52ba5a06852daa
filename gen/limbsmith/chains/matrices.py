"""A product modulo p as a matrix times a vector, where the matrix holds sums of one operand's limbs.

The fold is part of the matrix, which has constant diagonals, at least block by block. Where two blocks are equal,
three products of half the size replace four:

    | T  U | |x|   | T (x + y) + (U - T) y |
    | V  T | |y| = | T (x + y) + (V - T) x |
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from .shape import Shape

Entry = tuple[tuple[int, int], ...]  # (limb, factor) pairs, by limb
Matrix = tuple[tuple[Entry, ...], ...]  # rows


def entry_of(terms: Iterable[tuple[int, int]]) -> Entry:
    factors: dict[int, int] = {}
    for limb, factor in terms:
        factors[limb] = factors.get(limb, 0) + factor
    return tuple(sorted(term for term in factors.items() if term[1]))


def negated(entry: Entry) -> Entry:
    return tuple((limb, -factor) for limb, factor in entry)


@cache
def multiplication_matrix(shape: Shape) -> Matrix:
    """Row k, column j: what limb j of one operand is multiplied by on its way to limb k of the product."""
    count, weights = shape.count, shape.column_shifts

    def folded(column: int, factor: int) -> Iterator[tuple[int, int]]:
        if column < count:
            yield column, factor
        else:
            for lower, times in shape.wrap(weights[column]):
                yield from folded(lower, factor * times)

    terms: list[list[list[tuple[int, int]]]] = [[[] for _ in range(count)] for _ in range(count)]
    for i, j in product(range(count), repeat=2):
        for k, factor in folded(i + j, 1 << shape.shifts[i] + shape.shifts[j] - weights[i + j]):
            terms[k][j].append((i, factor))
    return tuple(tuple(map(entry_of, row)) for row in terms)


@dataclass(frozen=True)
class SplitMatrix:
    """The part `rows[i]` of the result is common * (x + y) + rest[i] * (y, x)[i], for x and y the two `columns`."""

    rows: tuple[slice, slice]
    columns: tuple[slice, slice]
    common: "Matrix | SplitMatrix"
    rest: "tuple[Matrix | SplitMatrix, Matrix | SplitMatrix]"


def _split(matrix: Matrix, levels: int) -> Matrix | SplitMatrix | None:
    """Parts are the two halves or, for limbs of alternating widths, the even and the odd places."""
    if not levels:
        return matrix
    half, odd = divmod(len(matrix), 2)
    for rows in () if odd else ((slice(half), slice(half, None)), (slice(0, None, 2), slice(1, None, 2))):
        for x, y in (rows, rows[::-1]):
            t, u, v, w = (tuple(row[part] for row in matrix[of]) for of in rows for part in (x, y))
            if t == w:
                parts = [_split(block, levels - 1) for block in (t, _difference(u, t), _difference(v, t))]
                if parts[0] and parts[1] and parts[2]:
                    return SplitMatrix(rows, (x, y), parts[0], (parts[1], parts[2]))
    return None


def _difference(first: Matrix, second: Matrix) -> Matrix:
    return tuple(
        tuple(entry_of(a + negated(b)) for a, b in zip(*rows, strict=True)) for rows in zip(first, second, strict=True)
    )


@cache
def split_matrix(shape: Shape, levels: int) -> Matrix | SplitMatrix | None:
    return _split(multiplication_matrix(shape), levels)


def suits_toeplitz(shape: Shape, levels: int) -> bool:
    return split_matrix(shape, levels) is not None
