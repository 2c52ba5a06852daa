"""Binary fields and GLS curves with plain integers, owing nothing to the checker's arithmetic."""

import functools
from dataclasses import dataclass

U = (0, 1)
REFUSED = (-1, bytes(64))


def plus(*elements):
    return tuple(functools.reduce(int.__xor__, parts) for parts in zip(*elements, strict=True))


def encode(*elements):
    return b"".join(part.to_bytes(16, "little") for element in elements for part in element)


def decode(data):
    return tuple(int.from_bytes(data[i : i + 16], "little") for i in range(0, len(data), 16))


@dataclass(frozen=True)
class Field:
    """An element is the pair (c0, c1), for c0 + c1 u."""

    polynomial: int

    @property
    def degree(self):
        return self.polynomial.bit_length() - 1

    def _times(self, a, b):
        product = 0
        for bit in f"{b:b}":
            product = product << 1 ^ (a if bit == "1" else 0)
        while product >> self.degree:
            product ^= self.polynomial << product.bit_length() - 1 - self.degree
        return product

    def times(self, a, b):
        both = self._times(a[1], b[1])
        return self._times(a[0], b[0]) ^ both, self._times(a[0], b[1]) ^ self._times(a[1], b[0]) ^ both

    def square(self, a):
        return self.times(a, a)

    def over(self, a, b):
        conjugate = (b[0] ^ b[1], b[1])
        rows = [(self.polynomial, 0), (self.times(b, conjugate)[0], 1)]
        while rows[1][0] != 1:
            shift = rows[0][0].bit_length() - rows[1][0].bit_length()
            rows = sorted([rows[1], plus(rows[0], [x << shift for x in rows[1]])], reverse=True)
        return self.times(self.times(a, conjugate), (rows[1][1], 0))

    def orbit(self, a, count):
        """a, a^2, a^4 and so on."""
        powers = [self.times(a, (1, 0))]
        while len(powers) < count:
            powers.append(self.square(powers[-1]))
        return powers


@dataclass(frozen=True)
class Curve:
    """A point is (x, y), and None is infinity."""

    field: Field
    b: int
    order: int
    base: tuple

    def add(self, p, q):
        if not (p and q):
            return p or q
        f, (x1, y1), (x2, y2) = self.field, p, q
        if x1 == x2 and y2 == plus(x1, y1):
            return None
        slope = plus(x1, f.over(y1, x1)) if p == q else f.over(plus(y1, y2), plus(x1, x2))
        x = plus(f.square(slope), slope, x1, x2, U)
        return x, plus(f.times(slope, plus(x1, x)), x, y1)

    def times(self, k, point):
        total = None
        while k:
            total, point, k = self.add(total, point if k & 1 else None), self.add(point, point), k >> 1
        return total

    @property
    def of_order_two(self):
        return (0, 0), self.field.orbit((self.b, 0), self.field.degree)[-1]

    def expected(self, k, point):
        result = self.times(k % self.order, point)
        return (0, encode(*result)) if result else REFUSED


def curve_of(spec):
    numbers = spec.group.numbers()
    base = tuple(divmod(numbers[key], 1 << 128)[::-1] for key in "xy")
    return Curve(Field(spec.field.polynomial), numbers["b"], numbers["order"], base)
