"""Two field operations at once, in radix 2^26, after Huang et al.

Each half of a vector serves one element: with 2n limbs, vector i holds limbs i and i + n of both. Limbs are signed,
so a difference needs no multiple of p. A product's upper limbs are folded by the digits of their weights modulo p.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from ..arithmetic.wide import Wide, from_words
from ..chains.room import Overflow
from ..chains.shape import Interval, digits_at, linear_bounds, product_bounds, signed_residue, union
from ..ir import Memory, Value, hints
from ..ir.hints import Form, Formula, Hint, Spot, word_form
from .base import Element, FieldCode
from .plan import Bounds, contains

WIDTH = 26
_SPARE = 4  # the top limb is so much narrower, which keeps a product's top limb within a factor's 32 bits
_VECTOR = 32


class TwoWayLayout:
    def __init__(self, prime: int) -> None:
        self.prime = prime
        self.vectors = -(-(prime.bit_length() + _SPARE) // (2 * WIDTH))
        self.shifts = tuple(range(0, 2 * self.vectors * WIDTH, WIDTH))
        self.edge = 2 * self.vectors * WIDTH - _SPARE  # bits from here up are folded
        self.pair_bytes = self.vectors * _VECTOR
        lower = ((0, (1 << WIDTH) + (1 << 16)),) * (len(self.shifts) - 1)
        self.reduced: Bounds = (*lower, (0, 4 << WIDTH - _SPARE))

    def bias(self, minimums: Sequence[int], owed: int = 0) -> list[int]:
        """Limbs, each at least its minimum, that are worth -owed modulo p."""
        rest = (-owed - sum(least << shift for least, shift in zip(minimums, self.shifts, strict=True))) % self.prime
        return [least + digit for least, digit in zip(minimums, digits_at(rest, self.shifts), strict=True)]

    def words(self, memory: Memory, side: int) -> list[Memory]:
        """Where each limb of one element of a stored pair is."""
        return [memory + _VECTOR * i + 16 * side + lane for lane in (0, 8) for i in range(self.vectors)]

    def from_words(
        self, code: FieldCode[Wide], name: str, element: Element[Wide], memory: Memory, side: int, bounds: Bounds
    ) -> None:
        """Stores an element of scalar code as one of a pair."""
        rest, places = code.least_residue(code.cut(element)), self.words(memory, side)
        for place in places:
            limb, rest = code.wide.split(rest, WIDTH)
            code.wide.store(place, limb)
        code.claim(name, Form(self.shifts, bounds), list(map(Spot, places)), hints.as_claim(element.meaning[0]))

    def to_words(self, code: FieldCode[Wide], name: str, memory: Memory, side: int, bounds: Bounds) -> Element[Wide]:
        block, places, terms = code.block, self.words(memory, side), []
        block.inputs.append(Hint(name, Form(self.shifts, bounds), tuple(map(Spot, places))))
        block.note = f"{name} in words"
        for place, bias, (_, high), shift in zip(
            places, self.bias([-low for low, _ in bounds]), bounds, self.shifts, strict=True
        ):
            word = block.add(block.load(place), bias)
            terms.append((from_words([word], high + bias), 1 << shift))
        number, form = code.canonical(code.wide.sum(terms)), word_form(code.shape.words, self.prime - 1)
        return code.from_number(*code.named_number("least", number, form, name), name.lower())


@dataclass(frozen=True, eq=False)
class Half:
    """An element in the lower (0) or upper (1) side of some vectors."""

    vectors: tuple[Value, ...]
    side: int
    bounds: Bounds
    name: str


@dataclass(frozen=True)
class _Lanes:
    """A vector, with bounds for the first and for the second lane of each side."""

    value: Value
    bounds: tuple[Interval, Interval]


def _order(*lanes: int) -> int:
    return sum(lane << 2 * i for i, lane in enumerate(lanes))


_ZERO = (0, 0)


class TwoWayCode:
    """Every result is named for the checker at once. `scalar` is code on the same block, which keeps the names."""

    def __init__(self, layout: TwoWayLayout, scalar: FieldCode[Wide]) -> None:
        self.layout = layout
        self.scalar = scalar
        self.block = scalar.block
        self._owed = 0  # what has been added to the current product to keep its columns from being negative

    def _named(
        self, names: Sequence[str], vectors: Sequence[Value], bounds: Sequence[Bounds], meanings: Sequence[Formula]
    ) -> list[Half]:
        halves = []
        for side, (name, limits, meaning) in enumerate(zip(names, bounds, meanings, strict=True)):
            spots = [Spot(vector, 128 * side + lane) for lane in (0, 64) for vector in vectors]
            ((free,),) = self.scalar.claim(name, Form(self.layout.shifts, limits), spots, hints.as_claim(meaning))
            halves.append(Half(tuple(vectors), side, limits, free))
        return halves

    def _paired(self, halves: Sequence[Half]) -> list[Value]:
        """Vectors with these elements in this order."""
        pure, first, last = self.block.pure, halves[0], halves[-1]

        def moved(vectors: Sequence[Value], lower: int, upper: int) -> list[Value]:
            order = _order(2 * lower, 2 * lower + 1, 2 * upper, 2 * upper + 1)
            return [pure("vorder", v, number=order) if (lower, upper) != (0, 1) else v for v in vectors]

        if first.vectors == last.vectors:
            return moved(first.vectors, first.side, last.side if len(halves) > 1 else 1 - first.side)
        pairs = zip(
            moved(first.vectors, first.side, 1 - first.side), moved(last.vectors, 1 - last.side, last.side), strict=True
        )
        return [pure("vblend", *pair, number=0xF0) for pair in pairs]

    def input(self, memory: Memory, names: Sequence[str], bounds: Bounds) -> list[Half]:
        vectors = tuple(self.block.load(memory + at, _VECTOR) for at in range(0, self.layout.pair_bytes, _VECTOR))
        for side, name in enumerate(names):
            spots = tuple(map(Spot, self.layout.words(memory, side)))
            self.block.inputs.append(Hint(name, Form(self.layout.shifts, bounds), spots))
        return [Half(vectors, side, bounds, name) for side, name in enumerate(names)]

    def output(self, memory: Memory, names: Sequence[str], halves: Sequence[Half], bounds: Bounds) -> None:
        for i, vector in enumerate(self._paired(halves)):
            self.block.store(memory + _VECTOR * i, vector)
        for side, (name, half) in enumerate(zip(names, halves, strict=True)):
            self.scalar.require(half.bounds, bounds, name)
            spots = list(map(Spot, self.layout.words(memory, side)))
            self.scalar.claim(name, Form(self.layout.shifts, bounds), spots, half.name)

    def swapped(self, swap: Memory, pair: Sequence[Half]) -> list[Half]:
        """Exchanged if the block's input `swap`, which that word holds, is 1."""
        block, bit = self.block, self.block.broadcast(swap, 4)
        block.note = f"exchange {pair[0].name} and {pair[1].name} by swap"
        flip = block.pure("vmul", bit, block.constant([4] * 4))
        identity = block.constant([2 * lane + (2 * lane + 1 << 32) for lane in range(4)])
        index = block.pure("vxor", block.pure("vadd", flip, block.pure("vshl", flip, number=32)), identity)
        vectors = [block.pure("vpermute", index, vector) for vector in self._paired(pair)]
        meanings = [{(a.name,): 1, (a.name, "swap"): -1, (b.name, "swap"): 1} for a, b in (pair, pair[::-1])]
        return self._named([half.name.lower() for half in pair], vectors, [_either(pair)] * 2, meanings)

    def second_negated(self, swap: Memory, pair: Sequence[Half]) -> list[Half]:
        """Likewise if `swap` is 1."""
        block, (first, second) = self.block, pair
        block.note = f"negate {second.name} by swap"
        twice = block.pure("vmul", block.broadcast(swap, 4), block.constant([0, 0, 2, 2]))
        signs = block.pure("vsub", block.constant([1] * 4), twice)
        vectors = [block.pure("vmul_signed", signs, vector) for vector in self._paired(pair)]
        bounds = first.bounds, tuple(union((low, high), (-high, -low)) for low, high in second.bounds)
        meanings = hints.named(first.name), {(second.name,): 1, (second.name, "swap"): -2}
        return self._named([half.name.lower() for half in pair], vectors, bounds, meanings)

    def _note(self, names: str, first: Sequence[Half], sign: str, second: Sequence[Half]) -> None:
        lines = zip(names.split(), first, second, strict=True)
        self.block.note = " | ".join(f"{name} = {a.name} {sign} {b.name}" for name, a, b in lines)

    def _linear(self, names: str, first: Sequence[Half], second: Sequence[Half], sign: int) -> list[Half]:
        self._note(names, first, "+" if sign > 0 else "-", second)
        operands = zip(self._paired(first), self._paired(second), strict=True)
        vectors = [self.block.pure("vadd" if sign > 0 else "vsub", *pair) for pair in operands]
        lines = list(zip(first, second, strict=True))
        bounds = [
            tuple(linear_bounds([(x, 1), (y, sign)]) for x, y in zip(a.bounds, b.bounds, strict=True)) for a, b in lines
        ]
        return self._named(names.split(), vectors, bounds, [{(a.name,): 1, (b.name,): sign} for a, b in lines])

    def add(self, names: str, first: Sequence[Half], second: Sequence[Half]) -> list[Half]:
        return self._linear(names, first, second, 1)

    def sub(self, names: str, first: Sequence[Half], second: Sequence[Half]) -> list[Half]:
        return self._linear(names, first, second, -1)

    def mul(self, names: str, first: Sequence[Half], second: Sequence[Half]) -> list[Half]:
        self._note(names, first, "*", second)
        a, b = (self._lanes(halves) for halves in (first, second))
        limbs = self._reduced(*self._columns(self._squares(a) if [*first] == [*second] else self._products(a, b)))
        if not contains(self.layout.reduced, tuple(limb.bounds[lane] for lane in (0, 1) for limb in limbs)):
            raise Overflow("a 2-way product is not reduced far enough")
        meanings = [hints.product(hints.named(x.name), hints.named(y.name)) for x, y in zip(first, second, strict=True)]
        return self._named(names.split(), [limb.value for limb in limbs], [self.layout.reduced] * 2, meanings)

    # Within a product. Its terms are keyed by the columns that their two lanes belong to.

    def _lanes(self, halves: Sequence[Half]) -> list[_Lanes]:
        bounds, n = _either(halves), self.layout.vectors
        return [_Lanes(vector, (bounds[i], bounds[i + n])) for i, vector in enumerate(self._paired(halves))]

    def _constant(self, first: int, second: int) -> _Lanes:
        return _Lanes(self.block.constant([first, second] * 2), ((first, first), (second, second)))

    def _plus(self, a: _Lanes, b: _Lanes) -> _Lanes:
        first, second = (linear_bounds([(x, 1), (y, 1)]) for x, y in zip(a.bounds, b.bounds, strict=True))
        return _Lanes(self.block.pure("vadd", a.value, b.value), (first, second))

    def _times(self, a: _Lanes, b: _Lanes) -> _Lanes:
        if not contains(((-(2**31), 2**31 - 1),) * 4, a.bounds + b.bounds):
            raise Overflow("a factor of a 2-way product does not fit 32 bits")
        first, second = map(product_bounds, a.bounds, b.bounds)
        return _Lanes(self.block.pure("vmul_signed", a.value, b.value), (first, second))

    def _lanes_of(self, a: _Lanes, first: int | None, second: int | None) -> _Lanes:
        """In each side, those lanes of `a`. None is zero."""
        i = 1 - (second or 0) if first is None else first
        j = 1 - i if second is None else second
        value = a.value if (i, j) == (0, 1) else self.block.pure("vorder", a.value, number=_order(i, j, i + 2, j + 2))
        if None in (first, second):
            value = self.block.pure("vand", value, self._constant(-(first is not None), -(second is not None)).value)
        return _Lanes(value, (_ZERO if first is None else a.bounds[i], _ZERO if second is None else a.bounds[j]))

    def _products(self, a: list[_Lanes], b: list[_Lanes]) -> dict[tuple[int, int], _Lanes]:
        n, sums = len(a), dict[tuple[int, int], _Lanes]()
        for j in range(2 * n):
            limb = self._lanes_of(b[j % n], j // n, j // n)
            for i in range(n):
                self._accumulate(sums, (i + j, i + j + n), self._times(a[i], limb))
        return sums

    def _squares(self, a: list[_Lanes]) -> dict[tuple[int, int], _Lanes]:
        n, sums = len(a), dict[tuple[int, int], _Lanes]()
        for k in range(2 * n - 1):
            for i in range(max(0, k - n + 1), k // 2 + 1):
                factor = a[i] if 2 * i == k else self._plus(a[i], a[i])
                self._accumulate(sums, (k, k + 2 * n), self._times(factor, a[k - i]))
                self._accumulate(sums, (k + n, k + n), self._times(factor, self._lanes_of(a[k - i], 1, 0)))
        return sums

    def _accumulate(self, sums: dict[tuple[int, int], _Lanes], key: tuple[int, int], term: _Lanes) -> None:
        sums[key] = self._plus(sums[key], term) if key in sums else term

    def _columns(self, sums: dict[tuple[int, int], _Lanes]) -> tuple[list[_Lanes], list[_Lanes]]:
        """The lower and the upper columns, each laid out as an element is."""
        n, parts = self.layout.vectors, defaultdict[int, list[_Lanes]](list)
        for columns, term in sums.items():
            homes = [(column // (2 * n) * n + column % n, column // n % 2) for column in columns]
            if homes == [(homes[0][0], 0), (homes[0][0], 1)]:
                parts[homes[0][0]].append(term)
                continue
            for lane, (vector, to) in enumerate(homes):
                parts[vector].append(self._lanes_of(term, *((None, lane) if to else (lane, None))))
        vectors = [reduce(self._plus, parts[i]) for i in range(2 * n)]
        return vectors[:n], vectors[n:]

    def _split(self, a: _Lanes, column: int, widths: tuple[int, int] = (WIDTH, WIDTH)) -> tuple[_Lanes, _Lanes]:
        """The low bits and the carry of the vector that starts at this column. AVX2 shifts only unsigned lanes."""
        first, second = (max(0, -low) for low, _ in a.bounds)
        if first or second:
            a = self._plus(a, self._constant(first, second))
            self._owed += (first + (second << WIDTH * self.layout.vectors)) << WIDTH * column
        if max(high for _, high in a.bounds) >> 64:
            raise Overflow("a column of a 2-way product does not fit 64 bits")
        masks = [(1 << width) - 1 for width in widths]
        low = self.block.pure("vand", a.value, self._constant(*masks).value)
        carry = self.block.pure("vshr", a.value, number=min(widths))
        (_, high), (_, top) = a.bounds
        return (
            _Lanes(low, ((0, min(high, masks[0])), (0, min(top, masks[1])))),
            _Lanes(carry, ((0, high >> min(widths)), (0, top >> min(widths)))),
        )

    def _carry(self, vectors: list[_Lanes], i: int, column: int) -> None:
        vectors[i], carry = self._split(vectors[i], column + i)
        vectors[i + 1] = self._plus(vectors[i + 1], carry)

    def _lap(self, vectors: list[_Lanes], column: int) -> None:
        """Two runs of carries side by side. The lower one ends where the upper began, and the top limb grows."""
        last = len(vectors) - 1
        for i in range(last):
            self._carry(vectors, i, column)
        low, carry = self._split(vectors[last], column + last, (WIDTH, 64))
        vectors[last], vectors[0] = low, self._plus(vectors[0], self._lanes_of(carry, None, 0))
        self._carry(vectors, 0, column)

    def _fold(self, lower: list[_Lanes], limb: _Lanes, weight: int) -> None:
        digits, n = signed_residue(weight, self.layout.prime, self.layout.shifts), len(lower)
        for i in range(n):
            if digits[i] or digits[i + n]:
                lower[i] = self._plus(lower[i], self._times(limb, self._constant(digits[i], digits[i + n])))

    def _reduced(self, lower: list[_Lanes], upper: list[_Lanes]) -> list[_Lanes]:
        layout, n, self._owed = self.layout, len(lower), 0
        lower[-1], carry = self._split(lower[-1], n - 1)
        lower[0] = self._plus(lower[0], self._lanes_of(carry, None, 0))
        upper[0] = self._plus(upper[0], self._lanes_of(carry, 1, None))
        self._lap(upper, 2 * n)
        for i in range(n):
            for lane in (0, 1):
                self._fold(lower, self._lanes_of(upper[i], lane, lane), WIDTH * (2 * n + i + lane * n))
        self._carry(lower, n - 2, 0)
        lower[-1], carry = self._split(lower[-1], n - 1, (64, WIDTH - _SPARE))
        self._fold(lower, self._lanes_of(carry, 1, 1), layout.edge)
        bias = layout.bias([max(0, -vector.bounds[lane][0]) for lane in (0, 1) for vector in lower], self._owed)
        lower = [self._plus(vector, self._constant(bias[i], bias[i + n])) for i, vector in enumerate(lower)]
        self._lap(lower, 0)
        return lower


def _either(halves: Sequence[Half]) -> Bounds:
    return tuple(union(*limbs) for limbs in zip(*(half.bounds for half in halves), strict=True))
