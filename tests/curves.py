"""Curves for tests that care about the size of the numbers, and not about which curve it is."""

from limbsmith import EdwardsCurve, Field, WeierstrassCurve
from limbsmith.dsl.primes import parse_prime
from limbsmith.dsl.spec import PrimeSpec
from limbsmith.mathematics.montgomery import XLine

# p, b, the base and the order. The second curve is the least that avx2 takes.
SECP128R1 = (
    2**128 - 2**97 - 1,
    0xE87579C11079F43DD824993C2CEE5ED3,
    (0x161FF7528B899B2D0C28607CA52C5B86, 0xCF5AC8395BAFEB13C02DA292DDED7A83),
    0xFFFFFFFE0000000075A30D1B9038A115,
)
SECP160R1 = (
    2**160 - 2**31 - 1,
    0x1C97BEFC54BD7A8B65ACF89F81D4D4ADC565FA45,
    (0x4A96B5688EF573284664698968C38BB913CBFC82, 0x23A628553168947D59DCC912042351377AC5FB32),
    0x0100000000000000000001F4C8F927AED3CA752257,
)

# p, and the curve's keywords. All have complex multiplication. The scalars of all but TOY_TWO_ADIC end in one byte.
TOY_KOBLITZ = (2**66 - 4581, {"a": 0, "b": 3, "base": (4, 0x6F3870A111C033F4), "order": 0x3FFFFFFFC1BD687C9})
# 16 divides p - 1, so a square root takes a logarithm. p fills its one word.
TOY_TWO_ADIC = (2**64 - 33615, {"a": 0, "b": 11, "base": (1, 0x4ECDB9AE58ABA13E), "order": 0xFFFFFFFED2F5E0A3})
# As on edwards25519, p is 5 modulo 8, and y and the sign fill a point's bytes.
TOY_EDWARDS = (
    2**71 - 2595,
    {"a": -1, "d": -2, "base": (0x36E66AC1B4C4CB305F, 12), "order": 0xFFFFFFFFD3F727E91, "cofactor": 8},
)
# As on edwards448, p is 3 modulo 4, and a point's last byte has seven spare bits. d is 1 / 2.
TOY_UNTWISTED = (
    2**72 - 6933,
    {"a": 1, "d": 2**71 - 3466, "base": (0x565C7F77B7A62B0B07, 4), "order": 2**70 - 1733, "cofactor": 4},
)


def toy_spec(toy, table_bytes=4096):
    """Of one of those curves."""
    p, numbers = toy
    group = (EdwardsCurve if "d" in numbers else WeierstrassCurve)(Field(p), **numbers, table_bytes=table_bytes)
    return PrimeSpec("toy", "a test", group.field, group=group)


def toy_numbers(prime, A, base_u, cofactor):
    """With the first of A, A + 4, A + 8 and so on that has this cofactor. If p is 1 modulo 4, that is at least 8."""
    p = parse_prime(str(prime))
    cofactor = max(cofactor, 8 if p % 4 == 1 else 4)
    for tried in range(A, A + 400, 4):
        if max(XLine(p, tried % p).two_part(side, cofactor).size for side in (1, -1)) == cofactor:
            return tried, base_u, cofactor
    raise ValueError(f"no curve over {prime} has the cofactor {cofactor}")


def toy_curve(prime, A, base_u, cofactor):
    """A line for a spec whose field is `f`."""
    return "curve = MontgomeryCurve(f, A={}, base_u={}, cofactor={})".format(*toy_numbers(prime, A, base_u, cofactor))
