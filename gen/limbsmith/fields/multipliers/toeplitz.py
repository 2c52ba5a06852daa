"""Emits a product by its split matrix, as chains/matrices.py describes."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import gcd
from typing import Generic

from ...arithmetic.base import Arithmetic, N
from ...chains.matrices import Entry, Matrix, SplitMatrix, entry_of, multiplication_matrix, negated, split_matrix
from ...chains.shape import Shape, linear_bounds, product_bounds


def _without_sign(entry: Entry) -> tuple[Entry, int]:
    return (negated(entry), -1) if entry[0][1] < 0 else (entry, 1)


def _entries(method: Matrix | SplitMatrix) -> Iterator[Entry]:
    if isinstance(method, SplitMatrix):
        for part in (method.common, *method.rest):
            yield from _entries(part)
    else:
        yield from (entry for row in method for entry in row if entry)


class ToeplitzProduct(Generic[N]):
    """Multiplies by the element whose limbs are given. Intermediate sums may wrap; the columns do not.

    With `fold_vector` set, the fold's constant goes into the vector's limbs, which leaves the entries smaller.
    """

    def __init__(
        self, numbers: Arithmetic[N], shape: Shape, limbs: Sequence[N], levels: int, fold_vector: bool
    ) -> None:
        method = split_matrix(shape, levels)
        assert method
        self.numbers = numbers
        self.shape = shape
        self.limbs = limbs
        self.method = method
        self.fold = shape.delta if fold_vector else 1
        self._made: dict[Entry, N] = {((i, 1),): limb for i, limb in enumerate(limbs)}
        self._needed = {*(self._factors(entry)[0] for entry in _entries(method)), *self._made}

    def columns(self, vector: Sequence[N]) -> list[N]:
        columns = []
        for row, total in zip(multiplication_matrix(self.shape), self._apply(self.method, vector), strict=True):
            entries = [linear_bounds([(self.limbs[i].bounds, factor) for i, factor in entry]) for entry in row]
            terms = [(product_bounds(entry, limb.bounds), 1) for entry, limb in zip(entries, vector, strict=True)]
            columns.append(self.numbers.sum([total], bounds=linear_bounds(terms)))
        return columns

    def _factors(self, entry: Entry) -> tuple[Entry, int, int]:
        """What is computed of an entry, what the vector's limb is multiplied by, and a sign."""
        entry, sign = _without_sign(entry)
        fold = 1 if any(factor % self.fold for _, factor in entry) else self.fold
        return tuple((limb, factor // fold) for limb, factor in entry), fold, sign

    def _number(self, entry: Entry) -> N:
        """If it can be, an entry is one addition away from two others that are needed anyway."""
        if entry not in self._made:
            common = gcd(*(factor for _, factor in entry))
            parts = [tuple(part) for size in (1, 2) for part in combinations(entry, size) if size < len(entry)]
            pairs = [[_without_sign(part), _without_sign(entry_of(entry + negated(part)))] for part in parts]
            terms = max(pairs, key=lambda pair: sum(part in self._needed for part, _ in pair), default=[])
            if common > 1 and not (terms and all(part in self._needed for part, _ in terms)):
                terms = [(tuple((limb, factor // common) for limb, factor in entry), common)]
            self._made[entry] = self.numbers.sum([(self._number(part), factor) for part, factor in terms])
            self._needed.add(entry)
        return self._made[entry]

    def _add(self, first: tuple[N, int], second: tuple[N, int]) -> tuple[N, int]:
        """Each number comes with a sign that it still lacks, so that nothing is ever negated by itself."""
        sign = -1 if second[1] < 0 and (first[1] < 0 or first[0].bounds == (0, 0)) else 1
        return self.numbers.sum([(number, own * sign) for number, own in (first, second)]), sign

    def _apply(self, method: Matrix | SplitMatrix, vector: Sequence[N]) -> list[tuple[N, int]]:
        if not isinstance(method, SplitMatrix):
            return self._by_diagonals(method, vector)
        x, y = (vector[part] for part in method.columns)
        common = self._apply(method.common, [self.numbers.sum([(a, 1), (b, 1)]) for a, b in zip(x, y, strict=True)])
        result = common * 2
        for rows, rest, part in zip(method.rows, method.rest, (y, x), strict=True):
            result[rows] = map(self._add, common, self._apply(rest, part))
        return result

    def _by_diagonals(self, matrix: Matrix, vector: Sequence[N]) -> list[tuple[N, int]]:
        """Each entry is made, used along its diagonal, and done with."""
        size = len(matrix)
        totals = [(self.numbers.constant(0), 1)] * size
        for k, j in sorted(product(range(size), repeat=2), key=lambda at: at[0] - at[1]):
            if matrix[k][j]:
                entry, fold, sign = self._factors(matrix[k][j])
                (term,) = self.numbers.dot_products([[(self._number(entry), self.numbers.sum([(vector[j], fold)]))]])
                totals[k] = self._add(totals[k], (term, sign))
        return totals
