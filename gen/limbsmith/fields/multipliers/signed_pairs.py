"""Products of elements whose signed limbs i and i + n are the two sides of one vector (Huang et al.)."""

from collections import defaultdict
from functools import reduce

from ...arithmetic.lanes import Lanes
from ...arithmetic.signed_pairs import SignedPair, SignedPairArithmetic, as_pairs, from_pairs
from .base import Multiplier

_Sums = dict[tuple[int, int], SignedPair]  # by the columns that their two sides belong to


class SignedPairMultiplier(Multiplier[Lanes]):
    def __init__(self, pairs: SignedPairArithmetic) -> None:
        self.pairs = pairs

    def columns(self, first: list[Lanes], second: list[Lanes]) -> list[Lanes]:
        """The lower and then the upper columns, each laid out as an element is. Nothing is folded."""
        a, b, n = as_pairs(first), as_pairs(second), len(first) // 2
        parts = defaultdict[int, list[SignedPair]](list)
        for columns, term in (self._squares(a) if first is second else self._products(a, b)).items():
            homes = [(column // (2 * n) * n + column % n, column // n % 2) for column in columns]
            if homes == [(homes[0][0], 0), (homes[0][0], 1)]:
                parts[homes[0][0]].append(term)
                continue
            for side, (vector, to) in enumerate(homes):
                parts[vector].append(self.pairs.sides_of(term, *((None, side) if to else (side, None))))
        vectors = [reduce(self.pairs.plus, parts[i]) for i in range(2 * n)]
        return from_pairs(vectors[:n]) + from_pairs(vectors[n:])

    def times_limb(self, limbs: list[Lanes], factor: Lanes) -> list[Lanes]:
        return from_pairs([self.pairs.times(pair, *as_pairs([factor, factor])) for pair in as_pairs(limbs)])

    def _products(self, a: list[SignedPair], b: list[SignedPair]) -> _Sums:
        n, sums = len(a), _Sums()
        for j in range(2 * n):
            limb = self.pairs.sides_of(b[j % n], j // n, j // n)
            for i in range(n):
                self._accumulate(sums, (i + j, i + j + n), self.pairs.times(a[i], limb))
        return sums

    def _squares(self, a: list[SignedPair]) -> _Sums:
        pairs, n, sums = self.pairs, len(a), _Sums()
        for k in range(2 * n - 1):
            for i in range(max(0, k - n + 1), k // 2 + 1):
                factor = a[i] if 2 * i == k else pairs.plus(a[i], a[i])
                self._accumulate(sums, (k, k + 2 * n), pairs.times(factor, a[k - i]))
                self._accumulate(sums, (k + n, k + n), pairs.times(factor, pairs.sides_of(a[k - i], 1, 0)))
        return sums

    def _accumulate(self, sums: _Sums, key: tuple[int, int], term: SignedPair) -> None:
        sums[key] = self.pairs.plus(sums[key], term) if key in sums else term
