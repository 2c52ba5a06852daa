"""Integers two to a vector: eight lanes are four pairs, and each side of the pairs holds a number of its own.

Callers say what each side of a result is to be, as a sum of any sides of other vectors. Shuffles and masks follow.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from ..chains.room import Overflow
from ..chains.shape import Interval, as_power, linear_bounds, product_bounds, signed_digits, split_bounds, union
from ..ir import Block, Value
from .lanes import fits_half

LANES = 8
_IN_PLACE = tuple(range(LANES))
Two = tuple[int, int]  # one for each side


@dataclass(frozen=True)
class Side:
    """The number in the even lanes of a vector, or in the odd ones."""

    value: Value
    side: int
    bounds: Interval = field(compare=False)


Pair = tuple[Side, Side]  # the two sides of one vector
SideSum = dict[Side, int]  # each with its factor
_Addend = tuple[Value, Two]  # with a sign, or 0, for each side


def sides(value: Value, even: Interval, odd: Interval) -> Pair:
    return Side(value, 0, even), Side(value, 1, odd)


def pair_of(limbs: Sequence[Side], k: int, half: int) -> Pair:
    """Limbs k and k + half. Where the latter is missing, that side is of no use."""
    return limbs[k], limbs[k + half] if k + half < len(limbs) else replace(limbs[k], side=1)


def add_terms(total: SideSum, terms: SideSum, factor: int = 1) -> None:
    for number, own in terms.items():
        total[number] = total.get(number, 0) + own * factor


def bounds_of(terms: SideSum, constant: int = 0) -> Interval:
    return linear_bounds([(number.bounds, factor) for number, factor in terms.items()], constant)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def _digits(factor: int) -> list[tuple[int, int]]:
    """(sign, shift) pairs. Where plain binary is as short, the two sides agree on their signs and need no masks."""
    binary = [(1, shift) for shift in range(factor.bit_length()) if factor >> shift & 1]
    return min(binary, signed_digits(factor), key=len)


class PairArithmetic:
    def __init__(self, block: Block) -> None:
        self.block = block
        self._moves: dict[Value, tuple[Value, tuple[int, ...], Value | None]] = {}  # the arguments of `moved`
        self._low_halves: dict[Value, Value] = {}  # a multiplier needs no mask to take the low 32 bits

    def constant(self, both: Two) -> Value:
        return self.block.constant(both * (LANES // 2))

    def moved(self, value: Value, order: Sequence[int], flip: Value | None = None) -> Value:
        """Lane i takes lane order[i], xored with the secret `flip`. A move of a moved vector is a single move."""
        if value in self._moves and not flip:
            value, earlier, flip = self._moves[value]
            order = [earlier[lane] for lane in order]
        order = tuple(order)
        if flip:
            result = self.block.pure("vpermute64", self.block.pure("vxor", flip, self.block.constant(order)), value)
        elif order == _IN_PLACE:
            return value
        elif all(order[i + 4] == order[i] + 4 for i in range(4)):
            result = self.block.pure("vorder", value, picks=order[:4])
        else:
            result = self.block.pure("vpermute64", self.block.constant(order), value)
        self._moves[result] = value, order, flip
        return result

    def joined(self, even: Side, odd: Side) -> Pair:
        if even.value is odd.value:
            value = self.moved(even.value, [lane + own.side for lane in range(0, LANES, 2) for own in (even, odd)])
        elif (even.side, odd.side) == (0, 1):
            value = self.block.pure("vselect", even.value, odd.value, self._mask(1))
        elif even.side == odd.side:
            value = self.block.pure("vunpack_high" if even.side else "vunpack_low", even.value, odd.value)
        else:  # vshufpd would do it at once, but is not on Intel's list of data-independent instructions
            value = self.moved(self.joined(odd, even)[0].value, [lane ^ 1 for lane in range(LANES)])
        return sides(value, even.bounds, odd.bounds)

    def multiply(self, first: Pair, second: Pair) -> Pair:
        signed = any(number.bounds[0] < 0 for number in (*first, *second))
        for number in (*first, *second):
            if not fits_half(number.bounds, signed):
                raise Overflow(f"can reach {as_power(max(number.bounds, key=abs))}, too much for a 32-bit multiplier")
        factors = (self._low_halves.get(pair[0].value, pair[0].value) for pair in (first, second))
        value = self.block.pure("vmul_signed" if signed else "vmul", *factors)
        return sides(value, *(product_bounds(a.bounds, b.bounds) for a, b in zip(first, second, strict=True)))

    def split(self, pair: Pair, bits: Two) -> tuple[Pair, Pair]:
        """The low bits, and the rest."""
        whole, signed = union(*(number.bounds for number in pair)), any(number.bounds[0] < 0 for number in pair)
        if whole[0] < -(2**63) or whole[1] >> 64 - signed:
            raise Overflow(f"can reach {as_power(max(whole, key=abs))}, beyond a 64-bit lane")
        value, parts = pair[0].value, [split_bounds(pair[side].bounds, bits[side]) for side in (0, 1)]
        rest = self._shifted("vsar" if signed else "vshr", value, bits)
        low = self.block.pure("vand", value, self.constant(((1 << bits[0]) - 1, (1 << bits[1]) - 1)))
        if bits == (32, 32):
            self._low_halves[low] = value
        return sides(low, parts[0][0], parts[1][0]), sides(rest, parts[0][1], parts[1][1])

    def sum(self, even: SideSum, odd: SideSum | None, constants: Two = (0, 0)) -> Pair:
        """With None for `odd`, that side of the result is of no use. Sums may wrap until they are used."""
        terms = [{number: factor for number, factor in side.items() if factor} for side in (even, odd or {})]
        by_factors: defaultdict[Two, list[tuple[Pair, Two]]] = defaultdict(list)
        for first, second in _matched(*terms):
            a, b = (terms[side][number] if number else 0 for side, number in enumerate((first, second)))
            if first and second:
                by_factors[abs(a), abs(b)].append((self.joined(first, second), (_sign(a), _sign(b))))
                continue
            alone = first or second
            assert alone
            side, b = int(not first), a if odd is None else b
            pair = sides(alone.value, alone.bounds, alone.bounds) if alone.side == side else self.joined(alone, alone)
            factors = next((known for known in by_factors if known[side] == abs(a or b)), (abs(a or b),) * 2)
            by_factors[factors].append((pair, (_sign(a), _sign(b))))
        addends = [addend for factors, group in by_factors.items() for addend in self._multiples(group, factors)]
        value = self._total(addends + [(self.constant(constants), (1, 1))] * any(constants))
        return sides(value, bounds_of(even, constants[0]), bounds_of(odd or {}, constants[1]))

    def limbs(self, sums: Sequence[SideSum], half: int, constants: Sequence[int] = ()) -> list[Side]:
        """Each sum, such that sums k and k + half are the sides of one vector."""
        extra, pairs = [*constants, *[0] * 2 * half], []
        for k in range(half):
            upper = sums[k + half] if k + half < len(sums) else None
            pairs.append(self.sum(sums[k], upper, (extra[k], extra[k + half])))
        return [pair[side] for side in (0, 1) for pair in pairs][: len(sums)]

    def _mask(self, side: int) -> Value:
        return self.block.mask(range(side, LANES, 2))

    def _shifted(self, name: str, value: Value, counts: Two) -> Value:
        if counts[0] != counts[1]:
            return self.block.pure(name + "_each", value, self.constant(counts))
        if (name, counts[0]) == ("vshl", 1):
            return self.block.pure("vadd", value, value)
        return self.block.pure(name, value, number=counts[0]) if counts[0] else value

    def _multiples(self, group: list[tuple[Pair, Two]], factors: Two) -> list[_Addend]:
        """Terms with the same factors are added before they are multiplied."""
        addends = [(pair[0].value, signs) for pair, signs in group]
        if factors == (1, 1):
            return addends
        if len(group) == 1:
            (value, signs), bounds = addends[0], [number.bounds for number in group[0][0]]
        else:
            value, signs = self._total(addends), (1, 1)
            bounds = [linear_bounds([(pair[side].bounds, own[side]) for pair, own in group]) for side in (0, 1)]
        whole = union(*bounds, (0, max(factors)))
        if max(factor.bit_count() for factor in factors) > 1 and fits_half(whole, whole[0] < 0):
            constant = sides(self.constant(factors), (0, factors[0]), (0, factors[1]))
            return [(self.multiply(sides(value, *bounds), constant)[0].value, signs)]
        if max(factors) >> 63:
            raise Overflow(f"has a factor of {as_power(max(factors))}, beyond a 64-bit lane")
        multiples = []
        for a, b in zip_longest(*map(_digits, factors)):
            a, b = a or (0, b[1]), b or (0, a[1])
            multiples.append((self._shifted("vshl", value, (a[1], b[1])), (a[0] * signs[0], b[0] * signs[1])))
        return multiples

    def _total(self, addends: Iterable[_Addend]) -> Value:
        waiting = list(addends)
        first = next((addend for addend in waiting if addend[1] == (1, 1)), None)
        total = waiting.pop(waiting.index(first))[0] if first else self.constant((0, 0))
        for value, signs in waiting:
            if signs[0] == signs[1] != 0:
                total = self.block.pure("vadd" if signs[0] > 0 else "vsub", total, value)
                continue
            for side, sign in enumerate(signs):
                if sign:
                    total = self.block.masked("vadd" if sign > 0 else "vsub", self._mask(side), total, total, value)
        return total


def _matched(even: SideSum, odd: SideSum) -> list[tuple[Side | None, Side | None]]:
    """Pairs up the terms of the two sides, first those that need no shuffle. The few that are left go alone."""
    matches: list[tuple[Side | None, Side | None]] = []
    evens, odds = dict(even), dict(odd)

    def match(first: Side, candidates: Iterable[Side]) -> None:
        if second := next((number for number in candidates if number in odds), None):
            matches.append((first, second))
            del evens[first], odds[second]

    for own, other in ((0, 1), (1, 0), (0, 0), (1, 1)):
        for first in [number for number in evens if number.side == own]:
            match(first, (number for number in odds if number.value is first.value and number.side == other))
    for first in list(evens):
        match(first, (number for number in odds if odds[number] == evens[first]))
    for first in list(evens):
        match(first, odds)
    return [*matches, *((first, None) for first in evens), *((None, second) for second in odds)]
