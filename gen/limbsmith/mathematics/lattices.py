"""The vectors (m1, m2) with m1 + m2 * eigenvalue = 0 modulo an order, by which an endomorphism halves a scalar."""

from collections.abc import Sequence
from fractions import Fraction

Basis = Sequence[tuple[int, ...]]  # of one vector or of two


def short_basis(order: int, eigenvalue: int) -> Basis:
    """By Lagrange's reduction."""

    def dot(u: tuple[int, int], v: tuple[int, int]) -> int:
        return u[0] * v[0] + u[1] * v[1]

    longer, shorter = (order, 0), (-eigenvalue, 1)
    while dot(shorter, shorter) < dot(longer, longer):
        times = round(Fraction(dot(longer, shorter), dot(shorter, shorter)))
        longer, shorter = shorter, (longer[0] - times * shorter[0], longer[1] - times * shorter[1])
    return [longer, shorter]


def coordinates_in(basis: Basis, vector: Sequence[Fraction]) -> list[Fraction]:
    if len(basis) == 1:
        return [vector[0] / basis[0][0]]
    ((a, b), (c, d)), (x, y) = basis, vector
    return [(x * d - y * c) / (a * d - b * c), (y * a - x * b) / (a * d - b * c)]
