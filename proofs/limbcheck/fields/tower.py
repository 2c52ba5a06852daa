"""GF(2^m) = GF(2)[z] / f for odd m, and its extension by u with u^2 = u + 1.

An element c0 + c1 u is the integer c0 + 2^128 c1, and bit i of each part is the coefficient of z^i.
"""

from functools import cache, reduce
from operator import xor

from ..machine.graph import carryless
from .base import Field
from .polynomials import Polynomial, constant

DEGREES = range(65, 128, 2)
PART_BITS = 128
U = 1 << PART_BITS
LINEAR_MAPS = ("trace", "halftrace", "subfield_halftrace")  # each is the method of Tower with that name


def remainder(a: int, modulus: int) -> int:
    """a modulo the modulus, as polynomials over GF(2)."""
    while (excess := a.bit_length() - modulus.bit_length()) >= 0:
        a ^= modulus << excess
    return a


def is_irreducible(f: int) -> bool:
    """Whether f has no proper factor over GF(2). One of degree i would also divide z^(2^i) - z."""
    power = 2
    for _ in range((f.bit_length() - 1) // 2):
        power = remainder(carryless(power, power), f)
        a, b = f, power ^ 2
        while b:
            a, b = b, remainder(a, b)
        if a != 1:
            return False
    return f > 1


def polynomial_text(f: int) -> str:
    """Like z^127 + z^63 + 1."""
    powers = (i for i in reversed(range(f.bit_length())) if f >> i & 1)
    return " + ".join({0: "1", 1: "z"}.get(i, f"z^{i}") for i in powers)


def parts(a: int) -> tuple[int, int]:
    """c0 and c1, of c0 + c1 u."""
    return a % U, a >> PART_BITS


def _image(columns: list[int], a: int) -> int:
    """The matrix with these columns times the bits of a, over GF(2)."""
    return reduce(xor, (column for i, column in enumerate(columns) if a >> i & 1), 0)


class Tower(Field):
    characteristic = 2
    cost = 40

    def __init__(self, polynomial: int) -> None:
        self.polynomial = polynomial
        self.degree = polynomial.bit_length() - 1
        self.size = 1 << 2 * self.degree
        self._frobenius = cache(self._frobenius_columns)
        self._halftraces: list[int] = []

    def reduced(self, a: int) -> int:
        low, high = parts(a)
        return remainder(low, self.polynomial) | remainder(high, self.polynomial) << PART_BITS

    def _times(self, a: int, b: int) -> int:
        """In the subfield."""
        product = carryless(a, b)
        while high := product >> self.degree:
            product ^= carryless(high, self.polynomial)
        return product

    def plus(self, a: int, b: int) -> int:
        return a ^ b

    def times(self, a: int, b: int) -> int:
        if a == 1 or b == 1:
            return a * b
        (a0, a1), (b0, b1) = parts(a), parts(b)
        low = self._times(a0, b0)
        return low ^ self._times(a1, b1) | (low ^ self._times(a0 ^ a1, b0 ^ b1)) << PART_BITS

    def power(self, a: int, exponent: int) -> int:
        factors = (self.frobenius(a, count) for count in range(exponent.bit_length()) if exponent >> count & 1)
        return 1 if a == 1 else reduce(self.times, factors, 1)

    def inverse(self, a: int) -> int:
        """Of a non-zero element: its conjugate over its norm, which Euclid's algorithm inverts."""
        conjugate = a ^ a >> PART_BITS
        (r, s), (other_r, other_s) = (self.times(a, conjugate), 1), (self.polynomial, 0)
        while r > 1:
            if (excess := r.bit_length() - other_r.bit_length()) < 0:
                r, s, other_r, other_s, excess = other_r, other_s, r, s, -excess
            r, s = r ^ other_r << excess, s ^ other_s << excess
        return self.times(conjugate, s)

    def _frobenius_columns(self, count: int) -> list[int]:
        """The matrix of squaring `count` times in the subfield."""
        z, columns = 2, [1]
        for _ in range(count):
            z = self._times(z, z)
        while len(columns) < self.degree:
            columns.append(self._times(columns[-1], z))
        return columns

    def frobenius(self, a: int, count: int) -> int:
        """a^(2^count), for a reduced element. Each squaring exchanges u and u + 1."""
        low, high = parts(a)
        if count % self.degree:
            low, high = (_image(self._frobenius(count % self.degree), part) for part in (low, high))
        return low ^ (high if count % 2 else 0) | high << PART_BITS

    def subfield_halftrace(self, a: int) -> int:
        """H(a) = a + a^4 + a^16 + ... + a^(2^(m-1)), so that H(a)^2 + H(a) = a + the trace of a."""
        if not self._halftraces:
            powers = (self._frobenius(count) for count in range(0, self.degree, 2))
            self._halftraces = [reduce(xor, images) for images in zip(*powers, strict=True)]
        return _image(self._halftraces, a)

    def _subfield_trace(self, a: int) -> int:
        """From the subfield down to GF(2), as H(a)^2 + H(a) + a."""
        half = self.subfield_halftrace(a)
        return self._times(half, half) ^ half ^ a

    def trace(self, a: int) -> int:
        """From the extension down to GF(2)."""
        return self._subfield_trace(a >> PART_BITS)

    def halftrace(self, a: int) -> int:
        """A linear map with r^2 + r = a + trace(a) u. The degree is even, so there is no half-trace proper."""
        low, high = parts(a)
        second = self.subfield_halftrace(high)
        second ^= self._subfield_trace(low ^ second)
        return self.subfield_halftrace(low ^ self._times(second, second)) | second << PART_BITS

    def image(self, linear_map: str, a: Polynomial) -> Polynomial:
        """Under one of the LINEAR_MAPS."""
        return a.mapped(linear_map) if a.number is None else constant(self, getattr(self, linear_map)(a.number))


@cache
def tower(polynomial: int) -> Tower:
    """One for each polynomial, so that its matrices are computed once."""
    return Tower(polynomial)
