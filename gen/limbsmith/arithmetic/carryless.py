"""Operations over GF(2) on 128-bit vectors. None stands for a vector of zeros, and costs nothing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from itertools import combinations

from ..ir import Block, Value

Vector = Value | None
Lane = tuple[Value, int]
ONES = 2**64 - 1


class Vectors:
    def __init__(self, block: Block) -> None:
        self.block = block

    def constant(self, first: int, second: int) -> Vector:
        return self.block.constant([first, second]) if first or second else None

    def value(self, a: Vector) -> Value:
        return a or self.block.constant([0, 0])

    def xor(self, *terms: Vector) -> Vector:
        return reduce(self._xor, terms, None)

    def _xor(self, a: Vector, b: Vector) -> Vector:
        if not (a and b):
            return a or b
        return self.block.pure("vxor", a, b)

    def masked(self, a: Vector, first: int, second: int) -> Vector:
        mask = self.constant(first, second)
        return a if first == second == ONES else a and mask and self.block.pure("vand", a, mask)

    def shifted(self, a: Vector, count: int) -> Vector:
        """Each lane, to the left if `count` is positive."""
        if not (a and count):
            return a
        if count == 1:  # more units can add than shift
            return self.block.pure("vadd", a, a)
        return self.block.pure("vshl" if count > 0 else "vshr", a, number=abs(count))

    def rotated(self, a: Vector, count: int) -> Vector:
        return self.xor(self.shifted(a, count), self.shifted(a, count - 64)) if count else a

    def swapped(self, a: Vector) -> Vector:
        return a and self.block.pure("vorder", a, picks=(1, 0))

    def lows(self, a: Vector, b: Vector) -> Vector:
        return (a or b) and self.block.pure("vunpack_low", self.value(a), self.value(b))

    def highs(self, a: Vector, b: Vector) -> Vector:
        return (a or b) and self.block.pure("vunpack_high", self.value(a), self.value(b))

    def transposed(self, a: Vector, b: Vector) -> tuple[Vector, Vector]:
        return self.lows(a, b), self.highs(a, b)

    def product(self, a: Lane, b: Lane) -> Value:
        a, b = (b, a) if a[0].constant else (a, b)
        return self.block.pure("vclmul", a[0], b[0], picks=(a[1], b[1]))

    def sums(self, wanted: Sequence[Sequence[Value]]) -> list[Vector]:
        """The sum of each list. The pair that most lists share is added first, and once for them all."""
        rows = [[value for value, count in Counter(row).items() if count % 2] for row in wanted]
        order = {value: i for i, value in enumerate(dict.fromkeys(value for row in rows for value in row))}
        while pairs := Counter(pair for row in rows for pair in combinations(sorted(row, key=order.__getitem__), 2)):
            pair = pairs.most_common(1)[0][0]
            total = self.block.pure("vxor", *pair)
            order[total] = len(order)
            rows = [[x for x in row if x not in pair] + [total] if set(pair) <= set(row) else row for row in rows]
        return [row[0] if row else None for row in rows]

    def linear_map(self, inputs: Sequence[Vector], columns: Sequence[int], count: int) -> list[Vector]:
        """The `count` vectors that a bit matrix makes of the inputs. Nothing is looked up.

        Each diagonal of the matrix is a mask for the input, rotated by some 8 g + b places. The rotation by b comes
        before the mask and that by 8 g after the sum, so that few are needed.
        """
        masks: defaultdict[tuple[int, int, int], defaultdict[tuple[int, int], list[int]]]
        masks = defaultdict(lambda: defaultdict(lambda: [0, 0]))
        for i, column in enumerate(columns):
            for j in (j for j in range(column.bit_length()) if column >> j & 1):
                giant, baby = divmod((j - i) % 64, 8)
                masks[i // 128, baby, (i ^ j) >> 6 & 1][j // 128, giant][j >> 6 & 1] |= 1 << (i + baby) % 64
        totals: list[list[Vector]] = [[None] * 8 for _ in range(count)]
        for output, sums in enumerate(totals):
            for (source, baby, crosses), by_giant in sorted(masks.items()):
                for (_, giant), mask in sorted(item for item in by_giant.items() if item[0][0] == output):
                    turned = self.rotated(inputs[source], baby)
                    sums[giant] = self.xor(sums[giant], self.masked(self.swapped(turned) if crosses else turned, *mask))
        return [self.xor(*(self.rotated(total, 8 * giant) for giant, total in enumerate(sums))) for sums in totals]

    def even_bits(self, a: Vector) -> Vector:
        """Those of each lane, packed into its lower half."""
        a = self.masked(a, ONES // 3, ONES // 3)
        for width in (1, 2, 4, 8, 16):
            mask = ONES // ((1 << 2 * width) + 1)
            a = self.masked(self.xor(a, self.shifted(a, -width)), mask, mask)
        return a
