"""The subfield GF(2)[z] / f, of odd degree, and its extension by a root u of u^2 + u + 1.

A polynomial is an integer whose bit i goes with z^i. The element c0 + c1 u is the integer c0 + 2^128 c1.
"""

from dataclasses import dataclass
from functools import cache, reduce
from operator import xor

PART_BITS = 128
DEGREES = range(65, PART_BITS, 2)
U = 1 << PART_BITS


def parts(element: int) -> tuple[int, int]:
    c1, c0 = divmod(element, U)
    return c0, c1


def polynomial_text(polynomial: int) -> str:
    powers = [i for i in range(polynomial.bit_length()) if polynomial >> i & 1]
    return " + ".join(f"z^{i}" if i > 1 else "z" if i else "1" for i in reversed(powers))


def _product(first: int, second: int) -> int:
    """Of polynomials below z^255, as integers with a byte for each coefficient, so that no carry reaches the next."""
    a, b = (int.from_bytes(f"{factor:b}".encode().translate(_PARITIES)) for factor in (first, second))
    counts = (a * b).to_bytes(first.bit_length() + second.bit_length() + 1)
    return int(counts.translate(_DIGITS), 2)


_PARITIES = bytes([0, 1] * 128)
_DIGITS = b"01" * 128


def _remainder(polynomial: int, divisor: int) -> int:
    degree = divisor.bit_length() - 1
    while quotient := polynomial >> degree:
        polynomial ^= _product(quotient, divisor)
    return polynomial


@cache
def _squares(element: int, modulus: int) -> list[int]:
    """The element, its square, the square of that, and so on: one for each degree of the modulus."""
    powers = [element]
    for _ in range(modulus.bit_length() - 2):
        powers.append(_remainder(int(f"{powers[-1]:b}", 4), modulus))
    return powers


def _over(numerator: int, denominator: int, modulus: int) -> int:
    """By the binary method for common divisors. 0 if the denominator shares a factor with the odd modulus."""
    (a, x), (b, y) = (denominator, numerator), (modulus, 0)
    while a:
        if a & 1:
            if a < b:
                (a, x), (b, y) = (b, y), (a, x)
            a, x = a ^ b, x ^ y
        a, x = a >> 1, (x ^ modulus if x & 1 else x) >> 1
    return y if b == 1 else 0


def is_irreducible(polynomial: int) -> bool:
    """Rabin's test: z returns after as many squarings as the degree, and no factor's degree is a divisor of that."""
    degree, powers = polynomial.bit_length() - 1, _squares(2, polynomial)
    if polynomial % 2 == 0 or _remainder(_product(powers[-1], powers[-1]), polynomial) != 2:
        return False
    return all(_over(1, powers[count] ^ 2, polynomial) for count in range(1, degree) if degree % count == 0)


@dataclass(frozen=True)
class Tower:
    """Only `reduced` takes elements that have bits from the degree up."""

    polynomial: int

    @property
    def degree(self) -> int:
        return self.polynomial.bit_length() - 1

    def _element(self, c0: int, c1: int) -> int:
        return _remainder(c0, self.polynomial) + U * _remainder(c1, self.polynomial)

    def reduced(self, element: int) -> int:
        return self._element(*parts(element))

    def times(self, first: int, second: int) -> int:
        (a0, a1), (b0, b1) = parts(first), parts(second)
        return self._element(_product(a0, b0) ^ _product(a1, b1), _product(a0 ^ a1, b1) ^ _product(a1, b0))

    def conjugate(self, element: int) -> int:
        """With u + 1, the other root, in the place of u."""
        return element ^ parts(element)[1]

    def over(self, numerator: int, denominator: int) -> int:
        """0 if the denominator is."""
        conjugate = self.conjugate(denominator)
        return self.times(
            self.times(numerator, conjugate), _over(1, self.times(denominator, conjugate), self.polynomial)
        )

    def frobenius(self, element: int, count: int) -> int:
        """Squared so many times."""
        squared = self._element(*(_squares(part, self.polynomial)[count % self.degree] for part in parts(element)))
        return self.conjugate(squared) if count % 2 else squared

    def root(self, element: int) -> int:
        return self.frobenius(element, 2 * self.degree - 1)

    def trace(self, element: int) -> int:
        """In the extension. It is the subfield's trace of the element plus its conjugate."""
        return self._subfield_trace(element ^ self.conjugate(element))

    def _subfield_trace(self, element: int) -> int:
        return reduce(xor, _squares(element, self.polynomial))

    def subfield_halftrace(self, element: int) -> int:
        return reduce(xor, _squares(element, self.polynomial)[::2])

    def halftrace(self, element: int) -> int:
        """A root of r^2 + r = element + trace(element) u. Part by part, r1^2 + r1 = c1 and r0^2 + r0 = c0 + r1^2.

        Of the two r1 that solve the first, one gives the second a solution too.
        """
        c0, c1 = parts(element)
        r1 = self.subfield_halftrace(c1)
        if self._subfield_trace(c0) != self._subfield_trace(r1):
            r1 ^= 1
        return self.subfield_halftrace(c0 ^ self.times(r1, r1)) + U * r1
